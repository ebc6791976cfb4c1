// Edges run straight through layers, in their own lanes, and bend only in the gaps between layers, which hold nothing
// else. So no edge can meet a node.

#include "core/layout/arrangement.h"
#include "core/layout/layering.h"

#include <algorithm>
#include <cmath>

namespace ql::layout {
namespace {

constexpr double arrowRoom = 7;
constexpr double leastGap = 9;
constexpr double greatestGap = 84;
/// Of a bend's height to its width, squared: wide bends get more room, but ever less so.
constexpr double gapPerBend = 7;
constexpr double portInset = 8;
constexpr double inLine = 0.01;

/// One layer, from the top.
struct Band {
    double gap = leastGap;
    double headers = 0;
    double lead = 0;
    double height = 0;
    double footers = 0;

    double top = 0;
    double nodeTop() const { return top + headers + lead; }
    double bottom() const { return nodeTop() + height + footers; }
};

/// Where wires meet one side of a node.
struct Port {
    /// Of what is at the wire's other end.
    double x;
    int id;
    auto operator<=>(const Port&) const = default;
};

class Router {
public:
    Router(const LayoutGraph& graph, const Arrangement& arrangement, Flow flow)
        : m_graph(graph)
        , m_elements(arrangement.elements)
        , m_wires(arrangement.wires)
        , m_flow(flow)
        , m_nodeCount(static_cast<int>(graph.nodes.size()))
        , m_bands(arrangement.layers)
        , m_exits(m_wires.size())
        , m_entries(m_wires.size())
    {
    }

    Layout run()
    {
        assignPorts();
        measureBands();
        placeNodes();
        placeClusters();
        drawWires();
        return std::move(m_layout);
    }

private:
    /// A wire that is in line keeps the middle, so that it stays straight.
    void spreadPorts(int node, std::vector<Port>& ports, std::vector<double>& positions) const
    {
        std::ranges::sort(ports);
        const double axis = m_elements[node].x;
        const auto straight = std::ranges::find_if(ports, [&](Port port) { return std::abs(port.x - axis) < inLine; });
        const double last = static_cast<double>(ports.size()) - 1;
        const double middle = straight == ports.end() ? last / 2 : static_cast<double>(straight - ports.begin());
        const double room = std::max(0.0, m_graph.nodes[node].size.width() / 2 - portInset);
        const double pitch = std::min(portPitch, room / std::max({middle, last - middle, 0.5}));
        for (double index = 0; const Port& port : ports)
            positions[port.id] = axis + (index++ - middle) * pitch;
    }

    void assignPorts()
    {
        const Buckets leaving(m_nodeCount, m_wires.size(), [this](size_t wire) { return m_wires[wire].upper; });
        const Buckets arriving(m_nodeCount, m_wires.size(), [this](size_t wire) { return m_wires[wire].lower; });
        std::vector<Port> ports;
        for (int node = 0; node < m_nodeCount; ++node) {
            ports.clear();
            for (const int index : arriving[node]) {
                if (const Wire& wire = m_wires[index]; wire.upper != node)
                    ports.push_back({m_elements[wire.lanes.empty() ? wire.upper : wire.lanes.front()].x, index});
            }
            spreadPorts(node, ports, m_entries);

            ports.clear();
            for (const int index : leaving[node]) {
                if (const Wire& wire = m_wires[index]; wire.lower != node)
                    ports.push_back({m_elements[wire.firstStop()].x, wire.net});
            }
            std::ranges::sort(ports, {},
                              [&](Port port) { return std::pair(port.id, std::abs(port.x - m_elements[node].x)); });
            ports.erase(std::ranges::unique(ports, {}, &Port::id).begin(), ports.end());
            spreadPorts(node, ports, m_exits);
            m_lastExits.push_back(ports.empty() ? m_elements[node].x : m_exits[ports.back().id]);
        }
    }

    /// Calls `bend(layer, fromX, toX, lane)` for each gap in which the wire changes course; `layer` is the one after
    /// the gap, and `lane` the element that the wire leaves, or -1 for its node.
    template <typename Bend> void follow(int index, const Bend& bend) const
    {
        const Wire& wire = m_wires[index];
        double x = m_exits[wire.net];
        int previous = -1;
        for (auto lane = wire.lanes.rbegin(); lane != wire.lanes.rend(); previous = *lane++) {
            bend(m_elements[*lane].layer, x, m_elements[*lane].x, previous);
            x = m_elements[*lane].x;
        }
        bend(m_elements[wire.lower].layer, x, m_entries[index], previous);
    }

    double headerOf(size_t cluster) const
    {
        return m_flow == Flow::Down ? m_graph.clusters[cluster].title.height() : framePadding / 2;
    }

    void measureFrames()
    {
        // Frames that begin or end in one layer stack up.
        std::vector<double> headers(m_graph.clusters.size());
        std::vector<double> footers(headers.size());
        for (size_t cluster = headers.size(); cluster-- > 0;) {
            const Element& element = m_elements[m_nodeCount + cluster];
            if (element.layerCount == 0)
                continue;
            const int last = element.layer + element.layerCount - 1;
            headers[cluster] += headerOf(cluster);
            footers[cluster] += framePadding;
            m_bands[element.layer].headers = std::max(m_bands[element.layer].headers, headers[cluster]);
            m_bands[last].footers = std::max(m_bands[last].footers, footers[cluster]);
            if (const int parent = m_graph.clusters[cluster].parent; parent != noCluster) {
                const Element& outer = m_elements[element.parent];
                if (outer.layer == element.layer)
                    headers[parent] = std::max(headers[parent], headers[cluster]);
                if (outer.layer + outer.layerCount - 1 == last)
                    footers[parent] = std::max(footers[parent], footers[cluster]);
            }
        }
    }

