#include "core/search/kernel_sequence.h"

#include "core/ops/cpu_kernels.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <bitset>

namespace ql {
namespace {

/// Between two runs, a small model's weights stay in the caches.
KernelRates withCachedWeights(KernelRates rates, const GraphIndex& index, const Workload& workload)
{
    constexpr double bytesBeyondAnyCache = 32 << 20;
    double bytes = 0;
    for (const Node& node : index.graph().nodes) {
        if (const Tensor* weight = index.constant(weightOf(node)); weight && valueIn(workload.macs, node.id) > 0)
            bytes += static_cast<double>(weight->byteSize());
    }
    rates.weightByte *= std::min(bytes / bytesBeyondAnyCache, 1.0);
    return rates;
}

} // namespace

/// One pass over the steps, which adds up their time.
class KernelSequence::Walk {
public:
    explicit Walk(const KernelSequence& sequence)
        : m_sequence(sequence)
        , m_states(sequence.m_pictures.size())
    {
    }

    void runAsFloat(const Step& step)
    {
        if (fuses(step))
            return;
        run(step, step.kernels.asFloat);
        if (step.convolves && !step.outputs.empty())
            m_states[step.outputs.front()].fused = Fusion::Constant;
    }

    void runAsInteger(const Step& step)
    {
        // The range of the integers does the work of a Relu.
        if (step.clamps)
            skip(step);
        else
            run(step, step.kernels.asInteger);
    }

    void skip(const Step& step)
    {
        if (!step.inputs.empty() && !step.outputs.empty())
            m_states[step.outputs.front()] = m_states[step.inputs.front()];
    }

    double finish()
    {
        for (size_t picture = 0; picture < m_states.size(); ++picture) {
            if (m_sequence.m_pictures[picture].isOutput)
                provide(picture, PictureLayout::Plain);
        }
        return m_nanoseconds;
    }

private:
    struct State {
        PictureLayout layout = PictureLayout::Plain;
        /// The other layouts that some reader has already paid for.
        std::bitset<3> copies;
        /// Where a float convolution wrote it: the last thing that this has taken over.
        Fusion fused = Fusion::None;
    };

    bool allInBlocks(const Step& step) const
    {
        return !step.inputs.empty() && std::ranges::all_of(step.inputs, [&](size_t input) {
            return m_states[input].layout == PictureLayout::Blocks;
        });
    }

    /// A convolution takes over constants, then one sum and then one activation.
    bool fuses(const Step& step)
    {
        if (step.fusion == Fusion::None || step.outputs.empty()
            || (step.fusion == Fusion::Sum && !(step.kernels.asFloat.takesBlocks && allInBlocks(step))))
            return false;
        const auto convolved = std::ranges::find_if(step.inputs, [&](size_t input) {
            const Fusion before = m_states[input].fused;
            return m_sequence.m_pictures[input].hasOneReader && before != Fusion::None
                && (before < step.fusion || before == Fusion::Constant);
        });
        if (convolved == step.inputs.end())
            return false;
        m_states[step.outputs.front()] = {.layout = m_states[*convolved].layout, .fused = step.fusion};
        return true;
    }

    PictureLayout layoutReadBy(const Step& step, const KernelCost& kernel) const
    {
        const auto isLast = [&](size_t input) { return m_states[input].layout == PictureLayout::ChannelsLast; };
        if (kernel.reads)
            return *kernel.reads;
        if (kernel.takesBlocks && allInBlocks(step))
            return PictureLayout::Blocks;
        return kernel.takesChannelsLast && std::ranges::any_of(step.inputs, isLast) ? PictureLayout::ChannelsLast
                                                                                    : PictureLayout::Plain;
    }

    void run(const Step& step, const KernelCost& kernel)
    {
        const PictureLayout layout = layoutReadBy(step, kernel);
        for (const size_t input : step.inputs)
            provide(input, layout);
        m_nanoseconds += layout == PictureLayout::ChannelsLast ? kernel.channelsLastNanoseconds : kernel.nanoseconds;
        for (const size_t output : step.outputs)
            m_states[output].layout = kernel.writes.value_or(layout);
    }

    void provide(size_t picture, PictureLayout layout)
    {
        State& state = m_states[picture];
        if (state.layout == layout || state.copies[static_cast<size_t>(layout)])
            return;
        state.copies.set(static_cast<size_t>(layout));
        const KernelRates& rates = m_sequence.m_rates;
        const auto involves = [&](PictureLayout one) { return state.layout == one || layout == one; };
        const Picture& moved = m_sequence.m_pictures[picture];
        if (involves(PictureLayout::Blocks))
            m_nanoseconds += rates.call + moved.values * rates.floatArithmetic;
        if (involves(PictureLayout::ChannelsLast))
            m_nanoseconds += rates.call + moved.values * (moved.isNarrow ? rates.integerFunction : rates.transposition);
    }

    const KernelSequence& m_sequence;
    std::vector<State> m_states;
    double m_nanoseconds = 0;
};

KernelSequence::KernelSequence(const GraphIndex& index, const Workload& workload, const KernelRates& rates)
    : m_rates(withCachedWeights(rates, index, workload))
{
    std::unordered_map<std::string, size_t> places;
    const auto picturesAmong = [&](std::span<const std::string> values) {
        std::vector<size_t> pictures;
        for (const std::string& value : values) {
            const Shape& shape = workload.shape(value);
            if (shape.size() != 4 || index.isConstant(value))
                continue;
            const auto [place, isNew] = places.emplace(value, m_pictures.size());
            if (isNew) {
                const bool layoutsDiffer = shape[1] > 1 && shape[2] * shape[3] > 1;
                m_pictures.push_back({layoutsDiffer ? static_cast<double>(elementCount(shape)) : 0, shape[1] < 8,
                                      index.soleReader(value) != nullptr, index.isOutput(value)});
            }
            pictures.push_back(place->second);
        }
        return pictures;
    };

    for (const Node& node : index.graph().nodes) {
        if (hasTrait(node, op::ReadsShape))
            continue;
        const bool isAffine = appliesConstant(node, op::Adds | op::Scales, index);
        Fusion fusion = cpuKernelOf(node).endsConvolution ? Fusion::Activation : Fusion::None;
        if (isAffine || hasTrait(node, op::AffinePerChannel))
            fusion = Fusion::Constant;
        else if (hasTrait(node, op::Adds))
            fusion = Fusion::Sum;
        m_steps.push_back({.node = node.id,
                           .kernels = kernelsOf(node, index, workload, m_rates),
                           .inputs = picturesAmong(node.inputs),
                           .outputs = picturesAmong(node.outputs),
                           .convolves = hasTrait(node, op::Convolves),
                           .clamps = hasTrait(node, op::Clamps),
                           .fusion = fusion,
                           .servesQuantization = isAffine && node.origins.empty()});
    }
}

double KernelSequence::nanoseconds(const Plan& plan) const
{
    Walk walk(*this);
    for (const Step& step : m_steps) {
        if (multipliesIntegers(plan.nodes.at(step.node).precision))
            walk.runAsInteger(step);
        else
            walk.runAsFloat(step);
    }
    return walk.finish();
}

double KernelSequence::floatNanoseconds() const
{
    Walk walk(*this);
    for (const Step& step : m_steps) {
        if (step.servesQuantization)
            walk.skip(step);
        else
            walk.runAsFloat(step);
    }
    return walk.finish();
}

} // namespace ql
