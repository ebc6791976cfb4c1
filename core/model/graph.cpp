#include "core/model/graph.h"

#include <utility>

namespace ql {
namespace {

const std::string& nameAt(const std::vector<std::string>& names, size_t index)
{
    static const std::string omitted;
    return index < names.size() ? names[index] : omitted;
}

} // namespace

std::optional<Shape> ValueType::staticShape() const
{
    if (!dimensions)
        return std::nullopt;
    Shape shape;
    for (const Dimension& dimension : *dimensions) {
        if (!dimension.isKnown())
            return std::nullopt;
        shape.push_back(dimension.size);
    }
    return shape;
}

std::string ValueType::text() const
{
    if (!compound.empty())
        return compoundTypeText(compound);
    std::string text(element == DataType::Undefined ? "?" : typeName(element));
    if (!dimensions)
        return text;
    const char* separator = " ";
    for (const Dimension& dimension : *dimensions) {
        text += std::exchange(separator, "×");
        if (dimension.isKnown())
            text += std::to_string(dimension.size);
        else
            text += dimension.symbol.empty() ? "?" : dimension.symbol;
    }
    return text;
}

ValueType typeOfTensor(const Tensor& tensor)
{
    ValueType type{.element = tensor.type(), .dimensions = std::vector<Dimension>()};
    for (const std::int64_t size : tensor.shape())
        type.dimensions->push_back({.size = size});
    return type;
}

const std::string& Node::input(size_t index) const
{
    return nameAt(inputs, index);
}

const std::string& Node::output(size_t index) const
{
    return nameAt(outputs, index);
}

bool Node::isAnyOf(std::initializer_list<std::string_view> standardOps) const
{
    return domain.empty() && std::ranges::find(standardOps, op) != standardOps.end();
}

const std::string& Node::mainOutput() const
{
    return output(std::ranges::find_if_not(outputs, &std::string::empty) - outputs.begin());
}

const std::string& Node::label() const
{
    if (!shortName.empty())
        return shortName;
    return name.empty() ? output(0) : name;
}

std::int64_t Node::integer(std::string_view attribute, std::int64_t fallback) const
{
    const auto* value = find<std::int64_t>(attribute);
    return value ? *value : fallback;
}

float Node::real(std::string_view attribute, float fallback) const
{
    const auto* value = find<float>(attribute);
    return value ? *value : fallback;
}

std::string Node::string(std::string_view attribute, std::string_view fallback) const
{
    const auto* value = find<std::string>(attribute);
    return value ? *value : std::string(fallback);
}

std::vector<std::int64_t> Node::integers(std::string_view attribute, std::vector<std::int64_t> fallback) const
{
    if (const auto* value = find<std::vector<std::int64_t>>(attribute))
        return *value;
    return fallback;
}

std::vector<std::pair<std::string, std::shared_ptr<const Graph>>> Node::subgraphs() const
{
    std::vector<std::pair<std::string, std::shared_ptr<const Graph>>> bodies;
    for (const auto& [attribute, value] : attributes) {
        if (const auto* body = std::get_if<std::shared_ptr<const Graph>>(&value))
            bodies.emplace_back(attribute, *body);
    }
    return bodies;
}

ValueType Graph::typeOf(const std::string& tensor) const
{
    if (const Tensor* stored = initializer(tensor))
        return typeOfTensor(*stored);
    return valueIn(types, tensor);
}

} // namespace ql
