#include "tests/analysis/task_support.h"
#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Change = std::function<float(float value, size_t at, unsigned sample)>;

Comparison changedBy(const OutputRole& role, unsigned count, const std::function<Tensor(unsigned)>& make,
                     const Change& change)
{
    return compared(
        *setupOf({role}), count, [&](unsigned sample) { return Answer{make(sample)}; },
        [&](unsigned sample) {
            return Answer{changed(make(sample), [&](float value, size_t at) { return change(value, at, sample); })};
        });
}

float unchanged(float value, size_t /*at*/, unsigned /*sample*/)
{
    return value;
}

/// Of the given size, with a sign that looks random.
Change jitter(float size)
{
    return [=](float value, size_t at, unsigned sample) {
        return value + ((((at + 1) * 2654435761U ^ sample * 40503U) >> 13) % 2 == 0 ? size : -size);
    };
}

std::function<Tensor(unsigned)> noise(const Shape& shape, float low = -1, float high = 1)
{
    return [=](unsigned sample) { return randomTensor(shape, sample + 1, low, high); };
}

/// Two classes at each of 100 positions, of which the first four have the second class.
Tensor fewInForeground(const Shape& shape, bool classesLast, unsigned sample)
{
    return changed(randomTensor(shape, sample), [&](float noise, size_t at) {
        const bool second = classesLast ? at % 2 == 1 : at >= 100;
        return second == ((classesLast ? at / 2 : at % 100) < 4) ? 3.0F : noise;
    });
}

} // namespace

class TestTaskMetrics : public QObject {
    Q_OBJECT

private slots:
    void theBackgroundCannotOutvoteAnObject()
    {
        const OutputRole role{"y", 1, 1, Task::Segmentation};
        const auto make = [](unsigned sample) { return fewInForeground({1, 2, 10, 10}, false, sample); };
        QCOMPARE(verdictOn(changedBy(role, 30, make, unchanged)), Verdict::Passed);
        const Comparison shrunk =
            changedBy(role, 30, make, [](float value, size_t at, unsigned) { return at == 0 ? 9 : value; });
        QCOMPARE(shrunk.parity.agreement->rate, 0.99);
        QCOMPARE(shrunk.parity.figure("mean_iou"), (0.75 + 96.0 / 97) / 2);
        QCOMPARE(verdictOn(shrunk), Verdict::Failed);
        QCOMPARE(verdictOn(shrunk, {.minScore = 0.8}), Verdict::Passed);
        QCOMPARE(shrunk.evidence.classes[0].index, 1);
        const Disagreement& worst = shrunk.evidence.disagreements[0];
        QVERIFY(worst.floatPicture.constBits()[0] == 1 && worst.quantizedPicture.constBits()[0] == 0);
    }

    void labelMasksGiveBothModelsIou()
    {
        const DataFolder folder;
        QImage mask(10, 10, QImage::Format_Grayscale8);
        mask.fill(0);
        std::fill_n(mask.scanLine(0), 4, 1);
        for (int sample = 0; sample < 5; ++sample) {
            folder.writePicture(u"images/%1.png"_s.arg(sample));
            mask.save(folder.prepared(u"masks/%1.png"_s.arg(sample)));
        }
        const SamplesPtr samples = openSamples(folder.path(u"images"_s), modelTaking({{"x", {1, 3, 10, 10}}}),
                                               {.labelsPath = folder.path(u"masks"_s)});
        const auto answers = [](float firstPixel) {
            return [=](unsigned sample) {
                return Answer{changed(fewInForeground({1, 2, 10, 10}, false, sample),
                                      [&](float value, size_t at) { return at == 0 ? firstPixel : value; })};
            };
        };
        const Parity parity =
            compared(*setupOf({{"y", 1, 1, Task::Segmentation}}), 5, answers(0), answers(9), samples.get()).parity;
        QCOMPARE(parity.figure("iou_float"), 1.0);
        QCOMPARE(parity.figure("iou_quantized"), (0.75 + 96.0 / 97) / 2);
    }

    void aMatteIsTwoClasses()
    {
        const OutputRole role{.name = "y", .task = Task::Segmentation, .holdsProbabilities = true};
        const auto make = [](unsigned) {
            return changed(randomTensor({1, 1, 10, 10}, 1), [](float, size_t at) { return at < 20 ? 0.9F : 0; });
        };
        const Comparison halved =
            changedBy(role, 30, make, [](float value, size_t at, unsigned) { return at < 10 ? 0 : value; });
        QCOMPARE(halved.parity.figure("mean_iou"), (0.5 + 80.0 / 90) / 2);
    }

