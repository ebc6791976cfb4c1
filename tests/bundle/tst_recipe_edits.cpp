#include "core/analysis/file_facts.h"
#include "core/base/json_file.h"
#include "core/data/pictures/pictures.h"
#include "core/edit/save_edited.h"
#include "core/recipe/command_line.h"
#include "core/recipe/input_sizes.h"
#include "core/recipe/recipe_edits.h"
#include "core/run/recipe_model.h"
#include "core/run/run.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Shapes = std::map<std::string, Shape>;

Model pictureModel(const std::string& dimensions)
{
    return modelFromText("g (float[" + dimensions + "] x) => (float[" + dimensions + "] y) { y = Relu(x) }");
}

Recipe cutRecipe(const RunFolder& folder)
{
    Recipe recipe{.modelPath = folder.path(u"model.onnx"_s),
                  .edits = {CutGraph{.outputs = {"r"}}, RenameValues{{{"x", "image"}, {"r", "features"}}}},
                  .calibrationPath = folder.path(u"calibration.npy"_s)};
    recipe.settings.mode = Mode::Static;
    recipe.settings.preset = Preset::Fast;
    return recipe;
}

} // namespace

class TestRecipeEdits : public QObject {
    Q_OBJECT

    const QString m_fixture = sourcePath(u"tests/fixtures/recipe/version-1-edits.json"_s);

private slots:
    void everyKindIsReadAndWritten()
    {
        const Recipe recipe = loadRecipe(m_fixture);
        const std::vector<ModelEdit> expected{SetShapes{{{"x", {{.symbol = "batch"}, {16}, {8}, {}}}}},
                                              CutGraph{{"x"}, {"r"}}, AddOutput{"a"},
                                              RenameValues{{{"x", "image"}, {"r", "features"}}}, Simplify()};
        QVERIFY(recipe.edits == expected);
        QCOMPARE(recipeToJson(recipe, {}).value(u"edits"),
                 readJsonObject(m_fixture, ErrorKind::InvalidRecipe).value(u"edits"));
        QVERIFY(!recipeToJson({}, {}).contains(u"edits"));
        QVERIFY(!flagsSuffice({.edits = {Simplify()}}));
    }

