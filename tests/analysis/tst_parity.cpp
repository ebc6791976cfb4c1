#include "core/analysis/growing_histogram.h"
#include "core/base/json_file.h"
#include "core/data/arrays/npy_writer.h"
#include "tests/analysis/task_support.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

/// `count` rows of scores, each with its peak at `winner(row)`.
Tensor scoresFor(int count, int classes, const std::function<int(int)>& winner)
{
    std::vector<float> scores = randomTensor({count, classes}, 7, 0, 0.5F).toFloats();
    for (int row = 0; row < count; ++row)
        scores[row * classes + winner(row)] = 4;
    return Tensor::from({count, classes}, scores);
}

OutputComparison comparedRows(const Tensor& reference, const Tensor& other, std::optional<int> classAxis = 1,
                              const Samples* samples = nullptr)
{
    OutputComparison comparison(setupOf({{"y", classAxis, 1}}));
    for (std::int64_t row = 0; row < reference.shape()[0]; ++row)
        comparison.add({reference.rows(row, 1)}, {other.rows(row, 1)}, {.firstSample = size_t(row)}, samples);
    return comparison;
}

Parity parityWith(int samples, int disagreeing)
{
    const auto winner = [](int row) { return row % 10; };
    const auto other = [&](int row) { return (row + (row < disagreeing ? 1 : 0)) % 10; };
    return comparedRows(scoresFor(samples, 10, winner), scoresFor(samples, 10, other)).parity();
}

SamplesPtr labelledSamples(const QTemporaryDir& folder, int count, const std::function<int(int)>& label)
{
    const Model model = modelFromText("g (float[N,2] x, float[2,40] w) => (float[N,40] y) { y = MatMul(x, w) }", {"w"});
    QByteArray labels;
    for (int row = 0; row < count; ++row)
        labels += QByteArray::number(label(row)) + '\n';
    saveNpy(randomTensor({count, 2}, 1), folder.filePath(u"x.npy"_s));
    writeFileAtomically(folder.filePath(u"truth.txt"_s), labels);
    return openSamples(folder.filePath(u"x.npy"_s), model, {.labelsPath = folder.filePath(u"truth.txt"_s)});
}

} // namespace

class TestParity : public QObject {
    Q_OBJECT

private slots:
    void errorFiguresFollowTheirDefinitions()
    {
        ErrorSums sums;
        sums.add(std::vector{3.0F, 4.0F}, std::vector{3.0F, 4.5F});
        const ErrorFigures figures = sums.figures();
        QCOMPARE(figures.sqnrDb, 20.0);
        QCOMPARE(figures.maxAbsError, 0.5);
        QCOMPARE(figures.meanAbsError, 0.25);
        QCOMPARE(figures.cosine, 27 / (5 * std::sqrt(29.25)));
    }

    void hugeAndTinyValuesKeepTheirSqnr()
    {
        for (const float size : {1e30F, 1e-30F}) {
            ErrorSums sums;
            sums.add(std::vector{3 * size, 4 * size}, std::vector{3 * size, 4.5F * size});
            QVERIFY(std::abs(sums.figures().sqnrDb - 20) < 1e-4);
        }
    }

    void wilsonIntervalMatchesWorkedValues()
    {
        const Range interval = wilsonInterval(0.9, 100);
        QVERIFY(std::abs(interval.low - 0.825634) < 1e-6);
        QVERIFY(std::abs(interval.high - 0.944771) < 1e-6);
    }

    void aGrowingHistogramCountsExactlyWhateverTheOrder()
    {
        GrowingHistogram total;
        std::vector<float> all;
        for (const float size : {0.01F, 300.0F, 2.0F}) {
            std::vector<float> values = randomTensor({1001}, 3, -size / 3, size).toFloats();
            all.insert(all.end(), values.begin(), values.end());
            values.push_back(NAN);
            GrowingHistogram part;
            part.add(values);
            total.merge(part);
        }
        const BinnedCounts bins = total.counts();
        QVERIFY(bins.counts.size() > 60);
        std::vector<std::int64_t> expected(bins.counts.size());
        for (const float value : all)
            ++expected.at(size_t((value - bins.low) / (bins.high - bins.low) * double(expected.size())));
        QCOMPARE(bins.counts, expected);
    }

