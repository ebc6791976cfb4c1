// What each of ONNX Runtime's CPU kernels does, counted in the things that KernelRates prices. The factors here come
// from the kernels' make-up and from their profiles, and are taken to be the same on every CPU.

#include "core/search/kernel_costs.h"

#include "core/ops/cpu_kernels.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

// Scalar work, in look-ups of an integer function.
/// Finding the pixel under one tap of a filter, and copying one row of taps.
constexpr double stepsPerTap = 2.5;
constexpr double stepsPerCopiedRow = 26;
/// Starting on one run of values, of a broadcast or of a Softmax.
constexpr double stepsPerSpan = 45;
/// A value that a kernel without vector code handles.
constexpr double stepsPerScalarValue = 3;

/// A layer sets up more than a Mul does.
constexpr double callsPerLayer = 3;
/// The channels that an integer kernel computes at once.
constexpr double integerLanes = 16;

double paddedTo(double count, double multiple)
{
    return std::ceil(count / multiple) * multiple;
}

KernelCost inLayout(double nanoseconds, PictureLayout reads, std::optional<PictureLayout> writes = {})
{
    return {nanoseconds, nanoseconds, reads, writes};
}

/// How many runs of values a broadcast falls into. Along one, an operand either stays the same or moves on.
double broadcastSpans(const Shape& output, Shape operand)
{
    if (operand.size() > output.size() || elementCount(operand) <= 1 || elementCount(output) == 0)
        return 0;
    operand.insert(operand.begin(), output.size() - operand.size(), 1);
    std::optional<bool> moves;
    std::int64_t span = 1;
    for (size_t axis = output.size(); axis-- > 0;) {
        if (output[axis] == 1)
            continue;
        if (moves.value_or(operand[axis] > 1) != (operand[axis] > 1))
            break;
        moves = operand[axis] > 1;
        span *= output[axis];
    }
    return static_cast<double>(elementCount(output)) / static_cast<double>(span);
}

Shape withChannelsLast(Shape shape)
{
    if (shape.size() <= 4) {
        shape.insert(shape.begin(), 4 - shape.size(), 1);
        std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
    }
    return shape;
}

class KernelEstimate {
public:
    KernelEstimate(const Node& node, const GraphIndex& index, const Workload& workload, const KernelRates& rates)
        : m_node(node)
        , m_index(index)
        , m_workload(workload)
        , m_rates(rates)
        , m_output(workload.shape(node.output(0)))
        , m_macs(static_cast<double>(valueIn(workload.macs, node.id)))
        , m_inputs(static_cast<double>(workload.elements(node.input(0))))
    {
        for (const std::string& output : node.outputs)
            m_outputs += static_cast<double>(workload.elements(output));
    }

    NodeKernels kernels() const
    {
        if (hasTrait(m_node, op::PassesThrough | op::ReadsShape) || m_index.isConstant(m_node.output(0))) {
            const KernelCost nothing{.takesBlocks = true, .takesChannelsLast = true};
            return {nothing, nothing};
        }
        if (hasTrait(m_node, op::Reshapes))
            return {inLayout(m_rates.call, PictureLayout::Plain), inLayout(m_rates.call, PictureLayout::Plain)};
        if (m_macs > 0) {
            const Tensor* weight = m_index.constant(m_node.input(1));
            if (hasTrait(m_node, op::Convolves) && weight && weight->rank() > 2 && weight->size() > 0 && m_outputs > 0)
                return convolution(weight->shape());
            return product();
        }
        if (hasTrait(m_node, op::Pools) && m_output.size() > 2 && m_outputs > 0)
            return pool();
        return hasTrait(m_node, op::Permutes) ? transposition() : valueByValue();
    }

private:
    struct Filter {
        double outputs = 0;
        /// Of one group.
        double inputs = 0;
        double groups = 1;
        double taps = 1;
        double width = 1;
        double pixels = 0;
        bool depthwise = false;
    };

    double steps(double count) const { return count * m_rates.integerFunction; }