    void theCommonestTagIsLeftOut()
    {
        const OutputRole role{"y", 2, 2, Task::Tagging};
        const auto make = [](unsigned sample) { return fewInForeground({1, 100, 2}, true, sample); };
        QCOMPARE(verdictOn(changedBy(role, 30, make, unchanged)), Verdict::Passed);
        const Comparison missed =
            changedBy(role, 30, make, [](float value, size_t at, unsigned) { return at == 0 ? 9 : value; });
        QCOMPARE(missed.parity.figure("tag_f1"), 6.0 / 7);
        QCOMPARE(verdictOn(missed), Verdict::Failed);
        QCOMPARE(missed.evidence.backgroundClass.value(), 0);
        QVERIFY(missed.evidence.disagreements[0].floatItems[0].changed
                && !missed.evidence.disagreements[0].floatItems[1].changed);
    }

    void samplesAndNotTokensMakeTheInterval()
    {
        const OutputRole role{"y", 2, 2, Task::Tagging};
        const auto make = [](unsigned sample) { return fewInForeground({1, 100, 2}, true, sample); };
        const auto lowestWhere = [&](const std::function<bool(size_t token, unsigned sample)>& lost) {
            const Comparison all = changedBy(role, 200, make, [&](float value, size_t at, unsigned sample) {
                return at % 2 == 0 && at < 8 && lost(at / 2, sample) ? 9 : value;
            });
            return *figureOf(all.parity.figures, "tag_f1");
        };
        const Figure together = lowestWhere([](size_t, unsigned sample) { return sample < 5; });
        const Figure apart = lowestWhere([](size_t token, unsigned sample) { return token == 0 && sample < 20; });
        QCOMPARE(together.value, apart.value);
        QCOMPARE_LT(together.interval->low, apart.interval->low);
    }

    void labelsAreOnOrOffByThemselves()
    {
        const OutputRole role{.name = "y", .channelAxis = 1, .task = Task::Multilabel, .holdsProbabilities = true};
        const auto make = noise({1, 20}, 0, 1);
        const Comparison near = changedBy(role, 100, make, jitter(0.04F));
        QCOMPARE(near.parity.figure("label_f1"), 1.0);
        QCOMPARE_LT(figureOf(near.parity.figures, "label_f1")->strict.value(), 0.99);
        QCOMPARE(verdictOn(changedBy(role, 100, make, jitter(0.2F))), Verdict::Failed);
        const Comparison oneLabel =
            changedBy(role, 100, make, [](float value, size_t at, unsigned) { return at == 7 ? value / 2 : value; });
        QCOMPARE_GT(oneLabel.parity.figure("label_f1"), 0.95);
        QCOMPARE(verdictOfCheck(judgeParity(oneLabel.parity, {}), "lost_class"), Verdict::Failed);
    }

    void picturesHavePsnrAndSsim()
    {
        const OutputRole role{.name = "y", .task = Task::Image, .range = {0, 2}};
        const auto make = [](unsigned sample) {
            return changed(randomTensor({1, 1, 7, 7}, 1), [&](float, size_t at) { return at == sample ? 2.0F : 0; });
        };
        const Comparison brighter =
            changedBy(role, 30, make, [](float value, size_t, unsigned) { return value + 0.125F; });
        QCOMPARE(brighter.parity.figure("psnr"), 20 * std::log10(16.0));
        const double mean = 2.0 / 49;
        QCOMPARE(brighter.parity.figure("ssim"),
                 (2 * mean * (mean + 0.125) + 4e-4) / (mean * mean + std::pow(mean + 0.125, 2) + 4e-4));
        QCOMPARE(verdictOn(brighter), Verdict::Failed);
        QCOMPARE(verdictOn(brighter, {.minScore = 24}), Verdict::Passed);
    }

