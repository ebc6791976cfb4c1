#include "core/model/shapes.h"
#include "core/ops/block_kernels.h"
#include "core/ops/block_weight.h"
#include "core/ops/costs.h"
#include "tests/support/models.h"

#include <QTest>

#include <numeric>

using namespace ql;
using namespace ql::test;

namespace {

/// Any bytes are valid integers.
Tensor randomIntegers(DataType type, const Shape& shape, unsigned seed)
{
    const std::int64_t bytes = (elementCount(shape) * bitsPerElement(type) + 7) / 8;
    return {type, shape, randomTensor({bytes}, seed, 0, 255.9F).castTo(DataType::UInt8).storage()};
}

Tensor identityMatrix(std::int64_t size)
{
    std::vector<float> values(size * size);
    for (std::int64_t at = 0; at < size; ++at)
        values[at * size + at] = 1;
    return Tensor::from({size, size}, std::move(values));
}

Tensor countingUpTo(std::int64_t count)
{
    Shape indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return Tensor::from({count}, std::move(indices));
}

Model withConstants(const QString& text, const NamedTensors& constants)
{
    Model model = modelFromText(text.toStdString(), {}, 21);
    for (const auto& [name, value] : constants)
        setWeight(model, name, value);
    model.graph.types["y"].dimensions.reset();
    inferShapes(model);
    return model;
}

std::optional<BlockWeight> weightAt(const Model& model, std::string_view output = "y")
{
    return blockWeightOf(nodeWriting(model, output), GraphIndex(model.graph));
}

/// In strips that begin and end anywhere.
Tensor inStrips(const BlockWeight& weight)
{
    const Tensor real = weight.realValues();
    std::vector<float> values(real.size());
    for (size_t first = 0; first < values.size(); first += 23)
        real.readFloats(std::ssize(std::span(values).first(first)),
                        std::span(values).subspan(first, std::min<size_t>(23, values.size() - first)));
    return Tensor::from(real.shape(), std::move(values));
}

/// Against the runtime, for an input that makes the model give its weight.
double differenceFromRuntime(const Model& model, const Tensor& input, std::string_view output = "y")
{
    const std::optional<BlockWeight> weight = weightAt(model, output);
    if (!weight)
        return HUGE_VAL;
    const Tensor given = runModel(model, {{"x", input}}, {.optimization = SessionOptions::Optimization::None}).front();
    const double range = largestDifference(given, randomTensor(given.shape(), 0, 0, 0));
    return std::max({largestDifference(given, inStrips(*weight)), largestDifference(given, weight->realValues()),
                     largestDifference(
                         given, inStrips(weight->shape.size() == 2 ? weight->transposed().transposed() : *weight))})
         / range;
}

constexpr std::int64_t depth = 40;
constexpr std::int64_t columns = 5;
constexpr std::int64_t blocks = 3;

/// K is no multiple of the block, and the count of blocks is odd.
Model blockProduct(int bits, const QString& furtherInputs = {}, DataType floats = DataType::Float)
{
    std::vector<std::int32_t> groups(depth);
    for (std::int32_t row = 0; row < depth; ++row)
        groups[row] = row * 7 % blocks;
    return withConstants(
        uR"(g (%1[40,40] x) => (%1[40,5] y) {
            y = com.microsoft.MatMulNBits<K=40, N=5, bits=%2, block_size=16>(x, b, s%3) })"_s
            .arg(floats == DataType::Float ? u"float"_s : u"float16"_s)
            .arg(bits)
            .arg(furtherInputs),
        {{"b", randomIntegers(DataType::UInt8, {columns, blocks, 2L * bits}, 1)},
         {"s", randomTensor(bits == 8 ? Shape{columns * blocks} : Shape{columns, blocks}, 2).castTo(floats)},
         {"packed", randomIntegers(DataType::UInt8, {columns, (blocks * bits + 7) / 8}, 3)},
         {"real", randomTensor({columns, blocks}, 4, 0, 15)},
         {"groups", Tensor::from({depth}, groups)},
         {"bias", randomTensor({columns}, 5, 0, 0)}});
}

Node& lastNode(Model& model)
{
    return model.graph.nodes.back();
}

} // namespace

class BlockWeightsTest : public QObject {
    Q_OBJECT

private slots:
    void aProductsWeightIsWhatTheRuntimeMultipliesBy_data()
    {
        QTest::addColumn<int>("bits");
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<bool>("half");
        for (const int bits : {2, 4, 8}) {
            QTest::addRow("%d", bits) << bits << QString() << false;
            QTest::addRow("%d with zero points", bits) << bits << u", packed"_s << false;
        }
        QTest::newRow("float zero points") << 4 << u", real"_s << false;
        QTest::newRow("groups") << 4 << u", real, groups"_s << false;
        QTest::newRow("bias") << 4 << uR"(, "", "", bias)"_s << false;
        QTest::newRow("float16") << 4 << u", packed"_s << true;
    }

