// Passed means checked: whole runs whose verdict would have no ground, and checking a saved model again.

#include "core/data/arrays/npy_writer.h"
#include "core/run/run.h"
#include "tests/support/models.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

const QString quantizing =
    u"quantize model.onnx --calibration calibration.npy --output out --force --preset fast --json "_s;
const QString comparing = u"compare model.onnx model.onnx --json "_s;

/// The exit status, the verdict, and the kinds of the checks that did not pass.
QString outcomeOf(const ProgramResult& run)
{
    QStringList words{QString::number(run.status), run.json()[u"verdict"].toString()};
    for (const QJsonValue check : run.json()[u"checks"].toArray()) {
        if (check[u"verdict"] != u"passed"_s)
            words << check[u"kind"].toString();
    }
    return words.join(u' ');
}

void writePerceptron(const RunFolder& folder, const std::string& inputs, const std::string& tail,
                     const std::string& outputs)
{
    saveModel(
        modelFromText(R"(<ir_version: 8, opset_import: ["": 17, "ai.onnx.ml": 1]> g (float[1,16] x, float[16,4] w)"
                          + inputs + ") => (" + outputs + ") { m = MatMul(x, w) " + tail + " }",
                      {"w"}),
        folder.path(u"model.onnx"_s));
    saveNpy(randomTensor({100, 16}, 1), folder.path(u"calibration.npy"_s));
    saveNpy(randomTensor({300, 16}, 2), folder.path(u"evaluation.npy"_s));
}

Recipe recipeIn(const RunFolder& folder)
{
    return {.modelPath = folder.path(u"model.onnx"_s),
            .calibrationPath = folder.path(u"calibration.npy"_s),
            .evaluationPath = folder.path(u"evaluation.npy"_s),
            .settings = {.preset = Preset::Fast}};
}

} // namespace

class TestVerdicts : public QObject {
    Q_OBJECT

private slots:
    void theResultNamesTheTaskAndItsScore()
    {
        const RunFolder folder;
        const ProgramResult run =
            folder.run(quantizing + u"--evaluation evaluation.npy --task regression --min-score 15"_s);
        QCOMPARE(outcomeOf(run), u"0 passed"_s);
        const QJsonValue result = run.json();
        QCOMPARE(result[u"task"].toString(), u"regression"_s);
        QCOMPARE(result[u"task_found"][u"source"].toString(), u"user"_s);
        QCOMPARE(result[u"score"][u"limit"].toDouble(), 15.0);
        QCOMPARE_LT(result[u"score"][u"interval"][0].toDouble(), result[u"score"][u"value"].toDouble());
        QCOMPARE(outcomeOf(folder.run(u"quantize --recipe out --output again --min-score 90 --json"_s)),
                 u"3 failed centred_sqnr"_s);
        QCOMPARE(loadRecipe(folder.path(u"again/recipe.json"_s)).taskChoice.task.value(), Task::Regression);
    }

    void aTaskThatDoesNotFitIsRefusedBeforeQuantizing()
    {
        const RunFolder folder;
        QL_COMPARE_STATUS(folder.run(quantizing + u"--task guessing"_s), 2);
        for (const QString& flags :
             {u"--layout yolov8"_s, u"--task segmentation --min-score 90"_s, u"--min-score 0.95"_s}) {
            QCOMPARE(folder.run(quantizing + flags).json()[u"error"][u"kind"].toString(), u"invalid_recipe"_s);
            QVERIFY(!QFileInfo::exists(folder.path(u"out"_s)));
        }
    }

    void fewSamplesAndTheirCopiesProveNothing()
    {
        const RunFolder folder;
        std::vector<float> copies;
        for (int copy = 0; copy < 25; ++copy)
            std::ranges::copy(randomTensor({4, 16, 8, 8}, 3).toFloats(), std::back_inserter(copies));
        saveNpy(Tensor::from({100, 16, 8, 8}, copies), folder.path(u"copies.npy"_s));
        QCOMPARE(outcomeOf(folder.run(comparing + u"--evaluation copies.npy"_s)), u"3 inconclusive too_few_samples"_s);
    }