    void agreementDecidesAClassifier()
    {
        QCOMPARE(judgeParity(parityWith(500, 5), {}).verdict, Verdict::Passed);
        QCOMPARE(judgeParity(parityWith(500, 26), {}).verdict, Verdict::Failed);
        QCOMPARE(judgeParity(parityWith(500, 26), {.minAgreement = 0.9}).verdict, Verdict::Passed);
        QCOMPARE(parityWith(500, 26).agreement->rate, 0.948);
    }

    void aWideIntervalIsInconclusiveAndSaysWhatSettlesIt()
    {
        const Judgement judgement = judgeParity(parityWith(20, 0), {});
        QCOMPARE(judgement.verdict, Verdict::Inconclusive);
        QCOMPARE(judgement.samplesToSettle.value(), 73);
        QCOMPARE(judgeParity(parityWith(72, 0), {}).verdict, Verdict::Inconclusive);
        QCOMPARE(judgeParity(parityWith(73, 0), {}).verdict, Verdict::Passed);
    }

    void otherOutputsOfAClassifierStillNeedSqnr()
    {
        const auto answers = [](float gain) {
            return [=](unsigned sample) {
                return Answer{randomTensor({1, 10}, sample),
                              changed(randomTensor({1, 4}, sample), [&](float value, size_t) { return gain * value; })};
            };
        };
        const Parity parity =
            compared(*setupOf({{"y", 1, 1}, {"features", {}, 1}}), 500, answers(1), answers(1.11F)).parity;
        const Judgement judgement = judgeParity(parity, {});
        QCOMPARE(verdictOfCheck(judgement, "agreement"), Verdict::Passed);
        QCOMPARE(judgement.verdict, Verdict::Failed);
        QVERIFY(judgement.summary.english().contains(u"features"));
    }

    void optionalLimitsApplyOnlyWhenSet()
    {
        const Parity parity = parityWith(500, 1);
        QCOMPARE(judgeParity(parity, {}).verdict, Verdict::Passed);
        QCOMPARE(judgeParity(parity, {.maxAbsError = 1.0}).verdict, Verdict::Failed);
        QCOMPARE(judgeParity(parity, {.maxMeanAbsError = 1.0}).verdict, Verdict::Passed);
        QCOMPARE(judgeParity(parity, {.minSqnrDb = 60.0}).verdict, Verdict::Failed);
        QCOMPARE(judgeParity(parity, {.maxAccuracyDrop = 0.01}).verdict, Verdict::Inconclusive);
    }

    void onlyANewNonFiniteValueFails()
    {
        const Tensor masked = Tensor::from<float>({1, 3}, {1, -INFINITY, NAN});
        const Tensor broken = Tensor::from<float>({1, 3}, {NAN, -INFINITY, NAN});
        QCOMPARE(verdictOfCheck(judgeParity(comparedRows(masked, masked, {}).parity(), {}), "finite"), Verdict::Passed);
        QCOMPARE(verdictOfCheck(judgeParity(comparedRows(masked, broken, {}).parity(), {}), "finite"), Verdict::Failed);
    }

    void scoresLostBesideBoxesFailDespiteAHighSqnr()
    {
        std::vector<float> reference = randomTensor({1, 6, 100}, 1, 0, 1).toFloats();
        std::ranges::for_each(std::span(reference).first(400), [](float& box) { box *= 640; });
        std::vector<float> rounded = reference;
        std::ranges::for_each(rounded, [](float& value) { value = std::round(value / 2.5F) * 2.5F; });
        const Parity parity =
            comparedRows(Tensor::from({1, 6, 100}, reference), Tensor::from({1, 6, 100}, rounded), {}).parity();
        QVERIFY(parity.figure("sqnr") > 45);
        QCOMPARE(parity.outputs[0].collapsedChannels, std::vector({4, 5}));
        QCOMPARE(judgeParity(parity, {}).verdict, Verdict::Failed);
    }

    void rareClassesThatRoundToZeroAreNoCollapse()
    {
        std::vector<float> reference;
        std::vector<float> rounded;
        for (const float share : randomTensor({40}, 1, 0, 1).toFloats()) {
            reference.insert(reference.end(), {share * 0.999F, (1 - share) * 0.999F, share * 0.001F});
            rounded.insert(rounded.end(), {share, 1 - share, 0});
        }
        const Parity parity = comparedRows(Tensor::from({40, 3}, reference), Tensor::from({40, 3}, rounded)).parity();
        QVERIFY(parity.outputs[0].collapsedChannels.empty());
    }