    NodeKernels convolution(const Shape& weight) const
    {
        const auto outputs = static_cast<double>(weight[0]);
        const Filter filter{.outputs = outputs,
                            .inputs = static_cast<double>(weight[1]),
                            .groups = static_cast<double>(std::max<std::int64_t>(m_node.integer("group", 1), 1)),
                            .taps = static_cast<double>(elementCount({weight.begin() + 2, weight.end()})),
                            .width = static_cast<double>(weight.back()),
                            .pixels = m_outputs / outputs,
                            .depthwise = weight[0] > 1 && isDepthwise(m_node, weight)};
        const double weights = static_cast<double>(elementCount(weight)) * m_rates.weightByte;
        const double start = callsPerLayer * m_rates.call;

        KernelCost asFloat =
            weight.size() == 4 && runsInBlocks(filter) ? blockedConvolution(filter) : plainConvolution(filter);
        asFloat.nanoseconds += start + sizeof(float) * weights;
        const double asInteger =
            start + weights + m_outputs * m_rates.integerOutput
            + filter.pixels * (filter.depthwise ? integerDepthwisePixel(filter) : integerPixel(filter));
        return {asFloat, inLayout(asInteger, PictureLayout::ChannelsLast)};
    }

    bool runsInBlocks(const Filter& filter) const
    {
        const double block = m_rates.channelBlock;
        if (m_rates.channelBlock == 1)
            return false;
        if (filter.depthwise)
            return std::fmod(filter.outputs, 4) == 0;
        if (filter.groups > 1)
            return std::fmod(filter.inputs, block) == 0 && std::fmod(filter.outputs / filter.groups, block) == 0;
        return filter.inputs < block || std::fmod(filter.inputs, 4) == 0;
    }

    KernelCost blockedConvolution(const Filter& filter) const
    {
        const double block = m_rates.channelBlock;
        // Pixels whose filter reaches into the padding are computed one at a time. The rate holds for rows of 56.
        const auto atBorders = [](double columns, double row) { return 1 + 3 * std::min(columns / row, 1.0); };
        if (filter.depthwise) {
            const double borders = atBorders(filter.width - 1, static_cast<double>(m_output.back())) / atBorders(2, 56);
            return inLayout(filter.pixels * paddedTo(filter.outputs, block) * filter.taps * borders
                                * m_rates.floatDepthwiseMac,
                            PictureLayout::Blocks);
        }
        // Four blocks are computed at once, and fewer than three wait on their own sums.
        const double blocks = std::ceil(filter.outputs / filter.groups / block);
        const double rest = std::fmod(blocks, 4);
        const double lanes = filter.groups * block * (rest == 0 ? blocks : blocks - rest + std::max(rest, 3.0));
        const bool readsPlain = filter.inputs < block;
        const double inputs = readsPlain ? filter.inputs : paddedTo(filter.inputs, block);
        return inLayout(filter.pixels * lanes * inputs * filter.taps * m_rates.floatConvMac,
                        readsPlain ? PictureLayout::Plain : PictureLayout::Blocks, PictureLayout::Blocks);
    }

    /// The input is unfolded into a matrix, which is then multiplied.
    KernelCost plainConvolution(const Filter& filter) const
    {
        if (filter.depthwise && m_rates.channelBlock == 1)
            return inLayout(m_macs * m_rates.floatDepthwiseMac, PictureLayout::Plain);
        const double unfolded = filter.pixels * filter.groups * filter.inputs * filter.taps;
        const double copies = (filter.taps > 1 ? unfolded : 0) + m_outputs;
        return inLayout(m_macs * m_rates.floatProductMac + copies * m_rates.floatArithmetic, PictureLayout::Plain);
    }

    double integerDepthwisePixel(const Filter& filter) const
    {
        // The fastest kernel wants whole vectors. The next takes half ones, and the rest channel by channel.
        constexpr double slowerKernel = 1.7;
        const double single = std::fmod(filter.outputs, integerLanes / 2);
        const double rate =
            m_rates.integerDepthwiseMac * (std::fmod(filter.outputs, integerLanes) == 0 ? 1 : slowerKernel);
        return filter.taps * ((filter.outputs - single) * rate + steps(stepsPerTap + single * stepsPerScalarValue));
    }

