#include "core/diff/merged_model.h"

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/ops/operators.h"

namespace ql {
namespace {

/// Past the inputs that mean something to any operator.
constexpr size_t firstExtraInput = 16;
/// Follows the name of a guest's value where the host has one of that name.
constexpr const char* guestMark = "′";

bool hasValueNamed(const Graph& graph, const std::string& name)
{
    return graph.initializer(name) || std::ranges::count(graph.inputs, name) > 0
        || std::ranges::any_of(graph.nodes,
                               [&](const Node& node) { return std::ranges::count(node.outputs, name) > 0; });
}

/// Brings the guests of one graph into its counterpart.
class GraphMerger {
public:
    GraphMerger(const ModelDiff& diff, DiffSide side, Graph& host, const Graph& guests, GraphMerger* outer)
        : m_diff(diff)
        , m_side(side)
        , m_host(host)
        , m_guests(guests, outer ? &outer->m_guests : nullptr)
        , m_outer(outer)
    {
    }

    void merge(const std::vector<BothSides<std::string>>& inputs, const std::vector<BothSides<std::string>>& outputs)
    {
        nameValues(inputs);
        std::vector<Node> added;
        for (const Node& guest : m_guests.graph().nodes) {
            if (!hostOf(guest) && constantValue(guest).isNull())
                added.push_back(adopted(guest));
        }
        for (Node& node : m_host.nodes) {
            if (const Node* guest = valueIn(m_diff.partners[m_side], node.id)) {
                readGuests(node, *guest);
                mergeBodies(node, *guest);
            }
        }
        std::unordered_set<std::string> matched;
        for (const BothSides<std::string>& names : outputs)
            matched.insert(names[opposite(m_side)]);
        for (const std::string& output : m_guests.graph().outputs) {
            if (!matched.contains(output) || comesFromGuest(output))
                m_host.outputs.push_back(nameOf(output));
        }
        std::ranges::move(added, std::back_inserter(m_host.nodes));
        sortTopologically(m_host);
    }

    void mergeByPosition()
    {
        const auto zip = [this](const std::vector<std::string>& own, const std::vector<std::string>& other) {
            std::vector<BothSides<std::string>> pairs(std::min(own.size(), other.size()));
            for (size_t at = 0; at < pairs.size(); ++at) {
                pairs[at][m_side] = own[at];
                pairs[at][opposite(m_side)] = other[at];
            }
            return pairs;
        };
        merge(zip(m_host.inputs, m_guests.graph().inputs), zip(m_host.outputs, m_guests.graph().outputs));
    }

private:
    const Node* hostOf(const Node& guest) const { return valueIn(m_diff.partners[opposite(m_side)], guest.id); }

    bool comesFromGuest(const std::string& value) const { return m_ofGuests.contains(value); }

    bool isTaken(const std::string& name) const
    {
        return m_taken.contains(name) || (m_outer && m_outer->isTaken(name));
    }

    const std::string& addName(const std::string& value)
    {
        std::string name = value;
        while (isTaken(name))
            name += guestMark;
        m_taken.insert(name);
        m_host.types[name] = m_guests.typeOf(value);
        return m_names[value] = name;
    }

    void nameValues(const std::vector<BothSides<std::string>>& inputs)
    {
        m_taken.insert(m_host.inputs.begin(), m_host.inputs.end());
        for (const auto& [name, tensor] : m_host.initializers)
            m_taken.insert(name);
        for (const Node& node : m_host.nodes) {
            m_taken.insert(node.outputs.begin(), node.outputs.end());
        }
        for (const BothSides<std::string>& names : inputs)
            m_names[names[opposite(m_side)]] = names[m_side];
        for (const std::string& input : m_guests.graph().inputs) {
            if (!m_names.contains(input)) {
                m_host.inputs.push_back(addName(input));
                m_ofGuests.insert(input);
            }
        }
        for (const Node& guest : m_guests.graph().nodes) {
            const Node* host = hostOf(guest);
            for (size_t port = 0; port < guest.outputs.size(); ++port) {
                const std::string& value = guest.outputs[port];
                if (value.empty() || m_guests.constant(value))
                    continue;
                if (host) {
                    m_names[value] = host->output(port).empty() ? host->mainOutput() : host->output(port);
                } else {
                    addName(value);
                    m_ofGuests.insert(value);
                }
            }
        }
    }

    /// A constant comes along when it is first asked for.
    std::string nameOf(const std::string& value)
    {
        if (const std::string* known = findIn(m_names, value))
            return *known;
        if (const Tensor* stored = m_guests.constant(value))
            return m_host.initializers.emplace(addName(value), *stored).first->first;
        return m_outer && !value.empty() ? m_outer->nameOf(value) : value;
    }