    void aProductsWeightIsWhatTheRuntimeMultipliesBy()
    {
        QFETCH(int, bits);
        QFETCH(QString, inputs);
        QFETCH(bool, half);
        const DataType floats = half ? DataType::Float16 : DataType::Float;
        const Model model = blockProduct(bits, inputs, floats);
        QVERIFY(differenceFromRuntime(model, identityMatrix(depth).castTo(floats)) < (half ? 1e-3 : 1e-6));

        const BlockWeight weight = weightAt(model).value();
        QCOMPARE(weight.format.title().text(), u"%1-bit blocks of 16"_s.arg(bits));
        const Tensor turned = inStrips(weight.transposed());
        for (std::int64_t at = 0; at < turned.size(); ++at)
            QCOMPARE(turned.valueAt(at), weight.realValues().valueAt(at % depth * columns + at / depth));
        const Cost cost = graphCost(model.graph);
        QCOMPARE(cost.parameters, depth * columns + (inputs.contains(u"bias") ? columns : 0));
        QCOMPARE(cost.macs, depth * depth * columns);
    }

    void aTableIsWhatTheRuntimeLooksUp_data()
    {
        QTest::addColumn<DataType>("type");
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<Shape>("data");
        QTest::addColumn<Shape>("scales");
        QTest::addColumn<Shape>("zeroPoints");
        using enum DataType;
        QTest::newRow("int4") << Int4 << u"gather_axis=0"_s << Shape{5, 41} << Shape{5, 3} << Shape();
        QTest::newRow("uint4") << UInt4 << u"bits=4"_s << Shape{5, 41} << Shape{5, 3} << Shape();
        QTest::newRow("other axes") << UInt4 << u"gather_axis=1, quantize_axis=0"_s << Shape{20, 5} << Shape{2, 5}
                                    << Shape{2, 5};
        QTest::newRow("three axes") << Int4 << u"quantize_axis=-2"_s << Shape{5, 20, 3} << Shape{5, 2, 3}
                                    << Shape{5, 2, 3};
        QTest::newRow("4 in bytes") << UInt8 << u"bits=4"_s << Shape{5, 20} << Shape{5, 3} << Shape();
        QTest::newRow("4 with zero points") << UInt8 << u"bits=4"_s << Shape{5, 16} << Shape{5, 2} << Shape{5, 1};
        QTest::newRow("8") << UInt8 << u"bits=8"_s << Shape{5, 40} << Shape{5, 3} << Shape{5, 3};
    }

