#include "core/scheme/plan.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/ui/support/screenshot.h"
#include "ui/document/document.h"
#include "ui/draw/theme.h"
#include "ui/rules/backend_panel.h"
#include "ui/rules/node_actions.h"
#include "ui/rules/rule_dialog.h"
#include "ui/rules/rules_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeView>
#include <QUndoStack>

using namespace ql;
using namespace ql::test;

namespace {

template <typename Field> Field* fieldCalled(QWidget& parent, QStringView name)
{
    const QList<Field*> fields = parent.findChildren<Field*>();
    return fields.value(std::ranges::find(fields, name, &Field::accessibleName) - fields.begin());
}

QAction* actionCalled(const QList<QAction*>& actions, QStringView text)
{
    const auto isIt = [&](const QAction* action) { return action->iconText().startsWith(text); };
    return actions.value(std::ranges::find_if(actions, isIt) - actions.begin());
}

QString allLabels(const QWidget& widget)
{
    QString text;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        text += label->text() + u'\n';
    return text;
}

void typeInto(QLineEdit* field, const QString& text)
{
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Tab);
}

void pictureInBothThemes(QWidget& widget, const QString& name)
{
    for (const bool dark : {true, false}) {
        QApplication::setPalette(dark ? darkPalette() : lightPalette());
        QApplication::processEvents();
        saveScreenshot(widget, name + (dark ? u"-dark"_s : QString()));
    }
}

} // namespace

