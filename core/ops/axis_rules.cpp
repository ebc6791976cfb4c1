#include "core/ops/axis_rules.h"

#include "core/model/saturating_arithmetic.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

/// An axis of an input that is in no output.
constexpr int lostAxis = -1;

/// One label for each axis. Those that "..." stands for are negative, counted from the last.
std::vector<int> einsumLabels(std::string_view term, int rank)
{
    std::vector<int> labels(term.begin(), term.end());
    std::erase_if(labels, [](int label) { return label == ' '; });
    const auto dots = std::ranges::find(labels, '.') - labels.begin();
    if (std::erase(labels, '.') > 0) {
        for (int label = -1; std::ssize(labels) < rank; --label)
            labels.insert(labels.begin() + dots, label);
    }
    return labels;
}

/// Carries the marks of a node's inputs to one of its outputs.
class MarkCarrier {
public:
    MarkCarrier(const Node& node, size_t output, const GraphIndex& index, const MarkedValues& marks, Shape shape)
        : m_node(node)
        , m_output(output)
        , m_index(index)
        , m_marks(marks)
        , m_shape(std::move(shape))
    {
    }

    AxisMarks carry() &&
    {
        const OperatorFamily family = operatorOf(m_node).family;
        if (computes(m_node, op::Reshapes))
            reshape();
        else if (m_node.is("Transpose"))
            transpose();
        else if (computes(m_node, op::MatrixProduct))
            multiply();
        else if (computes(m_node, op::Contracts))
            contract();
        else if (computes(m_node, op::LooksUp))
            lookUp();
        else if (computes(m_node, op::Recurs))
            recur();
        else if (computes(m_node, op::Convolution))
            move(0, [](int axis) { return axis == 1 ? lostAxis : axis; });
        else if (m_node.op.starts_with("Reduce") || m_node.isAnyOf({"ArgMax", "ArgMin"}))
            reduce();
        else if (m_node.is("Slice"))
            slice();
        else if (m_node.is("TopK"))
            keepAllBut(0, axisNamed(-1, rankOf(0)));
        else if (m_node.is("GatherElements"))
            keepAllBut(1, lostAxis);
        else if (m_node.is("GatherND"))
            keepAllBut(1, rankOf(1) - 1);
        else if (m_node.is("OneHot"))
            move(0, [&](int axis) { return axis < axisNamed(-1, rank()) ? axis : axis + 1; });
        else if (family == OperatorFamily::Arithmetic)
            std::ranges::for_each(inputPositions(), [&](size_t input) { broadcast(input); });
        else if (computes(m_node, op::Joins))
            std::ranges::for_each(inputPositions(), [&](size_t input) { keepAllBut(input, lostAxis); });
        else if (family == OperatorFamily::Activation || family == OperatorFamily::Normalization
                 || family == OperatorFamily::Quantization || m_node.is("Expand"))
            broadcast(0);
        else if (keepsAxesInPlace())
            keepAllBut(0, lostAxis);
        std::ranges::sort(m_carried);
        m_carried.erase(std::ranges::unique(m_carried).begin(), m_carried.end());
        return std::move(m_carried);
    }

private:
    int rank() const { return static_cast<int>(m_shape.size()); }
    Shape shapeOf(size_t input) const { return knownShape(m_index, m_node.input(input)).value_or(Shape()); }
    int rankOf(size_t input) const { return static_cast<int>(shapeOf(input).size()); }
    std::ranges::iota_view<size_t, size_t> inputPositions() const { return {0, m_node.inputs.size()}; }

    int axisNamed(int fallback, int axes) const
    {
        const auto axis = static_cast<int>(m_node.integer("axis", fallback));
        return axis < 0 ? axis + axes : axis;
    }

    /// From the attribute, or in later opsets from that input. Absent where it is not constant.
    std::optional<std::vector<std::int64_t>> listOf(std::string_view attribute, size_t input) const
    {
        if (m_node.input(input).empty())
            return m_node.integers(attribute);
        const Tensor* stored = m_index.constant(m_node.input(input));
        return stored ? std::optional(stored->toIntegers()) : std::nullopt;
    }

    bool keepsAxesInPlace() const
    {
        return computes(m_node, op::Pools | op::Pads | op::Resamples | op::Picks | op::Casts | op::PassesThrough
                                    | op::Attends | op::ReadsTables)
            || m_node.isAnyOf({"CumSum", "Trilu", "ScatterND", "ScatterElements", "DeformConv", "RandomNormalLike",
                               "RandomUniformLike", "Bernoulli"});
    }

    /// `target` tells where the operator puts an axis. One that it makes longer or shorter loses its marks.
    void move(size_t input, const std::function<int(int)>& target)
    {
        const Shape from = shapeOf(input);
        for (AxisMark mark : valueIn(m_marks, m_node.input(input))) {
            const int axis = mark.axis < std::ssize(from) ? target(mark.axis) : lostAxis;
            if (axis < 0 || axis >= rank() || m_shape[axis] == 1
                || (m_shape[axis] != from[mark.axis] && std::min(m_shape[axis], from[mark.axis]) >= 0))
                continue;
            mark.axis = axis;
            m_carried.push_back(mark);
        }
    }

    void keepAllBut(size_t input, int lost)
    {
        move(input, [&](int axis) { return axis == lost ? lostAxis : axis; });
    }

    void broadcast(size_t input)
    {
        const int added = rank() - rankOf(input);
        move(input, [&](int axis) { return added < 0 ? lostAxis : axis + added; });
    }

