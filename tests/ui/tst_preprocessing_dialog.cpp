#include "core/bundle/bundle.h"
#include "tests/data/colour_classes.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/confirmed_preprocessing.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/settings/preprocessing_dialog.h"
#include "ui/settings/preprocessing_form.h"
#include "ui/settings/ranking_model.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int patience = 60'000;

/// A classifier of colours in a document, with the form that has the button.
struct Scene {
    PrivateHome home;
    Document document;
    std::optional<PreprocessingForm> form;

    bool open(const Preprocessing& truth, bool withData = true)
    {
        saveColourPictures(home.path({}));
        saveModel(colourClassifier(truth), home.path(u"m.onnx"_s));
        document.openModel(home.path(u"m.onnx"_s));
        if (!QTest::qWaitFor([&] { return !!document.model.source(); }, patience))
            return false;
        document.recipe.edit({}, [&](Recipe& recipe) {
            recipe.calibrationPath = withData ? home.path(u"photos"_s) : QString();
            recipe.settings.preset = Preset::Fast;
        });
        form.emplace(document, "x", true).show();
        return true;
    }

    /// Null unless the ranking ends.
    PreprocessingDialog* find()
    {
        auto* dialog = clickButton(*form, u"Find…"_s) ? form->findChild<PreprocessingDialog*>() : nullptr;
        if (!dialog)
            return nullptr;
        const QAbstractItemModelTester tester(dialog->findChild<QTreeView*>()->model());
        const auto ended = [&] {
            return !document.samples.isOpening() && dialog->findChild<QProgressBar*>()->isHidden();
        };
        return QTest::qWaitFor(ended, patience) ? dialog : nullptr;
    }
};

void pressEnterInList(const PreprocessingDialog& dialog)
{
    QTest::keyClick(dialog.findChild<QTreeView*>(), Qt::Key_Return);
}

} // namespace

class PreprocessingDialogTest : public QObject {
    Q_OBJECT

private slots:
    void enterConfirmsTheSuggestionUndoably()
    {
        Scene scene;
        const Preprocessing truth{.preset = u"caffe"_s};
        QVERIFY(scene.open(truth));
        const PreprocessingDialog* dialog = scene.find();
        QVERIFY(dialog);
        pressEnterInList(*dialog);
        QVERIFY(scene.document.recipe.current().data.preprocessing.at("") == truth);
        scene.document.recipe.undoStack()->undo();
        QVERIFY(scene.document.recipe.current().data.preprocessing.empty());
    }

    void confirmingARunsOwnGuessOnlyChecksAgain()
    {
        Scene scene;
        QVERIFY(scene.open({.preset = u"unit"_s}));
        const ResultState& result = scene.document.result;
        scene.document.runner.startRun();
        QTRY_VERIFY_WITH_TIMEOUT(result.bundle(), patience);
        QVERIFY(preprocessingDoubtOf(result.bundle()->result));

        const PreprocessingDialog* dialog = scene.find();
        QVERIFY(dialog);
        auto* list = dialog->findChild<QTreeView*>();
        const QModelIndex remarks = list->model()->index(0, PreprocessingRankingModel::Remarks);
        list->setCurrentIndex(list->model()->match(remarks, Qt::DisplayRole, u"in use"_s, 1, Qt::MatchContains).at(0));
        pressEnterInList(*dialog);
        QVERIFY(result.isStale() && !result.isModelStale());
        QTRY_VERIFY_WITH_TIMEOUT(!result.isStale(), patience);
        QVERIFY(!preprocessingDoubtOf(result.bundle()->result));
        QVERIFY(!scene.document.recipe.current().data.preprocessing.at("x").size);
    }

    void withoutDataItTakesTheTriedSample()
    {
        Scene scene;
        QVERIFY(scene.open({.preset = u"unit"_s}, false));
        PreprocessingDialog* dialog = scene.find();
        QVERIFY(dialog && visibleText(*dialog).contains(u"There are no pictures"));
        pressEnterInList(*dialog);
        QVERIFY(dialog->isVisible());
        delete dialog;

        auto& trial = scene.document.part<TrialState>();
        trial.tryData(scene.home.path(u"photos/3.png"_s));
        QTRY_VERIFY_WITH_TIMEOUT(trial.sample(), patience);
        dialog = scene.find();
        QVERIFY(dialog && visibleText(*dialog).contains(u"rests on only 1 picture"));
    }

    void theSizeLeadsToTheEditPage()
    {
        Scene scene;
        QVERIFY(scene.open({.preset = u"unit"_s}, false));
        const auto* line = fieldNamed<QWidget>(*scene.form, u"Size"_s);
        QVERIFY(visibleText(*line).contains(u"8×8"));
        const QSignalSpy requested(&scene.document, &Document::toolRequested);
        QVERIFY(clickButton(*scene.form, u"Change…"_s));
        QCOMPARE(requested.value(0).value(0).value<Tool>(), Tool::Edit);
    }
};

QTEST_MAIN(PreprocessingDialogTest)
#include "tst_preprocessing_dialog.moc"