    double integerPixel(const Filter& filter) const
    {
        const double lanes = filter.groups * paddedTo(filter.outputs / filter.groups, integerLanes);
        const double macs = lanes * paddedTo(filter.inputs * filter.taps, 4);
        if (filter.groups == 1 && std::fmod(filter.inputs, 4) == 0 && std::fmod(filter.outputs, 8) == 0)
            return macs * m_rates.integerConvMac + (filter.taps > 1 ? steps(filter.taps * stepsPerTap) : 0);
        // Other shapes are unfolded, and go through the matrix product.
        const double rows = filter.groups > 1 ? filter.groups * filter.taps : filter.taps / filter.width;
        return macs * m_rates.integerProductMac + (filter.taps > 1 ? steps(rows * stepsPerCopiedRow) : 0);
    }

    NodeKernels product() const
    {
        double weights = 0;
        for (const std::string& input : m_node.inputs) {
            if (const Tensor* constant = m_index.constant(input))
                weights += static_cast<double>(constant->size()) * m_rates.weightByte;
        }
        // A second operand that is no weight is packed on every run.
        const double packed =
            m_index.isConstant(m_node.input(1)) ? 0 : static_cast<double>(m_workload.elements(m_node.input(1)));
        double both = callsPerLayer * m_rates.call + 2 * packed * m_rates.floatArithmetic;
        // Each tap's products are added into the picture one by one.
        if (const Shape& input = m_workload.shape(m_node.input(0));
            hasTrait(m_node, op::ConvolvesTransposed) && input.size() > 1 && input[1] > 0)
            both += steps(m_macs / static_cast<double>(input[1]) * stepsPerScalarValue);
        return {inLayout(both + sizeof(float) * weights + m_macs * m_rates.floatProductMac, PictureLayout::Plain),
                inLayout(both + weights + m_macs * m_rates.integerProductMac + m_outputs * m_rates.integerOutput,
                         PictureLayout::Plain)};
    }

    NodeKernels pool() const
    {
        const Shape window = m_node.integers("kernel_shape");
        const double read = window.empty() ? m_inputs : m_outputs * static_cast<double>(elementCount(window));
        const double channels = static_cast<double>(m_output[1]);
        const bool inBlocks =
            m_rates.channelBlock > 1 && m_output.size() == 4 && m_output[1] % m_rates.channelBlock == 0;
        const double asFloat =
            m_rates.call + read * (inBlocks ? 1.5 * m_rates.floatDepthwiseMac : m_rates.floatArithmetic);
        const double perValue =
            hasTrait(m_node, op::Picks) || window.empty() ? m_rates.integerDepthwiseMac / 2 : m_rates.floatArithmetic;
        return {
            inLayout(asFloat, inBlocks ? PictureLayout::Blocks : PictureLayout::Plain),
            inLayout(m_rates.call + read * (perValue + steps(stepsPerTap) / channels), PictureLayout::ChannelsLast)};
    }

    NodeKernels transposition() const
    {
        // These two only say which layout a picture has. It is moved when a reader needs another.
        const Shape order = m_node.integers("perm");
        if (order == Shape{0, 2, 3, 1} || order == Shape{0, 3, 1, 2}) {
            const KernelCost renaming = order[1] == 2 ? inLayout(0, PictureLayout::ChannelsLast, PictureLayout::Plain)
                                                      : inLayout(0, PictureLayout::Plain, PictureLayout::ChannelsLast);
            return {renaming, renaming};
        }
        return {inLayout(m_rates.call + 2.5 * m_outputs * m_rates.floatArithmetic, PictureLayout::Plain),
                inLayout(m_rates.call + m_outputs * m_rates.transposition, PictureLayout::Plain)};
    }

