#include "core/model/node_names.h"

#include "core/base/text.h"
#include "core/model/graph_edit.h"
#include "core/model/name_hints.h"

#include <QHash>

#include <algorithm>

namespace ql {
namespace {

struct HintedNode {
    const Node* node = nullptr;
    NameHint hint;
    /// It computes on the model's data, and no converter added it.
    bool isWork = false;
    bool appliesWeights = false;
    /// For a conversion to or from integers: the layer that it is named after, and the words that follow that name.
    const Node* served = nullptr;
    QStringList role;
};

bool convertsIntegers(const Node* node)
{
    return node && (node->op.ends_with("QuantizeLinear") || node->op == "DequantizeLinear");
}

/// A conversion belongs to the layer whose output it converts, or else to the one that reads it.
void findServedLayer(HintedNode& entry, const GraphIndex& index)
{
    const Node& node = *entry.node;
    const Node* before = index.producer(node.input(0));
    const std::string& source = convertsIntegers(before) ? before->input(0) : node.input(0);
    const auto firstReader = [&](const Node& writer) {
        const auto readers = index.readers(writer.output(0));
        return readers.empty() ? nullptr : readers.front();
    };
    entry.served = index.isConstant(source) ? nullptr : index.producer(source);
    if (!entry.served) {
        const Node* reader = firstReader(node);
        entry.served = convertsIntegers(reader) ? firstReader(*reader) : reader;
        const Tensor* stored = index.constant(source);
        entry.role = {!stored ? u"input"_s : stored->rank() == 1 ? u"bias"_s : u"weight"_s};
    }
    if (convertsIntegers(entry.served))
        entry.served = nullptr;
    entry.role.append(node.op == "DequantizeLinear" ? u"dequantize"_s : u"quantize"_s);
}

void appendHintedNodes(const Graph& graph, const QString& function, std::vector<HintedNode>& entries)
{
    forEachGraph(GraphIndex(graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            HintedNode& entry = entries.emplace_back(HintedNode{&node, nameHintOf(node, index)});
            if (!function.isEmpty())
                entry.hint.module.prepend(function);
            entry.isWork = !convertsIntegers(&node) && entry.hint.kind != NameHint::Leaf::Glue
                        && !index.isConstant(node.output(0));
            entry.appliesWeights = entry.isWork && appliesWeights(node, index);
            if (convertsIntegers(&node))
                findServedLayer(entry, index);
        }
    });
}

/// A module that holds no other gives its bare name to its only node, or to the only one with weights.
void dropNeedlessLeaves(std::vector<HintedNode>& entries)
{
    struct Contents {
        int nodes = 0;
        int weighted = 0;
        bool holdsModules = false;
    };
    QHash<QStringList, Contents> modules;
    for (const HintedNode& entry : entries) {
        if (!entry.isWork)
            continue;
        Contents& contents = modules[entry.hint.module];
        contents.weighted += entry.appliesWeights ? 1 : 0;
        if (++contents.nodes > 1)
            continue;
        for (qsizetype depth = 0; depth < entry.hint.module.size(); ++depth)
            modules[entry.hint.module.first(depth)].holdsModules = true;
    }
    for (HintedNode& entry : entries) {
        if (!entry.isWork || entry.hint.module.isEmpty() || entry.hint.kind != NameHint::Leaf::Operator)
            continue;
        const Contents contents = modules.value(entry.hint.module);
        if (!contents.holdsModules && (contents.nodes == 1 || (entry.appliesWeights && contents.weighted == 1)))
            entry.hint.leaf.clear();
    }
}

QString joinedHint(const NameHint& hint)
{
    return (hint.leaf.isEmpty() ? hint.module : hint.module + QStringList{hint.leaf}).join(u'.');
}

/// Where names are too long, all lose the first words that they share, so that one pattern still finds a whole block.
void dropSharedRoot(std::vector<HintedNode>& entries)
{
    std::vector<NameHint*> hints;
    for (HintedNode& entry : entries) {
        if (entry.isWork && !entry.hint.module.isEmpty())
            hints.push_back(&entry.hint);
    }
    const auto isTooLong = [](const NameHint* hint) { return joinedHint(*hint).size() > longestShortName; };
    while (std::ranges::any_of(hints, isTooLong)) {
        const QString root = std::ranges::find_if(hints, isTooLong)[0]->module.value(0);
        const auto canLoseRoot = [&](const NameHint* hint) {
            if (hint->module.size() < 2)
                return !hint->leaf.isEmpty() && hint->module.value(0, root) == root;
            return hint->module[0] == root && !hint->module[1].front().isDigit();
        };
        if (root.isEmpty() || !std::ranges::all_of(hints, canLoseRoot))
            return;
        for (HintedNode& entry : entries) {
            if (entry.hint.module.value(0) == root)
                entry.hint.module.removeFirst();
        }
    }
}

/// The start says where a layer is and the end what it is, so words go from between them. Numbers stay.
QString fittedName(const QString& name)
{
    if (name.size() <= longestShortName)
        return name;
    QStringList words = name.split(u'.');
    qsizetype excess = name.size() - longestShortName;
    const auto dropWhere = [&](qsizetype keptAtEnd, const auto& isNeedless) {
        for (qsizetype at = words.size() - keptAtEnd - 1; at > 0 && excess > 0; --at) {
            if (isNeedless(words[at], words[at + 1]))
                excess -= words.takeAt(at).size() + 1;
        }
    };
    dropWhere(1, [](const QString& word, const QString& next) { return next.startsWith(word + u'_'); });
    dropWhere(2, [](const QString& word, const QString&) {
        return std::ranges::none_of(word, [](QChar character) { return character.isDigit(); });
    });
    QString shorter = words.join(u'.');
    if (excess <= 0)
        return shorter;
    constexpr qsizetype half = longestShortName / 2 - 1;
    // Neither cut may part the two halves of one character.
    const qsizetype head = shorter[half].isLowSurrogate() ? half - 1 : half;
    const qsizetype tail = shorter[shorter.size() - half].isLowSurrogate() ? half - 1 : half;
    return shorter.first(head) + u".."_s + shorter.last(tail);
}

/// Hands out each short name once, and none that the file uses for something else.
class ShortNameBook {
public:
    ShortNameBook(const std::vector<HintedNode>& entries, const Graph& main)
    {
        for (const HintedNode& entry : entries) {
            reserve(m_outputs, entry.node->mainOutput(), entry.node);
            reserve(m_fileNames, entry.node->name, entry.node);
            if (!entry.node->shortName.empty())
                give(*entry.node, entry.node->shortName);
        }
        for (const std::string& input : main.inputs)
            m_outputs[input] = nullptr;
    }

