// The manual's pictures of the window, taken from real runs. See scripts/screenshots.

#include "core/base/json_file.h"
#include "core/data/labels/coco_categories.h"
#include "tests/support/paths.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/preferences.h"
#include "ui/document/trial_state.h"
#include "ui/results/result_tabs.h"
#include "ui/shell/application.h"
#include "ui/shell/dock_area.h"
#include "ui/shell/main_window.h"
#include "ui/shell/results_pane.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QJsonDocument>
#include <QTest>

namespace ql {
namespace {

constexpr QSize usualSize(1440, 900);

void waitUntil(const std::function<bool()>& isDone)
{
    if (!QTest::qWaitFor(isDone, 900'000))
        qFatal("The window did not get ready for its picture.");
}

/// Panels fill, and the graph glides, after the step that caused it.
void settle()
{
    QTest::qWait(2000);
}

struct EnglishHome : test::PrivateHome {
    EnglishHome() { writePreference(Preference::Language, u"en"_s); }
};

/// The benchmark's requests, in SmolLM2's chat form.
QByteArray chatPrompts()
{
    QByteArray lines;
    const QJsonValue prompts =
        readJsonObject(test::sourcePath(u"benchmarks/language_prompts.json"_s), ErrorKind::CannotRead)
            .value(u"prompts");
    for (const QJsonValue prompt : prompts.toArray()) {
        const QString turn =
            u"<|im_start|>user\n%1<|im_end|>\n<|im_start|>assistant\n"_s.arg(prompt[u"request"].toString());
        lines += QJsonDocument(QJsonObject{{u"prompt"_s, turn}}).toJson(QJsonDocument::Compact) + '\n';
    }
    return lines;
}

/// A folder with the start of a shared set, which keeps the run short.
QString firstPhotographs(const test::PrivateHome& home, const QString& set, qsizetype count)
{
    const QDir all(test::sharedPath(u"photos/"_s + set));
    const QDir few(home.path(set));
    few.mkpath(u"."_s);
    for (const QString& name : all.entryList(QDir::Files, QDir::Name).mid(0, count))
        QFile::copy(all.filePath(name), few.filePath(name));
    return few.path();
}

/// A window of its own for each series, so that none inherits another's layout or data.
struct Studio {
    explicit Studio(QSize size)
    {
        app.appearance.choose(ThemeChoice::Light);
        window.resize(size);
    }

    void quantize() const
    {
        document.runner.startRun();
        waitUntil([this] { return document.runner.isIdle(); });
        if (!document.result.bundle())
            qFatal("The run gave no result.");
    }

    void showPanel(ResultTabs::Panel panel) const { window.findChild<ResultTabs*>()->showPanel(panel); }

    void showTryPage() const
    {
        emit document.toolRequested(Tool::Try);
        window.findChild<ResultsPane*>()->setFolded(true);
    }

    const Node& node(std::string_view op, int skipped = 0) const
    {
        for (const Node& each : document.model.current()->graph.nodes) {
            if (each.op == op && skipped-- == 0)
                return each;
        }
        qFatal("The model lacks the node that its picture shows.");
    }

    void take(const QString& name) const
    {
        settle();
        test::saveScreenshot(window, name);
    }

    EnglishHome home;
    Application app;
    Document& document = app.document();
    MainWindow& window = app.window();
};

void takeExample()
{
    Studio studio(usualSize);
    Document& document = studio.document;
    studio.app.opener.tryExample();
    waitUntil([&] { return document.result.bundle() != nullptr; });
    studio.take(u"window"_s);

    studio.showTryPage();
    // The first layers stay in float, where both models have the same values.
    document.selection.selectValue(studio.node("Relu", 2).output(0));
    studio.take(u"trying"_s);
    emit document.toolRequested(Tool::Browse);

    const std::vector<LayerFigures>& layers = document.result.bundle()->analysis.layers;
    document.selection.reveal(layers.at(layersWorstFirst(layers).at(0)).nodes);
    studio.showPanel(ResultTabs::Panel::Activations);
    studio.app.appearance.choose(ThemeChoice::Dark);
    studio.take(u"window-dark"_s);

    // The default preset leaves hardly a sample that differs.
    document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.preset = Preset::Fast; });
    studio.quantize();
    studio.app.appearance.choose(ThemeChoice::Light);
    studio.showPanel(ResultTabs::Panel::Outputs);
    studio.take(u"outputs"_s);
}

/// The README shrinks this picture, so its window is small and the photograph gets the inspector's room.
void takeDetector(const QString& model)
{
    Studio studio({1260, 770});
    Document& document = studio.document;
    document.openModel(model);
    waitUntil([&] { return document.model.current() != nullptr; });
    document.recipe.edit({}, [&](Recipe& recipe) {
        recipe.calibrationPath = firstPhotographs(studio.home, u"calibration"_s, 48);
        recipe.evaluationPath = firstPhotographs(studio.home, u"evaluation"_s, 200);
        recipe.data.preprocessing[""].preset = u"yolox"_s;
        recipe.data.classNamesPath = studio.home.write(u"coco.txt"_s, cocoClassNames().join(u'\n').toUtf8());
    });
    studio.quantize();

    // The pages that show the picture credit this photograph.
    const QString photograph = studio.home.path(u"pelicans.jpg"_s);
    QFile::copy(test::sharedPath(u"photos/evaluation/542c07e8bf8e283c.jpg"_s), photograph);
    document.part<TrialState>().tryFiles({photograph});
    studio.showTryPage();
    auto* docks = studio.window.findChild<DockArea*>();
    docks->findChild<QDockWidget*>(u"details"_s)->hide();
    settle();
    docks->resizeDocks({docks->findChild<QDockWidget*>(u"navigation"_s)}, {600}, Qt::Horizontal);
    settle();
    emit document.selection.revealRequested({studio.node("MaxPool", 1).id});
    studio.take(u"detector"_s);
}

void takeLanguageModel(const QString& model)
{
    Studio studio(usualSize);
    Document& document = studio.document;
    document.openModel(model);
    waitUntil([&] { return document.plan.isForDecoder(); });
    document.recipe.edit(
        {}, [&](Recipe& recipe) { recipe.evaluationPath = studio.home.write(u"prompts.jsonl"_s, chatPrompts()); });
    studio.quantize();
    studio.showPanel(ResultTabs::Panel::Outputs);
    studio.take(u"generation"_s);
}

/// The arguments are the language model, and then the series to take; all of them where none is named.
void takeScreenshots(const QStringList& arguments)
{
    const QStringList named = arguments.mid(1);
    const auto isWanted = [&](const QString& series) { return named.isEmpty() || named.contains(series); };
    const auto takeWith = [&](const QString& series, const QString& model, const auto& take) {
        if (!isWanted(series))
            return;
        if (QFileInfo::exists(model))
            take(model);
        else
            QTextStream(stderr) << "Skipped " << series << ": there is no " << model << '\n';
    };
    if (isWanted(u"example"_s))
        takeExample();
    takeWith(u"detector"_s, test::sharedPath(u"models/yolox_nano.onnx"_s), takeDetector);
    takeWith(u"language"_s, arguments.value(0), takeLanguageModel);
}

} // namespace
} // namespace ql

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    ql::takeScreenshots(QApplication::arguments().mid(1));
}
