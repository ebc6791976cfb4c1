#include "core/analysis/findings.h"
#include "core/analysis/integer_share.h"
#include "core/analysis/remedies.h"
#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "tests/analysis/analysis_support.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

/// What is offered, and what it is said to gain, from figures that are given and not measured.
class TestRemedies : public QObject {
    Q_OBJECT

    RunResult m_result;
    Analysis m_analysis;

    Finding finding(std::string_view kind, const Backend* backend = nullptr)
    {
        m_analysis.findings = deriveFindings(m_result, m_analysis, backend);
        const Finding* found = findingOf(m_analysis, kind);
        return found ? *found : Finding();
    }

private slots:
    void init()
    {
        m_result = {.mode = Mode::Static, .preset = Preset::Balanced};
        m_result.judgement.checks = {{.kind = "sqnr", .verdict = Verdict::Failed}};
        m_analysis = {};
        for (const std::string name : {"a", "b", "c", "d"}) {
            m_analysis.nodes.push_back({.id = static_cast<NodeId>(m_analysis.nodes.size()),
                                        .name = name,
                                        .op = "Conv",
                                        .output = name,
                                        .precision = Precision::Int8,
                                        .integerKernel = true,
                                        .macs = 100});
        }
        m_analysis.nodes[0].integerReaders = {1};
        m_analysis.sensitivity = {{.nodes = {2}, .errorShare = 0.8, .remainingShare = 0.01},
                                  {.nodes = {0}, .errorShare = 0.1, .weightShare = 0.2, .remainingShare = 0.625}};
    }

    void aLayerLeavesTheKernelsWithItsReadersAndKeepsItsWeights()
    {
        const Finding found = finding("sensitive_layer");
        QVERIFY(found.fix == (Rule{.match = u"a"_s, .settings = {.weightsOnly = true}}));
        QVERIFY(found.furtherFixes == (std::vector{Rule{.match = u"b"_s, .settings = {.weightsOnly = true}}}));
        QVERIFY2(found.remedy.english().endsWith(u"50% of the error in the outputs, a gain of 3.0 dB."),
                 qPrintable(found.remedy.english()));

        const Analysis reread = analysisFromJson(analysisToJson(m_analysis), {});
        QVERIFY(findingOf(reread, "sensitive_layer")->furtherFixes == found.furtherFixes);
        QCOMPARE(reread.nodes[0].integerReaders, std::vector<NodeId>{1});
        QCOMPARE(reread.sensitivity[1].weightShare, 0.2);
        QCOMPARE(reread.sensitivity[1].remainingShare, 0.625);
    }

    void nothingIsOfferedThatTheTargetCannotRunOrGainBy()
    {
        QVERIFY(finding("sensitive_layer", loadBackend(u"tensorrt"_s).get()).fix->settings
                == NodeSettings{.keepFloat = true});
        Backend integersOnly = *loadBackend(u"qnn"_s);
        integersOnly.floatLayers = FloatLayers::None;
        QVERIFY(finding("sensitive_layer", &integersOnly).fix->settings == NodeSettings{.activationBits = 16});
        m_analysis.sensitivity[1].weightShare = 0.8;
        QVERIFY(!finding("sensitive_layer", &integersOnly).fix);
        m_result.judgement.checks = {{.kind = "shapes", .verdict = Verdict::Failed}};
        QVERIFY(finding("shapes", &integersOnly).remedy.english().contains(u"16-bit activations"));
    }

    void floatIsOfferedOnlyWhereTheWeightsAreTheCause()
    {
        const Rule keepFloat{.match = u"a"_s, .settings = {.keepFloat = true}};
        m_analysis.nodes[0].precision = Precision::WeightsOnly;
        QVERIFY(finding("sensitive_layer").fix == keepFloat);
        m_analysis.nodes[0].precision = Precision::Int8;
        m_analysis.sensitivity[1].weightShare = 0.8;
        QVERIFY(finding("sensitive_layer").fix == keepFloat);
        QVERIFY(finding("sensitive_layer").furtherFixes.empty());
    }

    void aNoisyLayerThatHardlyReachesTheOutputsGetsNoButton()
    {
        m_analysis.layers = {{.name = "c", .nodes = {2}, .own = ErrorFigures{.sqnrDb = 10}}};
        QVERIFY(!finding("noisy_layer").notice.message.isEmpty() && !finding("noisy_layer").fix);
        m_analysis.sensitivity.clear();
        QVERIFY(finding("noisy_layer").fix && finding("noisy_layer").remedy.english().contains(u"not measured"));
    }

    void noRemedyBreaksTheIntegerShare()
    {
        m_result.integerShareLimit = IntegerShareLimit{.limit = 0.5, .share = 1};
        QVERIFY(finding("sensitive_layer").fix);
        m_result.integerShareLimit->limit = 0.6;
        QVERIFY(!finding("sensitive_layer").fix);
    }

    void quantizingAnywayNeedsTimeToSave()
    {
        m_analysis.nodes[2].integerKernel = m_analysis.nodes[3].integerKernel = false;
        QVERIFY(gainFromQuantizing({2}, m_analysis).isEmpty());
        m_analysis.layerTimes = {{"a", {0, 1}, 12, 6}, {"c", {2}, 3.9, 3.9}, {"d", {3}, 0.1, 0.1}};
        QVERIFY(gainFromQuantizing({2}, m_analysis).english().contains(u"saves 1.95 ms"));
        QVERIFY(gainFromQuantizing({3}, m_analysis).isEmpty());
    }

    void aMissedShareNamesWhatHoldsItBack()
    {
        m_analysis.nodes[0].integerKernel = m_analysis.nodes[1].integerKernel = m_analysis.nodes[2].integerKernel =
            false;
        m_analysis.nodes[2].precision = Precision::Float;
        m_analysis.nodes[2].reason = {kinds::excluded, Message::literal(u"A rule."_s)};
        const auto check = [&](double limit, std::optional<double> readBack) {
            return integerShareCheck(integerShareAgainst(limit, readBack, m_analysis.nodes));
        };
        QCOMPARE(check(0.25, 0.25).verdict, Verdict::Passed);
        QVERIFY(check(0.5, 0.25).explanation.english().endsWith(
            u"50.0% are in 2 layers such as “a”: ONNX Runtime has no integer kernel for this Conv."));
        QVERIFY(check(1, 0.25).explanation.english().endsWith(u"this Conv. 25.0% are in “c”: A rule."));
        QCOMPARE(check(0.75, std::nullopt).verdict, Verdict::Passed);
        QCOMPARE(check(0.8, std::nullopt).verdict, Verdict::Failed);
        m_analysis.nodes.clear();
        QCOMPARE(check(0.8, std::nullopt).verdict, Verdict::Inconclusive);
    }
};

QTEST_GUILESS_MAIN(TestRemedies)
#include "tst_remedies.moc"
