// graph_timer MODEL RESULT.json: times the graph view on a fully expanded model, for graph.py.

#include "core/base/json_file.h"
#include "ui/document/document.h"
#include "ui/graph/graph_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>

#include <algorithm>

using namespace ql;

namespace {

constexpr int layoutRuns = 5;
constexpr int timedFrames = 300;
constexpr QSize timedViewSize(1280, 800);

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double medianSeconds(int runs, const std::function<void(int)>& work)
{
    std::vector<double> seconds(runs);
    for (int run = 0; run < runs; ++run)
        seconds[run] = secondsOf([&] { work(run); });
    std::ranges::sort(seconds);
    return seconds[runs / 2];
}

void waitForScene(const GraphBrowser& browser)
{
    while (!browser.document().plan.groups() || !browser.scene() || browser.isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Pans from one end of the graph to the other.
double medianFrameSeconds(GraphView& view, double zoom)
{
    const GraphScene& scene = *view.picture().scene;
    QImage frame(view.size(), QImage::Format_RGB32);
    return medianSeconds(timedFrames, [&](int step) {
        const QRectF& node = scene.layout.nodes[scene.layout.nodes.size() * step / timedFrames];
        view.moveTo({node.center(), zoom}, GraphCamera::Motion::Jump);
        view.render(&frame);
    });
}

/// The same boxes and edges, for another program to lay out.
QJsonObject boxesAndEdges(const GraphScene& scene)
{
    QJsonArray boxes;
    for (const QRectF& node : scene.layout.nodes)
        boxes.append(QJsonArray{node.width(), node.height()});
    QJsonArray edges;
    for (const DiagramEdge& edge : scene.diagram.edges)
        edges.append(QJsonArray{edge.from, edge.to});
    return {{u"boxes"_s, boxes}, {u"edges"_s, edges}};
}

QJsonObject timeGraph(const QString& path)
{
    Document document;
    QObject::connect(&document.reporter, &Reporter::errorReported,
                     [](const Error& error) { qFatal("%s", error.what()); });
    GraphBrowser& browser = GraphBrowser::of(document);
    GraphView view(browser);
    view.resize(timedViewSize);
    view.show();

    const double opening = secondsOf([&] {
        document.openModel(path);
        waitForScene(browser);
        view.grab();
    });
    browser.expandAll();
    waitForScene(browser);

    const ScenePtr scene = browser.scene();
    QJsonObject result = boxesAndEdges(*scene);
    result[u"open_seconds"] = opening;
    result[u"layout_seconds"] = medianSeconds(layoutRuns, [&](int) { makeScene(*scene); });
    result[u"frame_seconds"] = medianFrameSeconds(view, 1);
    result[u"far_frame_seconds"] = medianFrameSeconds(view, 0.2);
    // Counts what read() brought in. Mapped pages show in the peak memory, which the caller measures.
    QFile io(u"/proc/self/io"_s);
    if (io.open(QIODevice::ReadOnly))
        result[u"bytes_read"] = io.readLine().split(' ').value(1).trimmed().toLongLong();
    return result;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        qFatal("Usage: graph_timer MODEL RESULT.json");
    writeJsonFile(arguments[2], timeGraph(arguments[1]), QJsonDocument::Compact);
    return 0;
}
