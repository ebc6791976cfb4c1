// window_stalls MODEL DATA [PREPROCESSING]: the longest time for which the window's thread answers no event, while
// the model is opened, put through each tool of the workbench, quantized, looked at, printed and compared.

#include "tests/ui/support/window_driver.h"
#include "ui/document/edit_state.h"
#include "ui/document/trial_state.h"
#include "ui/graph/graph_browser.h"
#include "ui/inspector/survey_state.h"
#include "ui/inspector/value_state.h"
#include "ui/report/report.h"
#include "ui/results/result_tabs.h"
#include "ui/settings/preprocessing_dialog.h"
#include "ui/settings/preprocessing_finder.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"
#include "ui/status/job_status.h"
#include "ui/workbench/diff/diff_state.h"
#include "ui/workbench/profile/profile_state.h"
#include "ui/workbench/trial/answer_state.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProgressBar>

#include <cstdio>
#include <ctime>

namespace ql {
namespace {

double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Calls `begin` from the event loop, and times the gaps of a fast timer until `done` has held for long enough for
/// the panels to fill. The processor time tells the window's own work from a wait for a busy core.
void measureStalls(const QString& step, const std::function<void()>& begin, const std::function<bool()>& done)
{
    constexpr qint64 settleMilliseconds = 700;
    double longest = 0;
    double longestOwn = 0;
    double own = threadMilliseconds();
    QElapsedTimer gap;
    QElapsedTimer settled;
    QElapsedTimer whole;
    QEventLoop loop;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, static_cast<double>(gap.nsecsElapsed()) / 1e6);
        const double ownNow = threadMilliseconds();
        longestOwn = std::max(longestOwn, ownNow - std::exchange(own, ownNow));
        gap.start();
        if (!done())
            settled.start();
        else if (settled.hasExpired(settleMilliseconds))
            loop.quit();
    });
    for (QElapsedTimer* timer : {&gap, &settled, &whole})
        timer->start();
    QTimer::singleShot(0, &loop, begin);
    ticker.start(2);
    loop.exec();
    std::printf("| %s | %.1f | %.0f | %.0f |\n", qUtf8Printable(step),
                static_cast<double>(whole.elapsed() - settleMilliseconds) / 1e3, longest, longestOwn);
    std::fflush(stdout);
}

bool isAtRest(Application& app)
{
    Document& document = app.document();
    const auto* finder = app.window().findChild<PreprocessingDialog*>();
    return !app.opener.isBusy() && !document.model.isOpening() && !document.samples.isOpening()
        && document.runner.isIdle() && !GraphBrowser::of(document).isBusy()
        && !app.window().findChild<JobStatus*>()->isBusy() && !document.part<TrialState>().isPreparing()
        && !document.part<AnswerState>().isRunning() && !document.part<SurveyState>().isBusy()
        && !document.part<ValueState>().job().isRunning() && !document.part<ProfileState>().isMeasuring()
        && !document.part<DiffState>().isComparing() && !(finder && finder->findChild<QProgressBar*>()->isVisible());
}

/// The output of the node that does most work.
std::string heaviestValue(Document& document)
{
    const Body& body = GraphBrowser::of(document).structure()->bodies().front();
    const auto heaviest = std::ranges::max_element(body.costOfNode, {}, &Cost::macs);
    return body.graph->nodes.at(heaviest - body.costOfNode.begin()).output(0);
}

void measureToolStep(Application& app, const QString& step, Tool tool, const std::function<void()>& begin)
{
    measureStalls(
        step,
        [&] {
            emit app.document().toolRequested(tool);
            QTimer::singleShot(0, &app, begin);
        },
        [&] { return isAtRest(app); });
}

