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
    return hasTrait(node, op::MovesValues | op::Adds | op::Subtracts | op::Scales | op::Divides | op::Selects
                              | op::TakesFloor | op::Casts);
}

} // namespace

GraphRoles::GraphRoles(const GraphIndex& index)
    : m_index(index)
    , m_flags(index.graph().nodes.size())
{
    findData();
    findTail();
    findAngles();
    findRotationFactors();
    for (const Node& node : index.graph().nodes) {
        if (hasTrait(node, op::SharesOutScores))
            followScores(node);
        m_isTransformer |= hasTrait(node, op::Attends);
    }
}

bool GraphRoles::isFinalActivation(const Node& node) const
{
    return hasTrait(node, op::SharesOutScores | op::GivesLogProbabilities | op::SquashesScores)
        && has(node, GivesOutput);
}

void GraphRoles::findData()
{
    const auto isData = [this](const std::string& value) {
        const Node* producer = m_index.producer(value);
        return producer ? readsData(*producer) : !value.empty() && !m_index.isConstant(value);
    };
    for (const Node& node : m_index.graph().nodes) {
        const bool makesData = hasTrait(node, op::Draws | op::RunsBodies);
        if (makesData || (!hasTrait(node, op::ReadsShape) && std::ranges::any_of(node.inputs, isData)))
            set(node, ReadsData);
    }
}

bool GraphRoles::countsAsWeighted(const Node& node) const
{
    if (!hasTrait(node, op::Weighted))
        return !node.domain.empty() || hasTrait(node, op::RunsBodies | op::Contracts | op::Attends);
    const Node* before = m_index.producer(node.input(0));
    for (int step = 0; step < mostStepsBeforeSoftmax && hasTrait(before, op::MovesValues); ++step)
        before = m_index.producer(before->input(0));
    const Tensor* weights = m_index.constant(node.input(1));
    const bool isRamp = weights && weights->size() <= mostWeightsInDecoder
                     && std::ranges::count_if(weights->shape(), [](std::int64_t size) { return size > 1; }) == 1;
    return !(isRamp && hasTrait(before, op::SharesOutScores));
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
                if (has(*reader, GivesOutput)
                    && (hasTrait(reader, op::MovesValues | op::Joins)
                        || (hasTrait(reader, op::Casts) && reader->input(0) == output)))
                    set(node, GivesOutput);
            }
        }
    }
}

void GraphRoles::findAngles()
{
    const auto passesValues = [](const Node& node) { return !hasTrait(node, op::ReadsShape); };
    for (const Node& node : m_index.graph().nodes) {
        for (const std::string& input : node.inputs) {
            if (const Node* producer = m_index.producer(input); producer && passesValues(node))
                m_flags[position(node)] |= m_flags[position(*producer)] & (HasProduct | IsDeep);
        }
        if (hasTrait(node, op::Weighted) && readsData(node))
            set(node, hasTrait(node, op::MatrixProduct) && !has(node, HasProduct) ? HasProduct : IsDeep);
    }
    for (const Node& node : std::views::reverse(m_index.graph().nodes)) {
        const bool takesAngles = hasTrait(node, op::TakesAngles)
                              || (has(node, LeadsToSine) && passesValues(node) && !hasTrait(node, op::Weighted));
        for (const std::string& input : node.inputs) {
            if (const Node* producer = m_index.producer(input); producer && takesAngles)
                set(*producer, LeadsToSine);
        }
    }
}

bool GraphRoles::rotatesBy(const Node& reader, const std::string& factors) const
{
    if (hasTrait(reader, op::ReadsTables))
        return reader.input(0) != factors;
    if (hasTrait(reader, op::MovesValues | op::Joins | op::Casts) || appliesConstant(reader, op::Scales, m_index))
        return has(reader, OnlyRotates);
    if (!hasTrait(reader, op::Scales))
        return false;
    // Embeddings are multiplied too: by a mask, by each other, or for a dot product.
    const Node* rotated = m_index.producer(reader.input(reader.input(0) == factors ? 1 : 0));
    return rotated && has(*rotated, HasProduct)
        && hasTrait(m_index.soleReader(reader.output(0)), op::Adds | op::Subtracts);
}

void GraphRoles::findRotationFactors()
{
    for (const Node& node : std::views::reverse(m_index.graph().nodes)) {
        bool rotates = false;
        bool doesMore = false;
        for (const std::string& output : node.outputs) {
            doesMore |= m_index.isOutput(output);
            for (const Node* reader : m_index.readers(output)) {
                if (!hasTrait(reader, op::ReadsShape))
                    (rotatesBy(*reader, output) ? rotates : doesMore) = true;
            }
        }
        if (rotates && !doesMore)
            set(node, OnlyRotates);
    }
}

/// The input through which a matrix product's result reaches the node, within `depth` steps.
const std::string* GraphRoles::scoresOf(const Node& node, int depth) const
{
    for (const int input : dataInputsOf(node)) {
        const Node* producer = m_index.producer(node.input(input));
        if (!producer || !readsData(*producer))
            continue;
        if (hasTrait(producer, op::MatrixProduct | op::Contracts)
            || (depth > 0 && adjustsScores(*producer) && scoresOf(*producer, depth - 1))) {
            return &node.input(input);
        }
    }
    return nullptr;
}

bool GraphRoles::appliesMask(const Node& node) const
{
    if (!hasTrait(node, op::Adds | op::Subtracts))
        return hasTrait(node, op::Selects);
    const auto constant =
        std::ranges::find_if(node.inputs, [this](const std::string& input) { return m_index.isConstant(input); });
    if (constant == node.inputs.end())
        return true;
    const auto values = smallConstant(m_index, *constant, largestMaskRead);
    const auto switchesOff = [&](float value) { return (hasTrait(node, op::Subtracts) ? -value : value) <= maskValue; };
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
            if (!source || has(*source, MaskSource) || hasTrait(source, op::Weighted | op::ReadsShape))
                continue;
            set(*source, MaskSource);
            set(*source, OnMaskPath);
            waiting.push_back(source);
        }
    }
}

} // namespace ql
