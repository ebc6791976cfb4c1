// Exporters compute shapes with ordinary operators: Shape, Gather, Mul, Concat and then Reshape. Following the
// elements of those small tensors, symbols included, is what gets inference through a transformer.

#include "core/model/model_limits.h"
#include "core/model/value_facts.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>

namespace ql {
namespace {

using Integers = std::vector<std::int64_t>;

const Terms* elementsAt(const InputFacts& inputs, size_t position)
{
    const ValueFacts* facts = position < inputs.size() ? inputs[position] : nullptr;
    return facts && facts->elements ? &*facts->elements : nullptr;
}

std::int64_t clampedIndex(std::int64_t index, std::int64_t size, std::int64_t low, std::int64_t high)
{
    return std::max(low, std::min(index < 0 ? index + size : index, high));
}

struct SliceAxis {
    size_t axis = 0;
    Term start;
    Term end;
    Term step{1};

    /// The indices that it picks, as the first and their number.
    std::optional<std::pair<std::int64_t, std::int64_t>> within(std::int64_t size) const
    {
        const auto from = start.integer();
        const auto to = end.integer();
        const double stride = step.number().value_or(0);
        if (!from || !to || stride == 0)
            return std::nullopt;
        const std::int64_t last = stride > 0 ? size : size - 1;
        const std::int64_t first = clampedIndex(*from, size, 0, last);
        const auto distance = static_cast<double>(clampedIndex(*to, size, stride > 0 ? 0 : -1, last) - first);
        return std::pair(first, std::max<std::int64_t>(Term(std::ceil(distance / stride)).integer().value_or(0), 0));
    }
};

/// Absent where it is not even known which axes are sliced.
std::optional<std::vector<SliceAxis>> sliceAxes(const Node& node, const InputFacts& inputs, std::int64_t rank)
{
    const auto operand = [&](size_t position, const char* attribute) {
        Terms terms = elementsAt(inputs, position) ? *elementsAt(inputs, position) : Terms();
        for (const std::int64_t value : node.integers(attribute))
            terms.emplace_back(static_cast<double>(value));
        return terms;
    };
    const Terms starts = operand(1, "starts");
    const Terms ends = operand(2, "ends");
    const Terms axes = operand(3, "axes");
    const Terms steps = operand(4, "steps");
    if (axes.empty() && (starts.empty() || !node.input(3).empty()))
        return std::nullopt;
    const auto at = [](const Terms& terms, size_t index) { return index < terms.size() ? terms[index] : Term(); };
    std::vector<SliceAxis> sliced;
    for (size_t index = 0; index < std::max(axes.size(), starts.size()); ++index) {
        const auto axis = axes.empty() ? static_cast<std::int64_t>(index) : at(axes, index).integer();
        if (!axis || *axis < -rank || *axis >= rank)
            return std::nullopt;
        sliced.push_back({static_cast<size_t>((*axis + rank) % rank), at(starts, index), at(ends, index),
                          node.input(4).empty() ? Term(1) : at(steps, index)});
    }
    return sliced;
}

/// Builds a tensor of `shape`, where `sourceOf` turns each position's coordinates into those in `input`.
std::optional<Terms> rearranged(const ValueFacts& input, const Shape& shape,
                                const std::function<Integers(Integers)>& sourceOf)
{
    const Shape inputShape = input.type.staticShape().value_or(Shape());
    if (!input.elements || inputShape.size() != shape.size())
        return std::nullopt;
    Terms result;
    for (std::int64_t flat = 0; flat < elementCount(shape); ++flat) {
        Integers coordinates(shape.size());
        for (std::int64_t rest = flat, axis = std::ssize(shape) - 1; axis >= 0; rest /= shape[axis--])
            coordinates[axis] = rest % shape[axis];
        coordinates = sourceOf(std::move(coordinates));
        std::int64_t source = 0;
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            if (coordinates[axis] < 0 || coordinates[axis] >= inputShape[axis])
                return std::nullopt;
            source = source * inputShape[axis] + coordinates[axis];
        }
        result.push_back((*input.elements)[source]);
    }
    return result;
}

std::optional<Terms> followSlice(const Node& node, const InputFacts& inputs, const Shape& shape)
{
    const auto sliced = sliceAxes(node, inputs, std::ssize(shape));
    const Shape whole = inputs[0]->type.staticShape().value_or(Shape());
    if (!sliced)
        return std::nullopt;
    return rearranged(*inputs[0], shape, [&](Integers at) {
        for (const SliceAxis& slice : *sliced) {
            const auto picked = slice.within(whole[slice.axis]);
            const std::int64_t step =
                std::clamp(slice.step.integer().value_or(0), -maxFollowedElements, maxFollowedElements);
            at[slice.axis] = picked && at[slice.axis] < picked->second ? picked->first + at[slice.axis] * step : -1;
        }
        return at;
    });
}

std::optional<Terms> followTranspose(const Node& node, const ValueFacts& input, const Shape& shape)
{
    Integers order(shape.size());
    std::iota(order.rbegin(), order.rend(), 0);
    const Integers permutation = node.integers("perm", order);
    if (!std::ranges::is_permutation(permutation, order))
        return std::nullopt;
    return rearranged(input, shape, [&](const Integers& at) {
        Integers source(at.size());
        for (size_t axis = 0; axis < at.size(); ++axis)
            source[permutation[axis]] = at[axis];
        return source;
    });
}

std::optional<Terms> followGather(const InputFacts& inputs)
{
    const Terms* data = elementsAt(inputs, 0);
    const auto indices = elementsAt(inputs, 1) ? inputs[1]->integers() : std::nullopt;
    if (!data || !indices || inputs[0]->type.staticShape() != Shape{std::ssize(*data)})
        return std::nullopt;
    Terms result;
    const std::int64_t size = std::ssize(*data);
    for (const std::int64_t index : *indices)
        result.push_back(index >= -size && index < size ? (*data)[(index + size) % size] : Term());
    return result;
}

/// An input whose elements are unknown still has a known number of them.
std::optional<Terms> followConcat(const InputFacts& inputs)
{
    Terms result;
    for (const ValueFacts* input : inputs) {
        const auto shape = input ? input->type.staticShape() : std::nullopt;
        if (!shape || shape->size() != 1 || shape->front() > maxFollowedElements)
            return std::nullopt;
        const Terms part = input->elements.value_or(Terms(shape->front()));
        result.insert(result.end(), part.begin(), part.end());
    }
    return result;
}

std::optional<Terms> followShape(const Node& node, const ValueType& input)
{
    if (!input.dimensions)
        return std::nullopt;
    const std::int64_t rank = std::ssize(*input.dimensions);
    Terms result;
    for (std::int64_t axis = clampedIndex(node.integer("start", 0), rank, 0, rank);
         axis < clampedIndex(node.integer("end", rank), rank, 0, rank); ++axis)
        result.emplace_back((*input.dimensions)[axis]);
    return result;
}

Term applyToNumbers(const Node& node, double a, double b)
{
    const std::string& op = node.op;
    if (op == "Add" || op == "Sub")
        return Term(op == "Add" ? a + b : a - b);
    if (op == "Div")
        return b == 0 ? Term() : Term(a / b);
    if (op == "Mod")
        return a < 0 || b <= 0 ? Term() : Term(std::fmod(a, b));
    if (op == "Min" || op == "Max")
        return Term(op == "Min" ? std::min(a, b) : std::max(a, b));
    return Term((op == "Equal" && a == b) || (op == "Less" && a < b) || (op == "Greater" && a > b) ? 1 : 0);
}

Term applyBinary(const Node& node, const Term& a, const Term& b)
{
    const auto left = a.number();
    const auto right = b.number();
    if (node.op == "Mul")
        return a * b;
    if (left && right)
        return applyToNumbers(node, *left, *right);
    if (node.op == "Div")
        return a.dividedExactly(b);
    if ((node.op == "Add" || node.op == "Sub") && right == 0)
        return a;
    if (node.op == "Add" && left == 0)
        return b;
    if (node.op == "Equal" && a.isSameAs(b))
        return Term(1);
    // Expand is exported with a test of each size against -1, which no dimension is.
    if (node.op == "Equal" && right.value_or(0) < 0 && !a.dimension().symbol.empty())
        return Term(0);
    return {};
}

Term applyUnary(const Node& node, const Term& term)
{
    const auto value = term.number();
    if (!value)
        return {};
    if (node.op == "Floor" || node.op == "Ceil")
        return Term(node.op == "Floor" ? std::floor(*value) : std::ceil(*value));
    if (node.op == "Not")
        return Term(*value == 0 ? 1 : 0);
    return Term(node.op == "Neg" ? -*value : std::sqrt(*value));
}

std::optional<Terms> followElementwise(const Node& node, const InputFacts& inputs, size_t count)
{
    const bool unary = node.isAnyOf({"Floor", "Ceil", "Neg", "Not", "Sqrt"});
    const bool binary = node.isAnyOf({"Add", "Sub", "Mul", "Div", "Mod", "Min", "Max", "Equal", "Less", "Greater"});
    if (inputs.size() != (unary ? 1U : 0U) + (binary ? 2U : 0U) + (node.op == "Where" ? 3U : 0U))
        return std::nullopt;
    Terms result;
    for (size_t index = 0; index < count; ++index) {
        const auto operand = [&](size_t position) {
            const Terms* terms = elementsAt(inputs, position);
            return terms && (terms->size() == 1 || terms->size() == count) ? (*terms)[index % terms->size()] : Term();
        };
        if (unary)
            result.push_back(applyUnary(node, operand(0)));
        else if (binary)
            result.push_back(applyBinary(node, operand(0), operand(1)));
        else
            result.push_back(operand(0).number() ? operand(operand(0).number() != 0 ? 1 : 2) : Term());
    }
    return result;
}

std::optional<Terms> computeElements(const Node& node, const InputFacts& inputs, const Shape& shape)
{
    const ValueFacts& first = *inputs[0];
    const auto count = static_cast<size_t>(elementCount(shape));
    if (node.isAnyOf({"Identity", "Cast", "Reshape", "Squeeze", "Unsqueeze", "Flatten", "Expand"}))
        return first.elements;
    if (node.op == "Shape")
        return followShape(node, first.type);
    if (node.op == "Size" && first.type.dimensions)
        return Terms{productOf(*first.type.dimensions)};
    if (node.op == "Gather")
        return followGather(inputs);
    if (node.op == "Concat")
        return followConcat(inputs);
    if (node.op == "Slice")
        return followSlice(node, inputs, shape);
    if (node.op == "Transpose")
        return followTranspose(node, first, shape);
    if (node.op == "ReduceProd" && first.elements)
        return Terms{std::accumulate(first.elements->begin(), first.elements->end(), Term(1), std::multiplies())};
    if (node.op == "ConstantOfShape") {
        const auto* value = node.find<Tensor>("value");
        const std::optional<Terms> fill = value ? factsOfTensor(*value).elements : Terms{Term(0)};
        return Terms(count, fill && !fill->empty() ? fill->front() : Term());
    }
    return followElementwise(node, inputs, count);
}

Term roundedTo(DataType type, const Term& term)
{
    const auto value = term.number();
    if (!value)
        return type == DataType::Bool ? Term() : term;
    if (type == DataType::Bool)
        return Term(*value != 0 ? 1 : 0);
    return Term(isInteger(type) ? std::trunc(*value) : static_cast<float>(*value));
}

void refineReshape(const Node& node, const InputFacts& inputs, ValueType& output)
{
    const auto length = inputs.size() == 2 && inputs[1] ? inputs[1]->type.staticShape() : std::nullopt;
    if (!length || elementCount(*length) > maxTensorRank)
        return;
    const auto& before = inputs[0]->type.dimensions;
    std::vector<Dimension> after;
    std::optional<size_t> open;
    for (const Term& size : inputs[1]->elements.value_or(Terms(elementCount(*length)))) {
        const size_t axis = after.size();
        if (size.integer() == -1)
            open = axis;
        if (size.integer() == 0 && node.integer("allowzero", 0) == 0)
            after.push_back(before && axis < before->size() ? (*before)[axis] : Dimension());
        else
            after.push_back(open == axis ? Dimension{.size = 1} : size.dimension());
    }
    if (open)
        after[*open] = before ? productOf(*before).dividedExactly(productOf(after)).dimension() : Dimension();
    output.dimensions = std::move(after);
}

void refineSlice(const Node& node, const InputFacts& inputs, ValueType& output)
{
    const auto& before = inputs[0]->type.dimensions;
    const auto sliced = before ? sliceAxes(node, inputs, std::ssize(*before)) : std::nullopt;
    if (!sliced)
        return;
    output.dimensions = before;
    for (const SliceAxis& slice : *sliced) {
        const Dimension& whole = (*before)[slice.axis];
        Dimension& part = (*output.dimensions)[slice.axis] = {};
        const bool fromStart = slice.start.number() == 0 && slice.step.number() == 1;
        if (const auto picked = whole.isKnown() ? slice.within(whole.size) : std::nullopt)
            part.size = picked->second;
        else if (fromStart && slice.end.number().value_or(0) >= INT_MAX)
            part = whole;
        else if (fromStart && !slice.end.number())
            part = slice.end.dimension(); // As in position_ids[:, :length], whose table is long enough.
    }
}

} // namespace

