// window_stalls MODEL DATA [PREPROCESSING]: the longest time for which the window's thread answers no event, while
// the model is opened, quantized, looked at, printed and compared.

#include "tests/ui/support/window_driver.h"
#include "ui/report/report.h"
#include "ui/results/result_tabs.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>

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
    const auto idle = [&] { return !app.opener.isBusy() && !document.samples.isOpening() && document.runner.isIdle(); };
    const auto drop = [&](const QString& path) { test::dropFiles(app.window(), {QFileInfo(path).absoluteFilePath()}); };

    std::puts("| Step | Seconds | Longest stall, ms | Longest work on the window's thread, ms |\n|---|---|---|---|");
    measureStalls(u"Show the window"_s, [] {}, idle);
    measureStalls(
        u"Open the model"_s, [&] { drop(model); }, [&] { return failed || (idle() && document.plan.current()); });
    document.recipe.edit({}, [&](Recipe& recipe) { recipe.data.preprocessing[{}].preset = preprocessing; });
    measureStalls(u"Open the data"_s, [&] { drop(data); }, idle);
    measureStalls(u"Quantize and verify"_s, [&] { document.runner.startRun(); }, idle);
    if (failed)
        return 1;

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
