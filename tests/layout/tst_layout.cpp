#include "core/layout/layout.h"
#include "core/layout/spatial_index.h"

#include <QTest>

#include <random>

using namespace ql;

namespace {

constexpr double tolerance = 1e-6;

QRectF shrunk(const QRectF& box)
{
    return box.adjusted(tolerance, tolerance, -tolerance, -tolerance);
}

LayoutGraph plainGraph(int nodes, std::vector<LayoutEdge> edges = {})
{
    return {std::vector<LayoutNode>(nodes, {.size = {100, 30}}), std::move(edges), {}};
}

LayoutGraph chain(int nodes)
{
    LayoutGraph graph = plainGraph(nodes);
    for (int node = 1; node < nodes; ++node)
        graph.edges.push_back({node - 1, node});
    return graph;
}

/// A tangled graph also has cycles, loops, and clusters whose members are scattered.
LayoutGraph randomGraph(unsigned seed, bool tangled)
{
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    LayoutGraph graph;
    const int count = 1 + below(60);
    int cluster = noCluster;
    for (int node = 0; node < count; ++node) {
        if (cluster != noCluster && below(3) == 0)
            cluster = graph.clusters[cluster].parent;
        while (below(4) == 0) {
            graph.clusters.push_back({cluster, QSizeF(below(250), 18)});
            cluster = static_cast<int>(graph.clusters.size()) - 1;
        }
        const int owner = tangled && below(4) == 0 ? below(static_cast<int>(graph.clusters.size()) + 1) - 1 : cluster;
        graph.nodes.push_back(
            {QSizeF(30 + below(150), 20 + below(70)), QSizeF(1 + below(140), 14), below(2) * 12.0, owner});
        for (int inputs = node == 0 ? 0 : below(4); inputs > 0; --inputs) {
            const int from = below(3) == 0 ? below(node) : node - 1 - below(std::min(node, 3));
            graph.edges.push_back({from, node, below(2), 1.0 + below(2)});
        }
        if (tangled && below(6) == 0)
            graph.edges.push_back({node, below(node + 1)});
    }
    return graph;
}

bool holds(const LayoutGraph& graph, int outer, int cluster)
{
    while (cluster != noCluster && cluster != outer)
        cluster = graph.clusters[cluster].parent;
    return cluster == outer;
}

void checkBoxes(const LayoutGraph& graph, const Layout& layout)
{
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        const QRectF box = shrunk(layout.nodes[node]);
        const QRectF caption = shrunk(layout.captions[node]);
        QCOMPARE(layout.nodes[node].size(), graph.nodes[node].size);
        QVERIFY(layout.bounds.contains(box | caption));
        for (size_t other = 0; other < graph.nodes.size(); ++other) {
            QVERIFY(!caption.intersects(layout.nodes[other]));
            QVERIFY(other == node
                    || !(box.intersects(layout.nodes[other]) || caption.intersects(layout.captions[other])));
        }
        for (int cluster = 0; cluster < std::ssize(graph.clusters); ++cluster) {
            const QRectF& frame = layout.clusters[cluster];
            QVERIFY(holds(graph, cluster, graph.nodes[node].cluster) ? frame.contains(box) : !frame.intersects(box));
        }
    }
    for (int one = 0; one < std::ssize(graph.clusters); ++one) {
        for (int other = one + 1; other < std::ssize(graph.clusters); ++other) {
            if (const QRectF& frame = layout.clusters[other]; !frame.isNull()) {
                QVERIFY(holds(graph, one, other) ? layout.clusters[one].contains(frame)
                                                 : !layout.clusters[one].intersects(frame));
            }
        }
    }
}

void checkRoutes(const LayoutGraph& graph, const Layout& layout, Flow flow)
{
    const auto along = [&](const QPointF& point) { return flow == Flow::Down ? point.y() : point.x(); };
    const auto around = [](const QPointF& point) { return QRectF(point - QPointF(0.01, 0.01), QSizeF(0.02, 0.02)); };
    for (size_t index = 0; index < graph.edges.size(); ++index) {
        const LayoutEdge& edge = graph.edges[index];
        const Route& route = layout.routes[index];
        QCOMPARE(route.points.empty(), edge.from == edge.to);
        if (route.points.empty())
            continue;
        QVERIFY(layout.nodes[route.reversed ? edge.to : edge.from].intersects(around(route.points.front())));
        QVERIFY(layout.nodes[route.reversed ? edge.from : edge.to].intersects(around(route.points.back())));
        for (size_t point = 1; point < route.points.size(); ++point) {
            QVERIFY(along(route.points[point]) >= along(route.points[point - 1]) - tolerance);
            const QRectF piece = around(route.points[point - 1]) | around(route.points[point]);
            for (const QRectF& node : layout.nodes)
                QVERIFY(!piece.intersects(node.adjusted(0.1, 0.1, -0.1, -0.1)));
        }
    }
}