    NodeKernels valueByValue() const
    {
        const CpuKernel kernel = cpuKernelOf(m_node);
        const OperatorFamily family = operatorOf(m_node).family;
        const double values = family == OperatorFamily::Pooling ? m_inputs : m_outputs;
        const auto [spans, channelsLastSpans] = spanCounts();
        const auto costAt = [&, spans = spans, channelsLastSpans = channelsLastSpans](double rate) {
            const double time = m_rates.call + values * rate;
            return KernelCost{.nanoseconds = time + steps(spans * stepsPerSpan),
                              .channelsLastNanoseconds = time + steps(channelsLastSpans * stepsPerSpan),
                              .takesChannelsLast = kernel.takesChannelsLast};
        };

        NodeKernels kernels{costAt(kernel.passes * m_rates.floatArithmetic + kernel.functions * m_rates.floatFunction),
                            costAt(integerRate(family))};
        kernels.asFloat.takesBlocks = kernel.takesBlocks && keepsBlocksWhole();
        if (hasTrait(m_node, op::Resamples)) {
            for (KernelCost* cost : {&kernels.asFloat, &kernels.asInteger})
                cost->channelsLastNanoseconds += steps(values * stepsPerScalarValue);
        }
        return kernels;
    }

    double integerRate(OperatorFamily family) const
    {
        if (family == OperatorFamily::Activation)
            return m_rates.integerFunction * (hasTrait(m_node, op::SharesOutScores) ? stepsPerScalarValue : 1);
        // Sums are scaled without the product, and the rest only copy.
        return m_rates.integerArithmetic * (hasTrait(m_node, op::Scales) ? 1 : hasTrait(m_node, op::Adds) ? 0.7 : 0.5);
    }

    /// As ONNX lays the values out, and with the channels last.
    std::pair<double, double> spanCounts() const
    {
        const OperatorFamily family = operatorOf(m_node).family;
        if (hasTrait(m_node, op::SharesOutScores) && !m_output.empty() && m_output.back() > 0) {
            const double rows = m_outputs / static_cast<double>(m_output.back());
            return {rows, rows};
        }
        if (const Shape& input = m_workload.shape(m_node.input(0));
            family == OperatorFamily::Pooling && input.size() == 4 && input[1] > 0)
            return {m_outputs, m_inputs / static_cast<double>(input[1])};
        std::pair<double, double> counts;
        if (family != OperatorFamily::Arithmetic)
            return counts;
        for (const std::string& input : m_node.inputs) {
            const Shape& operand = shapeOf(input);
            counts.first = std::max(counts.first, broadcastSpans(m_output, operand));
            counts.second =
                std::max(counts.second, broadcastSpans(withChannelsLast(m_output), withChannelsLast(operand)));
        }
        return counts;
    }

    const Shape& shapeOf(const std::string& value) const
    {
        const Tensor* constant = m_index.constant(value);
        return constant ? constant->shape() : m_workload.shape(value);
    }

    bool keepsBlocksWhole() const
    {
        if (hasTrait(m_node, op::Joins)) {
            return m_node.integer("axis", 0) == 1 && std::ranges::all_of(m_node.inputs, [&](const std::string& input) {
                       return shapeOf(input).size() == 4 && shapeOf(input)[1] % m_rates.channelBlock == 0;
                   });
        }
        if (operatorOf(m_node).family == OperatorFamily::Arithmetic)
            return std::ranges::all_of(m_node.inputs,
                                       [&](const std::string& input) { return shapeOf(input) == m_output; });
        // x · Sigmoid(x) becomes one kernel, which knows no blocks.
        const Node* next = m_index.soleReader(m_node.output(0));
        return !hasTrait(m_node, op::SquashesScores) || !hasTrait(next, op::Scales)
            || std::ranges::count(next->inputs, m_node.input(0)) == 0;
    }

    const Node& m_node;
    const GraphIndex& m_index;
    const Workload& m_workload;
    const KernelRates& m_rates;
    const Shape& m_output;
    double m_macs;
    /// How many values its first input has, and all its outputs.
    double m_inputs;
    double m_outputs = 0;
};

} // namespace

NodeKernels kernelsOf(const Node& node, const GraphIndex& index, const Workload& workload, const KernelRates& rates)
{
    return KernelEstimate(node, index, workload, rates).kernels();
}

} // namespace ql