    /// Empty where it has none yet.
    std::string nameOf(const Node& node) const { return valueIn(m_given, node.id); }

    void name(const Node& node, const QString& wanted, bool alwaysNumbered = false)
    {
        if (m_given.contains(node.id))
            return;
        const std::string stem = fittedName(wanted).toStdString();
        std::string name = alwaysNumbered ? std::string() : stem;
        while (name.empty() || !isFreeFor(node, name)) {
            int& number = m_nextNumbers.try_emplace(stem, alwaysNumbered ? 0 : 1).first->second;
            name = stem + '_' + std::to_string(number++);
        }
        give(node, name);
    }

private:
    /// Null for a name that several have.
    using Owners = std::unordered_map<std::string_view, const Node*>;

    static void reserve(Owners& owners, const std::string& name, const Node* node)
    {
        if (const auto [found, isNew] = owners.try_emplace(name, node); !isNew)
            found->second = nullptr;
    }

    bool isFreeFor(const Node& node, const std::string& name) const
    {
        const Owners& owners = m_fileNames.contains(name) ? m_fileNames : m_outputs;
        const auto owner = owners.find(name);
        return !m_taken.contains(name) && (owner == owners.end() || owner->second == &node);
    }

    void give(const Node& node, const std::string& name)
    {
        m_taken.insert(name);
        m_given.emplace(node.id, name);
    }

    Owners m_fileNames;
    Owners m_outputs;
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_nextNumbers;
    std::unordered_map<NodeId, std::string> m_given;
};

} // namespace

const std::string& nameInFile(const Node& node)
{
    return node.name.empty() ? node.output(0) : node.name;
}

void chooseShortNames(Model& model)
{
    std::vector<HintedNode> entries;
    appendHintedNodes(model.graph, {}, entries);
    for (const Function& function : model.functions)
        appendHintedNodes(function.body, toQString(function.name).right(longestShortName), entries);
    dropNeedlessLeaves(entries);
    dropSharedRoot(entries);

    // Those with the better claim to a name choose first.
    const auto rank = [](const HintedNode& entry) {
        return std::tuple(entry.served != nullptr, entry.hint.kind == NameHint::Leaf::Unnumbered, !entry.isWork);
    };
    std::ranges::stable_sort(entries, {}, rank);
    ShortNameBook book(entries, model.graph);
    for (const HintedNode& entry : entries) {
        if (entry.served)
            book.name(*entry.node, toQString(book.nameOf(*entry.served)) + u'.' + entry.role.join(u'.'));
        else
            book.name(*entry.node, joinedHint(entry.hint), entry.hint.kind == NameHint::Leaf::Unnumbered);
    }

    const auto apply = [&](Graph& graph) {
        for (Node& node : graph.nodes)
            node.shortName = book.nameOf(node);
    };
    editGraphs(model.graph, apply);
    for (Function& function : model.functions)
        editGraphs(function.body, apply);
}

} // namespace ql
