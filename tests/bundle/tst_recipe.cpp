#include "core/base/json_file.h"
#include "core/recipe/command_line.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace ql;
using namespace ql::test;

class TestRecipe : public QObject {
    Q_OBJECT

    const QString m_fixture = sourcePath(u"tests/fixtures/recipe/version-1.json"_s);
    QTemporaryDir m_folder;

    Recipe recipeFromBytes(const QByteArray& bytes)
    {
        writeFileAtomically(m_folder.filePath(u"recipe.json"_s), bytes);
        return loadRecipe(m_folder.filePath(u"recipe.json"_s));
    }

private slots:
    void versionOneOpens()
    {
        const Recipe recipe = loadRecipe(m_fixture);
        QCOMPARE(recipe.calibrationPath, QDir::cleanPath(sourcePath(u"tests/fixtures/calibration"_s)));
        QVERIFY(recipe.settings.backend.endsWith(u"fixtures/recipe/target.json"));
        QCOMPARE(recipe.data.preprocessing.at("").preset, u"imagenet"_s);
        QCOMPARE(recipe.data.preprocessing.at("image").size, QSize(320, 240));
        QCOMPARE(recipe.settings.defaults.smallestScale, 1.0 / 4096);
        QVERIFY(recipe.settings.rules.at(2) == exclusionRule(u"/head/*"_s));
        QVERIFY(recipe.settings.rules.at(3).settings.manualRange == Range(-0.1, 6));
        QCOMPARE(recipe.seed, 4'000'000'000U);
        QVERIFY(recipe.taskChoice.classAxes.at("logits") == -1 && !recipe.taskChoice.classAxes.at("boxes"));
    }

    void nothingIsLostInSaving()
    {
        const QDir folder = QFileInfo(m_fixture).absoluteDir();
        QCOMPARE(recipeToJson(loadRecipe(m_fixture), folder), readJsonObject(m_fixture, ErrorKind::InvalidRecipe));
        for (const Recipe& recipe : {loadRecipe(m_fixture), Recipe()}) {
            saveRecipe(recipe, m_folder.filePath(u"레시피 レシピ.json"_s));
            QVERIFY(loadRecipe(m_folder.filePath(u"레시피 レシピ.json"_s)) == recipe);
        }
    }

    void optionsForLabelsAndTextSurviveSaving()
    {
        Recipe recipe;
        recipe.data.labelColumn = u"kind"_s;
        recipe.data.labelOrder = LabelOrder::Plain;
        recipe.data.maxTokens = 256;
        QVERIFY(recipeFromJson(recipeToJson(recipe, {}), {}, {}) == recipe);
        QVERIFY(quantizeArguments(recipe, u"out"_s, {})
                    .join(u' ')
                    .contains(u"--label-column kind --label-order plain --max-tokens 256"));
    }

    void savingKeepsComments()
    {
        Recipe recipe = recipeFromBytes(R"({"format_version": 1, "comment": ["top", "two lines"], "$schema": "s.json",
            "thresholds": {"comment": "agreed", "min_agreement": 0.9},
            "preprocessing": {"comment": "as trained", "mean": 1},
            "input_shapes": {"comment": [1, 2]},
            "class_axes": {"comment": "none", "boxes": null},
            "rules": [{"node": "a", "comment": "goes"}, {"operator": "b", "comment": "moves"}, {"node": "b"}]})");
        recipe.thresholds = {};
        recipe.settings.rules.erase(recipe.settings.rules.begin());
        const QString path = m_folder.filePath(u"recipe.json"_s);
        for (int round = 0; round < 2; ++round) {
            saveRecipe(recipe, path, path);
            QVERIFY(loadRecipe(path) == recipe);
            const QJsonObject json = readJsonObject(path, ErrorKind::InvalidRecipe);
            QStringList comments{json[u"comment"][0].toString(), json[u"$schema"].toString()};
            for (const QJsonValue& part : {json[u"thresholds"], json[u"preprocessing"], json[u"class_axes"],
                                           json[u"rules"][0], json[u"rules"][1]})
                comments.append(part[u"comment"].toString());
            QCOMPARE(comments.join(u'|'), u"top|s.json|agreed|as trained|none|moves|"_s);
        }
    }

