#include "core/data/decoding/decoder.h"
#include "core/passes/prepare.h"
#include "tests/support/decoders.h"
#include "tests/support/models.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// `body` makes "mixed" from the embeddings "h", the new "keys" and all keys so far. As in some exports, the tokens and
/// the cache have one name for their lengths.
Model decoderAround(const QString& body, const QString& cache = u"past_key_values.0.key"_s)
{
    const QString text = uR"(
        g (int64[B,S] input_ids, float[B,2,S,4] "%2", float[11,8] table, float[8,11] head)
            => (float[B,S,11] logits, float[B,2,S,4] "present.0.key")
            <int64[1] i0 = {0}, int64[1] i1 = {1}, int64[1] i2 = {2}, int64[1] i3 = {3}, int64[1] i4 = {4},
             int64[1] rest = {-1}> {
            h = Gather(table, input_ids)
            h_sizes = Shape(h)
            batch = Gather(h_sizes, i0)
            length = Gather(h_sizes, i1)
            heads_shape = Concat<axis = 0>(batch, length, rest, i4)
            heads = Reshape(h, heads_shape)
            keys = Transpose<perm = [0, 2, 1, 3]>(heads)
            "present.0.key" = Concat<axis = 2>("%2", keys)
            %1
            logits = MatMul(mixed, head)
        })"_s.arg(body, cache);
    return modelFromText(text.toStdString(), {"table", "head"}, 14);
}

/// Repeats each head of the keys three times, as an export of grouped queries does.
QString repeatedKeys()
{
    return uR"(
        sizes = Shape("present.0.key")
        b = Gather(sizes, i0)
        n = Gather(sizes, i1)
        t = Gather(sizes, i2)
        d = Gather(sizes, i3)
        wide_shape = Concat<axis = 0>(b, n, i3, t, d)
        single = Unsqueeze("present.0.key", i2)
        wide = Expand(single, wide_shape)
        all = Mul(n, i3)
        joined_shape = Concat<axis = 0>(b, all, t, d)
        joined = Reshape(wide, joined_shape)
        same = Cast<to = 1>(joined)
        level = ReduceMax<keepdims = 0>(same)
        mixed = Mul(h, level))"_s;
}

void compareAtSeveralSizes(const Model& original, const Model& prepared)
{
    for (const auto& [batch, length, past] : {std::tuple(1, 3, 0), std::tuple(2, 1, 5), std::tuple(3, 4, 2)}) {
        Tokens ids;
        while (std::ssize(ids) < std::int64_t{batch} * length)
            ids.push_back(std::ssize(ids) * 7 % 11);
        const NamedTensors inputs{{"input_ids", Tensor::from({batch, length}, ids)},
                                  {original.graph.inputs[1], randomTensor({batch, 2, past, 4}, 1)}};
        const SessionOptions asWritten{.optimization = SessionOptions::Optimization::None};
        QCOMPARE(compareOutputs(original, prepared, inputs, asWritten).largest, 0.0);
    }
}

Model asTheRuntimeRunsIt(const Model& model)
{
    const QTemporaryDir folder;
    const Session session(model, {}, {.optimizedModelPath = folder.filePath(u"run.onnx"_s)});
    return loadModelStructure(folder.filePath(u"run.onnx"_s));
}

} // namespace

class TestDecoderSizes : public QObject {
    Q_OBJECT

private slots:
    void shapesThatKeepOpenSizesAreStored()
    {
        const Model original = decoderAround(repeatedKeys());
        const Model prepared = prepareModel(original, {}, {}).model;
        QCOMPARE(countOps(prepared, "Shape"), 0);
        QCOMPARE(countOps(prepared, "Cast"), 0);
        compareAtSeveralSizes(original, prepared);
        for (const char* weight : {"table", "head"})
            QCOMPARE(prepared.graph.initializer(weight)->storage(), original.graph.initializer(weight)->storage());
    }

