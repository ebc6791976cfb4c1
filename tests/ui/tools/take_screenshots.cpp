// The manual's pictures of the window, taken from real runs. See scripts/screenshots.

#include "core/base/json_file.h"
#include "tests/support/paths.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/preferences.h"
#include "ui/results/result_tabs.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/shell/results_pane.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTest>

namespace ql {
namespace {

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

/// Without `languageModel`, its picture stays as it is.
int takeScreenshots(const QString& languageModel)
{
    const test::PrivateHome home;
    writePreference(Preference::Language, u"en"_s);
    Application app;
    Document& document = app.document();
    MainWindow& window = app.window();
    const auto take = [&](const QString& name) {
        // Panels fill, and the graph glides, after the step that caused it.
        QTest::qWait(2000);
        test::saveScreenshot(window, name);
    };
    app.appearance.choose(ThemeChoice::Light);
    window.resize(1440, 900);

    app.opener.tryExample();
    if (!QTest::qWaitFor([&] { return document.result.bundle() != nullptr; }, 600'000))
        return 1;
    take(u"window"_s);

    emit document.toolRequested(Tool::Try);
    window.findChild<ResultsPane*>()->setFolded(true);
    const std::vector<Node>& nodes = document.model.current()->graph.nodes;
    document.selection.selectValue(std::ranges::find(nodes, "Relu", &Node::op)->output(0));
    take(u"trying"_s);
    emit document.toolRequested(Tool::Browse);

    const std::vector<LayerFigures>& layers = document.result.bundle()->analysis.layers;
    document.selection.reveal(layers.at(layersWorstFirst(layers).at(0)).nodes);
    window.findChild<ResultTabs*>()->showPanel(ResultTabs::Panel::Activations);
    app.appearance.choose(ThemeChoice::Dark);
    take(u"window-dark"_s);

    // With the default preset no sample differs.
    document.recipe.edit({}, [](Recipe& recipe) { recipe.settings.preset = Preset::Fast; });
    document.runner.startRun();
    if (!QTest::qWaitFor([&] { return document.runner.isIdle(); }, 600'000))
        return 1;
    app.appearance.choose(ThemeChoice::Light);
    window.findChild<ResultTabs*>()->showPanel(ResultTabs::Panel::Outputs);
    take(u"outputs"_s);
    if (!QFileInfo::exists(languageModel))
        return 0;

    document.openModel(languageModel);
    if (!QTest::qWaitFor([&] { return document.plan.isForDecoder(); }, 600'000))
        return 1;
    document.recipe.edit({}, [&](Recipe& recipe) {
        recipe = {.modelPath = recipe.modelPath, .evaluationPath = home.write(u"prompts.jsonl"_s, chatPrompts())};
    });
    document.runner.startRun();
    if (!QTest::qWaitFor([&] { return document.result.bundle() != nullptr; }, 600'000))
        return 1;
    window.findChild<ResultTabs*>()->showPanel(ResultTabs::Panel::Outputs);
    take(u"generation"_s);
    return 0;
}

} // namespace
} // namespace ql

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return ql::takeScreenshots(QApplication::arguments().value(1));
}
