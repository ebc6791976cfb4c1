#include "core/backend/backend_files.h"
#include "core/model/graph_edit.h"
#include "core/plan/weight_bits.h"
#include "core/weights/weight_rounding.h"
#include "core/write/writer.h"
#include "tests/support/plans.h"
#include "tests/write/tied_models.h"

#include <QFileInfo>
#include <QLoggingCategory>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace ql;
using namespace ql::test;

namespace {

/// A model in blocks as it was read back from its file, and the float model that has the same numbers.
struct Written {
    Plan plan;
    Model model;
    Model reference;
    std::int64_t fileBytes = 0;
};

Settings blockSettings()
{
    QFETCH_GLOBAL(QByteArray, form);
    QFETCH_GLOBAL(int, bits);
    return {.backend = extendDefaultBackend(R"("block_size": 16, )" + form),
            .mode = Mode::Weights,
            .defaults = {.weightBits = bits}};
}

bool usesRuntimeOperators()
{
    QFETCH_GLOBAL(QByteArray, form);
    return form.contains("runtime_operators");
}

Model withRoundedWeights(Model model, const Parameters& parameters)
{
    editGraphs(model.graph, [&](Graph& graph) {
        for (Node& node : graph.nodes) {
            for (const int input : {0, 1}) {
                if (const QuantizedWeight* weight = findIn(parameters.weights, std::pair(node.id, input))) {
                    node.inputs[input] = "rounded" + std::to_string(node.id);
                    graph.initializers[node.inputs[input]] = dequantized(*weight);
                }
            }
        }
    });
    removeUnused(model.graph);
    return model;
}

Written writeInBlocks(const Model& original, const std::function<void(Parameters&)>& fit = {})
{
    const Settings settings = blockSettings();
    const Planning planning = planFor(original, settings);
    Parameters parameters = roundWeights(planning.prepared, planning.plan, {});
    if (fit)
        fit(parameters);

    static const QTemporaryDir folder;
    static int count = 0;
    const QString path = folder.filePath(u"%1.onnx"_s.arg(++count));
    saveModel(writeQuantized(planning.prepared, planning.plan, parameters, *loadBackend(settings.backend)), path);
    checkModelFile(path);
    return {planning.plan, loadModel(path), withRoundedWeights(planning.prepared, parameters), QFileInfo(path).size()};
}

/// The worse of the runtime's optimizations on and off.
double worstSqnr(const Written& written, const NamedTensors& inputs = {})
{
    return std::min(
        compareOutputs(written.reference, written.model, inputs).sqnrDb,
        compareOutputs(written.reference, written.model, inputs, {.optimization = SessionOptions::Optimization::None})
            .sqnrDb);
}

/// The runtime rounds a product's input to 8 bits.
constexpr double productSqnr = 36;
constexpr double exactSqnr = 120;

std::int64_t bytesOf(const Written& written, size_t weight, const Shape& shape)
{
    return plannedBytes(written.plan.weights.at(weight), shape);
}

bool isAllInBlocks(const Plan& plan)
{
    return !plan.weights.empty()
        && std::ranges::all_of(plan.weights, [](const WeightPlan& weight) { return weight.blocks.has_value(); });
}

NamedTensors someTokens()
{
    return {{"ids", Tensor::from<std::int64_t>({1, 4}, {3, -1, 0, 17})}};
}

} // namespace