    /// The order of the values stays, and so does the number of blocks before a marked axis.
    void reshape()
    {
        const Shape from = shapeOf(0);
        const auto blocksThrough = [](const Shape& shape, int axes) {
            const Shape leading(shape.begin(), shape.begin() + axes);
            return std::ranges::all_of(leading, [](std::int64_t size) { return size > 0; }) ? elementCount(leading) : 0;
        };
        for (const AxisMark& mark : valueIn(m_marks, m_node.input(0))) {
            const std::int64_t through =
                mark.axis < std::ssize(from) ? blocksThrough(from, mark.axis + 1) / mark.inner : 0;
            for (int axis = 0; through > 0 && axis < rank() && m_shape[axis] > 0; ++axis) {
                const std::int64_t before = saturatingProduct(blocksThrough(from, mark.axis), mark.outer);
                const std::int64_t start = blocksThrough(m_shape, axis);
                const std::int64_t end = blocksThrough(m_shape, axis + 1);
                if (before % start == 0 && end % through == 0) {
                    m_carried.push_back({mark.counts, axis, before / start, end / through});
                    break;
                }
            }
        }
    }

    void transpose()
    {
        const std::vector<std::int64_t> order = m_node.integers("perm");
        move(0, [&](int axis) {
            return order.empty() ? rank() - 1 - axis : static_cast<int>(std::ranges::find(order, axis) - order.begin());
        });
    }

    void multiply()
    {
        const size_t second = operatorOf(m_node).inputs.weight;
        const auto carryFactor = [&](size_t input, size_t other, bool transposed) {
            const int axes = rankOf(input);
            const int summed = std::max(axes - ((input == 0) != transposed ? 1 : 2), 0);
            // A vector as the other factor leaves no axis of its own in the product.
            const bool byVector = rankOf(other) == 1;
            move(input, [&](int axis) {
                if (axis == summed)
                    return lostAxis;
                if (axis < axes - 2)
                    return byVector ? axis : axis + rank() - axes;
                return rank() - (input == 0 && !byVector ? 2 : 1);
            });
        };
        carryFactor(0, second, m_node.integer("transA", 0) != 0);
        carryFactor(second, 0, m_node.integer("transB", 0) != 0);
    }

    void contract()
    {
        const QStringList sides = toQString(m_node.string("equation")).split(u"->"_s);
        if (sides.size() != 2)
            return;
        const std::vector<int> kept = einsumLabels(sides.back().toStdString(), rank());
        for (size_t input = 0; const QString& term : sides.front().split(u',')) {
            const std::vector<int> labels = einsumLabels(term.toStdString(), rankOf(input));
            move(input++, [&](int axis) {
                return axis < std::ssize(labels)
                         ? static_cast<int>(std::ranges::find(kept, labels[axis]) - kept.begin())
                         : lostAxis;
            });
        }
    }

    void lookUp()
    {
        const int picked = axisNamed(0, rankOf(0));
        move(0, [&](int axis) { return axis == picked ? lostAxis : axis < picked ? axis : axis + rank() - rankOf(0); });
        move(1, [&](int axis) { return picked + axis; });
    }

    /// Steps × batch × features, to steps × directions × batch × units and then states of directions × batch × units.
    void recur()
    {
        if (m_node.integer("layout", 0) != 0)
            move(0, [&](int axis) { return axis == 0 || (axis == 1 && m_output == 0) ? axis : lostAxis; });
        else if (m_output == 0)
            move(0, [](int axis) { return axis == 2 ? lostAxis : 2 * axis; });
        else
            move(0, [](int axis) { return axis == 1 ? axis : lostAxis; });
    }

    void reduce()
    {
        if (rank() == rankOf(0)) {
            keepAllBut(0, lostAxis);
            return;
        }
        std::vector<std::int64_t> axes =
            m_node.op.starts_with("Arg") ? std::vector{m_node.integer("axis", 0)} : listOf("axes", 1).value_or(Shape());
        for (std::int64_t& axis : axes)
            axis += axis < 0 ? rankOf(0) : 0;
        move(0, [&](int axis) {
            const auto earlier = std::ranges::count_if(axes, [&](std::int64_t reduced) { return reduced < axis; });
            return axes.empty() || std::ranges::count(axes, axis) > 0 ? lostAxis : axis - static_cast<int>(earlier);
        });
    }

    /// An axis that is read backwards keeps its length, but not its order.
    void slice()
    {
        const std::optional<Shape> steps = listOf("steps", 4);
        const std::optional<Shape> axes = listOf("axes", 3);
        move(0, [&](int axis) {
            for (size_t at = 0; steps && at < steps->size(); ++at) {
                const std::int64_t sliced = axes && at < axes->size() ? (*axes)[at] : static_cast<std::int64_t>(at);
                if ((*steps)[at] < 0 && (!axes || sliced == axis || sliced + rank() == axis))
                    return lostAxis;
            }
            return axis;
        });
    }

    const Node& m_node;
    size_t m_output;
    const GraphIndex& m_index;
    const MarkedValues& m_marks;
    Shape m_shape;
    AxisMarks m_carried;
};

} // namespace

std::vector<AxisMarks> marksOfOutputs(const Node& node, const GraphIndex& index, const MarkedValues& marks)
{
    std::vector<AxisMarks> found(node.outputs.size());
    for (size_t output = 0; output < found.size(); ++output) {
        if (std::optional<Shape> shape = knownShape(index, node.outputs[output]))
            found[output] = MarkCarrier(node, output, index, marks, std::move(*shape)).carry();
    }
    return found;
}

} // namespace ql
