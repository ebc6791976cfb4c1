#include "core/analysis/growing_histogram.h"
#include "core/base/json_file.h"
#include "core/data/arrays/npy_writer.h"
#include "core/parity/output_comparison.h"
#include "tests/support/models.h"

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
    OutputComparison comparison({{"y", classAxis, 1}});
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

Verdict verdictOfCheck(const Judgement& judgement, std::string_view kind)
{
    const auto found = std::ranges::find(judgement.checks, kind, &ParityCheck::kind);
    return found == judgement.checks.end() ? Verdict::NotChecked : found->verdict;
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

    void classAxesAreFound_data()
    {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<int>("axis");
        const auto row = [](const char* name, const char* graph, int axis) {
            QTest::newRow(name) << QString::fromLatin1(graph) << axis;
        };
        row("logits", "(float[1,8] x, float[8,10] w) => (float[1,10] y) { y = MatMul(x, w) }", 1);
        row("pooled convolution",
            "(float[1,3,4,4] x, float[1000,3,1,1] w) => (float[1,1000,1,1] y) "
            "{ c = Conv(x, w) r = Relu(c) y = GlobalAveragePool(r) }",
            1);
        row("softmax of a round width",
            "(float[1,8] x, float[8,128] w) => (float[1,128] y) { m = MatMul(x, w) y = Softmax(m) }", 1);
        row("tokens", "(float[1,6,8] x, float[8,9] w) => (float[1,6,9] logits) { logits = MatMul(x, w) }", 2);
        row("pixels", "(float[1,3,8,8] x, float[21,3,1,1] w) => (float[1,21,8,8] y) { y = Conv(x, w) }", 1);
        row("pixels after softmax",
            "(float[1,3,8,8] x, float[2,3,1,1] w) => (float[1,2,8,8] y) { c = Conv(x, w) y = Softmax<axis=1>(c) }", 1);
        row("embedding", "(float[1,8] x, float[8,512] w) => (float[1,512] y) { y = MatMul(x, w) }", -1);
        row("named embedding",
            "(float[1,8] x, float[8,100] w) => (float[1,100] embedding) { embedding = MatMul(x, w) }", -1);
        row("hidden states", "(float[1,6,8] x, float[8,384] w) => (float[1,6,384] y) { y = MatMul(x, w) }", -1);
        row("box", "(float[1,8] x, float[8,4] w) => (float[1,4] bbox) { bbox = MatMul(x, w) }", -1);
        row("picture", "(float[1,3,8,8] x, float[3,3,1,1] w) => (float[1,3,8,8] y) { y = Conv(x, w) }", -1);
        row("detector head",
            "(float[1,3,8,8] x, float[85,3,4,4] w) => (float[1,85,2,2] y) { y = Conv<strides=[4,4]>(x, w) }", -1);
        row("scores of anchors",
            "(float[1,50,4] x, float[4,2] w) => (float[1,50,2] y, float[1,50,4] z) "
            "{ m = MatMul(x, w) y = Softmax(m) z = Relu(x) }",
            -1);
        row("separate scores", "(float[1,8] x, float[8,10] w) => (float[1,10] y) { m = MatMul(x, w) y = Sigmoid(m) }",
            -1);
        row("one number", "(float[1,8] x, float[8,1] w) => (float[1,1] y) { y = MatMul(x, w) }", -1);
    }

    void classAxesAreFound()
    {
        QFETCH(QString, graph);
        QFETCH(int, axis);
        const Model model = modelFromText("g " + graph.toStdString(), {"w"});
        QCOMPARE(findOutputRoles(model, runModel(model, randomInputs(model))).front().classAxis.value_or(-1), axis);
    }

    void theUsersClassAxisWins()
    {
        const Model model =
            modelFromText("g (float[1,8] x, float[8,10] w) => (float[1,10] y) { y = MatMul(x, w) }", {"w"});
        const std::vector<Tensor> outputs = runModel(model, randomInputs(model));
        QVERIFY(!findOutputRoles(model, outputs, {{"y", std::nullopt}}).front().classAxis);
        QCOMPARE(findOutputRoles(model, outputs, {{"y", -1}}).front().classAxis.value(), 1);
        QVERIFY(errorFrom([&] { findOutputRoles(model, outputs, {{"y", 2}}); }));
        QVERIFY(errorFrom([&] { findOutputRoles(model, outputs, {{"z", 1}}); }));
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
        Parity parity = parityWith(500, 0);
        parity.outputs.push_back({.name = "features", .error = {.sqnrDb = 19}, .values = 1});
        const Judgement judgement = judgeParity(parity, {});
        QCOMPARE(verdictOfCheck(judgement, "agreement"), Verdict::Passed);
        QCOMPARE(judgement.verdict, Verdict::Failed);
        QVERIFY(judgement.summary.english().contains(u"features"));
    }

    void optionalLimitsApplyOnlyWhenSet()
    {
        const Parity parity = parityWith(500, 1);
        QCOMPARE(judgeParity(parity, {}, 0.5).verdict, Verdict::Passed);
        QCOMPARE(judgeParity(parity, {.minSpeedup = 1.0}, 0.5).verdict, Verdict::Failed);
        QCOMPARE(judgeParity(parity, {.maxAbsError = 1.0}).verdict, Verdict::Failed);
        QCOMPARE(judgeParity(parity, {.maxMeanAbsError = 1.0}).verdict, Verdict::Passed);
        QCOMPARE(judgeParity(parity, {.minSqnrDb = 60.0}).verdict, Verdict::Failed);
        QCOMPARE(judgeParity(parity, {.maxAccuracyDrop = 0.01}).verdict, Verdict::Inconclusive);
    }

    void onlyANewNonFiniteValueFails()
    {
        const Tensor masked = Tensor::from<float>({1, 3}, {1, -INFINITY, NAN});
        const Tensor broken = Tensor::from<float>({1, 3}, {NAN, -INFINITY, NAN});
        QCOMPARE(judgeParity(comparedRows(masked, masked, {}).parity(), {}).verdict, Verdict::Passed);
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
        OutputComparison comparison({{"y", 1, 1}});
        comparison.add({scoresFor(4, 3, [](int) { return 0; })}, {scoresFor(4, 3, [](int row) { return row / 2; })},
                       {.sampleCount = 2, .batchSize = 4});
        const Parity parity = comparison.parity();
        QCOMPARE(parity.samples, 2);
        QCOMPARE(parity.agreement->decisions, 2);
        QCOMPARE(parity.figure("max_abs_error"), 0.0);
    }

    void paddedTokensNeverCount()
    {
        OutputComparison comparison({{"y", 2, 2}});
        comparison.add({scoresFor(5, 3, [](int) { return 0; }).reshaped({1, 5, 3})},
                       {scoresFor(5, 3, [](int token) { return token < 2 ? 0 : 1; }).reshaped({1, 5, 3})},
                       {.tokenMask = {1, 1, 1, 0, 0}});
        QCOMPARE(comparison.parity().agreement->decisions, 3);
        QCOMPARE(comparison.parity().agreement->rate, 2.0 / 3);
    }

    void pixelsThatErrTogetherCountAsFewDecisions()
    {
        OutputComparison comparison({{"y", 2, 2}});
        for (size_t sample = 0; sample < 50; ++sample) {
            comparison.add({scoresFor(200, 3, [](int) { return 0; }).reshaped({1, 200, 3})},
                           {scoresFor(200, 3, [&](int) { return sample == 0 ? 1 : 0; }).reshaped({1, 200, 3})},
                           {.firstSample = sample});
        }
        const Agreement agreement = comparison.parity().agreement.value();
        QCOMPARE(agreement.rate, 0.98);
        QCOMPARE(agreement.effectiveDecisions, 50.0);
        QCOMPARE(comparison.result().disagreeingSamples, 1);
    }

    void topFiveOverlapAndMarginsAreCounted()
    {
        const Tensor reference = Tensor::from<float>({1, 7}, {0.30F, 0.27F, 0.2F, 0.1F, 0.08F, 0.05F, 0});
        const Tensor other = Tensor::from<float>({1, 7}, {0.27F, 0.30F, 0.2F, 0.1F, 0.05F, 0.08F, 0});
        const OutputComparison comparison = comparedRows(reference, other);
        QCOMPARE(comparison.parity().agreement->top5Overlap.value(), 0.8);
        const MarginBin bin = comparison.result().outputs[0].margins[1];
        QVERIFY(bin.margin == Range({0.02, 0.05}) && bin.decisions == 1 && bin.agreeing == 0);
        QCOMPARE(comparison.result().disagreements.at(0).quantizedTop.index, 1);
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
