// Before: y = scale × layer(x, W, b) + shift, as a BatchNormalization or as arithmetic with a constant.
// After:  y = layer(x, scale × W, scale × b + shift), for Conv, ConvTranspose, Gemm and MatMul.
// W and b must be float constants, and nothing else may read the layer's output. A MatMul that gains a bias becomes
// a Gemm, so its input must be a matrix. The layer takes over the folded node's output and origins.

#include "core/passes/channel_affine.h"
#include "core/passes/passes.h"

#include <algorithm>

namespace ql {
namespace {

/// The weight is runs of `runLength` values that belong to one output channel.
struct FoldableLayer {
    OutputChannels channels;
    const Tensor* weight = nullptr;
    std::int64_t runLength = 1;
    /// Above 1 only for ConvTranspose, whose weight is [inputs, channels of one group, …].
    std::int64_t groups = 1;

    std::int64_t channelOfRun(std::int64_t run) const
    {
        const std::int64_t perGroup = channels.count / groups;
        return run / (weight->size() / runLength / groups) * perGroup + run % perGroup;
    }
};

std::optional<FoldableLayer> foldableLayer(const Node& node, const GraphIndex& index)
{
    const Tensor* weight = index.constant(node.input(1));
    if (!weight || weight->type() != DataType::Float || weight->rank() < 2 || weight->size() == 0)
        return std::nullopt;
    const Shape& shape = weight->shape();
    const bool isPlainGemm = node.is("Gemm") && node.real("beta", 1) == 1;
    if (node.is("Conv") || (isPlainGemm && node.integer("transB", 0) != 0))
        return FoldableLayer{{shape[0], weight->rank()}, weight, weight->size() / shape[0]};
    if (isPlainGemm)
        return FoldableLayer{{shape[1], 2}, weight};
    if (const std::int64_t groups = node.integer("group", 1);
        node.is("ConvTranspose") && groups > 0 && shape[0] % groups == 0)
        return FoldableLayer{{shape[1] * groups, weight->rank()}, weight, weight->size() / shape[0] / shape[1], groups};
    if (const auto input = index.typeOf(node.input(0)).dimensions; node.is("MatMul") && input && weight->rank() == 2) {
        const auto rank = static_cast<int>(input->size());
        return FoldableLayer{{shape[1], rank, rank - 1}, weight};
    }
    return std::nullopt;
}

Tensor scaledWeight(const FoldableLayer& layer, const std::vector<double>& scale)
{
    std::vector<float> values = layer.weight->toFloats();
    layer.weight->storage()->releasePages();
    for (std::int64_t run = 0; run < layer.weight->size() / layer.runLength; ++run) {
        const double factor = scale[layer.channelOfRun(run)];
        for (float& value : std::span(values).subspan(run * layer.runLength, layer.runLength))
            value = static_cast<float>(value * factor);
    }
    return Tensor::from(layer.weight->shape(), std::move(values));
}

Tensor foldedBias(const Tensor* bias, const ChannelAffine& affine)
{
    std::vector<float> values = bias ? bias->toFloats() : std::vector<float>(affine.shift.size());
    for (size_t channel = 0; channel < values.size(); ++channel)
        values[channel] = static_cast<float>(values[channel] * affine.scale[channel] + affine.shift[channel]);
    const Shape shape{std::ssize(values)};
    return Tensor::from(shape, std::move(values));
}

class LayerFolder {
public:
    LayerFolder(Graph& graph, const GraphIndex* outer, NameMaker& names)
        : m_graph(graph)
        , m_index(graph, outer)
        , m_names(names)
    {
        for (Node& node : graph.nodes)
            m_writers[node.output(0)] = &node;
    }

    bool fold(const Node& follower)
    {
        return std::ranges::any_of(follower.inputs, [&](const std::string& data) {
            const auto writer = m_writers.find(data);
            return writer != m_writers.end() && m_index.soleReader(data) == &follower
                && foldInto(*writer->second, follower);
        });
    }

private:
    bool foldInto(Node& node, const Node& follower)
    {
        const std::optional<FoldableLayer> layer = foldableLayer(node, m_index);
        const auto affine = layer ? channelAffineOf(follower, node.output(0), layer->channels, m_index) : std::nullopt;
        if (!layer || !affine)
            return false;
        const Tensor* bias = m_index.constant(node.input(2));
        const bool shifts = std::ranges::any_of(affine->shift, [](double shift) { return shift != 0; });
        if ((!node.input(2).empty() && !(bias && bias->shape() == Shape{layer->channels.count}))
            || (shifts && node.is("MatMul") && layer->channels.rank != 2))
            return false;

        const std::string weightName = node.input(1);
        if (bias || shifts) {
            const Tensor folded = foldedBias(bias, *affine);
            node.inputs.resize(3);
            replaceOperand(node.inputs[2], bias ? node.input(2) + "_folded" : weightName + "_bias", folded);
            if (node.is("MatMul"))
                node.op = "Gemm";
        }
        if (std::ranges::any_of(affine->scale, [](double scale) { return scale != 1; }))
            replaceOperand(node.inputs[1], weightName + "_folded", scaledWeight(*layer, affine->scale));
        node.outputs = {follower.output(0)};
        node.origins.insert(node.origins.end(), follower.origins.begin(), follower.origins.end());
        m_writers[node.output(0)] = &node;
        return true;
    }

    /// The old tensor may have other readers, unless an earlier fold made it.
    void replaceOperand(std::string& operand, const std::string& wanted, const Tensor& value)
    {
        if (m_made.contains(operand)) {
            m_graph.initializers[operand] = value;
            return;
        }
        operand = addInitializer(m_graph, m_names, wanted, value);
        m_made.insert(operand);
    }

    Graph& m_graph;
    GraphIndex m_index;
    NameMaker& m_names;
    std::unordered_map<std::string, Node*> m_writers;
    std::unordered_set<std::string> m_made;
};

} // namespace

void foldIntoLayers(Preparation& prepared)
{
    const std::set<NodeId>& wanted = prepared.options.fold;
    if (wanted.empty())
        return;
    NameMaker names(prepared.model);
    std::vector<NodeId> folded;
    std::vector<NodeId> left;
    rewriteGraphs(prepared.model.graph, [&](Graph& graph, const GraphIndex* outer) {
        LayerFolder folder(graph, outer, names);
        std::unordered_set<NodeId> gone;
        for (const Node& node : graph.nodes) {
            if (node.origins.empty() || !wanted.contains(node.origins.back()))
                continue;
            prepared.progress.throwIfCancelled();
            const bool succeeded = folder.fold(node);
            (succeeded ? folded : left).push_back(node.origins.back());
            if (succeeded)
                gone.insert(node.id);
        }
        std::erase_if(graph.nodes, [&](const Node& node) { return gone.contains(node.id); });
    });
    if (!folded.empty()) {
        prepared.notices.push_back({"folded",
                                    Message::tr("Folded %n node(s) into the weights of the layer before.", nullptr,
                                                static_cast<int>(folded.size())),
                                    Severity::Information, folded});
    }
    if (!left.empty()) {
        prepared.notices.push_back({"not_folded",
                                    Message::tr("Left %n node(s) unfolded, since folding would change the results.",
                                                nullptr, static_cast<int>(left.size())),
                                    Severity::Warning, left});
    }
}

} // namespace ql
