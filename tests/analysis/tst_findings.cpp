#include "core/analysis/findings.h"
#include "core/analysis/speed.h"
#include "core/analysis/speed_wording.h"
#include "tests/analysis/analysis_support.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace ql;
using namespace ql::test;

namespace {

/// Rounds around `milliseconds`, each off by a factor of up to `noise`.
std::vector<double> noisyRounds(double milliseconds, double noise, size_t count, std::mt19937& random)
{
    std::vector<double> rounds(count);
    for (double& round : rounds)
        round = milliseconds * std::pow(noise, 2.0 * static_cast<double>(random()) / std::mt19937::max() - 1);
    return rounds;
}

Latency latencyAround(double floatMs, double quantizedMs, double noise, std::optional<double> preparedMs = {})
{
    constexpr size_t count = 40;
    std::mt19937 random(1);
    return latencyOf({noisyRounds(floatMs, noise, count, random), noisyRounds(quantizedMs, noise, count, random),
                      noisyRounds(preparedMs.value_or(0), noise, preparedMs ? count : 0, random)});
}

Analysis withFindings(const RunResult& result, Analysis analysis = {})
{
    analysis.findings = deriveFindings(result, analysis);
    return analysis;
}

} // namespace

/// What is said of timings and of checks, from figures that are given and not measured.
class TestFindings : public QObject {
    Q_OBJECT

private slots:
    void theIntervalHoldsTheTrueSpeedup19TimesIn20()
    {
        constexpr int trials = 1000;
        std::mt19937 random(7);
        for (const size_t count : {3, 5, 6, 20, 100}) {
            int held = 0;
            for (int trial = 0; trial < trials; ++trial) {
                const Latency latency = latencyOf({noisyRounds(3, 2, count, random), noisyRounds(2, 2, count, random)});
                held += latency.speedupInterval->low <= 1.5 && latency.speedupInterval->high >= 1.5 ? 1 : 0;
            }
            QVERIFY2(held > 0.925 * trials && held < 0.99 * trials, qPrintable(u"%1: %2"_s.arg(count).arg(held)));
        }
    }

    void aDifferenceWithinTheNoiseIsCalledNone()
    {
        QCOMPARE(speedText(latencyAround(1.06, 1, 4)), u"No measurable difference"_s);
        QCOMPARE(speedText(latencyAround(1.01, 1, 1)), u"No measurable difference"_s);
        QCOMPARE(speedText(latencyAround(1.06, 1, 1.001)), u"1.06× faster"_s);
        QCOMPARE(speedText(latencyAround(1, 2, 1.001)), u"2.0× slower"_s);
        QCOMPARE(speedIntervalText(latencyAround(2, 1, 1.001)), u"95% interval 2.00× to 2.00×"_s);
        QCOMPARE(speedIntervalText(latencyAround(1, 2, 1.001)), u"95% interval 2.00× to 2.00×"_s);

        const Latency ofAnOlderBundle{.speedup = 1.06, .speedupSpread = {0.08, 11.9}};
        QCOMPARE(ofAnOlderBundle.change(), SpeedChange::WithinNoise);
        QCOMPARE(speedIntervalText(ofAnOlderBundle), u"0.08× to 11.90× in most rounds"_s);
    }

    void theHeadlineLiesInItsInterval()
    {
        QCOMPARE(speedText({.speedup = 1.66, .speedupInterval = Range{1.53, 1.66}}), u"1.66× faster"_s);
        QCOMPARE(speedText({.speedup = 1.66, .speedupInterval = Range{1.53, 1.7}}), u"1.7× faster"_s);
        QCOMPARE(speedText(latencyAround(1, 2.44, 1.001)), u"2.44× slower"_s);
    }

    void noGainIsTakenOverATimeThatIsNoise()
    {
        TimedRounds rounds{std::vector<double>(30, 4), std::vector<double>(30, 2), std::vector<double>(30, 4)};
        std::fill_n(rounds.preparedModel.begin(), 16, 60);
        const RunResult result{.latency = latencyOf(rounds)};
        QCOMPARE(speedStagesText(*result.latency, result.otherName()), u"fp32 4.00 ms → int8 2.00 ms (2.00×)"_s);
        QCOMPARE(timingRows(result).at(4).cells.at(0).text, u"2.00×"_s);
    }

    void stalledRoundsDoNotHideARealGain()
    {
        TimedRounds rounds{std::vector<double>(30, 2), std::vector<double>(30, 1)};
        std::fill_n(rounds.quantizedModel.begin(), 5, 25);
        QCOMPARE(speedText(latencyOf(rounds)), u"2.0× faster"_s);
    }