    void windowsEditorsChangeNothing()
    {
        const QString text = uR"({"format_version": 1,%1"model": "모델\\a.onnx"}%1)"_s.arg(u"\r\n"_s);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(recipeFromBytes(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text)).modelPath,
                     m_folder.filePath(u"모델/a.onnx"_s));
        }
        QCOMPARE(recipeFromBytes(text.toUtf8()).modelPath, m_folder.filePath(u"모델/a.onnx"_s));
    }

    void mistakesAreNamedWithTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* entries, const char* message) {
            QTest::newRow(entries) << QByteArray(entries) << QString::fromUtf8(message);
        };
        row(R"("presset": "fast")", "At presset: There is no such key. Did you mean “preset”?");
        row(R"("preset": "quick")", R"(At preset: The value is "quick", but must be one of: fast, balanced, best.)");
        row(R"("backend": "ort-cpo")", "Did you mean “ort-cpu”?");
        row(R"("rules": [{"node": "a"}, {"node": "b", "keep_float": "yes"}])", "At rules[1].keep_float:");
        row(R"("rules": [{"keep_float": true}])", "At rules[0]: A rule needs exactly one of");
        row(R"("defaults": {"activation_range": [127, 0]})", "the lower first");
        row(R"("defaults": {"activation_bits": 12})", "one of: 8, 16");
        row(R"("thresholds": {"min_agreement": 95})", "a number from 0 to 1");
        row(R"("preprocessing": {"*": {"std": 0}})", "At preprocessing.*.std:");
        row(R"("rules": [{"nod": "a"}])", "Did you mean “node”?");
        row(R"("rules": [null])", "At rules[0]: The value is null, but must be an object");
        row(R"("input_shapes": {"x": [1, null]})", "At input_shapes.x[1]: The value is null");
        row(R"("seed": 1.5)", "a whole number");
        row(R"("seed": 1,)", "Line 2, column 10: JSON allows no comma");
        row(R"("seed": 1, "seed": 2)", "Line 2, column 12: The key “seed” stands twice.");
        row(R"("model": "C:\data")", "Line 2, column 13: A backslash must be doubled.");
        row("// note", "Line 2, column 1: JSON has no comments.");
        row(R"("seed": 1 "verify": true)", "Line 2, column 11: A comma");
        row("\"model\": \"caf\xe9\"", "Line 2 is not UTF-8");
    }
    void mistakesAreNamedWithTheirPlace()
    {
        QFETCH(QByteArray, entries);
        QFETCH(QString, message);
        const std::optional<Error> error =
            errorFrom([&] { recipeFromBytes("{\"format_version\": 1,\n" + entries + "\n}"); });
        QVERIFY(error && error->kind() == ErrorKind::InvalidRecipe && error->file().endsWith(u"recipe.json"));
        QVERIFY2(error->text().contains(message), error->what());
    }

    void aNewerFormatIsRefused()
    {
        const std::optional<Error> error = errorFrom([&] { recipeFromBytes(R"({"format_version": 2, "new": 1})"); });
        QVERIFY(error && error->text().contains(u"newer QuantLens"));
    }

    void becomesACommandLine()
    {
        Recipe recipe{.modelPath = u"/my models/it's.onnx"_s,
                      .calibrationPath = u"/photos"_s,
                      .verify = false,
                      .mentionedOpLibraries = {u"/ops.so"_s}};
        recipe.data.preprocessing[""] = {.mean = {123.675, 116.28, 103.53}, .size = QSize(320, 240)};
        recipe.settings.preset = Preset::Fast;
        recipe.settings.minIntegerShare = 0.95;
        recipe.settings.rules = {exclusionRule(u"/head/*"_s)};
        recipe.settings.timings.rates.emplace();
        QVERIFY(flagsSuffice(recipe));
        QCOMPARE(
            shellCommand(quantizeArguments(recipe, u"out"_s, {})),
            uR"(quantlens quantize '/my models/it'\''s.onnx' --calibration /photos --mean 123.675,116.28,103.53 )"
            "--size 320x240 --preset fast --min-integer-share 0.95 --exclude '/head/*' --no-verify --output out"_s);

        QCOMPARE(shellCommand({u"it's\né"_s}), uR"(quantlens $'it\x27s\x0a\xc3\xa9')"_s);

        recipe.settings.techniques[Technique::Equalization] = false;
        QVERIFY(!flagsSuffice(recipe));
        QCOMPARE(quantizeArguments(recipe, u"out"_s, {}, u"r.json"_s).mid(2).join(u' '),
                 u"--recipe r.json --output out"_s);
    }
};

QTEST_GUILESS_MAIN(TestRecipe)
#include "tst_recipe.moc"