    void mistakesAreNamedWithTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("edits");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* edits, const char* message) {
            QTest::newRow(edits) << QByteArray(edits) << QString::fromUtf8(message);
        };
        row(R"({"simplify": true})", "a list in square brackets");
        row(R"(["simplify"])", "At edits[0]:");
        row(R"([{}])", "exactly one of");
        row(R"([{"simplify": true, "add_output": "a"}])", "exactly one of");
        row(R"([{"simplify": true}, {"renam": {}}])", "Did you mean “rename”?");
        row(R"([{"simplify": false}])", "At edits[0].simplify:");
        row(R"([{"cut": {}}])", "A cut needs");
        row(R"([{"cut": {"outputs": ["a", ""]}}])", "At edits[0].cut.outputs[1]:");
        row(R"([{"rename": {"a": 1}}])", "At edits[0].rename.a:");
        row(R"([{"input_shapes": {"x": [1, "4"]}}])", "At edits[0].input_shapes.x[1]:");
        row(R"([{"input_shapes": {"x": [-1]}}])", "a whole number");
        row(R"([{"input_shapes": {}}])", "one name or more");
    }

    void mistakesAreNamedWithTheirPlace()
    {
        QFETCH(const QByteArray, edits);
        QFETCH(const QString, message);
        const QJsonObject json = QJsonDocument::fromJson(R"({"format_version": 1, "edits": )" + edits + '}').object();
        const std::optional<Error> error = errorFrom([&] { recipeFromJson(json, {}, u"r.json"_s); });
        QVERIFY(error && error->kind() == ErrorKind::InvalidRecipe);
        QVERIFY2(error->text().contains(message), error->what());
    }

    void aCommentStaysWithItsEdit()
    {
        const RunFolder folder;
        folder.write(u"r.json"_s, R"({"format_version": 1, "edits": [{"simplify": true, "comment": "goes"},
            {"add_output": "a", "comment": "moves"}, {"add_output": "r"}]})");
        const QString path = folder.path(u"r.json"_s);
        Recipe recipe = loadRecipe(path);
        removeEdit(recipe, 0);
        saveRecipe(recipe, path, path);
        QVERIFY(loadRecipe(path) == recipe);
        QCOMPARE(readJsonObject(path, ErrorKind::InvalidRecipe).value(u"edits")[0][u"comment"].toString(), u"moves"_s);
        QVERIFY(!folder.read(u"r.json"_s).contains("goes"));
    }

    void settingsAndLaterEditsFollowARenaming()
    {
        Recipe plain;
        plain.data.inputShapes = {{"a", {1}}, {"b", {2}}};
        plain.data.preprocessing["a"].preset = u"unit"_s;
        plain.taskChoice.classAxes["y"] = 1;
        plain.settings.rules = {{.match = u"y"_s}, {Rule::Selector::OperatorType, u"y"_s}};
        Recipe recipe = plain;
        appendEdit(recipe, RenameValues{{{"a", "b"}, {"b", "a"}, {"y", "out"}}});
        QCOMPARE(recipe.data.inputShapes, Shapes({{"a", {2}}, {"b", {1}}}));
        QVERIFY(recipe.data.preprocessing.contains("b") && recipe.taskChoice.classAxes.contains("out"));
        QCOMPARE(recipe.settings.rules[0].match + recipe.settings.rules[1].match, u"outy"_s);

        appendEdit(recipe, CutGraph{{"b"}, {"out"}});
        appendEdit(recipe, RenameValues{{{"out", "scores"}}});
        removeEdit(recipe, 0);
        appendEdit(plain, CutGraph{{"a"}, {"y"}});
        appendEdit(plain, RenameValues{{{"y", "scores"}}});
        QVERIFY(recipe == plain);
    }

    void aPicturesSizeAndItsInputsShapeAreOne()
    {
        const Model model = pictureModel("N,H,W,3");
        DataOptions data{.preprocessing = {{"", {.size = QSize(40, 30)}}}};
        QCOMPARE(runShapes(model, data), Shapes({{"x", {-1, 30, 40, 3}}}));

        setRunShape(data, model, "x", {1, 16, 24, 3});
        QCOMPARE(resolvePreprocessing(model, data).at("x").size, QSize(24, 16));
        const DataOptions before = data;
        QVERIFY(errorFrom([&] { setRunShape(data, model, "x", {1, 16, 24, 4}); }) && data == before);

        const Model higher = pictureModel("N,64,W,3");
        fitRunShapes(data, higher);
        QCOMPARE(runShapes(higher, data), Shapes({{"x", {1, 64, 24, 3}}}));
        QCOMPARE(resolvePreprocessing(higher, data).at("x").size, QSize(24, 64));

        setRunShape(data, higher, "x", {});
        QVERIFY(runShapes(higher, data).empty());

        const Preprocessing inProportion{.size = QSize(32, 32), .resize = ResizeMode::ShortestSide};
        QVERIFY(runShapes(model, {.preprocessing = {{"", inProportion}}}).empty());
    }

    void inputsThatShareADimensionAreRunAtOneSize()
    {
        const Model model =
            modelFromText("g (float[N,T] a, float[N,T] b, float[N,K] c) => (float[N,T] y) { y = Add(a, b) }");
        DataOptions data;
        setRunShape(data, model, "a", {2, 9});
        QCOMPARE(data.inputShapes, Shapes({{"a", {2, 9}}, {"b", {2, 9}}}));
        setRunShape(data, model, "c", {3, 5});
        QCOMPARE(data.inputShapes, Shapes({{"a", {3, 9}}, {"b", {3, 9}}, {"c", {3, 5}}}));
        setRunShape(data, model, "b", {});
        QVERIFY(data.inputShapes.empty());
    }

    void aRunIsOfTheEditedModel()
    {
        const RunFolder folder;
        const Recipe recipe = cutRecipe(folder);
        runQuantization(recipe, folder.path(u"out"_s), {});
        const BundlePtr made = loadBundle(folder.path(u"out"_s));
        const RunResult& result = made->result;
        QVERIFY(made->recipe.edits == recipe.edits);
        QCOMPARE(loadModel(result.quantizedModel.path).graph.outputs, std::vector<std::string>{"features"});
        QVERIFY(result.parity->figure("sqnr") > 25);
        QVERIFY(result.edits.size() == 2 && result.edits[0].outputsEqual);
        QVERIFY(result.edits[1].description.english().contains(u"features"));

        saveEditedModel(loadRecipeModel(recipe, {}), folder.path(u"cut.onnx"_s));
        const ModelFileFacts file = factsOfFiles({recipe.modelPath}, {});
        QCOMPARE(result.floatModel.sizeBytes, QFileInfo(folder.path(u"cut.onnx"_s)).size());
        QCOMPARE(result.floatFileBytes(), file.sizeBytes);
        QCOMPARE(result.floatModel.sha256, file.sha256);

        Recipe judged = made->recipe;
        judged.evaluationPath = folder.path(u"evaluation.npy"_s);
        for (const BundlePtr& again : {runRecheck(*made, judged, folder.path(u"again"_s), {}),
                                       runComparison(judged, result.quantizedModel.path, {}, {})}) {
            QCOMPARE(again->result.parity->samples, 24);
            QVERIFY(again->result.parity->figure("sqnr") > 25);
            QCOMPARE(again->result.edits.size(), 2U);
            QCOMPARE(again->result.floatModel.sizeBytes, result.floatModel.sizeBytes);
        }
    }

    void anEditThatDoesNotApplyWritesNothing()
    {
        const RunFolder folder;
        Recipe recipe = cutRecipe(folder);
        recipe.edits.emplace_back(AddOutput{"nowhere"});
        const auto before = folder.snapshot();
        const std::optional<Error> error = errorFrom([&] { runQuantization(recipe, folder.path(u"out"_s), {}); });
        QVERIFY(error && error->text().contains(u"nowhere"));
        QVERIFY(folder.snapshot() == before);
    }
};

QTEST_GUILESS_MAIN(TestRecipeEdits)
#include "tst_recipe_edits.moc"
