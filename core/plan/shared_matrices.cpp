#include "core/plan/shared_matrices.h"

#include "core/base/disjoint_sets.h"
#include "core/base/error.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

struct MatrixUse {
    NodeMatrix matrix;
    /// The node, and the tail of its layer.
    std::vector<const Node*> nodes;
    /// What the matrix is, or is computed from.
    Tensor source;
    bool isComputed = false;
};

std::optional<MatrixUse> matrixUseOf(const Node& node, const GraphIndex& index)
{
    const std::optional<NodeMatrix> matrix = matrixOf(node, index);
    if (!matrix)
        return std::nullopt;
    const std::vector<const Tensor*> sources = constantSources(weightOf(node), index);
    if (sources.empty())
        return std::nullopt;
    MatrixUse use{
        *matrix, {&node}, **std::ranges::max_element(sources, {}, &Tensor::size), !index.constant(weightOf(node))};
    if (use.source.size() != matrix->channels * matrix->length)
        return std::nullopt;
    for (const Node* next = index.soleReader(node.output(0)); !matrix->isTable && next && isLayerTail(*next, index);
         next = index.soleReader(next->output(0)))
        use.nodes.push_back(next);
    return use;
}

DisjointSets groupMatrixUses(const std::vector<MatrixUse>& uses)
{
    DisjointSets groups(uses.size());
    std::map<std::pair<const Storage*, std::int64_t>, int> firstUses;
    for (int at = 0; at < std::ssize(uses); ++at) {
        const MatrixUse& use = uses[at];
        groups.join(at, firstUses.try_emplace({use.source.storage().get(), use.matrix.length}, at).first->second);
        if (!use.matrix.isTable || use.isComputed)
            continue;
        for (int other = 0; other < std::ssize(uses); ++other) {
            const MatrixUse& product = uses[other];
            if (!product.matrix.isTable && !product.isComputed
                && seemsTiedTo(use.source, product.source, product.matrix.axis))
                groups.join(at, other);
        }
    }
    return groups;
}

} // namespace

std::optional<NodeMatrix> matrixOf(const Node& node, const GraphIndex& index)
{
    if (!node.domain.empty() || !hasTrait(node, op::MatrixProduct | op::LooksUp) || !index.isConstant(weightOf(node)))
        return std::nullopt;
    const Shape shape = knownShape(index, weightOf(node)).value_or(Shape());
    const bool isTable = hasTrait(node, op::LooksUp);
    const int axis = weightAxesOf(node, 2).output;
    if (shape.size() != 2 || std::ranges::min(shape) < 1 || (isTable && axis != 0))
        return std::nullopt;
    return NodeMatrix{.channels = shape[axis], .length = shape[1 - axis], .axis = axis, .isTable = isTable};
}

bool seemsTiedTo(const Tensor& table, const Tensor& matrix, int axis)
{
    const std::int64_t rows = table.shape()[0];
    const std::int64_t columns = table.shape()[1];
    if (matrix.shape() != (axis == 0 ? table.shape() : Shape{columns, rows}))
        return false;
    constexpr std::int64_t probes = 16;
    try {
        for (std::int64_t probe = 0; probe < probes; ++probe) {
            const std::int64_t row = rows * probe / probes;
            const std::int64_t column = columns - 1 - columns * probe / probes;
            if (table.valueAt(row * columns + column)
                != matrix.valueAt(axis == 0 ? row * columns + column : column * rows + row))
                return false;
        }
    } catch (const Error&) {
        // Loading has reported the missing weights file, and the plan must still be shown.
        return false;
    }
    return true;
}

SharedMatrices::SharedMatrices(const Graph& graph)
{
    std::vector<MatrixUse> uses;
    forEachGraph(GraphIndex(graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (std::optional<MatrixUse> use = matrixUseOf(node, index))
                uses.push_back(std::move(*use));
        }
    });

    DisjointSets groups = groupMatrixUses(uses);
    std::map<int, std::vector<const MatrixUse*>> byGroup;
    for (int at = 0; at < std::ssize(uses); ++at)
        byGroup[groups.find(at)].push_back(&uses[at]);
    for (const auto& [group, members] : byGroup) {
        if (members.size() < 2)
            continue;
        const auto readers = std::make_shared<Readers>();
        for (const MatrixUse* use : members) {
            readers->nodes.insert(readers->nodes.end(), use->nodes.begin(), use->nodes.end());
            readers->includeTable |= use->matrix.isTable;
            m_readers.emplace(use->nodes.front()->id, readers);
        }
    }
}

} // namespace ql
