#include "core/recipe/command_line.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

class TestWeightBitsFlag : public QObject {
    Q_OBJECT

    RunFolder m_folder;

private slots:
    void initTestCase()
    {
        saveModel(modelFromText("g (float[2,64] x, float[64,64] w) => (float[2,64] y) { y = MatMul(x, w) }", {"w"}),
                  m_folder.path(u"layer.onnx"_s));
        m_folder.write(u"dynamic.json"_s, R"({"format_version": 1, "mode": "dynamic", "min_integer_share": 0.5})");
        m_folder.write(u"four.json"_s, R"({"format_version": 1, "mode": "weights", "defaults": {"weight_bits": 4}})");
        m_folder.write(u"rule.json"_s, R"({"format_version": 1, "rules": [{"node": "y", "weight_bits": 4}]})");
        m_folder.write(u"six.json"_s, R"({"format_version": 1, "defaults": {"weight_bits": 6}})");
    }

    void flagsAndRecipesChooseTheForm_data()
    {
        QTest::addColumn<QString>("form");
        QTest::newRow("--weight-bits 8") << "MatMulNBits 8";
        QTest::newRow("--weight-bits 8 --mode dynamic") << "MatMulInteger 0";
        QTest::newRow("--recipe dynamic.json --weight-bits 4") << "MatMulNBits 4";
        QTest::newRow("--recipe four.json --mode dynamic") << "MatMulInteger 0";
        QTest::newRow("--recipe four.json --min-integer-share 0.5") << "MatMulInteger 0";
        QTest::newRow("--recipe rule.json") << "MatMulNBits 4";
    }
    void flagsAndRecipesChooseTheForm()
    {
        QFETCH(QString, form);
        const ProgramResult result = m_folder.run(u"quantize layer.onnx --no-verify --force --output out "_s
                                                  + QString::fromUtf8(QTest::currentDataTag()));
        QL_COMPARE_STATUS(result, 0);
        const Model written = loadModel(m_folder.path(u"out/model.onnx"_s));
        const auto product =
            std::ranges::find_if(written.graph.nodes, [](const Node& node) { return node.op.starts_with("MatMul"); });
        QVERIFY(product != written.graph.nodes.end());
        QCOMPARE(u"%1 %2"_s.arg(toQString(product->op)).arg(product->integer("bits", 0)), form);
    }

    void contradictionsAreRefused_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--activation-bits 12") << 2 << "--activation-bits cannot be";
        QTest::newRow("--backend qnn --mode weights") << 2 << "needs static quantization";
        QTest::newRow("--weight-bits 6") << 2 << "4, 8";
        QTest::newRow("--weight-bits 4 --mode dynamic") << 2 << "need 8-bit weights";
        QTest::newRow("--weight-bits 4 --min-integer-share 0.5") << 2 << "integer share";
        QTest::newRow("--weight-bits 4 --backend qnn") << 2 << "no form for weights in blocks";
        QTest::newRow("--recipe rule.json --backend xnnpack") << 2 << "no form for weights in blocks";
        QTest::newRow("--recipe six.json") << 1 << "one of: 4, 8";
    }
    void contradictionsAreRefused()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const auto before = m_folder.snapshot();
        const ProgramResult result =
            m_folder.run(u"quantize layer.onnx --output refused "_s + QString::fromUtf8(QTest::currentDataTag()));
        QL_COMPARE_STATUS(result, status);
        QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
        QVERIFY(m_folder.snapshot() == before);
    }

    void aStoredRecipeKeepsItsMeaning()
    {
        const Recipe recipe = loadRecipe(sourcePath(u"tests/fixtures/recipe/version-1-blocks.json"_s));
        QCOMPARE(recipe.data.pairColumn, u"passage"_s);
        QCOMPARE(recipe.data.newTokens, 12);
        QCOMPARE(recipe.settings.defaults.weightBits, 4);
        QCOMPARE(recipe.settings.rules.at(0).settings.weightBits, 8);
    }

    void theOptionsSurviveSavingAndBecomeFlags()
    {
        Recipe recipe;
        recipe.data.pairColumn = u"passage"_s;
        recipe.data.newTokens = 12;
        recipe.settings.defaults.weightBits = 4;
        QVERIFY(recipeFromJson(recipeToJson(recipe, {}), {}, {}) == recipe);
        QVERIFY(flagsSuffice(recipe));
        QVERIFY(quantizeArguments(recipe, u"out"_s, {})
                    .join(u' ')
                    .contains(u"--pair-column passage --new-tokens 12 --weight-bits 4"));
    }
};

QTEST_GUILESS_MAIN(TestWeightBitsFlag)
#include "tst_weight_bits_flag.moc"