int crossings(const Layout& layout)
{
    std::vector<QLineF> pieces;
    for (const Route& route : layout.routes) {
        for (size_t point = route.firstOwnPoint + 1; point < route.points.size(); ++point)
            pieces.emplace_back(route.points[point - 1], route.points[point]);
    }
    const auto xAt = [](const QLineF& line, double y) { return line.x1() + line.dx() * (y - line.y1()) / line.dy(); };
    int count = 0;
    for (const QLineF& one : pieces) {
        for (const QLineF& other : pieces) {
            const double top = std::max(one.y1(), other.y1());
            const double bottom = std::min(one.y2(), other.y2());
            if (top < bottom && xAt(one, top) < xAt(other, top) - 1 && xAt(one, bottom) > xAt(other, bottom) + 1)
                ++count;
        }
    }
    return count;
}

} // namespace

class TestLayout : public QObject {
    Q_OBJECT

private slots:
    void randomGraphsKeepTheInvariants()
    {
        for (unsigned seed = 0; seed < 400 && !QTest::currentTestFailed(); ++seed) {
            const bool tangled = seed % 2 == 1;
            const Flow flow = seed % 4 < 2 ? Flow::Down : Flow::Right;
            const LayoutGraph graph = randomGraph(seed, tangled);
            const Layout layout = layOut(graph, flow);
            checkBoxes(graph, layout);
            checkRoutes(graph, layout, flow);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"seed %1"_s.arg(seed)));
            QVERIFY(tangled || std::ranges::none_of(layout.routes, &Route::reversed));
            QVERIFY(layOut(graph, flow).nodes == layout.nodes);
        }
    }

    void anEmptyGraphHasNoBounds() { QVERIFY(layOut({}, Flow::Down).bounds.isNull()); }

    void aChainOfFiftyThousandIsOneStraightLine()
    {
        const Layout layout = layOut(chain(50'000), Flow::Down);
        for (size_t node = 1; node < layout.nodes.size(); ++node) {
            QVERIFY(layout.nodes[node].left() == layout.nodes[0].left());
            QVERIFY(layout.nodes[node].top() > layout.nodes[node - 1].bottom());
        }
    }

    void theMainPathStaysStraightPastSkipsAndASharedMask()
    {
        constexpr int length = 101;
        LayoutGraph graph = chain(length);
        graph.nodes.insert(graph.nodes.end(), graph.nodes.front());
        for (int first = 0; first + 5 < length; first += 5) {
            graph.edges.push_back({first, first + 5});
            graph.edges.push_back({length, first + 3});
        }
        const Layout layout = layOut(graph, Flow::Down);
        for (int node = 1; node < length; ++node)
            QCOMPARE(layout.nodes[node].center().x(), layout.nodes[0].center().x());
        QCOMPARE(crossings(layout), 0);
        QVERIFY2(layout.bounds.width() < 300, "the mask's twenty edges share one lane");
    }

    void nestedSkipsNeedFewPointsAndDoNotCross()
    {
        LayoutGraph graph = chain(200);
        for (int node = 0; node < 99; ++node)
            graph.edges.push_back({node, 199 - node});
        const Layout layout = layOut(graph, Flow::Down);
        QCOMPARE(crossings(layout), 0);
        QVERIFY(std::ranges::all_of(layout.routes, [](const Route& route) { return route.points.size() <= 6; }));
    }

    void branchesThatJoinFirstAreMovedTogether()
    {
        const LayoutGraph graph = plainGraph(7, {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {3, 4}, {2, 5}, {4, 6}, {5, 6}});
        QCOMPARE(crossings(layOut(graph, Flow::Down)), 0);
    }

    void aSourceWaitsUntilItIsNeeded()
    {
        LayoutGraph graph = chain(10);
        graph.nodes.push_back(graph.nodes.front());
        graph.edges.push_back({10, 8});
        const Layout layout = layOut(graph, Flow::Down);
        QCOMPARE(layout.nodes[10].top(), layout.nodes[7].top());
    }

    void aLateSourceDoesNotHoldBackItsReader()
    {
        LayoutGraph graph = chain(10);
        graph.nodes.resize(12, graph.nodes.front());
        graph.edges.insert(graph.edges.end(), {{2, 11}, {10, 11}, {11, 9}});
        const Layout layout = layOut(graph, Flow::Down);
        QCOMPARE(layout.nodes[11].top(), layout.nodes[3].top());
    }

    void cancellingStopsIt()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, layOut(chain(100), Flow::Down, progress));
    }

    void theIndexFindsExactlyWhatTouchesAnArea()
    {
        std::mt19937 random(1); // NOLINT(cert-msc*): the test must repeat
        const auto box = [&](unsigned size) {
            return QRectF(random() % 9000 - 4000.5, random() % 9000 + 0.5, 1 + random() % size, 1 + random() % size);
        };
        std::vector<QRectF> boxes;
        for (int index = 0; index < 2000; ++index)
            boxes.push_back(box(index % 50 == 0 ? 5000 : 100));
        const SpatialIndex index(boxes);
        for (int query = 0; query < 50; ++query) {
            const QRectF area = box(1500).translated(0.25, 0.25);
            std::vector<int> expected;
            for (int candidate = 0; candidate < std::ssize(boxes); ++candidate) {
                if (boxes[candidate].intersects(area))
                    expected.push_back(candidate);
            }
            QCOMPARE(index.find(area), expected);
        }
        const size_t fromAfar = index.find({-5000, 0, 20'000, 20'000}, 2000).size();
        QVERIFY(fromAfar > 20 && fromAfar < boxes.size() / 3);
    }
};

QTEST_GUILESS_MAIN(TestLayout)
#include "tst_layout.moc"
