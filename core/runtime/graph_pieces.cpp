#include "core/runtime/graph_pieces.h"

#include "core/model/graph_index.h"
#include "core/ops/operator_table.h"

#include <algorithm>

namespace ql {
namespace {

class PieceCutter {
public:
    PieceCutter(const Model& model, size_t nodesPerPiece)
        : m_model(model)
        , m_index(model.graph)
        , m_nodesPerPiece(nodesPerPiece)
    {
        for (const Node& node : model.graph.nodes) {
            if (node.inputs.size() > nodesPerPiece)
                m_readInBulk.insert(node.inputs.begin(), node.inputs.end());
        }
    }

    std::vector<Model> cut(const Progress& progress) &&
    {
        beginPiece();
        for (const Node& node : m_model.graph.nodes) {
            const auto isOutput = [&](const std::string& value) { return m_index.isOutput(value); };
            if (isCopied(node) && std::ranges::none_of(node.outputs, isOutput))
                continue;
            if (beginsPiece(node)) {
                progress.throwIfCancelled();
                beginPiece();
            }
            add(node);
            for (const std::string& value : node.outputs)
                m_makers.emplace(value, m_pieces.size() - 1);
        }
        for (const std::string& output : m_model.graph.outputs) {
            if (const Tensor* stored = m_model.graph.initializer(output)) {
                piece().initializers.emplace(output, *stored);
                m_makers.emplace(output, m_pieces.size() - 1);
            }
            handOn(output);
        }
        std::erase_if(m_pieces, [](const Model& each) { return each.graph.outputs.empty(); });
        return std::move(m_pieces);
    }

private:
    Graph& piece() { return m_pieces.back().graph; }

    void beginPiece()
    {
        m_pieces.push_back({.opsets = m_model.opsets, .functions = m_model.functions, .path = m_model.path});
        m_present = {""};
    }

    /// Only short recipes for constants, or each piece might repeat most of the graph.
    bool isCopied(const Node& node, int depth = 4) const
    {
        if (m_readInBulk.contains(node.output(0)))
            return false;
        if (hasTrait(node, op::Dequantizes | op::QuantizesDynamically))
            return true;
        return depth > 0 && m_index.isConstant(node.output(0))
            && std::ranges::all_of(node.inputs, [&](const std::string& input) {
                   const Node* producer = m_index.producer(input);
                   return !producer || isCopied(*producer, depth - 1);
               });
    }

    bool beginsPiece(const Node& node)
    {
        const size_t size = piece().nodes.size();
        if (hasTrait(node, op::Weighted))
            return size >= m_nodesPerPiece;
        return size >= m_nodesPerPiece * 3 / 2 && !hasTrait(node, op::Quantizes);
    }

    void add(const Node& node)
    {
        for (const std::vector<std::string>& values : {node.inputs, capturedValues(node)}) {
            for (const std::string& value : values)
                provide(value);
        }
        piece().nodes.push_back(node);
        for (const std::string& value : node.outputs) {
            m_present.insert(value);
            // The runtime cannot infer what a custom operator gives.
            if (!node.domain.empty())
                piece().types[value].element = m_model.graph.typeOf(value).element;
        }
    }

    void provide(const std::string& value)
    {
        if (!m_present.insert(value).second)
            return;
        const Node* producer = m_index.producer(value);
        if (const Tensor* stored = m_model.graph.initializer(value)) {
            piece().initializers.emplace(value, *stored);
        } else if (producer && isCopied(*producer)) {
            add(*producer);
        } else {
            piece().inputs.push_back(value);
            handOn(value);
            if (const auto fallback = m_model.graph.inputDefaults.find(value);
                fallback != m_model.graph.inputDefaults.end())
                piece().inputDefaults.insert(*fallback);
        }
    }

    void handOn(const std::string& value)
    {
        if (const auto maker = m_makers.extract(value))
            m_pieces[maker.mapped()].graph.outputs.push_back(value);
    }

    const Model& m_model;
    GraphIndex m_index;
    size_t m_nodesPerPiece;
    /// The inputs of nodes that have so many that copies of their makers would overfill a piece.
    std::unordered_set<std::string_view> m_readInBulk;
    std::vector<Model> m_pieces;
    /// The values of the last piece.
    std::unordered_set<std::string> m_present;
    /// The piece that computes each value, until that gives it out.
    std::unordered_map<std::string, size_t> m_makers;
};

} // namespace

std::vector<Model> cutIntoPieces(const Model& model, size_t nodesPerPiece, const Progress& progress)
{
    return PieceCutter(model, nodesPerPiece).cut(progress);
}

} // namespace ql