    void samplesThatWereCalibratedOnProveNothing()
    {
        QCOMPARE(outcomeOf(RunFolder().run(quantizing + u"--evaluation calibration.npy"_s)),
                 u"3 inconclusive evaluated_on_calibration_data"_s);
    }

    void aLimitThatCannotBeCheckedNeverEndsWell()
    {
        const RunFolder folder;
        QCOMPARE(outcomeOf(folder.run(comparing + u"--evaluation evaluation.npy --min-agreement 0.9"_s)),
                 u"3 inconclusive agreement"_s);
        folder.write(u"limits.json"_s, R"({"format_version": 1, "thresholds": {"min_score": 25}})");
        QCOMPARE(outcomeOf(folder.run(quantizing + u"--recipe limits.json --no-verify"_s)),
                 u"3 inconclusive compared"_s);
        QL_COMPARE_STATUS(folder.run(u"report out --output out.pdf"_s), 0);
        QCOMPARE(outcomeOf(folder.run(quantizing + u"--no-verify"_s)), u"0 not_checked"_s);
    }

    void theIntegerShareIsACheckEvenWithoutVerifying()
    {
        const RunFolder folder;
        const QString checked = quantizing + u"--evaluation evaluation.npy --min-integer-share "_s;
        const ProgramResult held = folder.run(checked + u"0.9"_s);
        QCOMPARE(outcomeOf(held), u"0 passed"_s);
        QCOMPARE(held.json()[u"integer_share_limit"][u"share"], held.json()[u"integer_mac_share"]);
        QCOMPARE(loadRecipe(folder.path(u"out/recipe.json"_s)).settings.minIntegerShare, 0.9);
        QVERIFY(!folder.run(checked + u"0.9 --backend tensorrt"_s)
                     .json()[u"integer_share_limit"][u"read_back"]
                     .toBool(true));
        QCOMPARE(outcomeOf(folder.run(quantizing + u"--min-integer-share 0.9 --no-verify"_s)), u"0 not_checked"_s);

        for (const QString& flags : {QString(), u" --no-verify"_s}) {
            const ProgramResult missed = folder.run(checked + u"1 --exclude head"_s + flags);
            QCOMPARE(outcomeOf(missed), u"3 failed integer_share"_s);
            QVERIFY(missed.json()[u"verdict_reason"][u"text"].toString().contains(u"by the rule"));
            QL_COMPARE_STATUS(folder.run(u"report out --output out.pdf --force"_s), 0);
        }
    }

    void guessedPreprocessingMustBeConfirmed()
    {
        const RunFolder folder;
        saveModel(
            modelFromText("g (float[1,3,8,8] x, float[4,3,3,3] w) => (float[1,4,6,6] y) { y = Conv(x, w) }", {"w"}),
            folder.path(u"model.onnx"_s));
        QDir(folder.path()).mkdir(u"photos"_s);
        for (int number = 0; number < 24; ++number) {
            QImage picture(8, 8, QImage::Format_RGB32);
            picture.fill(QColor::fromHsv(15 * number, 200, 200));
            picture.save(folder.path(u"photos/%1.png"_s.arg(number)));
        }
        QCOMPARE(outcomeOf(folder.run(comparing + u"--evaluation photos"_s)),
                 u"3 inconclusive preprocessing_guessed"_s);
        QCOMPARE(outcomeOf(folder.run(comparing + u"--evaluation photos --preprocess unit"_s)), u"0 passed"_s);
    }

    void anInputOfZerosProvesNothing()
    {
        const RunFolder folder;
        writePerceptron(folder, ", float[1,1] hidden", "y = Add(m, hidden)", "float[1,4] y");
        QCOMPARE(outcomeOf(folder.run(comparing + u"--evaluation evaluation.npy"_s)), u"3 inconclusive input_filled"_s);
    }

