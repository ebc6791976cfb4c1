#include "core/diff/graph_diff.h"

#include "core/diff/node_diff.h"

#include <set>

namespace ql {
namespace {

const Graph* bodyOf(const Node* node, const std::string& attribute)
{
    const auto* body = node ? node->find<std::shared_ptr<const Graph>>(attribute) : nullptr;
    return body ? body->get() : nullptr;
}

using NamedValues = std::map<std::string, std::shared_ptr<const StoredValues>>;

NamedValues unusedConstants(const DiffGraph& graph)
{
    NamedValues unused;
    const auto consider = [&](const std::string& name) {
        const ValueOrigin& origin = *graph.originOf(name);
        if (origin.constant && origin.direct.vertex == noVertex && graph.index().readers(name).empty()
            && !graph.index().isOutput(name))
            unused.emplace(name, origin.constant);
    };
    for (const auto& [name, tensor] : graph.graph().initializers)
        consider(name);
    for (const Node& node : graph.graph().nodes)
        consider(node.output(0));
    return unused;
}

class GraphDiffer {
public:
    GraphDiffer(BothSides<const Graph*> graphs, BothSides<const OperatorDefaults*> defaults, const GraphPairing* outer,
                std::string scope, ModelDiff& diff, const Progress& progress)
        : m_hasBoth(graphs[OldSide] && graphs[NewSide])
        , m_scope(std::move(scope))
        , m_diff(diff)
        , m_progress(progress)
        , m_pairing({graphs[OldSide] ? graphs[OldSide] : &m_none, graphs[NewSide] ? graphs[NewSide] : &m_none},
                    defaults, outer, isMain(), progress)
        , m_comparer(m_pairing, diff, progress)
    {
    }

    std::vector<Difference> run() &&
    {
        const std::vector<BothSides<int>> pairs = m_pairing.inExecutionOrder();
        for (size_t at = 0; at < pairs.size(); ++at) {
            if (isMain())
                m_progress.report(static_cast<double>(at) / static_cast<double>(pairs.size()));
            const DiffSide side = pairs[at][OldSide] != noVertex ? OldSide : NewSide;
            const DiffVertex::Role role = m_pairing.vertex(side, pairs[at][side]).role;
            if (role == DiffVertex::Role::Node)
                addNode(pairs[at]);
            else if (role != DiffVertex::Role::Captured && m_hasBoth)
                addEnd(pairs[at], role);
        }
        if (m_hasBoth) {
            addOrder(DiffVertex::Role::Input, Difference::Aspect::InputOrder);
            addOrder(DiffVertex::Role::Output, Difference::Aspect::OutputOrder);
            addUnusedConstants();
        }
        if (m_comparer.constantsHeldOtherwise() > 0) {
            addNewNotices(m_diff.notices,
                          {{"constants_held_otherwise",
                            Message::tr("Some constants are Constant nodes in one model and initializers in the other. "
                                        "That is not counted as a difference."),
                            Severity::Information}});
        }
        return std::move(m_general);
    }

private:
    bool isMain() const { return m_scope.empty(); }

    void addNode(BothSides<int> pair)
    {
        NodeDiff entry{.scope = m_scope, .details = m_comparer.compareNodes(pair)};
        for (const DiffSide side : diffSides)
            entry.nodes[side] = pair[side] == noVertex ? nullptr : m_pairing.vertex(side, pair[side]).node;
        const auto [before, after] = entry.nodes;
        const size_t place = m_diff.nodes.size();
        addBodies(entry);
        if (!before || !after) {
            entry.kind = before ? DiffKind::Removed : DiffKind::Added;
        } else {
            entry.kind = goesBeyondNames(entry.details) ? DiffKind::Changed : DiffKind::Renamed;
            m_diff.partners[OldSide].emplace(before->id, after);
            m_diff.partners[NewSide].emplace(after->id, before);
            if (goesBeyondNames(std::span(m_diff.nodes).subspan(place)))
                m_diff.holders.push_back(entry.nodes);
        }
        if (entry.kind == DiffKind::Renamed && entry.details.empty())
            ++m_diff.sameNodes;
        else
            m_diff.nodes.insert(m_diff.nodes.begin() + static_cast<std::ptrdiff_t>(place), std::move(entry));
    }

    void addBodies(NodeDiff& owner)
    {
        std::set<std::string> attributes;
        for (const DiffSide side : diffSides) {
            for (const auto& [attribute, body] : owner.node(side).subgraphs())
                attributes.insert(attribute);
        }
        for (const std::string& attribute : attributes) {
            GraphDiffer inner({bodyOf(owner.nodes[OldSide], attribute), bodyOf(owner.nodes[NewSide], attribute)},
                              {&m_pairing.graph(OldSide).defaults(), &m_pairing.graph(NewSide).defaults()}, &m_pairing,
                              (isMain() ? "" : m_scope + '/') + owner.node(OldSide).label() + '/' + attribute, m_diff,
                              m_progress);
            for (Difference& difference : std::move(inner).run()) {
                difference.body = attribute;
                owner.details.push_back(std::move(difference));
            }
        }
    }