    void onlySizesThatMustBeEqualAreShared()
    {
        const Model original = decoderAround(uR"(
            turned = Neg(keys)
            new_sizes = Shape(turned)
            new_length = Gather(new_sizes, i2)
            old_sizes = Shape("past_key_values.0.key")
            old_length = Gather(old_sizes, i2)
            first = Slice("past_key_values.0.key", i0, length, i2)
            first_sizes = Shape(first)
            first_length = Gather(first_sizes, i2)
            sum = Add(length, new_length)
            lengths = Concat<axis = 0>(sum, old_length, first_length, length, length, length, length, length)
            factors = Cast<to = 1>(lengths)
            mixed = Mul(h, factors))"_s);
        const Model prepared = prepareModel(original, {}, {}).model;
        QCOMPARE(nodeWriting(prepared, "sum").inputs, (std::vector<std::string>{"length", "length"}));
        QCOMPARE(countOps(prepared, "Shape"), 3);
        compareAtSeveralSizes(original, prepared);
    }

    void branchesAreFoldedToo()
    {
        const Model original = decoderAround(uR"(
            long = Greater(length, i1)
            mixed = If(long) <then_branch = a () => (float[B,S,8] mixed) { %1 },
                              else_branch = b () => (float[B,S,8] plain) { plain = Neg(h) }>)"_s.arg(repeatedKeys()));
        const Model prepared = prepareModel(original, {}, {}).model;
        QCOMPARE(countOps(prepared, "Shape"), 1);
        compareAtSeveralSizes(original, prepared);
    }

    void otherModelsKeepTheirArithmetic()
    {
        const Model original = decoderAround(repeatedKeys(), u"memory"_s);
        QVERIFY(!Decoder::of(original));
        QCOMPARE(countOps(prepareModel(original, {}, {}).model, "Shape"), 2);
    }

    void theRuntimeFusesAsBefore()
    {
        for (const DecoderForm form : {DecoderForm::Plain, DecoderForm::Merged, DecoderForm::GroupQuery}) {
            const Model original = tinyDecoder({.form = form, .tiedHead = true});
            const Model before = asTheRuntimeRunsIt(original);
            QVERIFY(countOps(before, "SimplifiedLayerNormalization") > 0);
            for (const int opset : {13, 21}) {
                const Model after = asTheRuntimeRunsIt(prepareModel(original, {.minimumOpset = opset}, {}).model);
                for (const char* fused :
                     {"SimplifiedLayerNormalization", "QuickGelu", "FusedMatMul", "GroupQueryAttention"})
                    QCOMPARE(countOps(after, fused), countOps(before, fused));
            }
        }
    }

    void theRuntimesOwnOperatorsPassWithTheirTypes()
    {
        Model original = modelFromText(R"(
            g (float[B,S,32] x, int64[B,S] positions, float[32] gain, float[16,8] cos, float[16,8] sin,
               uint8[32,1,16] packed, float[32] scales) => (float[B,S,32] y) {
                normal = SimplifiedLayerNormalization(x, gain)
                product = com.microsoft.MatMulNBits<K = 32, N = 32, bits = 4, block_size = 32>(normal, packed, scales)
                turned = com.microsoft.RotaryEmbedding(product, positions, cos, sin)
                attended, keys, values = com.microsoft.GroupQueryAttention<num_heads = 2, kv_num_heads = 2>(
                    turned, turned, product, "", "", lengths, total)
                again, mean, spread, sum = com.microsoft.SkipSimplifiedLayerNormalization(turned, x, gain)
                y = Sum(again, sum, attended)
            })",
                                       {"gain", "cos", "sin", "scales"});
        setWeight(original, "packed", Tensor::from({32, 1, 16}, std::vector<std::uint8_t>(512, 0x7A)));
        setWeight(original, "lengths", Tensor::from<std::int32_t>({1}, {2}));
        setWeight(original, "total", Tensor::scalar<std::int32_t>(3));
        const Model prepared = prepareModel(original, {.minimumOpset = 21}, {}).model;
        QCOMPARE(prepared.opset(), 21);
        QCOMPARE(prepared.graph.nodes.size(), original.graph.nodes.size());
        for (const char* value : {"normal", "product", "turned", "again", "sum"})
            QCOMPARE(prepared.graph.typeOf(value).text(), original.graph.typeOf("x").text());
        const NamedTensors inputs{{"x", randomTensor({1, 3, 32}, 1)}, {"positions", tokenRow({0, 1, 2})}};
        QCOMPARE(compareOutputs(original, prepared, inputs).largest, 0.0);
    }
};

QTEST_GUILESS_MAIN(TestDecoderSizes)
#include "tst_decoder_sizes.moc"
