#include "core/analysis/findings.h"
#include "core/analysis/layers.h"
#include "core/analysis/node_outcomes.h"
#include "core/analysis/number_format.h"
#include "core/analysis/weights.h"
#include "core/backend/backend_files.h"
#include "core/diff/diff_json.h"
#include "core/ops/costs.h"
#include "core/weights/weight_rounding.h"
#include "core/write/writer.h"
#include "tests/analysis/analysis_support.h"
#include "tests/support/decoders.h"
#include "tests/support/plans.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

Model savedAndLoaded(const Model& model)
{
    static const QTemporaryDir folder;
    static int count = 0;
    const QString path = folder.filePath(u"%1.onnx"_s.arg(++count));
    saveModel(model, path);
    return loadModel(path);
}

/// Rounded to the nearest, and read back from its file.
Quantized inBlocks(const Model& original, int bits, const QString& form = u"runtime_operators"_s)
{
    const Settings settings{.backend =
                                extendDefaultBackend(R"("block_size": 32, "block_form": ")" + form.toUtf8() + '"'),
                            .mode = Mode::Weights,
                            .defaults = {.weightBits = bits}};
    const Planning planning = planFor(original, settings);
    Quantized quantized{.reference = planning.prepared, .plan = planning.plan};
    quantized.parameters = roundWeights(planning.prepared, planning.plan, {});
    quantized.model = savedAndLoaded(
        writeQuantized(planning.prepared, planning.plan, quantized.parameters, *loadBackend(settings.backend)));
    return quantized;
}

Verification compared(const Model& original, const Model& other)
{
    return compareModels(savedAndLoaded(original), savedAndLoaded(other),
                         {.evaluation = randomSamples(original, 8, 9), .timingSeconds = 0});
}

/// The first has a fifth of the weights.
Model productsOfWholeBlocks()
{
    return modelFromText(R"(g (float[1,32] x, float[32,64] w1, float[64,128] w2) => (float[1,128] y) {
        m = MatMul(x, w1) r = Relu(m) y = MatMul(r, w2) })",
                         {"w1", "w2"});
}

/// The table's rows are no multiple of the block, and the last layer reads it too.
Model tiedModel()
{
    return modelFromText(R"(g (int64[6] ids, float[50,72] table, float[72,72] w, float[72] b) => (float[6,50] y) {
        e = Gather(table, ids) h = Gemm<transB=1>(e, w, b) t = Transpose(table) y = MatMul(h, t) })",
                         {"table", "w", "b"});
}

} // namespace

