#include "core/edit/shapes/size_scope.h"

#include "core/model/graph_index.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ql {

ResizedValue& SizeScope::operator[](const std::string& name)
{
    for (SizeScope* scope = this; scope; scope = scope->m_outer) {
        if (const auto found = scope->m_values.find(name); found != scope->m_values.end())
            return found->second;
    }
    return m_values[name];
}

void SizeScope::define(const std::string& name, ResizedValue value)
{
    if (name.empty())
        return;
    for (size_t position = 0; position < value.axes.size(); ++position) {
        ResizedAxis& axis = value.axes[position];
        if (axis.changes() && axis.factors.empty() && axis.before > 0 && axis.after > 0)
            axis.factors = {{axis.before, axis.after, 1, {name, static_cast<std::int64_t>(position), axis.after}}};
        if (axis.changes())
            m_changedAxes[axis.before][position] = axis;
    }
    m_values[name] = std::move(value);
}

const ResizedAxis* SizeScope::changedAxisOfSize(std::int64_t before, size_t position) const
{
    const auto* byPosition = findIn(m_changedAxes, before);
    if (!byPosition)
        return m_outer ? m_outer->changedAxisOfSize(before, position) : nullptr;
    return byPosition->contains(position) ? &byPosition->at(position) : &byPosition->begin()->second;
}

std::vector<ValueFacts> SizeScope::infer(const Node& node, ValueFacts ResizedValue::* side)
{
    InputFacts inputs;
    for (const std::string& name : node.inputs)
        inputs.push_back(name.empty() ? nullptr : &((*this)[name].*side));
    std::vector<ValueFacts> outputs;
    if (const Tensor value = constantValue(node); !value.isNull()) {
        outputs = {factsOfTensor(value)};
    } else if (node.subgraphs().empty()) {
        std::optional<std::vector<ValueType>> types = inferBySchema(node, m_walk.model.opsets, inputs);
        for (ValueType& type : types ? std::move(*types) : inferVendorOperator(node, inputs))
            outputs.push_back({std::move(type)});
        if (node.domain.empty() && !outputs.empty()) {
            refineSymbolicShape(node, inputs, outputs[0].type);
            outputs[0].elements = followElements(node, inputs, outputs[0].type);
        }
    }
    outputs.resize(node.outputs.size());
    return outputs;
}

size_t SizeScope::choose(const Node& node, const Shape& output, size_t ways)
{
    if (ways < 2)
        return 0;
    Shape key = (*this)[node.input(0)].before.type.staticShape().value_or(Shape());
    key.push_back(-1);
    key.insert(key.end(), output.begin(), output.end());
    m_walk.decisions.push_back({key, ways, node.id});
    return std::min(valueIn(m_walk.choices, key), ways - 1);
}

std::string SizeScope::addConstant(const std::string& name, const Tensor& value)
{
    std::string made = m_walk.names.make(name);
    m_graph.initializers[made] = value;
    m_values[made].after = factsOfTensor(value);
    return made;
}

std::string SizeScope::addIntegers(const std::string& name, const Shape& values)
{
    return addConstant(name, Tensor::from({std::ssize(values)}, values));
}

std::string SizeScope::addNode(const Node& repaired, Node node)
{
    node.id = m_walk.model.newNodeId();
    node.origins = {repaired.id};
    node.name = m_walk.names.make((repaired.name.empty() ? repaired.mainOutput() : repaired.name) + '/' + node.op);
    node.outputs = {m_walk.names.make(node.name + "_output")};
    m_values[node.output(0)].after = infer(node, &ResizedValue::after).front();
    return m_graph.nodes.emplace_back(std::move(node)).output(0);
}

std::string SizeScope::addComputedSize(const Node& repaired, const ResizedAxis& axis)
{
    const auto combine = [&](const char* op, const std::string& left, const std::string& right) {
        return left.empty() ? right : addNode(repaired, {.op = op, .inputs = {left, right}});
    };
    std::string size;
    std::int64_t product = 1;
    for (const SizeFactor& factor : axis.factors) {
        const SizeSource& source = factor.source;
        std::string& read = m_readSizes[{source.tensor, source.axis}];
        if (read.empty()) {
            const std::string shape = addNode(repaired, {.op = "Shape", .inputs = {source.tensor}});
            read = addNode(repaired, {.op = "Gather", .inputs = {shape, addIntegers(shape + "_axis", {source.axis})}});
        }
        size = combine("Mul", size, read);
        product *= source.size;
    }
    const std::int64_t common = std::gcd(product, axis.after);
    if (axis.after != common)
        size = combine("Mul", size, addIntegers(size + "_times", {axis.after / common}));
    return product == common ? size : combine("Div", size, addIntegers(size + "_over", {product / common}));
}

std::string SizeScope::addSizes(const Node& repaired, const std::vector<std::optional<ResizedAxis>>& entries,
                                const std::string& old)
{
    const std::string name = old.empty() ? repaired.mainOutput() + "_sizes" : old;
    const bool oldMayVary =
        (*this)[old].readsData || ((*this)[old].readsSizes && (change().opens || change().othersAreOpen));
    const std::optional<Shape> oldNumbers = oldMayVary ? std::nullopt : (*this)[old].after.integers();
    std::vector<std::string> pieces;
    Shape numbers;
    const auto addPiece = [&](const std::string& piece) {
        if (!numbers.empty())
            pieces.push_back(addIntegers(name, std::exchange(numbers, {})));
        if (!piece.empty())
            pieces.push_back(piece);
    };
    for (std::int64_t at = 0; at < std::ssize(entries); ++at) {
        const std::optional<ResizedAxis>& entry = entries[at];
        if (entry && change().opens && !entry->factors.empty())
            addPiece(addComputedSize(repaired, *entry));
        else if (entry)
            numbers.push_back(entry->after);
        else if (oldNumbers && at < std::ssize(*oldNumbers))
            numbers.push_back((*oldNumbers)[at]);
        else
            addPiece(addNode(repaired, {.op = "Gather", .inputs = {old, addIntegers(name + "_entry", {at})}}));
    }
    addPiece({});
    return pieces.size() == 1
             ? pieces.front()
             : addNode(repaired, {.op = "Concat", .inputs = pieces, .attributes = {{"axis", std::int64_t{0}}}});
}

} // namespace ql