    void measureBands()
    {
        for (int index = 0; index < m_nodeCount; ++index) {
            const LayoutNode& node = m_graph.nodes[index];
            Band& band = m_bands[m_elements[index].layer];
            band.height = std::max(band.height, node.size.height() + node.caption.height());
            band.lead = std::max(band.lead, node.lead + arrowRoom);
        }
        measureFrames();
        for (int wire = 0; wire < std::ssize(m_wires); ++wire) {
            if (m_wires[wire].upper == m_wires[wire].lower)
                continue;
            follow(wire, [this](int layer, double from, double to, int) {
                const double wanted = std::round(std::sqrt(gapPerBend * std::abs(to - from)));
                m_bands[layer].gap = std::clamp(wanted, m_bands[layer].gap, greatestGap);
            });
        }
        for (size_t layer = 1; layer < m_bands.size(); ++layer)
            m_bands[layer].top = m_bands[layer - 1].bottom() + m_bands[layer].gap;
    }

    void placeNodes()
    {
        for (int index = 0; index < m_nodeCount; ++index) {
            const LayoutNode& node = m_graph.nodes[index];
            const Element& element = m_elements[index];
            const QRectF box({element.x - node.size.width() / 2, m_bands[element.layer].nodeTop()}, node.size);
            m_layout.nodes.push_back(box);
            m_layout.captions.emplace_back(QPointF(m_lastExits[index] + captionIndent, box.bottom()), node.caption);
        }
        for (const Element& element : m_elements) {
            if (element.layerCount > 0) {
                m_layout.bounds |= QRectF(QPointF(element.x - element.left, 0),
                                          QPointF(element.x + element.right, m_bands.back().bottom()));
            }
        }
    }

    void placeClusters()
    {
        const double infinity = std::numeric_limits<double>::infinity();
        std::vector spans(m_graph.clusters.size(), std::pair(infinity, -infinity));
        const auto include = [&](int cluster, double top, double bottom) {
            if (cluster != noCluster)
                spans[cluster] = {std::min(spans[cluster].first, top), std::max(spans[cluster].second, bottom)};
        };
        for (int index = 0; index < m_nodeCount; ++index) {
            const LayoutNode& node = m_graph.nodes[index];
            include(node.cluster, m_layout.nodes[index].top() - node.lead - arrowRoom,
                    m_layout.captions[index].bottom());
        }
        m_layout.clusters.resize(spans.size());
        for (size_t cluster = spans.size(); cluster-- > 0;) {
            const Element& element = m_elements[m_nodeCount + cluster];
            if (element.layerCount == 0)
                continue;
            const QRectF box(QPointF(element.x - element.left, spans[cluster].first - headerOf(cluster)),
                             QPointF(element.x + element.right, spans[cluster].second + framePadding));
            m_layout.clusters[cluster] = box;
            include(m_graph.clusters[cluster].parent, box.top(), box.bottom());
        }
    }

    void drawWires()
    {
        // The longest wire of a lane goes first, and draws it for all.
        std::vector<int> order(m_wires.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [this](int wire) { return m_elements[m_wires[wire].lower].layer; });
        std::vector<int> drawnTo(m_elements.size());

        m_layout.routes.resize(m_wires.size());
        for (const int index : order) {
            const Wire& wire = m_wires[index];
            if (wire.upper == wire.lower)
                continue;
            Route& route = m_layout.routes[index];
            route.reversed = wire.reversed;
            route.points.reserve(2 * wire.lanes.size() + 4);
            route.points.emplace_back(m_exits[wire.net], m_layout.nodes[wire.upper].bottom());
            follow(index, [&](int layer, double from, double to, int lane) {
                if (lane >= 0 && drawnTo[lane] >= layer)
                    route.firstOwnPoint = static_cast<int>(route.points.size());
                else if (lane >= 0)
                    drawnTo[lane] = layer;
                route.points.emplace_back(from, m_bands[layer - 1].bottom());
                route.points.emplace_back(to, m_bands[layer].top);
            });
            route.points.emplace_back(m_entries[index], m_layout.nodes[wire.lower].top());
        }
    }

    const LayoutGraph& m_graph;
    const std::vector<Element>& m_elements;
    const std::vector<Wire>& m_wires;
    Flow m_flow;
    int m_nodeCount;
    std::vector<Band> m_bands;
    /// The x at which each net leaves its node, at which each wire arrives, and of each node's rightmost exit.
    std::vector<double> m_exits;
    std::vector<double> m_entries;
    std::vector<double> m_lastExits;
    Layout m_layout;
};

} // namespace

Layout route(const LayoutGraph& graph, const Arrangement& arrangement, Flow flow)
{
    return Router(graph, arrangement, flow).run();
}

} // namespace ql::layout