    Node adopted(const Node& guest)
    {
        Node node = guest;
        BothSides<const Node*> alone{};
        alone[opposite(m_side)] = &guest;
        node.id = mergedId(alone, m_diff, m_side);
        node.origins.clear();
        for (std::vector<std::string>* values : {&node.inputs, &node.outputs})
            std::ranges::transform(*values, values->begin(),
                                   [this](const std::string& value) { return nameOf(value); });
        for (const auto& [attribute, body] : guest.subgraphs())
            node.attributes.erase(attribute);
        mergeBodies(node, guest);
        return node;
    }

    /// A guest goes into the edge that it was inserted in. Where the host has something else there, both are drawn.
    void readGuests(Node& host, const Node& guest)
    {
        const size_t own = host.op == guest.op ? host.inputs.size() : 0;
        for (size_t at = 0; at < guest.inputs.size(); ++at) {
            if (!comesFromGuest(guest.inputs[at]))
                continue;
            const bool convertsWeight = m_host.initializer(host.input(at)) && m_guests.isConstant(guest.inputs[at]);
            if (at < own && (convertsWeight || leadsTo(host.inputs[at], guest.inputs[at]))) {
                host.inputs[at] = nameOf(guest.inputs[at]);
            } else {
                host.inputs.resize(std::max(host.inputs.size(), firstExtraInput));
                host.inputs.push_back(nameOf(guest.inputs[at]));
            }
        }
    }

    /// Whether a few guests in a row make `value` of the host's `source`.
    bool leadsTo(const std::string& source, std::string value) const
    {
        constexpr int longestRow = 64;
        for (int step = 0; step < longestRow && comesFromGuest(value) && m_guests.producer(value); ++step)
            value = firstVariableInput(*m_guests.producer(value), m_guests);
        return !source.empty() && knownName(value) == source;
    }

    std::string knownName(const std::string& value) const
    {
        return m_names.contains(value) || !m_outer ? valueIn(m_names, value) : m_outer->knownName(value);
    }

    void mergeBodies(Node& host, const Node& guest)
    {
        for (const auto& [attribute, guests] : guest.subgraphs()) {
            const auto* own = host.find<std::shared_ptr<const Graph>>(attribute);
            Graph body = own ? **own : Graph{.name = guests->name};
            GraphMerger(m_diff, m_side, body, *guests, this).mergeByPosition();
            host.attributes[attribute] = std::make_shared<const Graph>(std::move(body));
        }
    }

    const ModelDiff& m_diff;
    DiffSide m_side;
    Graph& m_host;
    GraphIndex m_guests;
    GraphMerger* m_outer;
    /// The merged graph's names, by the other model's.
    Renames m_names;
    std::unordered_set<std::string> m_taken;
    /// What guests give, as the other model names it.
    std::unordered_set<std::string> m_ofGuests;
};

} // namespace

Model mergeModels(const Model& host, const ModelDiff& diff, DiffSide side)
{
    const Model& guests = *diff.models[opposite(side)];
    Model merged = host;
    merged.nextNodeId += guests.nextNodeId;
    merged.opsets.insert(guests.opsets.begin(), guests.opsets.end());
    GraphMerger(diff, side, merged.graph, guests.graph, nullptr).merge(diff.inputs, diff.outputs);

    std::map<std::tuple<std::string, std::string, std::string>, size_t> places;
    for (const Function& function : host.functions)
        places.emplace(std::tuple(function.domain, function.name, function.overload), places.size());
    for (const Function& function : guests.functions) {
        const auto [place, isNew] =
            places.try_emplace({function.domain, function.name, function.overload}, merged.functions.size());
        if (isNew)
            merged.functions.emplace_back(function).body = {};
        GraphMerger(diff, side, merged.functions[place->second].body, function.body, nullptr).mergeByPosition();
    }
    return merged;
}

NodeId mergedId(BothSides<const Node*> nodes, const ModelDiff& diff, DiffSide side)
{
    return nodes[side] ? nodes[side]->id : diff.models[side]->nextNodeId + nodes[opposite(side)]->id;
}

std::string mergedEndName(const std::string& name, const ModelDiff& diff, DiffSide side)
{
    const Graph& guests = diff.models[opposite(side)]->graph;
    for (const Node& guest : guests.nodes) {
        const auto port = std::ranges::find(guest.outputs, name);
        if (const Node* host = port == guest.outputs.end() ? nullptr : valueIn(diff.partners[opposite(side)], guest.id))
            return host->output(port - guest.outputs.begin());
    }
    return hasValueNamed(diff.models[side]->graph, name) ? name + guestMark : name;
}

} // namespace ql