void refineSymbolicShape(const Node& node, const InputFacts& inputs, ValueType& output)
{
    if (inputs.empty() || !inputs[0] || output.staticShape())
        return;
    const auto scalar = [&](size_t position) {
        const Terms* terms = elementsAt(inputs, position);
        return terms && terms->size() == 1 ? terms->front() : Term();
    };
    const auto& before = inputs[0]->type.dimensions;
    if (node.op == "Reshape") {
        refineReshape(node, inputs, output);
    } else if (node.op == "Slice") {
        refineSlice(node, inputs, output);
    } else if (node.op == "Range" && scalar(0).number() == 0 && scalar(2).number() == 1) {
        output.dimensions = {scalar(1).dimension()};
    } else if (node.op == "Flatten" && before) {
        const std::int64_t rank = std::ssize(*before);
        const auto split = before->begin() + clampedIndex(node.integer("axis", 1), rank, 0, rank);
        output.dimensions = {productOf({before->begin(), split}).dimension(),
                             productOf({split, before->end()}).dimension()};
    } else if (const Terms* sizes = node.op == "Resize" ? elementsAt(inputs, 3) : nullptr;
               sizes && before && sizes->size() == before->size() && !node.attributes.contains("axes")
               && node.string("keep_aspect_ratio_policy", "stretch") == "stretch") {
        output.dimensions.emplace();
        for (const Term& size : *sizes)
            output.dimensions->push_back(size.dimension());
    }
}

std::optional<Terms> followElements(const Node& node, const InputFacts& inputs, const ValueType& output)
{
    const std::optional<Shape> shape = output.staticShape();
    if (inputs.empty() || !inputs[0] || !shape || elementCount(*shape) > maxFollowedElements
        || bitsPerElement(output.element) == 0)
        return std::nullopt;
    std::optional<Terms> elements = computeElements(node, inputs, *shape);
    if (!elements || std::ssize(*elements) != elementCount(*shape))
        return std::nullopt;
    for (Term& term : *elements)
        term = roundedTo(output.element, term);
    return elements;
}

} // namespace ql
