#include "core/backend/backend.h"
#include "core/bundle/bundle.h"
#include "core/plan/groups.h"
#include "core/run/inspection.h"
#include "tests/support/models.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/document.h"
#include "ui/graph/patterns_panel.h"

#include <QJsonArray>
#include <QLabel>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

bool says(const QWidget& panel, QStringView words)
{
    return std::ranges::any_of(panel.findChildren<QLabel*>(), [&](const QLabel* label) {
        return !label->isHidden() && label->text().contains(words);
    });
}

bool shows(const Document& document, GroupBasis basis, GroupKind kind)
{
    const auto groups = document.plan.groups();
    return groups && groups->basis == basis && groups->groups.at(0).kind == kind;
}

} // namespace

class TestShownPatterns : public QObject {
    Q_OBJECT

    std::optional<PrivateHome> m_home;
    QString m_model;

private slots:
    void init()
    {
        m_home.emplace();
        m_model = m_home->path(u"model.onnx"_s);
        saveModel(modelFromText("g (float[1,16,8,8] x, float[16,16,3,3] w) => (float[1,16,4,4] y) { c = Conv(x, w) "
                                "r = Relu(c) y = Conv(r, w) }",
                                {"w"}),
                  m_model);
    }

    void aChosenModeAndARunReplaceThePreview()
    {
        Document document;
        const PatternsPanel panel(document);
        document.openModel(m_model);
        QTRY_VERIFY(shows(document, GroupBasis::StaticPreview, GroupKind::IntegerKernel));
        QCOMPARE(document.plan.current()->mode, Mode::Weights);
        QVERIFY(says(panel, u"needs calibration samples"));

        document.runner.startRun();
        QTRY_VERIFY_WITH_TIMEOUT(shows(document, GroupBasis::Run, GroupKind::FloatFusion), 60'000);
        QVERIFY(!says(panel, u"needs calibration samples"));
        document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.mode = Mode::Static; });
        QTRY_VERIFY(shows(document, GroupBasis::Plan, GroupKind::IntegerKernel));
    }

    void aBrokenBackendFileLeavesAPlanAndRefusesARun()
    {
        Document document;
        const PatternsPanel panel(document);
        int complaints = 0;
        connect(&document.reporter, &Reporter::errorReported, this,
                [&](const Error& error) { complaints += error.kind() == ErrorKind::InvalidBackend ? 1 : 0; });
        const QString path = m_home->write(u"mine.json"_s, R"({"format_version": 1, "extends": )");
        document.recipe.edit({}, [&](Recipe& recipe) { recipe.settings.backend = path; });
        document.openModel(m_model);
        QTRY_VERIFY(document.plan.current());
        QCOMPARE(document.backend.current()->name, "ort-cpu");
        QCOMPARE(complaints, 1);
        QVERIFY(says(panel, u"nothing can be quantized"));

        document.runner.startRun();
        QTRY_COMPARE(complaints, 2);
        QVERIFY(!document.result.bundle());
        m_home->write(u"mine.json"_s, R"({"format_version": 1, "extends": "ort-cpu", "name": "mine"})");
        QTRY_VERIFY(!says(panel, u"nothing can be quantized"));
    }

    void anInspectionSaysWhichModeItsPatternsAreFor()
    {
        Recipe recipe{.modelPath = m_model};
        QJsonValue json = inspectionToJson(inspectModel(recipe));
        QCOMPARE(json[u"plan"][u"mode"], u"weights"_s);
        QCOMPARE(json[u"patterns_mode"], u"static"_s);
        QCOMPARE(json[u"patterns_need_samples"], true);
        QCOMPARE(json[u"patterns"].toArray().size(), 2);

        recipe.settings.mode = Mode::Weights;
        json = inspectionToJson(inspectModel(recipe));
        QCOMPARE(json[u"patterns_mode"], u"weights"_s);
        QCOMPARE(json[u"patterns_need_samples"], false);
        QCOMPARE(json[u"patterns"][0][u"kind"], u"float_fusion"_s);
    }

    void theSizesOfSamplesFuseNothing()
    {
        saveModel(modelFromText("g (float[N,4,8] x, float[8,8] w, float[8] b) => (float[N,4,8] y) { p = MatMul(x, w) "
                                "y = Add(p, b) }",
                                {"w", "b"}),
                  m_model);
        Recipe recipe{.modelPath = m_model};
        recipe.data.inputShapes["x"] = {1, 4, 8};
        const QJsonValue json = inspectionToJson(inspectModel(recipe));
        QCOMPARE(json[u"patterns"][0][u"name"], u"MatMul"_s);
        QCOMPARE(json[u"patterns"][1][u"kind"], u"recognised"_s);
    }

    void anInspectionSeesTheRecipesEdits()
    {
        const Recipe recipe{.modelPath = m_model, .edits = {CutGraph{.outputs = {"r"}}}};
        const QJsonValue json = inspectionToJson(inspectModel(recipe));
        QCOMPARE(json[u"model"][u"node_count"], 2);
        QCOMPARE(json[u"model"][u"outputs"][0][u"name"], u"r"_s);
    }
};

QTEST_MAIN(TestShownPatterns)
#include "tst_shown_patterns.moc"