    void embeddingsMustKeepTheirNeighboursAndTheirDirection()
    {
        const OutputRole role{.name = "y", .task = Task::Embedding};
        const auto make = [](unsigned sample) {
            return changed(noise({1, 32})(sample), [](float value, size_t at) { return at == 0 ? 200 : value; });
        };
        QCOMPARE(verdictOn(changedBy(role, 100, make, jitter(0.01F))), Verdict::Passed);
        const Comparison shaken = changedBy(role, 100, make, jitter(0.5F));
        QCOMPARE_GT(shaken.parity.figure("sqnr"), 30);
        QCOMPARE(verdictOfCheck(judgeParity(shaken.parity, {}), "neighbour_overlap"), Verdict::Failed);
        QCOMPARE(shaken.evidence.disagreements[0].floatItems.size(), 10U);
        const Comparison turned = changedBy(role, 100, make, [](float value, size_t, unsigned) { return -value; });
        QCOMPARE(turned.parity.figure("neighbour_overlap"), 1.0);
        QCOMPARE(verdictOn(turned), Verdict::Failed);
    }

    void onlyThePooledTokensCount()
    {
        const auto spoilLater = [](float value, size_t at, unsigned) { return at < 16 ? value : -value; };
        const OutputRole first{.name = "y", .task = Task::Embedding, .pooling = Pooling::First};
        QCOMPARE(changedBy(first, 50, noise({1, 4, 16}), spoilLater).parity.figure("cosine"), 1.0);
        QCOMPARE_LT(changedBy({.name = "y", .task = Task::Embedding}, 50, noise({1, 4, 16}), spoilLater)
                        .parity.figure("cosine"),
                    0);
    }

    void onlyTheOrderOfScoresCounts()
    {
        const OutputRole role{.name = "y", .task = Task::Ranking};
        const auto make = [](unsigned sample) { return Tensor::from<float>({1, 1}, {float(sample)}); };
        QCOMPARE(verdictOn(changedBy(role, 40, make, [](float value, size_t, unsigned) { return 3 * value - 50; })),
                 Verdict::Passed);
        const Comparison risen =
            changedBy(role, 40, make, [](float value, size_t, unsigned) { return value == 0 ? 99 : value; });
        QCOMPARE(risen.parity.figure("kendall_tau"), 1 - 2.0 * 39 / 780);
        QCOMPARE(risen.evidence.disagreements[0].sample, 0U);
        QVERIFY(risen.evidence.disagreements[0].quantizedItems.front().changed);
        QCOMPARE_LT(changedBy(role, 40, noise({1, 6}), [](float value, size_t, unsigned) { return -value; })
                        .parity.figure("kendall_tau"),
                    -0.9);
    }

    void neitherAnOffsetNorLargeChannelsCarryTheRest()
    {
        const Comparison offset = changedBy({"y", {}, 1}, 100, noise({1, 1}, 287, 289), jitter(0.5F));
        QCOMPARE_GT(offset.parity.figure("sqnr"), 50);
        QCOMPARE_LT(offset.parity.figure("centred_sqnr"), 3);
        QCOMPARE(verdictOn(offset), Verdict::Failed);

        const OutputRole unknown{.name = "y", .channelAxis = 1, .guessed = true};
        const auto mixed = [](unsigned sample) {
            return changed(noise({1, 40})(sample),
                           [](float value, size_t at) { return at < 36 ? 300 * value : value; });
        };
        QCOMPARE(verdictOn(changedBy(unknown, 100, mixed, jitter(0.3F))), Verdict::Failed);
        QCOMPARE(verdictOn(changedBy(unknown, 100, mixed, jitter(0.01F))), Verdict::Passed);
    }

    void aPatternThatNeverChangesIsNoSignal()
    {
        const auto landmarks = [](unsigned sample) {
            return changed(noise({1, 68, 2})(sample), [](float value, size_t at) { return value + 3 * float(at); });
        };
        QCOMPARE(verdictOn(changedBy({"y", {}, 2}, 50, landmarks, jitter(1))), Verdict::Failed);
        QCOMPARE(verdictOn(changedBy({"y", {}, 2}, 50, landmarks, jitter(0.01F))), Verdict::Passed);
        const auto sameMask = [](unsigned) { return fewInForeground({1, 2, 10, 10}, false, 1); };
        QCOMPARE(verdictOn(changedBy({"y", 1, 1, Task::Segmentation}, 50, sameMask, unchanged)), Verdict::Inconclusive);
    }

    void everyOutputOfATaskIsJudged()
    {
        const auto answers = [](float sign) {
            return [=](unsigned sample) {
                return Answer{noise({1, 16})(sample),
                              changed(noise({1, 16})(sample), [&](float value, size_t) { return sign * value; })};
            };
        };
        const auto setup =
            setupOf({{.name = "image", .task = Task::Embedding}, {.name = "text", .task = Task::Embedding}});
        const Judgement judgement = judgeParity(compared(*setup, 50, answers(1), answers(-1)).parity, {});
        QCOMPARE(judgement.verdict, Verdict::Failed);
        QVERIFY(judgement.summary.english().contains(u"text"));
    }

