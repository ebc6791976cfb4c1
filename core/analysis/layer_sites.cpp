#include "core/analysis/layer_sites.h"

#include "core/base/lookup.h"
#include "core/base/simd.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

template <typename Integer>
inline void decodeIntegers(const Integer* integers, size_t length, float zeroPoint, float scale, float* into)
{
#pragma omp simd
    for (size_t at = 0; at < length; ++at)
        into[at] = (static_cast<float>(integers[at]) - zeroPoint) * scale;
}

QL_VECTORISED void decodeBytes(const std::uint8_t* bytes, size_t length, float zeroPoint, float scale, float* into)
{
    decodeIntegers(bytes, length, zeroPoint, scale, into);
}

class SiteFinder {
public:
    SiteFinder(const GraphIndex& reference, const GraphIndex& quantized, const GraphMatching& matching)
        : m_reference(reference)
        , m_quantized(quantized)
        , m_matching(matching)
    {
        for (const Node& node : reference.graph().nodes) {
            if (isWeightedNode(node, reference) && !isFloatProduct(node))
                markLayerEnd(node);
            else if (!node.subgraphs().empty() || !node.domain.empty())
                m_layerEnds.insert(node.outputs.begin(), node.outputs.end());
        }
    }

    std::optional<LayerSite> siteAt(const std::string& tensor) const
    {
        const Counterpart* counterpart = counterpartOf(tensor);
        const DataType type = m_reference.typeOf(tensor).element;
        if (!counterpart || m_reference.isConstant(tensor) || (type != DataType::Undefined && !isFloating(type)))
            return std::nullopt;
        const bool wanted = counterpart->encoding ? !keepsItsEncoding(tensor) : m_layerEnds.contains(tensor);
        if (!wanted && !(m_reference.isOutput(tensor) && m_reference.producer(tensor)))
            return std::nullopt;
        return LayerSite{tensor, chainOf(tensor), *counterpart, unroundedReadersOf(tensor, *counterpart)};
    }

private:
    const Counterpart* counterpartOf(const std::string& tensor) const { return findIn(m_matching.values, tensor); }

    const ValueEncoding* encodingOf(const std::string& tensor) const
    {
        const Counterpart* counterpart = counterpartOf(tensor);
        return counterpart && counterpart->encoding ? &*counterpart->encoding : nullptr;
    }

    /// A product of two activations that stays in float has nothing to tell, and a probe would split its fusion.
    bool isFloatProduct(const Node& node) const
    {
        const Counterpart* counterpart = counterpartOf(node.output(0));
        const Node* twin = counterpart ? m_quantized.producer(counterpart->real) : nullptr;
        return hasTrait(node, op::MultipliesBatches) && !m_reference.isConstant(node.input(0))
            && !m_reference.isConstant(node.input(1)) && hasTrait(twin, op::MultipliesBatches)
            && !hasTrait(m_quantized.producer(twin->input(0)), op::Dequantizes);
    }

    void markLayerEnd(const Node& weighted)
    {
        std::string tensor = weighted.mainOutput();
        std::string end = tensor;
        while (!encodingOf(tensor)) {
            const Node* tail = m_reference.soleReader(tensor);
            if (!tail || !isLayerTail(*tail, m_reference))
                break;
            tensor = tail->output(0);
            end = counterpartOf(tensor) ? tensor : end;
        }
        m_layerEnds.insert(end);
    }

    /// Whether the value's integers are only moved there from its node's inputs.
    bool keepsItsEncoding(const std::string& tensor) const
    {
        const Node* producer = m_reference.producer(tensor);
        if (!producer || !copiesInputValues(*producer))
            return false;
        const ValueEncoding& own = *encodingOf(tensor);
        const auto inputs =
            std::span(producer->inputs).first(hasTrait(producer, op::Joins) ? producer->inputs.size() : 1);
        return std::ranges::all_of(inputs, [&](const std::string& input) {
            const ValueEncoding* given = encodingOf(input);
            return given && given->scale == own.scale && given->zeroPoint == own.zeroPoint;
        });
    }

    std::vector<NodeId> chainOf(const std::string& tensor) const
    {
        std::vector<NodeId> chain;
        for (const Node* link = m_reference.producer(tensor); link;) {
            chain.insert(chain.begin(), link->id);
            const std::string& input = firstVariableInput(*link, m_reference);
            const bool joined = isLayerTail(*link, m_reference) && m_reference.soleReader(input) && !encodingOf(input)
                             && !m_layerEnds.contains(input);
            link = joined ? m_reference.producer(input) : nullptr;
        }
        return chain;
    }

    std::vector<NodeId> unroundedReadersOf(const std::string& tensor, const Counterpart& counterpart) const
    {
        std::vector<NodeId> readers;
        if (!counterpart.encoding || counterpart.real.empty())
            return readers;
        for (const Node* twin : m_quantized.readers(counterpart.real)) {
            const auto found = m_matching.nodes.find(twin->id);
            if (found == m_matching.nodes.end() || hasTrait(twin, op::ReadsShape))
                continue;
            const Node* reader = m_reference.node(found->second.front());
            if (std::ranges::find(reader->inputs, tensor) != reader->inputs.end())
                readers.push_back(reader->id);
        }
        return readers;
    }

    const GraphIndex& m_reference;
    const GraphIndex& m_quantized;
    const GraphMatching& m_matching;
    std::unordered_set<std::string> m_layerEnds;
};

} // namespace

std::vector<LayerSite> findLayerSites(const GraphIndex& reference, const GraphIndex& quantized,
                                      const GraphMatching& matching)
{
    const SiteFinder finder(reference, quantized, matching);
    std::vector<LayerSite> sites;
    const auto consider = [&](const std::vector<std::string>& tensors) {
        for (const std::string& tensor : tensors) {
            if (std::optional<LayerSite> site = finder.siteAt(tensor))
                sites.push_back(std::move(*site));
        }
    };
    consider(reference.graph().inputs);
    for (const Node& node : reference.graph().nodes)
        consider(node.outputs);
    return sites;
}

void decodeProbe(const LayerSite& site, const Tensor& probed, std::span<float> into)
{
    if (!site.counterpart.encoding) {
        probed.readFloats(0, into);
        return;
    }
    const auto zeroPoint = static_cast<float>(site.counterpart.encoding->zeroPoint);
    const auto scale = static_cast<float>(site.counterpart.encoding->scale);
    if (probed.type() == DataType::UInt8) {
        decodeBytes(probed.values<std::uint8_t>().data(), into.size(), zeroPoint, scale, into.data());
        return;
    }
    probed.readFloats(0, into);
    decodeIntegers(into.data(), into.size(), zeroPoint, scale, into.data());
}

} // namespace ql