void measureToolsBeforeRun(Application& app)
{
    Document& document = app.document();
    const auto step = std::bind_front(measureToolStep, std::ref(app));
    step(u"Try a sample"_s, Tool::Try, [&] { document.part<TrialState>().goTo(TrialState::Source::Calibration); });
    step(u"Colour by range"_s, Tool::Try, [&] { GraphBrowser::of(document).colourBy(ColourMode::Range); });
    step(u"Show a value"_s, Tool::Try, [&] { document.selection.selectValue(heaviestValue(document)); });
    if (document.samples.calibration() && !document.samples.calibration()->preprocessing().empty()) {
        step(u"Find the preprocessing"_s, Tool::Try, [&] { findPreprocessing(document, &app.window()); });
        app.window().findChild<PreprocessingDialog*>()->reject();
    }
    step(u"Profile"_s, Tool::Profile, [&] { document.part<ProfileState>().measure(1); });
    step(u"Simplify"_s, Tool::Edit, [&] { document.part<EditState>().add(Simplify()); });
    step(u"Cut"_s, Tool::Edit, [&] { document.part<EditState>().add(CutGraph{.outputs = {heaviestValue(document)}}); });
    step(u"Diff with the unedited file"_s, Tool::Diff, [&] { document.part<DiffState>().compareWithUnedited(); });
    step(u"End the diff"_s, Tool::Diff, [&] { document.part<DiffState>().end(); });
    for (size_t edits = document.recipe.current().edits.size(); edits > 0; --edits)
        step(u"Undo an edit"_s, Tool::Edit, [&] { document.recipe.undoStack()->undo(); });
}

void measureToolsAfterRun(Application& app)
{
    Document& document = app.document();
    const auto step = std::bind_front(measureToolStep, std::ref(app));
    step(u"Try a sample beside int8"_s, Tool::Try,
         [&] { document.part<TrialState>().goTo(TrialState::Source::Calibration, 1); });
    step(u"Show a value beside int8"_s, Tool::Try, [&] { document.selection.selectValue(heaviestValue(document)); });
    step(u"Diff with the int8 model"_s, Tool::Diff, [&] { document.part<DiffState>().compareWithQuantized(); });
    step(u"End the diff"_s, Tool::Browse, [&] { document.part<DiffState>().end(); });
}

int measureWindow(const QString& model, const QString& data, const QString& preprocessing)
{
    const test::PrivateHome home;
    Application app;
    Document& document = app.document();
    bool failed = false;
    QObject::connect(&document.reporter, &Reporter::errorReported, &app, [&](const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        failed = true;
    });
    const auto idle = [&] { return isAtRest(app); };
    const auto drop = [&](const QString& path) { test::dropFiles(app.window(), {QFileInfo(path).absoluteFilePath()}); };

    std::puts("| Step | Seconds | Longest stall, ms | Longest work on the window's thread, ms |\n|---|---|---|---|");
    measureStalls(u"Show the window"_s, [] {}, idle);
    measureStalls(
        u"Open the model"_s, [&] { drop(model); }, [&] { return failed || (idle() && document.plan.current()); });
    document.recipe.edit({}, [&](Recipe& recipe) {
        recipe.data.preprocessing[{}].preset = preprocessing;
        recipe.settings.mode = Mode::Static;
        recipe.settings.preset = Preset::Fast;
    });
    measureStalls(u"Open the data"_s, [&] { drop(data); }, idle);
    if (failed)
        return 1;
    measureToolsBeforeRun(app);
    measureStalls(u"Quantize and verify"_s, [&] { document.runner.startRun(); }, idle);
    if (failed)
        return 1;

    measureToolsAfterRun(app);
    auto* tabs = app.window().findChild<ResultTabs*>();
    for (int tab = tabs->count() - 1; tab >= 0; --tab)
        measureStalls("Show "_L1 + tabs->tabText(tab), [&] { tabs->setCurrentIndex(tab); }, idle);
    const QString report = home.path(u"report.pdf"_s);
    measureStalls(
        u"Export the PDF"_s, [&] { app.exporter.exportReport(report, {}); },
        [&] { return failed || app.context.messages.find(BannerTopic::Saved) != nullptr; });
    measureStalls(
        u"Compare"_s, [&] { document.runner.startComparison(document.result.bundle()->result.quantizedModel.path); },
        idle);
    return failed ? 1 : 0;
}

} // namespace
} // namespace ql

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3) {
        std::fputs("usage: window_stalls MODEL DATA [PREPROCESSING]\n", stderr);
        return 2;
    }
    return ql::measureWindow(arguments[1], arguments[2], arguments.value(3));
}