    void aGuessedClassAxisLeavesTheValuesChecked()
    {
        const auto stretched = [](float value, size_t, unsigned) { return 2 * value; };
        QCOMPARE(verdictOn(changedBy({"y", 1, 1}, 100, noise({1, 5}), stretched)), Verdict::Passed);
        QCOMPARE(verdictOn(changedBy({.name = "y", .classAxis = 1, .channelAxis = 1, .guessed = true}, 100,
                                     noise({1, 5}), stretched)),
                 Verdict::Failed);
    }

    void aRareClassMayNotBeLost()
    {
        const auto make = [](unsigned sample) {
            return Tensor::from<float>({1, 2}, {0.5F, sample % 50 == 0 ? 1.0F : 0});
        };
        const Comparison never =
            changedBy({"y", 1, 1}, 1000, make, [](float value, size_t at, unsigned) { return at == 0 ? 9 : value; });
        QCOMPARE(verdictOfCheck(judgeParity(never.parity, {}), "agreement"), Verdict::Passed);
        QCOMPARE(verdictOn(never), Verdict::Failed);
    }

    void nearTiesBetweenClassesDoNotDecide()
    {
        const auto make = [](unsigned sample) {
            return Tensor::from<float>({1, 3}, {sample % 2 == 0 ? 9.0F : 0, 5, 5.01F});
        };
        const Comparison turned =
            changedBy({.name = "y", .classAxis = 1, .channelAxis = 1, .tieWidth = 0.05}, 200, make,
                      [](float value, size_t at, unsigned) { return at == 1 ? value + 0.02F : value; });
        QCOMPARE(turned.parity.agreement->rate, 0.5);
        QCOMPARE(verdictOn(turned), Verdict::Passed);
        QCOMPARE(verdictOn(turned, {.minAgreement = 0.9}), Verdict::Failed);
    }

    void aFloatModelThatShowsNothingProvesNothing()
    {
        const auto make = [](unsigned) {
            return changed(randomTensor({1, 2, 8, 8}, 1), [](float, size_t) { return 0.25F; });
        };
        for (const Task task : {Task::Classification, Task::Segmentation, Task::Tagging, Task::Multilabel, Task::Image,
                                Task::Embedding, Task::Ranking, Task::Regression}) {
            const Comparison same =
                changedBy({.name = "y", .classAxis = 1, .channelAxis = 1, .task = task, .holdsProbabilities = true},
                          100, make, unchanged);
            const Judgement judgement = judgeParity(same.parity, {});
            QVERIFY2(verdictOfCheck(judgement, "float_shows_nothing") == Verdict::Inconclusive,
                     qPrintable(nameOf(task)));
            QCOMPARE(judgement.verdict, Verdict::Inconclusive);
        }
    }

    void listsAreMatchedBeforeTheyAreCompared()
    {
        const TaskSetup setup = *setupOf({{.name = "y", .channelAxis = 1, .listAxis = 0}});
        const auto rows = [](unsigned sample, std::int64_t first) {
            return Answer{randomTensor({40, 6}, sample + 1).rows(first, 40 - first)};
        };
        const auto without = [&](std::int64_t first) {
            return compared(
                setup, 30, [&](unsigned sample) { return rows(sample, 0); },
                [&](unsigned sample) { return rows(sample, first); });
        };
        QCOMPARE(verdictOn(without(1)), Verdict::Passed);
        QCOMPARE_LT(without(20).parity.outputs[0].entriesMatched.value(), 0.7);
        QCOMPARE(verdictOfCheck(judgeParity(without(20).parity, {}), "entries_matched"), Verdict::Failed);
    }

    void theSearchAimsAtTheTasksFigure()
    {
        const auto make = [](unsigned sample) { return fewInForeground({1, 100, 2}, true, sample); };
        const Parity parity = changedBy({"y", 2, 2, Task::Tagging}, 30, make, [](float value, size_t at, unsigned) {
                                  return at == 0 ? 9 : value;
                              }).parity;
        QCOMPARE(shortfallDb(parity, {}, {}), 20 * std::log10(1.0 / 7 / 0.05));
        QCOMPARE_LT(shortfallDb(parity, {.minScore = 0.8}, {}), 0);
    }
};

QTEST_GUILESS_MAIN(TestTaskMetrics)
#include "tst_task_metrics.moc"