    void fillerRowsNeverCount()
    {
        OutputComparison comparison(setupOf({{"y", 1, 1}}));
        comparison.add({scoresFor(4, 3, [](int) { return 0; })}, {scoresFor(4, 3, [](int row) { return row / 2; })},
                       {.sampleCount = 2, .batchSize = 4, .axes = {{"y", {{AxisMark::Batch, 0}}}}});
        const Parity parity = comparison.parity();
        QCOMPARE(parity.samples, 2);
        QCOMPARE(parity.agreement->decisions, 2);
        QCOMPARE(parity.figure("max_abs_error"), 0.0);
    }

    void paddedTokensNeverCount()
    {
        OutputComparison comparison(setupOf({{"y", 2, 2}}));
        comparison.add({scoresFor(5, 3, [](int) { return 0; }).reshaped({1, 5, 3})},
                       {scoresFor(5, 3, [](int token) { return token < 2 ? 0 : 1; }).reshaped({1, 5, 3})},
                       {.tokenMask = {1, 1, 1, 0, 0}, .axes = {{"y", {{AxisMark::Tokens, 1}}}}});
        QCOMPARE(comparison.parity().agreement->decisions, 3);
        QCOMPARE(comparison.parity().agreement->rate, 2.0 / 3);
    }

    void pixelsThatErrTogetherCountAsFewDecisions()
    {
        OutputComparison comparison(setupOf({{"y", 2, 2}}));
        for (size_t sample = 0; sample < 50; ++sample) {
            comparison.add({scoresFor(200, 3, [](int) { return 0; }).reshaped({1, 200, 3})},
                           {scoresFor(200, 3, [&](int) { return sample == 0 ? 1 : 0; }).reshaped({1, 200, 3})},
                           {.firstSample = sample});
        }
        const Agreement agreement = comparison.parity().agreement.value();
        QCOMPARE(agreement.rate, 0.98);
        QCOMPARE(agreement.effectiveDecisions, 50.0);
        QCOMPARE(comparison.result().evidence.disagreeingSamples, 1);
    }

    void topFiveOverlapAndMarginsAreCounted()
    {
        const Tensor reference = Tensor::from<float>({1, 7}, {0.30F, 0.27F, 0.2F, 0.1F, 0.08F, 0.05F, 0});
        const Tensor other = Tensor::from<float>({1, 7}, {0.27F, 0.30F, 0.2F, 0.1F, 0.05F, 0.08F, 0});
        const OutputComparison comparison = comparedRows(reference, other);
        QCOMPARE(comparison.parity().agreement->top5Overlap.value(), 0.8);
        const MarginBin bin = comparison.result().outputs[0].margins[1];
        QVERIFY(bin.margin == Range({0.02, 0.05}) && bin.decisions == 1 && bin.agreeing == 0);
        QCOMPARE(comparison.result().evidence.disagreements.at(0).quantizedTop.index, 1);
    }

    void labelsGiveAccuracyOrADoubt()
    {
        const QTemporaryDir folder;
        const Tensor scores = scoresFor(100, 10, [](int row) { return 1 + row % 9; });
        const Tensor worse = scoresFor(100, 10, [](int row) { return row < 3 ? 0 : 1 + row % 9; });
        const auto compared = [&](const std::function<int(int)>& label) {
            return comparedRows(scores, worse, 1, labelledSamples(folder, 100, label).get());
        };

        const OutputComparison right = compared([](int row) { return row == 99 ? 0 : 1 + row % 9; });
        QCOMPARE(right.parity().accuracy->floatRate, 0.99);
        QCOMPARE(right.parity().accuracy->quantizedRate, 0.96);
        QVERIFY(right.result().notices.empty());
        QCOMPARE(verdictOfCheck(judgeParity(right.parity(), {.maxAccuracyDrop = 0.03}), "accuracy_drop"),
                 Verdict::Passed);
        QCOMPARE(verdictOfCheck(judgeParity(right.parity(), {.maxAccuracyDrop = 0.02}), "accuracy_drop"),
                 Verdict::Failed);

        QCOMPARE(compared([](int row) { return row % 9; }).result().notices.at(0).kind, "labels_shifted");
        QCOMPARE(compared([](int) { return 0; }).result().notices.at(0).kind, "float_accuracy_near_chance");
        const OutputComparison misfit = compared([](int row) { return row % 40; });
        QCOMPARE(misfit.result().notices.at(0).kind, "labels_do_not_fit");
        QVERIFY(!misfit.parity().accuracy);
    }
};

QTEST_GUILESS_MAIN(TestParity)
#include "tst_parity.moc"