    void noiseIsTheSameOnBothSidesOrNamedAsTheReason()
    {
        const RunFolder folder;
        writePerceptron(folder, "", "n = RandomNormalLike(m) latent = Add(m, n)", "float[1,4] latent");
        QCOMPARE(outcomeOf(folder.run(quantizing + u"--evaluation evaluation.npy"_s)), u"0 passed"_s);
        writePerceptron(folder, "", "y = Multinomial<sample_size=32>(m)", "int32[1,32] y");
        QVERIFY(outcomeOf(folder.run(comparing + u"--evaluation evaluation.npy"_s))
                    .startsWith(u"3 inconclusive random_outputs"));
    }

    void labelsThatAreLookedUpAreClasses()
    {
        const RunFolder folder;
        writePerceptron(
            folder, "",
            R"(b = ArgMax<axis=1>(m) y = ai.onnx.ml.CategoryMapper<cats_int64s=[0,1,2,3], cats_strings=["a","b","c","d"]>(b))",
            "string[1,1] y");
        const ProgramResult run = folder.run(comparing + u"--evaluation evaluation.npy"_s);
        QCOMPARE(outcomeOf(run), u"0 passed"_s);
        QCOMPARE(run.json()[u"agreement"][u"decisions"].toInt(), 300);
    }

    void checkingAgainShipsNoFileThatHasBecomeTheLabels()
    {
        const RunFolder folder;
        folder.write(u"labels.txt"_s, QByteArray("0\n1\n").repeated(12));
        Recipe recipe = recipeIn(folder);
        const BundlePtr first = runQuantization(recipe, folder.path(u"first"_s), {});
        QVERIFY(first->result.copiedFiles.contains("labels.txt"));
        recipe.data.labelsPath = folder.path(u"labels.txt"_s);
        runRecheck(*first, recipe, folder.path(u"second"_s), {});
        QVERIFY(!QFileInfo::exists(folder.path(u"second/labels.txt"_s)));
    }

    void checkingAgainKeepsTheModelAndReplacesTheVerdict()
    {
        const RunFolder folder;
        Recipe recipe = recipeIn(folder);
        recipe.evaluationPath = recipe.calibrationPath;
        const BundlePtr first = runQuantization(recipe, folder.path(u"first"_s), {});
        QCOMPARE(first->result.judgement.verdict, Verdict::Inconclusive);

        const BundlePtr second = runRecheck(*first, recipeIn(folder), folder.path(u"second"_s), {});
        QCOMPARE(second->result.judgement.verdict, Verdict::Passed);
        QCOMPARE(second->result.evaluation.samples, 24);
        QCOMPARE(folder.read(u"second/model.onnx"_s), folder.read(u"first/model.onnx"_s));
        QCOMPARE(loadBundle(second->folder)->result.parity->sentence, second->result.parity->sentence);

        QCOMPARE(runRecheck(*second, recipe, folder.path(u"third"_s), {})->result.judgement.verdict,
                 Verdict::Inconclusive);
        QCOMPARE(outcomeOf(folder.run(u"compare model.onnx first/model.onnx --recipe first --json"_s)),
                 u"3 inconclusive evaluated_on_calibration_data"_s);
        // Its own recipe would leave this part out of calibration, which the first run did not.
        saveNpy(randomTensor({70, 16, 8, 8}, 1).rows(0, 24), recipe.evaluationPath = folder.path(u"part.npy"_s));
        const BundlePtr onPart = runRecheck(*second, recipe, folder.path(u"part"_s), {});
        QCOMPARE(runRecheck(*onPart, recipe, folder.path(u"part-again"_s), {})->result.judgement.verdict,
                 Verdict::Inconclusive);
        recipe = recipeIn(folder);
        recipe.thresholds.minScore = 90;
        QCOMPARE(runRecheck(*second, recipe, folder.path(u"fourth"_s), {})->result.judgement.verdict, Verdict::Failed);

        writePerceptron(folder, "", "y = Relu(m)", "float[1,4] y");
        QCOMPARE(errorFrom([&] { runRecheck(*second, recipe, folder.path(u"fifth"_s), {}); }).value().kind(),
                 ErrorKind::InvalidModel);
    }
};

QTEST_GUILESS_MAIN(TestVerdicts)
#include "tst_verdicts.moc"
