#include "core/plan/graph_roles.h"

#include "core/ops/operators.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

/// Exporters scale, bias, mask and clamp attention scores in fewer steps than this.
constexpr int mostStepsBeforeSoftmax = 8;
/// A constant this low is there to switch positions off.
constexpr float maskValue = -1000;
constexpr std::int64_t largestMaskRead = 1 << 16;
/// Enough for the fixed ramp with which detectors turn a distribution into a distance.
constexpr std::int64_t mostWeightsInDecoder = 64;

bool adjustsScores(const Node& node)
{
    return onlyMovesValues(node) || isAnyOf(node, {"Add", "Sub", "Mul", "Div", "Where", "Max", "Clip", "Cast"});
}

} // namespace

GraphRoles::GraphRoles(const GraphIndex& index)
    : m_index(index)
    , m_flags(index.graph().nodes.size())
{
    findData();
    findTail();
    findAngles();
    for (const Node& node : index.graph().nodes) {
        if (node.is("Softmax"))
            followScores(node);
        m_isTransformer |= node.op == "Attention" || node.op == "MultiHeadAttention";
    }
}

bool GraphRoles::isFinalActivation(const Node& node) const
{
    return isAnyOf(node, {"Softmax", "LogSoftmax", "Sigmoid"}) && has(node, GivesOutput);
}

void GraphRoles::findData()
{
    const auto isData = [this](const std::string& value) {
        const Node* producer = m_index.producer(value);
        return producer ? readsData(*producer) : !value.empty() && !m_index.isConstant(value);
    };
    for (const Node& node : m_index.graph().nodes) {
        const bool makesData = node.op.starts_with("Random") || isAnyOf(node, {"If", "Loop", "Scan"});
        if (makesData || (!isAnyOf(node, {"Shape", "Size"}) && std::ranges::any_of(node.inputs, isData)))
            set(node, ReadsData);
    }
}

bool GraphRoles::countsAsWeighted(const Node& node) const
{
    if (!isWeightedOperator(node))
        return !node.domain.empty() || isAnyOf(node, {"If", "Loop", "Scan", "Einsum", "Attention"});
    const Node* before = m_index.producer(node.input(0));
    for (int step = 0; step < mostStepsBeforeSoftmax && before && onlyMovesValues(*before); ++step)
        before = m_index.producer(before->input(0));
    const Tensor* weights = m_index.constant(node.input(1));
    const bool isRamp = weights && weights->size() <= mostWeightsInDecoder
                     && std::ranges::count_if(weights->shape(), [](std::int64_t size) { return size > 1; }) == 1;
    return !(isRamp && before && before->is("Softmax"));
}

void GraphRoles::findTail()
{
    for (const Node& node : std::views::reverse(m_index.graph().nodes)) {
        if (countsAsWeighted(node))
            set(node, LeadsToWeights);
        for (const std::string& output : node.outputs) {
            if (m_index.isOutput(output))
                set(node, GivesOutput);
            for (const Node* reader : m_index.readers(output)) {
                if (has(*reader, LeadsToWeights) && readsData(*reader))
                    set(node, LeadsToWeights);
                if (has(*reader, GivesOutput) && (onlyMovesValues(*reader) || isAnyOf(*reader, {"Concat", "Cast"})))
                    set(node, GivesOutput);
            }
        }
    }
}

void GraphRoles::findAngles()
{
    const auto passesValues = [](const Node& node) { return !isAnyOf(node, {"Shape", "Size"}); };
    for (const Node& node : m_index.graph().nodes) {
        for (const std::string& input : node.inputs) {
            if (const Node* producer = m_index.producer(input); producer && passesValues(node))
                m_flags[position(node)] |= m_flags[position(*producer)] & (HasProduct | IsDeep);
        }
        if (isWeightedOperator(node) && readsData(node))
            set(node, isMatrixProduct(node) && !has(node, HasProduct) ? HasProduct : IsDeep);
    }
    for (const Node& node : std::views::reverse(m_index.graph().nodes)) {
        const bool takesAngles = isAnyOf(node, {"Sin", "Cos", "Tan"})
                              || (has(node, LeadsToSine) && passesValues(node) && !isWeightedOperator(node));
        for (const std::string& input : node.inputs) {
            if (const Node* producer = m_index.producer(input); producer && takesAngles)
                set(*producer, LeadsToSine);
        }
    }
}

/// The input through which a matrix product's result reaches the node, within `depth` steps.
const std::string* GraphRoles::scoresOf(const Node& node, int depth) const
{
    for (const int input : dataInputsOf(node)) {
        const Node* producer = m_index.producer(node.input(input));
        if (!producer || !readsData(*producer))
            continue;
        if (isMatrixProduct(*producer) || producer->is("Einsum")
            || (depth > 0 && adjustsScores(*producer) && scoresOf(*producer, depth - 1))) {
            return &node.input(input);
        }
    }
    return nullptr;
}

bool GraphRoles::appliesMask(const Node& node) const
{
    if (!isAnyOf(node, {"Add", "Sub"}))
        return node.is("Where");
    const auto constant =
        std::ranges::find_if(node.inputs, [this](const std::string& input) { return m_index.isConstant(input); });
    if (constant == node.inputs.end())
        return true;
    const auto values = smallConstant(m_index, *constant, largestMaskRead);
    const auto switchesOff = [&](float value) { return (node.is("Sub") ? -value : value) <= maskValue; };
    if (values)
        return std::ranges::any_of(*values, switchesOff);
    // What cannot be read here is taken for a mask unless it has the shape of a bias.
    return knownShape(m_index, *constant).value_or(Shape()).size() > 1;
}

void GraphRoles::followScores(const Node& softmax)
{
    std::vector<const Node*> path{&softmax};
    const std::string* scores = scoresOf(softmax, mostStepsBeforeSoftmax);
    while (scores && std::ssize(path) <= mostStepsBeforeSoftmax) {
        const Node* node = m_index.producer(*scores);
        if (!adjustsScores(*node)) {
            if (std::ranges::none_of(node->inputs,
                                     [this](const std::string& input) { return m_index.isConstant(input); }))
                markAttention(path);
            return;
        }
        path.push_back(node);
        scores = scoresOf(*node, mostStepsBeforeSoftmax);
        if (scores && appliesMask(*node)) {
            for (const Node* masked : path)
                set(*masked, OnMaskPath);
            markMaskSources(*node, *scores);
        }
    }
}

void GraphRoles::markAttention(const std::vector<const Node*>& path)
{
    m_isTransformer = true;
    for (const Node* node : path)
        set(*node, InsideAttention);
}

void GraphRoles::markMaskSources(const Node& masking, const std::string& scores)
{
    std::vector<const Node*> waiting{&masking};
    while (!waiting.empty()) {
        const Node* node = waiting.back();
        waiting.pop_back();
        for (const std::string& input : node->inputs) {
            const Node* source = input == scores ? nullptr : m_index.producer(input);
            if (!source || has(*source, MaskSource) || isWeightedOperator(*source)
                || isAnyOf(*source, {"Shape", "Size"}))
                continue;
            set(*source, MaskSource);
            set(*source, OnMaskPath);
            waiting.push_back(source);
        }
    }
}

} // namespace ql
