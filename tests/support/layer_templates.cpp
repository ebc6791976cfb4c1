#include "tests/support/layer_templates.h"

#include "core/base/text.h"

namespace ql::test {
namespace {

using Templates = std::vector<LayerTemplate>;

/// Ends `text`, which makes @p, in a Conv, so that @p lies between integer kernels.
QString intoConv(const QString& text, int channels = 8)
{
    return text + u" ! = Conv(@p, {4,%1,1,1})"_s.arg(channels);
}

Templates weightedLayers()
{
    const QString window = u"‹¦strides=[2,1],› ‹¦kernel_shape=[3,3],›"_s;
    const QString rows = u"@r = Reshape($, I(-1,48,6)) @s = Transpose<perm=[1,0,2]>(@r) "_s;
    const QString fromSteps = u" @t = Transpose<perm=[2,1,0,3]>(@y) ! = MatMul(@t, {5,4})"_s;
    const QString recurrent = u"hidden_size=5, ‹¦clip=3.0,› ‹¦direction=\"reverse\",›"_s;
    return {
        {u"@ = Conv<pads=[1,1,1,1]>($, {8,8,3,3}‹¦, {8}›)"_s},
        {u"@c = Conv(?, {8,8,1,1}, {8}) @ = Relu(@c)"_s},
        {u"@c = Conv<group=8, pads=[1,1,1,1]>($, {8,1,3,3}) @ = Clip(@c, ‹f(0), f(1)¦f(-1)¦, f(0.5)¦f(0.1), f(2)›)"_s},
        {u"@c = Conv($, {8,8,1,1}) @b = BatchNormalization<‹¦epsilon=0.01, momentum=0.8›>(@c, {8}, {8}, {8}, {8}) "
         "@ = ‹Relu(@b)¦Mul(@b, {8,1,1})›"_s},
        {u"@ = BatchNormalization<training_mode=0>($, {8}, {8}, {8}, {8})"_s, 14},
        {intoConv(u"@p = Conv<%1 ‹¦auto_pad=\"SAME_UPPER\"¦auto_pad=\"SAME_LOWER\"¦auto_pad=\"VALID\"¦pads=[0,1,2,0]¦"
                  "dilations=[2,1]›, group=2>($, {8,4,3,3}, {8})"_s.arg(window))},
        {u"@r = Reshape($, I(0,8,36)) @c = Conv<pads=[1,1]>(@r, {8,8,3}, {8}) @ = Reshape(@c, I(0,8,6,6))"_s},
        {u"@r = Reshape($, I(0,8,2,3,6)) @c = Conv(@r, {8,8,1,1,1}) @ = Reshape(@c, I(0,8,6,6))"_s},
        {u"@c = ConvTranspose‹<group=2>($, {8,4,1,1}¦($, {8,8,1,1}›, {8}) "
         "@ = ‹Relu(@c)¦Add(@c, {8,1,1})¦BatchNormalization(@c, {8}, {8}, {8}, {8})›"_s},
        {intoConv(u"@p = ConvTranspose<‹¦kernel_shape=[3,3],› strides=[2,2], ‹¦auto_pad=\"SAME_UPPER\"¦"
                  "pads=[1,1,1,1], output_padding=[1,1]¦output_shape=[12,12]¦dilations=[2,2]›>($, {8,8,3,3})"_s)},
        {u"@f = Flatten($) @g = Gemm<‹¦transB=1,› ‹¦alpha=0.5,› ‹¦beta=2.0›>(@f, {288,288}‹¦, {288}¦, {1,288}¦, {1}›) "
         "@h = ‹Identity¦Relu›(@g) @ = Reshape(@h, I(0,8,6,6))"_s},
        {u"@f = Flatten<axis=3>($) @t = Transpose(@f) @g = Gemm<transA=1>(@t, {6,6}, {6}) @ = Reshape(@g, I(-1,8,6,6))"_s},
        {u"@m = MatMul(‹$, {6,6}¦{6,6}, $¦$, {8,6,6}¦$, ?›) @ = ‹Relu(@m)¦Add(@m, {6})¦Add({6}, @m)¦Identity(@m)›"_s},
        {u"@m = MatMul($, {6}) @u = Reshape(@m, I(0,8,6,1)) @ = Add($, @u)"_s},
        {u"@w = Tile({8,1,1,1}, I(1,8,1,1)) @ = Conv($, @w)"_s},
        {u"@k = Expand({8,6,6}, I(16,1,8,6,6)) @a = Add($, @k) @r = Reshape(@a, I(-1,8,6,6)) ! = Conv(@r, {4,8,1,1})"_s},
        {u"@e = Gather({20,288}, ids) @r = Reshape(@e, I(0,8,6,6)) @ = Add($, @r)"_s},
        {rows + u"@y = LSTM<%1 ‹¦input_forget=1›>(@s, {1,20,6}, {1,20,5}‹¦, {1,40}›)"_s.arg(recurrent) + fromSteps},
        {rows + u"@y = LSTM<hidden_size=5, direction=\"bidirectional\", layout=0>(@s, {2,20,6}, {2,20,5})"_s
             + fromSteps,
         14},
        {rows
         + u"@y = LSTM<hidden_size=5, activations=[\"HardSigmoid\",\"Tanh\",\"Tanh\"], activation_alpha=[0.2], "
           "activation_beta=[0.5]>(@s, {1,20,6}, {1,20,5})"_s
         + fromSteps},
        {rows + u"@y = GRU<%1 ‹¦linear_before_reset=1›>(@s, {1,15,6}, {1,15,5})"_s.arg(recurrent) + fromSteps},
        {rows
         + u"\"\", @h = ‹RNN<hidden_size=5>(@s, {1,5,6}, {1,5,5})¦LSTM<hidden_size=5>(@s, {1,20,6}, {1,20,5})› "
           "@y = Reshape(@h, I(1,1,-1,5))"_s
         + fromSteps},
    };
}

Templates poolsAndResizes()
{
    const QString window = u"kernel_shape=‹[3,3]¦[2,3]›, ‹¦strides=[2,2],› "
                           "‹¦pads=[1,1,1,1],¦pads=[0,1,1,0],¦auto_pad=\"SAME_UPPER\",¦auto_pad=\"VALID\",›"_s;
    const QString explicitWindow = u"kernel_shape=[3,3], strides=[2,2], ‹¦pads=[1,1,1,1],› ceil_mode=1,"_s;
    const QString mode = u"‹¦mode=\"linear\",¦mode=\"cubic\", ‹¦cubic_coeff_a=-0.5,› ‹¦exclude_outside=1,›¦"
                         "nearest_mode=\"‹floor¦ceil¦round_prefer_ceil›\",› ‹¦coordinate_transformation_mode="
                         "\"‹asymmetric¦align_corners¦pytorch_half_pixel›\",›"_s;
    const QString sizes = u"@s = Shape($) @l = Slice(@s, I(0), I(2)) @z = Concat<axis=0>(@l, I(9,4)) "_s;
    return {
        {intoConv(u"@p = AveragePool<%1 ‹¦count_include_pad=1›>($)"_s.arg(window))},
        {intoConv(u"@p = AveragePool<%1 ‹¦count_include_pad=1›>($)"_s.arg(explicitWindow))},
        {intoConv(u"@p = AveragePool<kernel_shape=[2,2], dilations=‹[1,1]¦[2,1]›>($)"_s), 19},
        {u"@p = GlobalAveragePool($) @c = Conv(@p, {8,8,1,1}, {8}) @s = Sigmoid(@c) @ = Mul($, @s)"_s},
        {intoConv(u"@p = MaxPool<‹%1¦%2¦kernel_shape=[2,2], dilations=[2,2],›>($)"_s.arg(window, explicitWindow))},
        {intoConv(u"@p, @i = MaxPool<kernel_shape=[2,2], storage_order=‹0¦1›>($)"_s)},
        {intoConv(u"@p = Resize<%1>($, F(), F(1,1,‹2,2¦0.5,1.5›))"_s.arg(mode))},
        {intoConv(sizes + u"@p = Resize<%1>($, F(), F(), @z)"_s.arg(mode))},
        {intoConv(u"@p = Resize<‹¦mode=\"linear\",› coordinate_transformation_mode=\"tf_crop_and_resize\", "
                  "extrapolation_value=‹0.0¦5.0›>($, F(0,0,0.2,0.2,1,1,1.3,0.9), F(1,1,2,2))"_s)},
        {intoConv(u"@p = Resize<%1 axes=[‹2,3¦3,2›]>($, , ‹F(2,1.5)¦, I(9,4)›)"_s.arg(mode)), 18},
        {intoConv(u"@p = Resize<axes=[2,3], keep_aspect_ratio_policy=\"not_‹larger¦smaller›\">($, , , I(9,4))"_s), 18},
        {intoConv(u"@p = Resize<mode=\"‹linear¦cubic›\", antialias=1>($, , F(1,1,‹0.5,0.5¦2,2›))"_s), 18},
        {intoConv(u"@p = Resize<mode=\"linear\", coordinate_transformation_mode=\"half_pixel_symmetric\">"
                  "($, , F(1,1,1.7,1.7))"_s),
         19},
        {intoConv(u"@p = Resize($, F(), F(1,2,1,1))"_s, 16)},
    };
}

Templates movers()
{
    const QString reduce = u"Reduce‹Max¦Min¦Mean›"_s;
    return {
        {u"@j = Concat<axis=‹1¦-3›>($, ?) @ = Conv(@j, {8,16,1,1})"_s},
        {intoConv(u"@p = Concat<axis=‹0¦2¦-1›>($‹¦, ?¦, $, ?›)"_s)},
        {u"@a, @b = Split<axis=1‹¦, split=[3,5]›>($) @ = Concat<axis=1>(@b, @a)"_s, 11, 12},
        {u"@a, @b = Split<axis=1>($, I(3,5)) @ = Concat<axis=1>(@b, @a)"_s, 13},
        {u"@a, @b, @c = Split<axis=1, num_outputs=3>($) @ = Concat<axis=1>(@c, @b, @a)"_s, 18},
        {u"@ = Transpose<perm=[0,1,3,2]>($)"_s},
        {u"@ = ‹Identity¦Dropout›($)"_s},
        {u"@, @m = Dropout<ratio=0.3>($)"_s, 11, 11},
        {u"@ = Dropout<seed=1>($, f(0.3))"_s, 12},
        {u"@u = Unsqueeze<axes=[2]>($) @ = Squeeze<axes=[2]>(@u)"_s, 11, 12},
        {u"@u = Unsqueeze($, I(2)) @ = Squeeze(@u, I(2))"_s, 13},
        {intoConv(u"@p = Reshape<allowzero=1>($, I(-1,8,4,9))"_s), 14},
        {intoConv(u"@g = GlobalAveragePool($) @p = Expand(@g, I(1,1,3,2))"_s)},
        {intoConv(u"@p = Tile($, I(1,1,2,3))"_s)},
        {intoConv(u"@p = Slice($, ‹I(1,0), I(5,4), I(2,3)¦I(-1), I(-9), I(-1), I(-2)›)"_s)},
        {intoConv(u"@p = Gather<axis=‹2¦-1›>($, I(4,-1,0))"_s)},
        {intoConv(u"@p = DepthToSpace<blocksize=2‹¦, mode=\"CRD\"›>($)"_s, 2)},
        {intoConv(u"@p = %1<axes=[‹2¦-1¦2,3›]>($)"_s.arg(reduce)), 11, 17},
        {intoConv(u"@r = %1<axes=[2], keepdims=0>($) @p = Reshape(@r, I(0,8,2,3))"_s.arg(reduce)), 11, 17},
        {intoConv(u"@p = %1<‹¦noop_with_empty_axes=1›>($, I(‹2¦-1¦2,3›))"_s.arg(reduce)), 18},
        {intoConv(u"@p = ReduceSum<axes=[2]>($)"_s), 11, 12},
        {intoConv(u"@p = ReduceSum($, I(3))"_s), 13},
        {intoConv(u"@p = Pad<mode=\"‹constant¦reflect¦edge›\">($, I(0,0,1,0,0,0,2,1)‹¦, f(0.5)›)"_s)},
        {intoConv(u"@p = Pad($, I(1,0,2,1), , I(2,3))"_s), 18},
    };
}

Templates elementwiseLayers()
{
    const QString normalize = u"@d = Sub($, @m) @q = Pow(@d, f(2)) @v = %1 @e = Add(@v, f(0.1)) @s = Sqrt(@e) "
                              "@n = Div(@d, @s) @g = Mul(@n, {6}) @ = Add(@g, {6})"_s;
    return {
        {u"@ = ‹Add¦Mul›(‹$, ?¦$, {8,1,1}¦{6}, $¦$, f(0.7)¦$, $›)"_s},
        {u"@ = ‹Sub¦Max¦Min›($, {8,1,1})"_s},
        {u"@s = Add($, ?) @ = Relu(@s)"_s},
        {u"@s = ‹Sigmoid¦HardSigmoid¦HardSigmoid<alpha=0.16667, beta=0.5>›($) @ = Mul($, @s)"_s},
        {u"@a = Add($, f(3)) @c = Clip(@a, f(0), f(6)) @d = Div(@c, f(6)) @ = Mul(@d, $)"_s},
        {u"@ = ‹Relu¦Tanh¦Abs¦Neg¦LeakyRelu¦LeakyRelu<alpha=0.3>¦Elu<alpha=0.5>›($)"_s},
        {u"@ = PRelu($, {8,1,1})"_s},
        {u"@ = HardSwish($)"_s, 14},
        {u"@ = Gelu<‹¦approximate=\"tanh\"›>($)"_s, 20},
        {u"@d = Div($, f(1.41421)) @e = Erf(@d) @a = Add(@e, f(1)) @m = Mul(@a, $) @ = Mul(@m, f(0.5))"_s},
        {u"@t = Tanh($) @e = Exp(@t) @l = ‹Log¦Sqrt›(@e) @ = Div(@l, @e)"_s},
        {u"@ = Cast<to=1>($)"_s},
        {u"@ = Cast<to=1, saturate=1>($)"_s, 19, 23},
        {u"@ = Cast<to=1, saturate=1, round_mode=\"up\">($)"_s, 24},
        {u"@m = ReduceMean<axes=[-1]>($) "_s + normalize.arg(u"ReduceMean<axes=[-1]>(@q)"), 11, 17},
        {u"@m = ReduceMean($, I(-1)) "_s + normalize.arg(u"ReduceMean(@q, I(-1))"), 18},
        {u"@s = Softmax<‹¦axis=1¦axis=-1¦axis=2›>($) @ = Mul(@s, f(4))"_s},
        {intoConv(u"@p = Softmax<‹axis=1¦axis=-1¦axis=2›>($)"_s)},
        {u"@c = Greater({8,6,6}, f(0)) @ = Where(@c, $, ‹?¦f(0.5)›)"_s},
        {u"@a = MatMul($, ?) @b = Div(@a, f(3)) @s = Softmax<axis=-1>(@b) @n = IsNaN(@s) @w = Where(@n, f(0), @s) "
         "@ = MatMul(@w, $)"_s},
    };
}

/// Only the backends that quantize the whole graph have rules for these.
Templates layersForNpus()
{
    return {
        {u"@ = ‹Sin¦Cos¦Atan¦Softplus¦LogSoftmax<axis=-1>¦LpNormalization<axis=1‹¦, p=1›>›($)"_s},
        {u"@t = Tanh($) @e = Exp(@t) @ = Reciprocal(@e)"_s},
        {u"@t = Tanh($) @r = ‹Floor¦Ceil¦Round¦Sign›(@t) @s = Mul(@r, f(0.01)) @ = Add($, @s)"_s},
        {u"@n = Neg($) @c = ‹Less¦Equal¦LessOrEqual¦GreaterOrEqual›($, @n) @ = Where(@c, $, @n)"_s, 12},
        {u"@a = ‹ArgMax¦ArgMin›<axis=1‹¦, select_last_index=1›>($) @g = GatherElements<axis=1>($, @a) @ = Add($, @g)"_s,
         12},
        {u"@ = CumSum<‹¦exclusive=1,› ‹¦reverse=1›>($, i(‹1¦-1›))"_s},
        {u"@ = LRN<size=3‹¦, bias=2.0›>($)"_s},
        {u"@ = InstanceNormalization($, {8}, {8})"_s},
        {u"@ = LayerNormalization<stash_type=1>($, {6}‹¦, {6}›)"_s, 17},
        {intoConv(u"@p = GlobalMaxPool($)"_s)},
        {intoConv(u"@p = SpaceToDepth<blocksize=2>($)"_s, 32)},
        {intoConv(u"@c = Conv($, {2,8,1,1}) @s = Mul(@c, f(0.1)) @t = Transpose<perm=[0,2,3,1]>(@s) @p = GridSample<"
                  "‹¦align_corners=1,› ‹¦padding_mode=\"‹border¦reflection›\",› ‹¦mode=\"linear\"›>($, @t)"_s),
         20},
    };
}

} // namespace

const std::vector<LayerTemplate>& layerTemplates()
{
    static const Templates all = [] {
        Templates joined;
        for (const Templates& some :
             {weightedLayers(), poolsAndResizes(), movers(), elementwiseLayers(), layersForNpus()})
            joined.insert(joined.end(), some.begin(), some.end());
        return joined;
    }();
    return all;
}

} // namespace ql::test