class ComparingBlocksTest : public QObject {
    Q_OBJECT

private slots:
    void everyReaderOfAFileAgreesWithItsPlan_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<int>("bits");
        for (const char* form : {"runtime_operators", "dequantize_linear"}) {
            for (const int bits : {4, 8})
                QTest::addRow("%s %d", form, bits) << QString::fromUtf8(form) << bits;
        }
    }

    void everyReaderOfAFileAgreesWithItsPlan()
    {
        QFETCH(QString, form);
        QFETCH(int, bits);
        const Model original = savedAndLoaded(tiedModel());
        const Quantized quantized = inBlocks(original, bits, form);
        QCOMPARE(graphCost(quantized.model.graph).parameters, graphCost(original.graph).parameters);
        QCOMPARE(graphCost(quantized.model.graph).macs, graphCost(original.graph).macs);

        const auto samples = samplesFromTensors({{{"ids", Tensor::from<std::int64_t>({6}, {3, 49, 0, 17, 8, 21})}}});
        const auto [result, found] =
            compareModels(original, quantized.model, {.evaluation = samples, .timingSeconds = 0});
        QCOMPARE(result.otherFormat, bits == 4 ? NumberFormat::Int4 : NumberFormat::Int8);
        const Analysis analysis = analysisFromJson(analysisToJson(found), {});
        QCOMPARE(analysis.unmatchedTensors, std::vector<std::string>());
        QCOMPARE(tensorsOf(analysis.layers), (std::vector<std::string>{"e", "h", "y"}));
        for (const LayerFigures& layer : analysis.layers)
            QCOMPARE(layer.precision, Precision::WeightsOnly);
        if (form == u"runtime_operators")
            QCOMPARE(result.integerMacShare.value(), 1.0);

        const std::vector<WeightFigures> planned = comparePlannedWeights(quantized, 1);
        QCOMPARE(planned.size(), 2U);
        QCOMPARE(analysis.weights.size(), 2U);
        QCOMPARE(analysis.weights[0].tensor, "table");
        QCOMPARE(analysis.weights[0].node, nodeWriting(original, "y").id);
        const ModelDiff diff = diffModels(std::make_shared<Model>(original), std::make_shared<Model>(quantized.model));
        const auto diffDb = [&](std::string_view output) {
            return std::ranges::find(diff.nodes, output,
                                     [](const NodeDiff& one) { return one.node(OldSide).output(0); })
                ->lowestSqnrDb()
                .value();
        };
        for (const int at : {0, 1}) {
            const WeightPlan& plan = quantized.plan.weights[at];
            const double expected = sqnrOf(*quantized.reference.graph.initializer(plan.tensor),
                                           dequantized(quantized.parameters.weights.at({plan.node, plan.input})));
            for (const WeightFigures& weight : {planned[at], analysis.weights[at]}) {
                QVERIFY(std::abs(weight.error.sqnrDb - expected) < 0.01);
                QCOMPARE(weight.type, bits == 4 ? DataType::Int4 : DataType::Int8);
                QCOMPARE(weight.blockSize, 32);
            }
            QVERIFY(std::abs(diffDb(at == 0 ? "y" : "h") - expected) < 0.01);
        }
        QCOMPARE(diffDb("e"), diffDb("y"));
        QVERIFY(QJsonDocument(diffToJson(diff, nullptr)).toJson().contains(R"("block_size": 32)"));
        QVERIFY(diffModels(std::make_shared<Model>(quantized.model),
                           std::make_shared<Model>(savedAndLoaded(quantized.model)))
                    .isEqual());
    }

    void aDecodersCachesAreNoLayers()
    {
        const Model original = savedAndLoaded(tinyDecoder({.form = DecoderForm::GroupQuery, .tiedHead = true}));
        const Model other = inBlocks(original, 4).model;
        const LayerComparison comparison = compareLayers({original, original, other}, *tinyPrompts(original, 2));
        // The table, seven products and the attention in each of two layers, and the head.
        QCOMPARE(comparison.layers.size(), 18U);
        for (const LayerFigures& layer : comparison.layers) {
            const double sqnrDb = layer.own.value().sqnrDb;
            QVERIFY2(layer.op == "GroupQueryAttention" ? sqnrDb > 100 : sqnrDb > 12 && sqnrDb < 40, layer.name.c_str());
        }
    }

    void weightsInBothBranchesAreGivenOnce()
    {
        const Quantized quantized = inBlocks(tinyDecoder({.form = DecoderForm::Merged, .tiedHead = true}), 4);
        QCOMPARE(std::ranges::count(comparePlannedWeights(quantized, 1), 32, &WeightFigures::blockSize), 15);
        Model other = quantized.model;
        assignOrigins(other, quantized.reference);
        const WeightComparison comparison = compareStoredWeights(quantized.reference, other, false, 1);
        QCOMPARE(std::ranges::count(comparison.weights, 32, &WeightFigures::blockSize), 15);
        QVERIFY(!comparison.mayBeRescaled);
    }

    void aMinorityOfFourBitWeightsSetsTheFormat()
    {
        const Model original = productsOfWholeBlocks();
        Model mixed = inBlocks(original, 8).model;
        const Model narrow = inBlocks(original, 4).model;
        mixed.graph.nodes.front() = narrow.graph.nodes.front();
        for (const std::string& input : std::span(mixed.graph.nodes.front().inputs).subspan(1))
            setWeight(mixed, input, *narrow.graph.initializer(input));
        QCOMPARE(numberFormatOf(mixed, original), NumberFormat::Int4);
    }

    void rescaledChannelsAreNoError()
    {
        const Model original = productsOfWholeBlocks();
        Model rescaled = original;
        std::vector<float> first = original.graph.initializer("w1")->toFloats();
        std::vector<float> second = original.graph.initializer("w2")->toFloats();
        const auto gain = [](size_t channel) { return channel % 2 == 0 ? 1.1F : 1; };
        for (size_t at = 0; at < first.size(); ++at)
            first[at] *= gain(at % 64);
        for (size_t at = 0; at < second.size(); ++at)
            second[at] /= gain(at / 128);
        setWeight(rescaled, "w1", Tensor::from({32, 64}, first));
        setWeight(rescaled, "w2", Tensor::from({64, 128}, second));
        const Quantized quantized = inBlocks(rescaled, 4);
        const Verification verification = compared(original, quantized.model);
        QVERIFY(verification.result.notice("rescaled_weights"));
        QVERIFY(std::abs(verification.analysis.weights.back().error.sqnrDb
                         - comparePlannedWeights(quantized, 1).back().error.sqnrDb)
                < 0.5);
    }

    void slowKernelsAreToldAndDoNotCountAsIntegers()
    {
        const Model original = productsOfWholeBlocks();
        Model other = inBlocks(original, 8).model;
        QVERIFY(!findingOf(compared(original, other).analysis, "slow_block_kernel"));
        other.graph.nodes.back().attributes.erase("accuracy_level");
        const auto [result, analysis] = compared(original, other);
        QCOMPARE(result.integerMacShare.value(), 0.2);
        const Finding* finding = findingOf(analysis, "slow_block_kernel");
        QVERIFY(finding && finding->notice.message.text().contains(u"accuracy level 4"));
        QCOMPARE(finding->notice.nodes, std::vector{nodeWriting(original, "y").id});
    }

    void fusedBlocksCountAsIntegers()
    {
        const Model original =
            modelFromText("g (float[1,64] x, float[64,64] w) => (float[1,64] y) { y = MatMul(x, w) }", {"w"});
        QCOMPARE(compared(original, inBlocks(original, 4, u"dequantize_linear"_s).model).result.integerMacShare.value(),
                 1.0);
        QCOMPARE(compared(original, inBlocks(original, 8, u"dequantize_linear"_s).model).result.integerMacShare.value(),
                 0.0);
    }

    void onlyAnUnusuallyNoisyFourBitLayerIsAFinding()
    {
        const Model original = productsOfWholeBlocks();
        auto [result, analysis] = compared(original, inBlocks(original, 4).model);
        result.mode = Mode::Weights;
        result.judgement.checks = {{"sqnr", Verdict::Failed}};
        analysis.findings = deriveFindings(result, analysis);
        QVERIFY(analysis.layers.back().own->sqnrDb < 28 && !findingOf(analysis, "noisy_layer"));

        analysis.layers.back().own->sqnrDb = 8;
        analysis.findings = deriveFindings(result, analysis);
        const Finding* finding = findingOf(analysis, "noisy_layer");
        QVERIFY(finding && finding->fix && finding->notice.message.text().contains(u"about 20 dB"));
        QCOMPARE(finding->fix->settings, NodeSettings{.weightBits = 8});
    }
};

QTEST_GUILESS_MAIN(ComparingBlocksTest)
#include "tst_comparing_blocks.moc"
