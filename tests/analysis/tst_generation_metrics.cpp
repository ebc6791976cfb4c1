#include "core/data/amended_samples.h"
#include "core/parity/next_token.h"
#include "core/parity/quantile_bins.h"
#include "core/parity/task/generation_task.h"
#include "core/search/standing.h"
#include "tests/analysis/generation_support.h"
#include "tests/analysis/task_support.h"
#include "tests/support/decoders.h"

#include <QTest>

#include <numeric>

using namespace ql;
using namespace ql::test;

namespace {

constexpr float infinite = std::numeric_limits<float>::infinity();
constexpr std::int64_t words = 50;
constexpr std::int64_t positions = 10;

Answer someLogits(unsigned sample)
{
    return {randomTensor({1, positions, words}, sample + 1, -6, 6)};
}

Answers withNoise(float size)
{
    return [size](unsigned sample) {
        const std::vector<float> noise = randomTensor({positions * words}, sample + 1000, -size, size).toFloats();
        return Answer{changed(someLogits(sample)[0], [&](float value, size_t at) { return value + noise[at]; })};
    };
}

Comparison comparedLogits(const Answers& other, unsigned count = 40, const Answers& reference = someLogits)
{
    return compared(*setupOf({{.name = "logits", .classAxis = 2, .task = Task::Generation}}), count, reference, other);
}

/// Whole texts, of which all but the last five tokens are the prompt.
Trials trialsOn(const Model& model)
{
    constexpr int count = 8;
    const auto cut = [decoder = *Decoder::of(model)](Feed& feed) {
        feed.promptLength = static_cast<int>(decoder.tokensIn(feed.inputs).size()) - 5;
    };
    CalibrationData data{amended(tinyPrompts(model, count), {.editFeed = cut}), std::vector<size_t>(count)};
    std::iota(data.feeds.begin(), data.feeds.end(), 0);
    return {model, {}, data, {}, false, {}};
}

} // namespace

class TestGenerationMetrics : public QObject {
    Q_OBJECT

private slots:
    void theDivergenceIsThatOfItsDefinition()
    {
        for (const float offset : {0.0F, -300.0F, 2000.0F}) {
            const std::vector<float> first = randomTensor({5003}, 1, offset - 40, offset + 10).toFloats();
            std::vector<float> second = randomTensor({5003}, 2, -0.2F, 0.2F).toFloats();
            std::ranges::transform(first, second, second.begin(),
                                   [](float one, float noise) { return one + noise + 7; });
            const TokenComparison token = compareNextToken(first, second, 3);
            QCOMPARE_LT(std::abs(token.divergence - plainDivergence(first, second)), 2e-6);
            QCOMPARE_LT(std::abs(token.otherLogProbability - plainLogProbabilities(second)[3]), 1e-5);
            QCOMPARE(token.floatTop.index, std::ranges::max_element(first) - first.begin());
            QCOMPARE(compareNextToken(first, first).divergence, 0.0);
        }
    }

    void aMaskIsNoFaultUnlessOnlyOneHasIt()
    {
        const std::vector masked{1.0F, -infinite, 2.0F, std::numeric_limits<float>::lowest()};
        const TokenComparison same = compareNextToken(masked, masked);
        QVERIFY(same.floatIsSound && same.otherIsSound);
        QCOMPARE(same.divergence, 0.0);
        QVERIFY(!compareNextToken(std::vector{1.0F, 1.0F, 2.0F, 0.0F}, masked).otherIsSound);
    }

    void aBarredTokenGivesWayToTheNext()
    {
        const std::vector logits{std::log(0.2F), std::log(0.5F), std::log(0.3F)};
        QCOMPARE(likeliestToken(logits).index, 1);
        const Prediction second = likeliestToken(logits, Tokens{1});
        QCOMPARE(second.index, 2);
        QCOMPARE_LT(std::abs(second.confidence - 0.3), 1e-6);
    }

    void quantilesAreWithinTwoPercent()
    {
        QuantileBins bins;
        QuantileBins more;
        for (int at = 0; at <= 10000; ++at)
            (at % 2 ? bins : more).add(std::pow(at / 1e4, 3));
        bins.merge(more);
        QCOMPARE_LT(std::abs(bins.quantile(0.99) / std::pow(0.99, 3) - 1), 0.02);
        QCOMPARE(bins.quantile(1), 1.0);
    }

