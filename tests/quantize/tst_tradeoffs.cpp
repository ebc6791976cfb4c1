#include "core/parity/figure_arguments.h"
#include "core/scheme/techniques.h"
#include "tests/quantize/quantizing.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// Only its first hidden value is uneven. The layers that end in c, d and y each do a third of the work.
Model networkWithOneWeakSpot()
{
    Model model = modelFromText(
        R"(g (float[1,4,16,16] x, float[8,4,1,1] w1, float[32,8,1,1] w2, float[32,32,3,3] w3, float[32,32,3,3] w4,
              float[32,32,3,3] w5) => (float[1,32,16,16] y) { a = Conv(x, w1) b = Conv(a, w2)
        c = Conv<pads = [1,1,1,1]>(b, w3) d = Conv<pads = [1,1,1,1]>(c, w4) y = Conv<pads = [1,1,1,1]>(d, w5) })",
        {"w1", "w2", "w3", "w4", "w5"});
    spreadChannels(model, "w1", 0, 60);
    spreadChannels(model, "w2", 1, 1.0 / 60);
    return model;
}

QuantizeRequest requestWith(const Model& model, Technique technique, const QStringList& keptInFloat = {})
{
    QuantizeRequest request = requestFor(model, Preset::Best);
    for (const TechniqueInfo& info : allTechniques())
        request.settings.techniques[info.technique] = info.technique == technique;
    request.thresholds.minSqnrDb = 30;
    for (const QString& node : keptInFloat)
        request.settings.rules.push_back({Rule::Selector::Node, node, {.keepFloat = true}});
    return request;
}

} // namespace

/// What the automatic choices give up, and what they report of it.
class TestTradeoffs : public QObject {
    Q_OBJECT

private slots:
    void theWeakestLayerIsRankedFirstAndLeavesTheIntegerKernels()
    {
        const Model model = networkWithOneWeakSpot();
        const Quantized quantized = quantize(model, requestWith(model, Technique::Sensitivity));
        const std::vector<NodeId> weak{nodeWriting(model, "a").id, nodeWriting(model, "b").id};
        const LayerSensitivity& worst = quantized.sensitivity.front();
        QVERIFY(std::ranges::find_first_of(worst.nodes, weak) != worst.nodes.end());
        QVERIFY(worst.remainingShare < worst.errorShare);
        QCOMPARE(planOf(quantized, "a").reason.kind, "sensitive");
        QVERIFY(!isCalibrated(planOf(quantized, "a").precision));
        QCOMPARE(planOf(quantized, "y").precision, Precision::Int8);
        QVERIFY(fidelityDb(model, quantized) > fidelityDb(model, quantize(model, requestFor(model, Preset::Fast))) + 6);
    }

    void aHeldShareIsSpentOnTheWorstLayersAndNoFurther()
    {
        const Model model = networkWithOneWeakSpot();
        QuantizeRequest request = requestWith(model, Technique::Search);
        request.settings.techniques[Technique::Sensitivity] = true;
        request.thresholds.minSqnrDb = 90;
        // a and b together do a hundredth of the work.
        request.settings.minIntegerShare = 0.95;
        const Quantized most = quantize(model, request);
        QVERIFY(!isCalibrated(planOf(most, "a").precision));
        for (const char* layer : {"c", "d", "y"})
            QCOMPARE(planOf(most, layer).precision, Precision::Int8);

        request.settings.minIntegerShare = 1;
        const Quantized all = quantize(model, request);
        for (const char* layer : {"a", "b", "c", "d", "y"})
            QCOMPARE(planOf(all, layer).precision, Precision::Int8);
    }

    void keepingALayerInFloatTakesNoProtectionFromAnother()
    {
        const Model model = networkWithOneWeakSpot();
        const Quantized plain = quantize(model, requestWith(model, Technique::Sensitivity));
        QCOMPARE(planOf(plain, "a").reason.kind, "sensitive");
        const Quantized ruled = quantize(model, requestWith(model, Technique::Sensitivity, {u"y"_s}));
        QCOMPARE(planOf(ruled, "y").reason.kind, kinds::excluded);
        for (const char* layer : {"a", "b", "c", "d"}) {
            if (planOf(plain, layer).precision != Precision::Int8)
                QVERIFY(planOf(ruled, layer).precision != Precision::Int8);
        }
        QVERIFY(fidelityDb(model, ruled) > fidelityDb(model, plain));
    }

