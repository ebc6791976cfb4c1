#include "core/layout/arrangement.h"

#include "core/layout/level.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_map>

namespace ql::layout {
namespace {

constexpr double nodeMargin = 11;
constexpr double laneMargin = 6;
/// A value with this many readers, such as an attention mask, is kept to the left, away from the skip connections.
constexpr int widelyRead = 5;

/// A wire as one cluster sees it, between two of its children.
struct Passage {
    int wire = 0;
    /// -1 where it comes from outside.
    int upper = -1;
    int lower = 0;
};

struct Contents {
    std::vector<int> children;
    std::vector<Passage> passages;
};

/// The blocks of one cluster while they are collected. Layer 0 holds a stand-in for each value from outside.
struct LevelDraft {
    std::vector<Block> blocks;
    std::vector<Link> links;
    /// For each block; -1 for a stand-in.
    std::vector<int> elements;

    int add(const Block& block, int element)
    {
        blocks.push_back(block);
        elements.push_back(element);
        return static_cast<int>(blocks.size()) - 1;
    }
};

class Arranger {
public:
    Arranger(const LayoutGraph& graph, Flow flow)
        : m_graph(graph)
        , m_flow(flow)
        , m_nodeCount(static_cast<int>(graph.nodes.size()))
        , m_contents(graph.clusters.size() + 1)
        , m_blockOf(graph.nodes.size() + graph.clusters.size())
    {
    }

    Arrangement run(const Progress& progress)
    {
        addElements();
        addWires();
        progress.report(0.1);
        measureNodes();
        for (int cluster = static_cast<int>(m_graph.clusters.size()) - 1; cluster >= 0; --cluster) {
            arrangeInside(m_nodeCount + cluster, progress);
            frame(cluster);
        }
        progress.report(0.4);
        arrangeInside(-1, progress);
        makeAbsolute();
        return {std::move(m_elements), std::move(m_wires), m_layers};
    }

private:
    int elementOf(int cluster) const { return cluster == noCluster ? -1 : m_nodeCount + cluster; }
    Contents& contentsOf(int element) { return m_contents[element < 0 ? 0 : element - m_nodeCount + 1]; }

    void addElements()
    {
        for (const LayoutNode& node : m_graph.nodes)
            m_elements.push_back({.parent = elementOf(node.cluster)});
        for (const LayoutCluster& cluster : m_graph.clusters)
            m_elements.push_back({.parent = elementOf(cluster.parent)});

        // A cluster takes the place of its first node.
        for (int node = 0; node < m_nodeCount; ++node) {
            for (int element = node; element >= 0 && m_elements[element].layerCount == 0;
                 element = m_elements[element].parent) {
                m_elements[element].layerCount = 1;
                contentsOf(m_elements[element].parent).children.push_back(element);
                m_fileOrder.push_back(element);
            }
        }
    }

    std::pair<int, int> siblingsAround(int one, int other) const
    {
        return layout::siblingsAround(one, other, [this](int element) { return m_elements[element].parent; });
    }

    void addWires()
    {
        std::vector<Arc> between;
        for (const LayoutEdge& edge : m_graph.edges) {
            if (const auto [from, to] = siblingsAround(edge.from, edge.to); from != to)
                between.push_back({from, to});
        }
        std::vector<int> places(m_elements.size());
        for (int place = 0; const int element : topologicalOrder(static_cast<int>(places.size()), between, m_fileOrder))
            places[element] = place++;

        std::map<std::pair<int, int>, int> nets;
        std::vector<Arc> weighted;
        for (const LayoutEdge& edge : m_graph.edges) {
            const int index = static_cast<int>(m_wires.size());
            Wire& wire = m_wires.emplace_back(Wire{.upper = edge.from, .lower = edge.to, .net = index});
            auto [upper, lower] = siblingsAround(edge.from, edge.to);
            if (upper == lower)
                continue;
            wire.reversed = places[upper] > places[lower];
            if (wire.reversed) {
                std::swap(wire.upper, wire.lower);
                std::swap(upper, lower);
            } else {
                wire.net = nets.try_emplace({edge.from, edge.port}, index).first->second;
            }
            weighted.push_back({wire.upper, wire.lower, edge.weight});
            contentsOf(m_elements[lower].parent).passages.push_back({index, upper, lower});
            for (int element = wire.lower; element != lower; element = m_elements[element].parent)
                contentsOf(m_elements[element].parent).passages.push_back({index, -1, element});
        }

        const std::vector<double> priorities = longestPathsThrough(m_nodeCount, weighted);
        m_readers.resize(m_wires.size());
        for (size_t arc = 0; Wire & wire : m_wires) {
            if (wire.upper != wire.lower) {
                wire.priority = priorities[arc++];
                ++m_readers[wire.net];
            }
        }
    }