class TestBlockForms : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QLoggingCategory::setFilterRules(u"*.debug=false"_s);
        QTest::addColumn<QByteArray>("form");
        QTest::addColumn<int>("bits");
        const QByteArray standard = R"("block_form": "dequantize_linear")";
        for (const int bits : {4, 8}) {
            QTest::addRow("runtime %d", bits) << QByteArray(R"("block_form": "runtime_operators")") << bits;
            QTest::addRow("standard %d", bits) << standard << bits;
        }
        QTest::newRow("whole tables") << QByteArray(standard + R"(, "dequantizes_gathered_rows": false)") << 4;
    }

    void productsOfAnyShapeComputeWithTheRoundedWeights()
    {
        const std::array layers{
            u"g (float[2,3,%1] x, float[%1,%2] w, float[%2] b) => (float[2,3,%2] y) { p = MatMul(x, w) y = Add(p, b) }"_s,
            u"g (float[3,%1] x, float[%2,%1] w, float[%2] b) => (float[3,%2] y) { y = Gemm<transB=1>(x, w, b) }"_s,
            u"g (float[%1,3] x, float[%1,%2] w, float[3,%2] b) => (float[3,%2] y) { y = Gemm<transA=1, alpha=0.5>(x, w, b) }"_s,
            u"g (float[3,%1] x, float[%1,%2] w, float[%2] c, float[%2] b) => (float[3,%2] y) { s = Add(c, b) y = Gemm<beta=3.0>(x, w, s) }"_s,
            u"g (float[%1] x, float[%1,%2] w, float[%2] b) => (float[%2] y) { p = MatMul(x, w) y = Sub(p, b) }"_s};
        std::mt19937 random(7);
        for (size_t round = 0; round < 2 * layers.size(); ++round) {
            const auto length = round < layers.size() ? 32 * (1 + random() % 3) : 41 + random() % 60;
            const QString text = layers.at(round % layers.size()).arg(length).arg(5 + random() % 30);
            const Written written = writeInBlocks(modelFromText(text.toStdString(), {"w", "b"}));
            QVERIFY2(isAllInBlocks(written.plan), qPrintable(text));
            QCOMPARE(countOps(written.model, usesRuntimeOperators() ? "MatMulNBits" : "DequantizeLinear"), 1);
            QVERIFY2(worstSqnr(written) > productSqnr, qPrintable(text));
        }
    }

    void tablesOfAnyWidthGiveTheRoundedRows()
    {
        for (const int width : {16, 31, 46, 64, 77}) {
            const QString text =
                u"g (int64[1,4] ids, float[41,%1] table) => (float[1,4,%1] y) { y = Gather(table, ids) }"_s;
            const Written written = writeInBlocks(modelFromText(text.arg(width).toStdString(), {"table"}));
            QVERIFY(isAllInBlocks(written.plan));
            QCOMPARE(countOps(written.model, "GatherBlockQuantized"), usesRuntimeOperators() ? 1 : 0);
            QVERIFY2(worstSqnr(written, someTokens()) > exactSqnr, qPrintable(QString::number(width)));
        }
    }

    void tablesTakeIndicesOfAnyRankAndWidth()
    {
        const std::map<std::string, Tensor> indices{
            {"(int64 ids, float[41,45] table) => (float[45] y)", Tensor::scalar<std::int64_t>(40)},
            {"(int32[2] ids, float[41,45] table) => (float[2,45] y)", Tensor::from<std::int32_t>({2}, {-41, 7})},
            {"(int64[2,1,1] ids, float[41,45] table) => (float[2,1,1,45] y)",
             Tensor::from<std::int64_t>({2, 1, 1}, {5, 5})}};
        for (const auto& [signature, ids] : indices) {
            const Written written =
                writeInBlocks(modelFromText("g " + signature + " { y = Gather<axis=-2>(table, ids) }", {"table"}));
            QVERIFY2(isAllInBlocks(written.plan), signature.c_str());
            QVERIFY2(worstSqnr(written, {{"ids", ids}}) > exactSqnr, signature.c_str());
        }
    }

    void oldAndNewOpsetsGetBlocks()
    {
        for (const int opset : {7, 9, 10, 12, 22}) {
            const Written written = writeInBlocks(modelFromText(
                R"(g (int64[1,4] ids, float[41,45] table, float[20,45] w, float[20] b) => (float[4,20] y) {
                e = Gather(table, ids) f = Flatten<axis=2>(e) y = Gemm<transB=1>(f, w, b) })",
                {"table", "w", "b"}, opset));
            QVERIFY2(isAllInBlocks(written.plan), qPrintable(QString::number(opset)));
            QVERIFY2(worstSqnr(written, someTokens()) > productSqnr, qPrintable(QString::number(opset)));
        }
    }

    void tiedWeightsAreStoredOnce()
    {
        for (const int width : {64, 45}) {
            for (const auto& [tie, model] : tiedModels(width)) {
                const Written written = writeInBlocks(model);
                QVERIFY(isAllInBlocks(written.plan));
                QVERIFY2(written.fileBytes < bytesOf(written, 0, {tiedRows, width}) + 1500, tie.c_str());
                QVERIFY2(worstSqnr(written, someTokens()) > productSqnr, tie.c_str());
            }
        }
    }

    void theRuntimeKeepsTiedWeightsAsIntegers()
    {
        const QTemporaryDir folder;
        const SessionOptions options{.optimizedModelPath = folder.filePath(u"loaded.onnx"_s)};
        for (const auto& [tie, model] : tiedModels(64)) {
            runModel(writeInBlocks(model).model, someTokens(), options);
            // The product's copy, the table's, and their scales.
            QVERIFY2(storedBytes(loadModel(options.optimizedModelPath)) < tiedRows * 64 * 3, tie.c_str());
        }
    }

    void aSquareTableIsNotTiedAcrossItsAxes()
    {
        const Written written = writeInBlocks(modelFromText("g (int64[1,4] ids, float[32,32] table) => (float[1,4,32] "
                                                            "y) { e = Gather(table, ids) y = MatMul(e, table) }",
                                                            {"table"}));
        QVERIFY(isAllInBlocks(written.plan));
        QVERIFY(worstSqnr(written, someTokens()) > productSqnr);
    }

    void repeatedLayersShareTheirWeights()
    {
        const Written written = writeInBlocks(modelFromText(
            "g (float[2,64] x, float[64,64] w) => (float[2,64] y) { p = MatMul(x, w) y = MatMul(p, w) }", {"w"}));
        QVERIFY(written.fileBytes < bytesOf(written, 0, {64, 64}) + 800);
        QVERIFY(worstSqnr(written) > productSqnr);
    }

    void branchesShareTheirWeights()
    {
        const Written written = writeInBlocks(modelFromText(
            R"(g (int64[1,4] ids, bool first, float[300,64] table, float[64,64] w) => (float[1,4,300] y) { y = If(first) <
            then_branch = a () => (float[1,4,300] p) { e = Gather(table, ids) h = MatMul(e, w) t = Transpose(table) p = MatMul(h, t) },
            else_branch = b () => (float[1,4,300] q) { f = Gather(table, ids) i = MatMul(f, w) n = Neg(i) u = Transpose(table) q = MatMul(n, u) }> })",
            {"table", "w"}));
        QCOMPARE(written.plan.weights.size(), 6U);
        QVERIFY(isAllInBlocks(written.plan));
        QVERIFY(written.fileBytes < bytesOf(written, 0, {300, 64}) + bytesOf(written, 1, {64, 64}) + 2200);
        for (const std::uint8_t first : {0, 1}) {
            NamedTensors inputs = someTokens();
            inputs.emplace_back("first", Tensor::fromVector(DataType::Bool, {}, std::vector{first}));
            QVERIFY(worstSqnr(written, inputs) > productSqnr);
        }
    }

    void aFittedBiasIsWritten()
    {
        for (const char* layer : {"y = Gemm(x, w)", "y = Gemm(x, w, b)",
                                  "u = Unsqueeze(x, zero) p = MatMul(u, w) s = Add(p, b) y = Squeeze(s, zero)"}) {
            const Model model =
                modelFromText("g (float[2,32] x, float[32,3] w, float[3] b) => (float[2,3] y) <int64[1] zero = {0}> {"
                                  + std::string(layer) + "}",
                              {"w", "b"});
            const Written written = writeInBlocks(model, [](Parameters& parameters) {
                parameters.weights.begin()->second.bias = Tensor::from<float>({3}, {7, 8, 9});
            });
            const Tensor zeros = Tensor::from({2, 32}, std::vector<float>(64));
            QCOMPARE(runModel(written.model, {{"x", zeros}}).front().toFloats(),
                     (std::vector<float>{7, 8, 9, 7, 8, 9}));
        }
    }

    void aHalfFloatModelKeepsItsInterface()
    {
        const Written written = writeInBlocks(
            modelFromText("g (float16[2,64] x, float16[64,20] w) => (float16[2,20] y) { y = MatMul(x, w) }", {"w"}));
        QVERIFY(isAllInBlocks(written.plan));
        QCOMPARE(written.model.graph.typeOf("x").element, DataType::Float16);
        QCOMPARE(written.model.graph.typeOf("y").element, DataType::Float16);
        QVERIFY(worstSqnr(written) > productSqnr);
    }
};

QTEST_GUILESS_MAIN(TestBlockForms)
#include "tst_block_forms.moc"