    void rulesThatLeaveOnlyProtectedLayersStillGiveAModel()
    {
        const Model model = networkWithOneWeakSpot();
        const QStringList rest{u"b"_s, u"c"_s, u"d"_s, u"y"_s};
        QVERIFY(!quantize(model, requestWith(model, Technique::Sensitivity, rest)).plan.weights.empty());
    }

    void aReasonQuotesTheLayersOwnSensitivity()
    {
        const Model model = networkWithOneWeakSpot();
        QuantizeRequest request = requestWith(model, Technique::Sensitivity);
        request.settings.techniques[Technique::ErrorCompensation] = true;
        const Quantized quantized = quantize(model, request);
        int quoting = 0;
        for (const LayerSensitivity& layer : quantized.sensitivity) {
            const QString reason = quantized.plan.nodes.at(layer.nodes.front()).reason.message.english();
            if (reason.contains(u'%')) {
                QVERIFY2(reason.contains(u' ' + percentPhrase(layer.errorShare).english()), qPrintable(reason));
                ++quoting;
            }
        }
        QVERIFY(quoting > 0);
    }

    void aSearchOnAModelThatIsNotRankedUnaskedIsRepeatedByItsRecipe()
    {
        Model model = modelFromText(
            R"(g (float[1,4,128,128] x, float[8,4,1,1] w1, float[128,8,1,1] w2, float[128,128,3,3] w3) => (float[1,128,126,126] y) {
            a = Conv(x, w1) b = Conv(a, w2) y = Conv(b, w3) })",
            {"w1", "w2", "w3"});
        spreadChannels(model, "w1", 0, 60);
        spreadChannels(model, "w2", 1, 1.0 / 60);
        QuantizeRequest request = requestFor(model, Preset::Balanced, 8);
        for (const Technique off : {Technique::Equalization, Technique::ChannelScales, Technique::RangeSearch,
                                    Technique::ErrorCompensation, Technique::BiasCorrection})
            request.settings.techniques[off] = false;
        request.thresholds.minSqnrDb = 28;
        const Quantized found = quantize(model, request);
        QVERIFY(!found.settings.rules.empty());
        request.settings = found.settings;
        const Quantized repeated = quantize(model, request);
        QVERIFY(repeated.sensitivity.empty());
        QCOMPARE(bytesOf(repeated), bytesOf(found));
    }

    void aSearchMovesAFunctionsLayersTogether()
    {
        const Model model = modelFromText(R"(<ir_version: 9, opset_import: ["": 17, "local": 1]>
            g (float[8,16] x, float[16,16] a, float[16,16] b, float[16,16] c, float[16,16] d) => (float[8,16] y) {
                h = local.pair(x, a, b) y = local.pair(h, c, d) }
            <domain: "local", opset_import: ["": 17]> pair (x, v, w) => (y) { p = MatMul(x, v) t = Tanh(p) y = MatMul(t, w) })",
                                          {"a", "b", "c", "d"});
        QuantizeRequest request = requestWith(model, Technique::Search);
        request.thresholds.minSqnrDb = 90;
        request.settings.minIntegerShare = 0.7;
        QCOMPARE(quantize(model, request).plannedIntegerShare.value_or(0), 1);
    }

    void aSearchPointHasTheSizeOfItsFile()
    {
        const Model model = networkWithOneWeakSpot();
        const Quantized found = quantize(model, requestWith(model, Technique::Search));
        const QTemporaryDir folder;
        saveModel(found.model, folder.filePath(u"int8.onnx"_s));
        QCOMPARE(std::ranges::find(found.search, true, &SearchPoint::chosen)->sizeBytes,
                 QFileInfo(folder.filePath(u"int8.onnx"_s)).size());
    }

    void aPointJustAboveTheLimitMeetsItWithoutAMargin()
    {
        const Model model = networkWithOneWeakSpot();
        QuantizeRequest request = requestWith(model, Technique::Search);
        request.taskChoice.task = Task::Regression;
        request.thresholds = {.minScore = 0};
        QVERIFY(quantize(model, request).search.empty());

        request.thresholds.minScore = 90;
        const SearchPoint first = quantize(model, request).search.front();
        request.thresholds.minScore = *valueOf(first.figures, "centred_sqnr") - 0.1;
        const Quantized found = quantize(model, request);
        QVERIFY(found.search.front().meetsTarget && found.search.front().lacksMargin);
        QVERIFY(!found.search.front().chosen);
    }
};

QTEST_GUILESS_MAIN(TestTradeoffs)
#include "tst_tradeoffs.moc"