    void aGainFromCleanUpIsNotCreditedToQuantizing()
    {
        QVERIFY(cleanUpNote(latencyAround(8.8, 3.5, 1.01, 3.8)).english().startsWith(u"Part of the speed-up"));
        QVERIFY(cleanUpNote(latencyAround(8.8, 3.8, 1.01, 3.8)).english().contains(u"no measurable gain"));
        QVERIFY(cleanUpNote(latencyAround(8.8, 3.5, 1.01, 8.2)).isEmpty());
        QVERIFY(cleanUpNote(latencyAround(8.8, 3.5, 1.01)).isEmpty());
    }

    void bothGainsAreGivenAtEachThreadCount()
    {
        RunResult result{.latency = latencyAround(8, 2, 1, 4), .threadedLatency = latencyAround(6, 2, 1, 2)};
        result.threadedLatency->threads = 4;
        const RunResult reread = resultFromJson(resultToJson(result), QDir(), {});
        QStringList lines;
        for (const TimingRow& row : timingRows(reread))
            lines << u"%1: %2, %3"_s.arg(row.title, row.cells.at(0).text, row.cells.at(1).text);
        QCOMPARE(lines.mid(3),
                 QStringList({u"Gain from clean-up: 2.00×, 3.00×"_s, u"Gain from quantizing: 2.00×, within noise"_s,
                              u"Whole gain: 4.00×, 3.00×"_s}));
        QCOMPARE(speedStagesText(*reread.latency, reread.otherName()),
                 u"fp32 8.00 ms → cleaned up 4.00 ms (2.00×) → int8 2.00 ms (2.00×)"_s);
        const QJsonValue threaded = resultToJson(result).value(u"threaded_latency");
        QCOMPARE(threaded[u"clean_up_speedup"].toDouble(), 3.0);
        QCOMPARE(threaded[u"quantizing_speedup"].toDouble(), 1.0);
        QCOMPARE(threaded[u"threads"].toInt(), 4);
        QCOMPARE(timingRows({.latency = latencyAround(8, 2, 1)}).size(), 3);
    }

    void noLayerIsBlamedForNoise()
    {
        Analysis analysis;
        analysis.nodes = {{.id = 1, .name = "conv", .precision = Precision::Int8}};
        analysis.layerTimes = {{.name = "conv", .nodes = {1}, .floatMs = 1, .quantizedMs = 2}};
        QVERIFY(findingOf(withFindings({.latency = latencyAround(1, 2, 1.1)}, analysis), "slow_layer"));
        QVERIFY(!findingOf(withFindings({.latency = latencyAround(1, 1.06, 4)}, analysis), "slow_layer"));
        analysis.layerTimes[0].quantizedMs = 1.05;
        QVERIFY(!findingOf(withFindings({.latency = latencyAround(1, 2, 1.1)}, analysis), "slow_layer"));
    }

    void anInconclusiveCheckIsListedOnceAndWithoutARemedy()
    {
        RunResult result{.preset = Preset::Balanced};
        result.judgement.checks = {{.kind = "agreement", .verdict = Verdict::Inconclusive},
                                   {.kind = kinds::inputFilled, .verdict = Verdict::Inconclusive}};
        result.notices = {{kinds::inputFilled}, {"dead_tensor"}};
        const std::vector<Finding> findings = withFindings(result).findings;
        QCOMPARE(findings.size(), 3);
        QVERIFY(std::ranges::all_of(findings, &Message::isEmpty, &Finding::remedy));
    }

    void noAdviceRepeatsWhatTheRunHasDone()
    {
        RunResult result{.preset = Preset::Fast};
        result.judgement.checks = {{.kind = "sqnr", .verdict = Verdict::Failed}};
        const auto advice = [&] { return withFindings(result).findings.at(0).remedy.english(); };
        QVERIFY(advice().startsWith(u"Give calibration data"));
        result.calibration.samples = 100;
        QVERIFY(advice().contains(u"--preset balanced"));
        result.preset = Preset::Balanced;
        QVERIFY(advice().contains(u"it was off"));
        result.searchAim = SearchAim::EarlierLimits;
        QVERIFY(advice().contains(u"Quantize again"));
        result.searchAim = SearchAim::TheseLimits;
        QVERIFY(advice().contains(u"“best”") && !advice().contains(u"search"));
        result.preset = Preset::Best;
        QVERIFY(!advice().contains(u"“best”"));
        result.notices = {{kinds::targetNotMet}};
        QVERIFY(advice().contains(u"more time"));
    }
};

QTEST_GUILESS_MAIN(TestFindings)
#include "tst_findings.moc"
