#include "core/data/decoding/cache_layout.h"

#include "core/data/data_limits.h"
#include "core/data/model_statements.h"

#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

/// Those of the keys and values. Each is 0 where unknown.
struct AttentionHeads {
    std::int64_t count = 0;
    std::int64_t size = 0;
};

AttentionHeads headsInConfig(const QString& modelPath)
{
    const auto stated = [&](QStringView keys) { return languageModelSize(modelPath, keys).value_or(0); };
    const int queries = stated(u"num_attention_heads n_head num_heads n_heads");
    const int shared =
        modelConfigOf(modelPath).value()[u"multi_query"].toBool() ? 1 : stated(u"num_key_value_heads num_kv_heads");
    const int size = stated(u"head_dim head_size");
    return {shared > 0 ? shared : queries,
            size > 0 || queries == 0 ? size : stated(u"hidden_size n_embd d_model") / queries};
}

/// A fused attention states its heads, and its result is as wide as all those of the queries.
AttentionHeads headsOfReader(const std::string& cache, const Graph& main)
{
    AttentionHeads heads;
    forEachNode(main, [&](const Node& node, const Graph& graph) {
        if (std::ranges::count(node.inputs, cache) == 0 || node.integer("num_heads", 0) <= 0)
            return;
        const std::int64_t queries = node.integer("num_heads", 0);
        heads.count = node.integer("kv_num_heads", queries);
        const auto widthOf = [&](const std::string& value) {
            const auto dimensions = graph.typeOf(value).dimensions;
            return dimensions && dimensions->size() == 3 ? std::max<std::int64_t>(dimensions->back().size, 0) : 0;
        };
        const bool isPacked = node.input(1).empty();
        heads.size = widthOf(node.output(0)) / queries;
        if (heads.size == 0 && heads.count > 0 && heads.count <= queries && queries <= widthOf(node.input(0)))
            heads.size = widthOf(node.input(0)) / (isPacked ? queries + 2 * heads.count : queries);
    });
    return heads;
}

class CacheLayouts {
public:
    CacheLayouts(const Model& model, const ModelInput& tokens)
        : m_model(model)
        , m_tokens(tokens)
    {
    }

    bool find(DecoderInput& cache)
    {
        const ModelInput& input = cache.declared;
        Shape& shape = cache.emptyShape = input.dimensions.value_or(Shape());
        std::vector<Dimension> after =
            m_model.graph.typeOf(cache.cacheOutput).dimensions.value_or(std::vector<Dimension>());
        after.resize(shape.size());

        cache.batchAxis = batchAxisOf(input);
        if (cache.batchAxis) {
            // BLOOM's is "batch_size x num_heads".
            const bool holdsHeads = input.symbols[*cache.batchAxis].find("head") != std::string::npos;
            shape[*cache.batchAxis] = holdsHeads ? headsOf(input).count : 1;
        }
        const std::optional<size_t> length = lengthAxisOf(shape, input.symbols, after);
        double values = 1;
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            if (axis == length) {
                shape[axis] = 0;
                continue;
            }
            if (shape[axis] == openSize && after[axis].size > 0)
                shape[axis] = after[axis].size;
            if (shape[axis] == openSize)
                shape[axis] = axis + 2 >= shape.size() ? headsOf(input).size : headsOf(input).count;
            values *= static_cast<double>(std::max<std::int64_t>(shape[axis], 0));
        }
        return values > 0 && values * sizeof(double) <= data_limits::sampleBytes;
    }

private:
    std::optional<size_t> batchAxisOf(const ModelInput& cache) const
    {
        const std::string batch = m_tokens.symbols.empty() ? std::string() : m_tokens.symbols.front();
        std::vector<size_t> open;
        for (int axis = 0; axis < cache.rank(); ++axis) {
            const std::string& symbol = cache.symbols[axis];
            if (cache.sizeOf(axis) != openSize)
                continue;
            if ((!batch.empty() && symbol == batch) || symbol.find("batch") != std::string::npos)
                return axis;
            open.push_back(axis);
        }
        return open.size() > 1 && open.front() < 2 && cache.sizeOf(0) != 1 ? std::optional(open.front()) : std::nullopt;
    }

    /// Absent for a state of fixed size, as the convolutions of a hybrid model have.
    static std::optional<size_t> lengthAxisOf(const Shape& shape, const std::vector<std::string>& symbols,
                                              const std::vector<Dimension>& after)
    {
        static const QRegularExpression lengthName(u"seq|len|time"_s, QRegularExpression::CaseInsensitiveOption);
        std::optional<size_t> best;
        std::tuple<bool, bool, bool> bestSigns;
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            const std::tuple signs(toQString(symbols[axis]).contains(lengthName),
                                   !after[axis].isKnown() && after[axis].symbol != symbols[axis],
                                   axis + 2 == shape.size());
            if (shape[axis] == openSize && (!best || signs > bestSigns)) {
                best = axis;
                bestSigns = signs;
            }
        }
        return best;
    }

    /// Where the graph says nothing of a layer, it is taken to be like the one before.
    AttentionHeads headsOf(const ModelInput& cache)
    {
        const AttentionHeads read = headsOfReader(cache.name, m_model.graph);
        const AttentionHeads usual = m_lastHeads ? *m_lastHeads : headsInConfig(m_model.path);
        return m_lastHeads.emplace(
            AttentionHeads{read.count > 0 ? read.count : usual.count, read.size > 0 ? read.size : usual.size});
    }

    const Model& m_model;
    const ModelInput& m_tokens;
    std::optional<AttentionHeads> m_lastHeads;
};

} // namespace

bool findCacheLayouts(std::vector<DecoderInput>& inputs, const Model& model)
{
    CacheLayouts layouts(model, std::ranges::find(inputs, DecoderInput::Role::Tokens, &DecoderInput::role)->declared);
    bool hasCaches = false;
    bool grows = false;
    for (DecoderInput& input : inputs) {
        if (input.role != DecoderInput::Role::Cache)
            continue;
        if (!layouts.find(input))
            return false;
        hasCaches = true;
        grows = grows || elementCount(input.emptyShape) == 0;
    }
    return grows || !hasCaches;
}

} // namespace ql
