#include "core/search/standing.h"
#include "tests/support/models.h"

#include <QTest>

#include <numeric>

using namespace ql;
using namespace ql::test;

namespace {

/// Chooses the larger of its two inputs, of which the second has `offset` added.
Model chooser(float offset, const std::string& ending = "logits = Identity(s)")
{
    Model model = modelFromText("g (float[1,2] x, float[2] offsets) => (float[1,2] logits) { s = Add(x, offsets) "
                                + ending + " }");
    setWeight(model, "offsets", Tensor::from({2}, std::vector{0.0F, offset}));
    return model;
}

/// On samples whose first input leads by these.
Trials trialsWith(const std::vector<float>& leads, const Model& model = chooser(0))
{
    std::vector<NamedTensors> samples;
    for (const float lead : leads)
        samples.push_back({{"x", Tensor::from({1, 2}, std::vector{lead, 0.0F})}});
    CalibrationData data{samplesFromTensors(std::move(samples)), std::vector<size_t>(leads.size())};
    std::iota(data.feeds.begin(), data.feeds.end(), 0);
    return {model, {}, data, {.task = Task::Classification}, false, {}};
}

/// Half of them each way, and every fourth close.
std::vector<float> leadsWithSomeAt(float close)
{
    std::vector<float> leads;
    for (int at = 0; at < 40; ++at)
        leads.push_back((at % 4 == 0 ? close : 5.0F) * (at % 8 < 4 ? 1.0F : -1.0F));
    return leads;
}

} // namespace

class TestTrials : public QObject {
    Q_OBJECT

private slots:
    void whatNearlyWentWrongCountsAgainstTheMargin()
    {
        const Standing close = standingOf(chooser(0.4F), trialsWith(leadsWithSomeAt(0.5F)), {}, {});
        QCOMPARE(close.parity.figure("agreement"), 1);
        QVERIFY(close.meetsLimits);
        QVERIFY(close.narrowShortfallDb < 0);
        QVERIFY(close.shortfallDb > 0);
        QVERIFY(standingOf(chooser(0.4F), trialsWith(leadsWithSomeAt(2)), {}, {}).shortfallDb < 0);
    }

    void samplesOfOneClassLeaveTheValuesToDecide()
    {
        const Trials trials = trialsWith(std::vector<float>(40, 5));
        QVERIFY(standingOf(chooser(1), trials, {}, {}).shortfallDb > 0);
        QVERIFY(standingOf(chooser(0.01F), trials, {}, {}).shortfallDb < 0);
    }

    void probabilitiesAreSteeredByAsLogits()
    {
        const std::string softmax = "logits = Softmax(s)";
        const Trial trial = trialsWith({0, 3, -3, 3}, chooser(0, softmax)).compare(chooser(0.1F, softmax), {});
        // As probabilities, the first would hold nine tenths.
        QVERIFY(std::abs(trial.feedShares.front() - 0.25) < 0.02);
    }

    void aGainIsClearOnlyBeyondChance()
    {
        const std::vector<double> even(10, 0.1);
        std::vector<double> lopsided(10, 0.05);
        lopsided.front() = 0.55;
        const auto finding = [&](double noise, const std::vector<double>& shares) {
            return gainFrom({.noise = 0.01, .feedShares = even}, {.noise = noise, .feedShares = shares}).finding;
        };
        QVERIFY(finding(0.02, even) == Gain::Finding::Worse);
        QVERIFY(finding(0.005, even) == Gain::Finding::Better);
        QVERIFY(finding(0.02, lopsided) == Gain::Finding::Unclear);
        QVERIFY(finding(std::numeric_limits<double>::infinity(), lopsided) == Gain::Finding::Worse);
    }

    void theTasksFigureOverrulesTheError()
    {
        const auto trial = [](double agreement, double noise) {
            const Figure figure{"agreement", agreement, Range{agreement - 0.02, agreement + 0.02}};
            return Trial{{.figures = {figure}, .task = FoundTask{Task::Classification}}, noise, {1}};
        };
        QVERIFY(!gainFrom(trial(0.97, 0.01), trial(0.8, 0.005)).isKept());
        QVERIFY(gainFrom(trial(0.97, 0.01), trial(0.96, 0.005)).isKept());
    }
};

QTEST_GUILESS_MAIN(TestTrials)
#include "tst_trials.moc"
