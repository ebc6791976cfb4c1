#include "core/ops/stored_constants.h"

#include "core/ops/operator_table.h"

namespace ql {
namespace {

bool castKeepsValues(DataType from, DataType to)
{
    const bool losesSign = isInteger(from) && typeName(to).starts_with('u') && !typeName(from).starts_with('u');
    const bool sameKind = (isFloating(from) && isFloating(to)) || (isInteger(from) && isInteger(to));
    return from == to || (sameKind && !losesSign && bitsPerElement(to) > bitsPerElement(from));
}

Tensor storedTensorWithin(int steps, const std::string& value, const GraphIndex& index)
{
    if (const Tensor* stored = index.constant(value))
        return *stored;
    const Node* producer = steps > 0 ? producerInScope(value, index) : nullptr;
    if (!hasTrait(producer, op::Reshapes | op::PassesThrough | op::Casts))
        return {};
    Tensor source = storedTensorWithin(steps - 1, producer->input(0), index);
    if (source.isNull() || hasTrait(producer, op::PassesThrough))
        return source;
    if (hasTrait(producer, op::Casts)) {
        const auto target = static_cast<DataType>(producer->integer("to", 0));
        return castKeepsValues(source.type(), target) ? source : Tensor();
    }
    const std::optional<Shape> shape = index.typeOf(value).staticShape();
    return shape && elementCount(*shape) == source.size() ? source.reshaped(*shape) : Tensor();
}

} // namespace

const Node* producerInScope(const std::string& value, const GraphIndex& index)
{
    const Node* own = index.producer(value);
    return own || !index.outer() ? own : producerInScope(value, *index.outer());
}

Tensor storedTensorOf(const std::string& value, const GraphIndex& index)
{
    // A file's graph may have a cycle.
    constexpr int mostSteps = 4;
    return storedTensorWithin(mostSteps, value, index);
}

bool swapsMatrixAxes(const Node* node)
{
    return node && node->is("Transpose") && node->integers("perm", {1, 0}) == Shape{1, 0};
}

} // namespace ql
