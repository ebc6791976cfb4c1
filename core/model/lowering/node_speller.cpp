#include "core/model/lowering/node_speller.h"

#include "core/model/node_names.h"

#include <algorithm>

namespace ql {

NodeSpeller::NodeSpeller(Node source, const GraphIndex& index, Model& model, NameMaker& names)
    : node(std::move(source))
    , index(index)
    , model(model)
    , m_names(names)
{
}

std::string NodeSpeller::add(std::string op, std::vector<std::string> inputs, Attributes attributes)
{
    Node added{.id = model.newNodeId(),
               .origins = node.origins,
               .name = m_names.make(nameInFile(node) + '/' + op),
               .inputs = std::move(inputs),
               .outputs = {m_names.make(node.mainOutput() + '_' + op)},
               .attributes = std::move(attributes),
               .shortName = node.label() + '.' + op};
    added.op = std::move(op);
    return m_added.emplace_back(std::move(added)).output(0);
}

std::pair<std::string, std::string> NodeSpeller::halvesOfLastAxis(const std::string& value)
{
    const std::string first = add("Split", {value}, {{"axis", std::int64_t(-1)}, {"num_outputs", std::int64_t(2)}});
    return {first, m_added.back().outputs.emplace_back(m_names.make(first))};
}

std::string NodeSpeller::constant(const Tensor& value)
{
    return add("Constant", {}, {{"value", value}});
}

std::string NodeSpeller::integers(Shape values)
{
    const Shape shape{std::ssize(values)};
    return constant(Tensor::from(shape, std::move(values)));
}

std::string NodeSpeller::number(float value)
{
    const DataType type = elementOf(node.input(0));
    if (isFloating(type))
        return constant(Tensor::scalar(value).castTo(type));
    return add("CastLike", {constant(Tensor::scalar(value)), node.input(0)});
}

std::string NodeSpeller::cast(const std::string& value, DataType type)
{
    return add("Cast", {value}, {{"to", static_cast<std::int64_t>(type)}});
}

std::string NodeSpeller::sizeOf(const std::string& value, int axis)
{
    if (const std::int64_t size = knownSizeOf(value, axis); size >= 0)
        return integers({size});
    return add("Shape", {value}, {{"start", std::int64_t(axis)}, {"end", std::int64_t(axis) + 1}});
}

int NodeSpeller::rankOf(const std::string& value) const
{
    const auto dimensions = index.typeOf(value).dimensions;
    return dimensions ? static_cast<int>(dimensions->size()) : -1;
}

std::int64_t NodeSpeller::knownSizeOf(const std::string& value, int axis) const
{
    const auto dimensions = index.typeOf(value).dimensions;
    return dimensions && axis >= 0 && axis < std::ssize(*dimensions) ? (*dimensions)[axis].size : -1;
}

void NodeSpeller::give(size_t output, const std::string& value)
{
    if (node.output(output).empty())
        return;
    const bool isNew = std::ranges::any_of(m_added, [&](const Node& added) { return added.output(0) == value; });
    m_given.emplace(isNew && !m_given.contains(value) ? value : add("Identity", {value}), node.output(output));
}

std::vector<Node> NodeSpeller::takeNodes()
{
    for (Node& added : m_added) {
        applyRenames(added.inputs, m_given);
        applyRenames(added.outputs, m_given);
    }
    if (isReplaced()) {
        Node& last = m_added.back();
        last.id = node.id;
        last.name = node.name;
        last.shortName = node.shortName;
        last.documentation = node.documentation;
        last.metadata = node.metadata;
    } else {
        m_added.push_back(std::move(node));
    }
    return std::move(m_added);
}

} // namespace ql
