#include "core/refine/rescaling.h"

#include "core/ops/operators.h"
#include "core/refine/block_factors.h"
#include "core/weights/tied_tables.h"

namespace ql {
namespace {

std::vector<float> factorsByChannel(const ScalableValue& value, const std::vector<float>& factors)
{
    std::vector<float> byChannel;
    byChannel.reserve(value.factors.size());
    for (const int factor : value.factors)
        byChannel.push_back(factors[factor]);
    return byChannel;
}

using TablesByProduct = std::multimap<NodeId, NodeId>;

TablesByProduct tablesTiedIn(const Model& model, const Plan& plan, const GraphIndex& index)
{
    TablesByProduct tables;
    const std::vector<WeightSite> sites = weightSites(model, plan);
    for (const TiedTable& tie : findTiedTables(sites)) {
        const Node& table = *sites[tie.table].node;
        const Node& product = *sites[tie.product].node;
        // The factors of the product's inputs must be those of the table's columns.
        if (weightAxesOf(product, 2).reduction != (tie.transposed ? 0 : 1))
            continue;
        if (index.node(table.id) != nullptr && ownConstant(index, table, 0) != nullptr && table.integer("axis", 0) == 0)
            tables.emplace(product.id, table.id);
    }
    return tables;
}

void editConstants(ChannelEditor& editor, const ChannelGroup& group, const ChannelMap& map,
                   const TablesByProduct& tables)
{
    for (const ScaledConstant& edit : group.constants) {
        const std::vector<float> ofValue = factorsByChannel(group.values[edit.value], map.factors);
        std::vector<float> factors = ofValue;
        if (edit.role == ScaledConstant::Role::Divided) {
            std::ranges::transform(factors, factors.begin(), [](float factor) { return 1 / factor; });
            // A tied table follows, so that both are still stored as one, and its rows are scaled back.
            for (auto [table, end] = tables.equal_range(edit.node); table != end; ++table) {
                editor.scale(table->second, 0, 1, factors);
                editor.insertAfter(table->second, -1, {ofValue});
            }
        }
        editor.scale(edit.node, edit.input, edit.axis, factors);
        if (!map.shifts.empty())
            editor.cancelInputShifts(edit.node, map.shifts);
    }
}

} // namespace

void observeChannels(const std::vector<ChannelGroup>& groups, Observations& observations)
{
    for (const ChannelGroup& group : groups) {
        for (const ScaledConstant& constant : group.constants) {
            if (constant.role == ScaledConstant::Role::Divided)
                observations.try_emplace(group.values[constant.value].name);
        }
        for (const ScalableValue& value : group.values) {
            if (const auto observed = observations.find(value.name); observed != observations.end())
                observed->second.channelAxis = value.axis;
        }
    }
}

Rescaled rescaleChannels(const Model& model, const Plan& plan, const std::vector<ChannelGroup>& groups,
                         const Statistics& statistics, RescalingOptions options, const Progress& progress)
{
    const GraphIndex index(model.graph);
    const TablesByProduct tables = tablesTiedIn(model, plan, index);
    ChannelEditor editor(model);
    Rescaled rescaled{.statistics = statistics};
    for (const ChannelGroup& group : groups) {
        progress.throwIfCancelled();
        const ChannelMap map = isReadInBlocks(group, plan)
                                 ? chooseBlockFactors(group, index, plan, statistics, options.weightNoise)
                                 : chooseChannelFactors(group, index, plan, statistics, options);
        if (map.factors.empty())
            continue;
        ++(group.beforeProducts ? rescaled.migratedGroups : rescaled.equalizedGroups);

        editConstants(editor, group, map, tables);
        std::vector<NodeId> readers;
        std::ranges::transform(group.constants, std::back_inserter(readers), &ScaledConstant::node);
        for (const ScalableValue& value : group.values) {
            if (const ValueStatistics* observed = findIn(statistics, value.name)) {
                const std::string name = group.needsMul ? editor.insertBefore(readers, value.axis, map) : value.name;
                rescaled.statistics[name] =
                    mappedStatistics(*observed, {factorsByChannel(value, map.factors), map.shifts});
            }
        }
    }
    rescaled.addedNodes = editor.addedNodes();
    rescaled.model = std::move(editor).finish();
    return rescaled;
}

} // namespace ql