    void measureNodes()
    {
        std::vector<int> ports(m_nodeCount);
        for (size_t net = 0; net < m_wires.size(); ++net)
            ports[m_wires[net].upper] += m_readers[net] > 0 ? 1 : 0;
        for (int index = 0; index < m_nodeCount; ++index) {
            const LayoutNode& node = m_graph.nodes[index];
            const double half = node.size.width() / 2;
            const double lastPort = std::clamp((ports[index] - 1) * portPitch, 0.0, half);
            m_elements[index].left = half;
            m_elements[index].right = std::max(half, lastPort + captionIndent + node.caption.width());
        }
    }

    /// The layer and x of `element` within `ancestor`, which may be itself.
    std::pair<int, double> offsetWithin(int element, int ancestor) const
    {
        std::pair offset(0, 0.0);
        for (; element != ancestor; element = m_elements[element].parent) {
            offset.first += m_elements[element].layer;
            offset.second += m_elements[element].x;
        }
        return offset;
    }

    std::vector<int> layersOf(const Contents& contents)
    {
        for (int index = 0; const int child : contents.children)
            m_blockOf[child] = index++;
        std::vector<Arc> arcs;
        std::vector<bool> fedFromOutside(contents.children.size());
        for (const Passage& passage : contents.passages) {
            if (passage.upper < 0) {
                fedFromOutside[m_blockOf[passage.lower]] = true;
                continue;
            }
            const int depth = offsetWithin(m_wires[passage.wire].upper, passage.upper).first;
            arcs.push_back({m_blockOf[passage.upper], m_blockOf[passage.lower], depth + 1.0});
        }
        return assignLayers(static_cast<int>(contents.children.size()), arcs, fedFromOutside);
    }

    /// Returns the stand-in block of each net that comes from outside.
    std::unordered_map<int, int> addStandIns(const Contents& contents, LevelDraft& draft) const
    {
        std::unordered_map<int, int> standIns;
        for (const Passage& passage : contents.passages) {
            if (const int net = m_wires[passage.wire].net; passage.upper < 0 && !standIns.contains(net))
                standIns.emplace(net, draft.add({}, -1));
        }
        return standIns;
    }

    void addLinks(int owner, const Contents& contents, const std::unordered_map<int, int>& standIns, LevelDraft& draft)
    {
        // For each net with a lane, the link that leads into it.
        std::unordered_map<int, size_t> feeders;
        for (const Passage& passage : contents.passages) {
            Wire& wire = m_wires[passage.wire];
            const auto [depth, offset] =
                passage.upper < 0 ? std::pair(0, 0.0) : offsetWithin(wire.upper, passage.upper);
            Link link{passage.upper < 0 ? standIns.at(wire.net) : m_blockOf[passage.upper], m_blockOf[passage.lower],
                      offset, offsetWithin(wire.firstStop(), passage.lower).second, wire.priority};

            const int top = draft.blocks[link.from].top + depth + 1;
            const int bottom = draft.blocks[link.to].top - 1;
            if (top <= bottom) {
                const auto [found, isNew] = feeders.try_emplace(wire.net, draft.links.size());
                if (isNew) {
                    const int lane = draft.add({top, bottom, laneMargin, laneMargin, m_readers[wire.net] >= widelyRead},
                                               static_cast<int>(m_elements.size()));
                    m_elements.push_back({.parent = owner, .left = laneMargin, .right = laneMargin});
                    draft.links.push_back({link.from, lane, offset, 0, wire.priority});
                }
                Link& feeder = draft.links[found->second];
                feeder.priority = std::max(feeder.priority, wire.priority);
                draft.blocks[feeder.to].bottom = std::max(draft.blocks[feeder.to].bottom, bottom);
                wire.lanes.push_back(draft.elements[feeder.to]);
                link.from = feeder.to;
                link.fromOffset = 0;
            }
            draft.links.push_back(link);
        }
    }