    void addEnd(BothSides<int> pair, DiffVertex::Role role)
    {
        const bool isInput = role == DiffVertex::Role::Input;
        BothSides<std::string> names;
        BothSides<std::optional<Attribute>> types;
        for (const DiffSide side : diffSides) {
            if (pair[side] != noVertex) {
                names[side] = m_pairing.vertex(side, pair[side]).name;
                types[side] = m_pairing.graph(side).graph().typeOf(names[side]).text();
            }
        }
        const std::string& name = names[types[OldSide] ? OldSide : NewSide];
        const bool isMatched = types[OldSide] && types[NewSide];
        // The types of a body's ends follow from what is around it.
        if (!isMatched
            || (isMain() && std::get<std::string>(*types[OldSide]) != std::get<std::string>(*types[NewSide]))) {
            m_general.push_back(makeDifference(isInput ? Difference::Aspect::Input : Difference::Aspect::Output, name,
                                               types[OldSide], types[NewSide]));
        }
        if (!isMatched)
            return;
        if (isMain())
            (isInput ? m_diff.inputs : m_diff.outputs).push_back(names);
        if (isInput) {
            addInputDefault(names);
        } else {
            std::vector<Difference> sources;
            m_comparer.compareOperands({&m_pairing.vertex(OldSide, pair[OldSide]).operands.front(),
                                        &m_pairing.vertex(NewSide, pair[NewSide]).operands.front()},
                                       name, false, sources);
            if (goesBeyondNames(sources))
                m_general.emplace_back(std::move(sources.front())).aspect = Difference::Aspect::OutputSource;
        }
        if (names[OldSide] != names[NewSide])
            m_general.push_back(makeDifference(Difference::Aspect::TensorName, {}, names[OldSide], names[NewSide]));
    }

    void addInputDefault(const BothSides<std::string>& names)
    {
        BothSides<std::optional<DiffValue>> defaults;
        for (const DiffSide side : diffSides) {
            if (const Tensor* stored = findIn(m_pairing.graph(side).graph().inputDefaults, names[side]))
                defaults[side] = DiffValue{*stored};
        }
        if (!defaults[OldSide] && !defaults[NewSide])
            return;
        if (std::optional<Difference> difference = diffAttribute(names[OldSide], defaults))
            m_general.emplace_back(std::move(*difference)).aspect = Difference::Aspect::InputDefault;
    }

    void addOrder(DiffVertex::Role role, Difference::Aspect aspect)
    {
        BothSides<std::vector<std::string>> names;
        std::vector<int> partners;
        for (const DiffSide side : diffSides) {
            for (const int end : m_pairing.graph(side).verticesOf(role)) {
                names[side].emplace_back(m_pairing.vertex(side, end).name);
                if (side == OldSide && m_pairing.partnerOf(side, end) != noVertex)
                    partners.push_back(m_pairing.partnerOf(side, end));
            }
        }
        if (!std::ranges::is_sorted(partners))
            m_general.push_back(makeDifference(aspect, {}, names[OldSide], names[NewSide]));
    }

    /// By their names, or else by their values.
    void addUnusedConstants()
    {
        constexpr auto aspect = Difference::Aspect::UnusedWeight;
        const NamedValues before = unusedConstants(m_pairing.graph(OldSide));
        NamedValues after = unusedConstants(m_pairing.graph(NewSide));
        const auto isKept = [&](const std::string& name) { return before.contains(name) && after.contains(name); };
        std::multimap<DiffHash, std::string> newNames;
        for (const auto& [name, values] : after) {
            if (!isKept(name))
                newNames.emplace(values->fingerprint(), name);
        }
        for (const auto& [name, values] : before) {
            std::string twin = isKept(name) ? name : std::string();
            if (const auto found = newNames.find(values->fingerprint()); twin.empty() && found != newNames.end()) {
                twin = newNames.extract(found).mapped();
                m_general.push_back(makeDifference(Difference::Aspect::TensorName, {}, name, twin));
            }
            if (twin.empty())
                m_general.push_back(makeDifference(aspect, name, values->stored(), {}));
            else if (auto difference = m_comparer.compareStored({values, after.extract(twin).mapped()}, aspect, name))
                m_general.push_back(std::move(*difference));
        }
        for (const auto& [name, values] : after)
            m_general.push_back(makeDifference(aspect, name, {}, values->stored()));
    }

    /// Stands for the body that one model lacks.
    const Graph m_none;
    bool m_hasBoth;
    std::string m_scope;
    ModelDiff& m_diff;
    const Progress& m_progress;
    GraphPairing m_pairing;
    VertexComparer m_comparer;
    std::vector<Difference> m_general;
};

} // namespace

std::vector<Difference> diffGraphs(BothSides<const Graph*> graphs, BothSides<const OperatorDefaults*> defaults,
                                   const std::string& scope, ModelDiff& diff, const Progress& progress)
{
    return GraphDiffer(graphs, defaults, nullptr, scope, diff, progress).run();
}

bool goesBeyondNames(std::span<const Difference> differences)
{
    return std::ranges::any_of(differences, [](const Difference& one) { return one.kind() != DiffKind::Renamed; });
}

bool goesBeyondNames(std::span<const NodeDiff> nodes)
{
    return std::ranges::any_of(nodes, [](const NodeDiff& one) { return one.kind != DiffKind::Renamed; });
}

} // namespace ql
