#include "core/parity/figure_arguments.h"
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
    QuantizeRequest request = requestFor(model, Preset::Fast);
    request.settings.techniques = {{technique, true}};
    for (const QString& node : keptInFloat)
        request.settings.rules.push_back({Rule::Selector::Node, node, {.keepFloat = true}});
    return request;
}

} // namespace

/// What the automatic choices give up, and what they report of it.
class TestTradeoffs : public QObject {
    Q_OBJECT

private slots:
    void keepingALayerInFloatTakesNoProtectionFromAnother()
    {
        const Model model = networkWithOneWeakSpot();
        const Quantized plain = quantize(model, requestWith(model, Technique::Sensitivity));
        QCOMPARE(planOf(plain, "a").reason.kind, "sensitive");
        const Quantized ruled = quantize(model, requestWith(model, Technique::Sensitivity, {u"y"_s}));
        QCOMPARE(planOf(ruled, "y").reason.kind, kinds::excluded);
        for (const char* layer : {"a", "b", "c", "d"}) {
            if (planOf(plain, layer).precision != Precision::Int8)
                QCOMPARE(planOf(ruled, layer).precision, planOf(plain, layer).precision);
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
        request.thresholds.minScore = 0;
        const SearchPoint easy = quantize(model, request).search.front();
        QVERIFY(easy.meetsTarget && !easy.lacksMargin);

        request.thresholds.minScore = *valueOf(easy.figures, "centred_sqnr") - 0.1;
        const Quantized found = quantize(model, request);
        QVERIFY(found.search.front().meetsTarget && found.search.front().lacksMargin);
        QVERIFY(!found.search.front().chosen);
    }
};

QTEST_GUILESS_MAIN(TestTradeoffs)
#include "tst_tradeoffs.moc"