    void arrangeInside(int owner, const Progress& progress)
    {
        const Contents contents = std::move(contentsOf(owner));
        if (contents.children.empty())
            return;
        const std::vector<int> layers = layersOf(contents);
        LevelDraft draft;
        const std::unordered_map<int, int> standIns = addStandIns(contents, draft);
        for (size_t index = 0; const int child : contents.children) {
            const Element& element = m_elements[child];
            const int top = layers[index++] + 1;
            m_blockOf[child] = draft.add(
                {top, top + element.layerCount - 1, element.left + nodeMargin, element.right + nodeMargin}, child);
        }
        addLinks(owner, contents, standIns, draft);

        const Level level(std::move(draft.blocks), std::move(draft.links));
        const std::vector<double> positions = placeBlocks(level, orderBlocks(level, progress), progress);
        double left = std::numeric_limits<double>::lowest();
        double right = left;
        for (size_t block = standIns.size(); block < positions.size(); ++block) {
            Element& element = m_elements[draft.elements[block]];
            element.x = positions[block];
            element.layer = level.blocks[block].top - 1;
            element.layerCount = level.blocks[block].bottom - element.layer;
            left = std::max(left, element.left - element.x);
            right = std::max(right, element.right + element.x);
        }
        if (owner < 0)
            m_layers = level.layers - 1;
        else
            m_elements[owner] = {m_elements[owner].parent, 0, level.layers - 1, 0, left, right};
    }

    /// Adds the padding, and room for the title, which is at the top of the picture whichever way that flows.
    void frame(int cluster)
    {
        Element& element = m_elements[m_nodeCount + cluster];
        const double title = m_graph.clusters[cluster].title.width();
        const double missing = m_flow == Flow::Down ? std::max(0.0, title - element.left - element.right) : 0;
        element.left += framePadding + (m_flow == Flow::Down ? missing / 2 : title);
        element.right += framePadding + missing / 2;
    }

    void makeAbsolute()
    {
        const auto indices = [](size_t from, size_t to) { return std::views::iota(from, to); };
        const size_t nodes = m_graph.nodes.size();
        for (const auto range : {indices(nodes, m_elements.size()), indices(0, nodes)}) {
            for (const size_t index : range) {
                if (Element& element = m_elements[index]; element.parent >= 0) {
                    element.layer += m_elements[element.parent].layer;
                    element.x += m_elements[element.parent].x;
                }
            }
        }
    }

    const LayoutGraph& m_graph;
    Flow m_flow;
    int m_nodeCount;
    int m_layers = 0;
    std::vector<Element> m_elements;
    std::vector<Wire> m_wires;
    /// The top level's, then each cluster's.
    std::vector<Contents> m_contents;
    std::vector<int> m_fileOrder;
    /// By net.
    std::vector<int> m_readers;
    /// By element, within the level in hand.
    std::vector<int> m_blockOf;
};

} // namespace

Arrangement arrange(const LayoutGraph& graph, Flow flow, const Progress& progress)
{
    return Arranger(graph, flow).run(progress);
}

} // namespace ql::layout