class TestBackendPanels : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_document = std::make_unique<Document>();
        m_document->openModel(sourcePath(u"resources/examples/custom-backend/model.onnx"_s));
        QTRY_VERIFY(m_document->plan.current());
        m_document->recipe.edit({}, [](Recipe& recipe) { recipe.settings.mode = Mode::Static; });
        QTRY_COMPARE(m_document->plan.current()->mode, Mode::Static);
    }

    void cleanup() { m_document.reset(); }

    void thePanelShowsTheRulesAndTheirUses()
    {
        BackendPanel panel(*m_document);
        panel.resize(330, 620);
        panel.show();
        auto* view = panel.findChild<QTreeView*>();
        const QAbstractItemModelTester tester(view->model());
        QCOMPARE(view->model()->index(0, 0).data().toString(), u"conv"_s);
        QCOMPARE(view->model()->index(0, 2).data().toString(), u"1"_s);
        QVERIFY(allLabels(panel).contains(u"Weights int8 -127..127, symmetric, per channel"));
        pictureInBothThemes(panel, u"backend-panel"_s);
        QTest::keyClick(view, Qt::Key_Enter);
        QCOMPARE(m_document->selection.nodes(), std::vector({idOf("convolved"), idOf("rectified")}));

        useExampleBackend();
        QTRY_COMPARE(view->model()->rowCount(), 2);
        QVERIFY(allLabels(panel).contains(u"uint8 0..255, scale ≥ 0.0002441"));
    }

    void theMenuKeepsAGroupInFloatAndReleasesIt()
    {
        trigger("rectified", u"Keep in Float");
        QTRY_COMPARE(reasonOf("convolved"), "excluded");
        trigger("convolved", u"Keep in Float");
        QTRY_COMPARE(reasonOf("rectified"), "quantized");
        QVERIFY(rules().empty());
        m_document->recipe.undoStack()->undo();
        QTRY_COMPARE(reasonOf("rectified"), "excluded");
    }

    void weightsOnlyAndFloatTakeEachOthersPlace()
    {
        const auto precision = [this] { return m_document->plan.current()->nodes.at(idOf("convolved")).precision; };
        trigger("convolved", u"Keep in Float");
        QTRY_COMPARE(precision(), Precision::Float);
        trigger("convolved", u"Weights Only");
        QTRY_COMPARE(precision(), Precision::WeightsOnly);
        trigger("convolved", u"Weights Only");
        QTRY_COMPARE(precision(), Precision::Int8);
        QVERIFY(rules().empty());
    }

    void releasingANodeOverrulesAWiderRule()
    {
        m_document->recipe.applyRules({}, {{Rule::Selector::NamePattern, u"*"_s, {.keepFloat = true}}});
        QTRY_COMPARE(reasonOf("convolved"), "excluded");
        trigger("convolved", u"Keep in Float");
        QTRY_COMPARE(reasonOf("convolved"), "quantized");
        QCOMPARE(reasonOf("product"), "excluded");
        trigger("convolved", u"Reset Settings");
        QCOMPARE(rules().size(), 1U);
    }

    void theMenuOffersTheFix()
    {
        useExampleBackend();
        QTRY_COMPARE(reasonOf("convolved"), "constraint");
        trigger("convolved", u"Set the smallest scale");
        QTRY_COMPARE(reasonOf("convolved"), "quantized");
    }

    void theDialogShowsWhatFollowsAndCancelUndoesIt()
    {
        QWidget window;
        editNodeSettings(*m_document, {idOf("convolved")}, &window);
        auto* dialog = window.findChild<RuleDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        typeInto(fieldCalled<QLineEdit>(*dialog, u"Output range"), u"0..2.5"_s);
        QVERIFY(rules().at(0).settings.manualRange == (Range{0, 2.5}));
        typeInto(fieldCalled<QLineEdit>(*dialog, u"Activation integers"), u"0..1023"_s);
        QTRY_VERIFY(allLabels(*dialog).contains(u"set to 0..1023, and ort-cpu allows 0..255"));
        pictureInBothThemes(*dialog, u"node-settings"_s);

        auto* unfinished = fieldCalled<QLineEdit>(*dialog, u"Percentile");
        unfinished->setFocus();
        QTest::keyClicks(unfinished, u"99"_s);
        QTest::keyClick(unfinished, Qt::Key_Escape);
        QVERIFY(rules().empty());
    }

    void rulesAreAddedMarkedMovedAndRemoved()
    {
        RulesPanel panel(*m_document);
        panel.resize(330, 260);
        panel.show();
        auto* view = panel.findChild<QTreeView*>();
        const QAbstractItemModelTester tester(view->model());
        m_document->recipe.applyRules({}, {{Rule::Selector::NamePattern, u"*head*"_s, {.keepFloat = true}}});

        actionCalled(view->actions(), u"Add Rule")->trigger();
        auto* dialog = panel.findChild<RuleDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        auto* calibration = fieldCalled<QComboBox>(*dialog, u"Calibration");
        QVERIFY(!calibration->isEnabled());
        typeInto(fieldCalled<QLineEdit>(*dialog, u"Matches"), u"Convolution"_s);
        QTRY_VERIFY(allLabels(*dialog).contains(u"matches no node"));
        QTest::keyClick(calibration, Qt::Key_Down);
        typeInto(fieldCalled<QLineEdit>(*dialog, u"Matches"), u"MatMul"_s);
        pictureInBothThemes(*dialog, u"rule-dialog"_s);
        dialog->accept();
        QVERIFY(rules().at(1)
                == (Rule{Rule::Selector::OperatorType, u"MatMul"_s, {.method = CalibrationMethod::MinMax}}));

        QTRY_COMPARE(view->model()->index(1, 2).data().toString(), u"1"_s);
        QVERIFY(view->model()->index(0, 2).data(Qt::DecorationRole).isValid());
        QVERIFY(!view->model()->index(1, 2).data(Qt::DecorationRole).isValid());
        pictureInBothThemes(panel, u"rules-panel"_s);

        view->setCurrentIndex(view->model()->index(1, 0));
        actionCalled(view->actions(), u"Move Up")->trigger();
        actionCalled(view->actions(), u"Remove Rule")->trigger();
        QCOMPARE(rules().size(), 1U);
        QCOMPARE(rules().at(0).match, u"*head*"_s);
        m_document->recipe.undoStack()->undo();
        QCOMPARE(rules().at(0).match, u"MatMul"_s);
        QCOMPARE(view->model()->rowCount(), 2);
    }

private:
    NodeId idOf(std::string_view output) const { return nodeWriting(*m_document->model.current(), output).id; }
    std::string reasonOf(std::string_view output) const
    {
        return m_document->plan.current()->nodes.at(idOf(output)).reason.kind;
    }
    const std::vector<Rule>& rules() const { return m_document->recipe.current().settings.rules; }

    void useExampleBackend()
    {
        m_document->recipe.edit({}, [](Recipe& recipe) {
            recipe.settings.backend = sourcePath(u"resources/examples/custom-backend/backend.json"_s);
        });
    }

    void trigger(std::string_view output, QStringView entry)
    {
        QMenu menu;
        addNodeSettingsActions(menu, *m_document, {idOf(output)});
        QAction* action = actionCalled(menu.actions(), entry);
        QVERIFY(action);
        action->trigger();
    }

    std::unique_ptr<Document> m_document;
};

QTEST_MAIN(TestBackendPanels)
#include "tst_backend_panels.moc"