    void aTableIsWhatTheRuntimeLooksUp()
    {
        QFETCH(DataType, type);
        QFETCH(QString, attributes);
        QFETCH(Shape, data);
        QFETCH(Shape, scales);
        QFETCH(Shape, zeroPoints);
        const Model model = withConstants(uR"(g (int64[5] x) => (float y) { s = Reshape(flat, sizes)
                y = com.microsoft.GatherBlockQuantized<block_size=16, %1>(t, x, s%2) })"_s.arg(
                                              attributes, zeroPoints.empty() ? QString() : u", z"_s),
                                          {{"t", randomIntegers(type, data, 1)},
                                           {"flat", randomTensor({elementCount(scales)}, 2)},
                                           {"sizes", Tensor::from({std::ssize(scales)}, scales)},
                                           {"z", randomIntegers(type, zeroPoints, 3)}});
        QVERIFY(differenceFromRuntime(model, countingUpTo(5)) < 1e-6);
        QCOMPARE(model.graph.typeOf("y"), typeOfTensor(weightAt(model)->realValues()));
    }

    void dequantizedBlocksAreFoundAtTheirReader()
    {
        for (const DataType type : {DataType::Int4, DataType::UInt4, DataType::Int8, DataType::UInt8}) {
            for (const int axis : {0, 1}) {
                const Shape scales = axis == 0 ? Shape{2, 7} : Shape{5, 3};
                const auto before = [&](const QString& input, const QString& nodes) {
                    return withConstants(
                        u"g (%1 x) => (float y) { w = DequantizeLinear<axis=%2, block_size=3>(q, s, z) %3 }"_s
                            .arg(input)
                            .arg(axis)
                            .arg(nodes),
                        {{"q", randomIntegers(type, {5, 7}, 1)},
                         {"s", randomTensor(scales, 2)},
                         {"z", randomIntegers(type, scales, 3)}});
                };
                QVERIFY(differenceFromRuntime(before(u"float[5,5]"_s, u"y = Gemm(x, w)"_s), identityMatrix(5)) < 1e-6);
                QVERIFY(differenceFromRuntime(before(u"int64[5]"_s, u"y = Gather(w, x)"_s), countingUpTo(5)) < 1e-6);
                const Model turned = before(u"float[7,7]"_s, u"t = Transpose(w) y = MatMul(x, t)"_s);
                QVERIFY(differenceFromRuntime(turned, identityMatrix(7)) < 1e-6);
                QCOMPARE(graphCost(turned.graph).parameters, 35);
            }
        }
    }

    void rowsMayBeDequantizedAfterTheyAreLookedUp()
    {
        const Model model =
            withConstants(uR"(g (int64[5] x) => (float y) { wide = Cast<to=3>(q) t = Transpose(wide) r = Gather(t, x)
                ts = Transpose(s) rs = Gather(ts, x) y = DequantizeLinear<axis=-1, block_size=3>(r, rs) })"_s,
                          {{"q", randomIntegers(DataType::Int4, {7, 5}, 1)}, {"s", randomTensor({3, 5}, 2)}});
        QVERIFY(differenceFromRuntime(model, countingUpTo(5), "r") < 1e-6);
        QCOMPARE(weightAt(model, "r")->format.bits(), 4);
        QCOMPARE(graphCost(model.graph).parameters, 35);
    }

    void sizesThatDoNotFitAreRefused()
    {
        const Model sound = blockProduct(4, u", packed, groups"_s);
        QVERIFY(weightAt(sound));
        for (const char* attribute : {"K", "N", "bits", "block_size"}) {
            for (const std::int64_t value :
                 {std::int64_t{-1}, std::int64_t{0}, std::int64_t{3}, std::int64_t{64}, INT64_MAX}) {
                Model model = sound;
                lastNode(model).attributes[attribute] = value;
                QVERIFY2(!weightAt(model), attribute);
            }
        }
        for (const char* name : {"b", "s", "packed", "groups"}) {
            Model model = sound;
            setWeight(model, name, model.graph.initializer(name)->rows(0, 2));
            QVERIFY2(!weightAt(model), name);
        }
        Model model = sound;
        setWeight(model, "groups", Tensor::from({depth}, std::vector<std::int32_t>(depth, blocks)));
        for (const BlockWeight& weight : {*weightAt(model), weightAt(model)->transposed()})
            QVERIFY(errorFrom([&] { inStrips(weight); }).value().text().contains(u"group index"));
    }

    void onlySomeProductsAtLevelFourMultiplyIntegers()
    {
        const auto kernel = [](int bits, std::int64_t level, std::int64_t size, DataType zeroPoints = {}) {
            Model model = blockProduct(bits);
            lastNode(model).attributes["accuracy_level"] = level;
            lastNode(model).attributes["block_size"] = size;
            return blockKernelOf(lastNode(model), zeroPoints);
        };
        QCOMPARE(kernel(4, 4, 32), BlockKernel::Integer);
        QCOMPARE(kernel(8, 4, 256, DataType::UInt8), BlockKernel::Integer);
        QCOMPARE(kernel(4, 0, 32), BlockKernel::Float);
        QCOMPARE(kernel(8, 0, 32), BlockKernel::SlowAtEightBits);
        QCOMPARE(kernel(2, 4, 32), BlockKernel::SlowAtTwoBits);
        QCOMPARE(kernel(4, 4, 32, DataType::Float), BlockKernel::SlowWithFloatZeroPoints);
        QCOMPARE(kernel(4, 4, 512), BlockKernel::WrongWithLongBlocks);
    }

    void shapesPassThroughGroupQueryAttention()
    {
        Model model =
            modelFromText(R"(g (float[B,S,64] x, float[B,2,P,8] k, float[B,2,P,8] v, int32[B] last, int64[B,T] mask,
                float[64] gain) => (float[?,?,?] y) {
            sizes = Shape(mask) one = Constant<value_int=1>() length = Gather(sizes, one) total = Cast<to=6>(length)
            n, mean, spread, sum = com.microsoft.SkipSimplifiedLayerNormalization(x, x, gain)
            m = SimplifiedLayerNormalization(sum, gain)
            y, keys, values = com.microsoft.GroupQueryAttention<num_heads=4, kv_num_heads=2>(m, "", "", k, v, last, total) })");
        inferShapes(model);
        QCOMPARE(model.graph.typeOf("y").text(), "float32 B×S×32");
        QCOMPARE(model.graph.typeOf("values").text(), "float32 B×2×T×8");
    }
};

QTEST_GUILESS_MAIN(BlockWeightsTest)
#include "tst_block_weights.moc"