    void theLimitIsACeiling()
    {
        const Comparison near = comparedLogits(withNoise(0.1F));
        const Comparison far = comparedLogits(withNoise(0.7F));
        QCOMPARE(verdictOn(near), Verdict::Passed);
        QCOMPARE(verdictOn(far), Verdict::Failed);
        QCOMPARE(verdictOn(far, {.minScore = 0.2}), Verdict::Passed);
        QCOMPARE(verdictOn(near, {.minScore = 1e-4}), Verdict::Failed);
        const double divergence = far.parity.figure(metric_keys::klDivergence);
        const Judgement close = judgeParity(far.parity, {.minScore = divergence * 1.01});
        QCOMPARE(close.verdict, Verdict::Inconclusive);
        QCOMPARE_GT(close.samplesToSettle.value_or(0), 40);
        QCOMPARE(shortfallDb(far.parity, {.minScore = divergence / 10}, {.db = 1}), 11.0);
        QCOMPARE_LT(shortfallDb(near.parity, {}, {.db = 2.5}), 0);
        QCOMPARE_GT(far.parity.figure(metric_keys::quantizedPerplexity),
                    far.parity.figure(metric_keys::floatPerplexity));
    }

    void otherLimitsHoldOnlyWhereTheyAreSet()
    {
        // An offset changes no probability.
        const Comparison shifted = comparedLogits([](unsigned sample) {
            return Answer{changed(withNoise(0.1F)(sample)[0], [](float value, size_t) { return value + 50; })};
        });
        QCOMPARE(verdictOn(shifted), Verdict::Passed);
        QCOMPARE(verdictOn(shifted, {.minSqnrDb = 20}), Verdict::Failed);
        QCOMPARE(verdictOn(shifted, {.minAgreement = 0.99}), Verdict::Failed);
        QCOMPARE(shifted.parity.figure(metric_keys::sameTopToken), shifted.parity.figure(metric_keys::agreement));
    }

    void aHugeTailFailsAGoodMean()
    {
        // One position in fifty.
        const Comparison spiky = comparedLogits(
            [](unsigned sample) {
                return Answer{changed(someLogits(sample)[0], [&](float value, size_t at) {
                    return sample % 5 == 0 && at < words ? value / 5 : value;
                })};
            },
            100);
        const Judgement judgement = judgeParity(spiky.parity, {});
        QCOMPARE_LT(spiky.parity.figure(metric_keys::klDivergence), 0.02);
        QCOMPARE(verdictOfCheck(judgement, metric_keys::klTail), Verdict::Failed);
    }

    void logitsThatAreNoNumbersNeverPass()
    {
        for (const float fault : {std::nanf(""), infinite}) {
            const Answers faulty = [&](unsigned sample) {
                return Answer{changed(someLogits(sample)[0],
                                      [&](float value, size_t at) { return sample == 3 && at == 7 ? fault : value; })};
            };
            QCOMPARE(verdictOn(comparedLogits(faulty)), Verdict::Failed);
            QVERIFY(std::isinf(outputNoise(comparedLogits(faulty).parity)));
            QCOMPARE(verdictOn(comparedLogits(faulty, 40, faulty)), Verdict::Inconclusive);
        }
    }

    void aDecoderIsJudgedByItsLogitsAlone()
    {
        const TaskSetup setup = generationSetup(tinyDecoder(), nullptr, {}).value();
        QCOMPARE(setup.found.task, Task::Generation);
        QCOMPARE(setup.roles.size(), 1U);
        QVERIFY(!generationSetup(tinyDecoder(), nullptr, {.task = Task::Classification}));

        const Model plain = modelFromText("g (float[1,4] x) => (float[1,4] logits) { logits = Relu(x) }");
        QVERIFY(!generationSetup(plain, nullptr, {}));
        QVERIFY(errorFrom([&] { generationSetup(plain, nullptr, {.task = Task::Generation}); }));
    }

    void trialsAreSteeredByTheDivergenceAfterThePrompt()
    {
        const Model model = tinyDecoder();
        const Trials trials = trialsOn(model);
        const Model damaged = damagedDecoder(model, 0.3F);
        const Trial worse = trials.compare(damaged, {});
        QCOMPARE(worse.parity.agreement.value().decisions, 8 * 6);
        QCOMPARE(worse.noise, worse.parity.figure(metric_keys::klDivergence));
        QCOMPARE(std::reduce(worse.feedShares.begin(), worse.feedShares.end()), 1.0);

        const Session session(damaged, {});
        const auto inference = [&](size_t, const NamedTensors& inputs) {
            return session.run(inputs, trials.outputs());
        };
        QCOMPARE(trials.compare(inference, {}).noise, worse.noise);

        const Trial better = trials.compare(damagedDecoder(model, 0.02F), {});
        QCOMPARE(gainFrom(worse, better).finding, Gain::Finding::Better);
        QCOMPARE(gainFrom(better, worse).finding, Gain::Finding::Worse);
        QCOMPARE_GT(standingOf(damaged, trials, {.minScore = worse.noise * 1.2}, {}).shortfallDb, 0);
        QCOMPARE_LT(standingOf(damaged, trials, {.minScore = worse.noise * 10}, {}).shortfallDb, 0);
    }
};

QTEST_GUILESS_MAIN(TestGenerationMetrics)
#include "tst_generation_metrics.moc"
