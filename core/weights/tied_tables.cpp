#include "core/weights/tied_tables.h"

#include "core/ops/operator_table.h"
#include "core/weights/same_values.h"
#include "core/weights/transposition.h"

namespace ql {
namespace {

std::optional<TiedTable> tieOfTable(size_t table, const std::vector<WeightSite>& sites)
{
    const Tensor& rows = sites[table].weight;
    const WeightPlan& wanted = *sites[table].plan;
    for (size_t product = 0; product < sites.size(); ++product) {
        const WeightSite& site = sites[product];
        if (!hasTrait(site.node, op::MatrixProduct) || site.plan->spec.type != wanted.spec.type
            || site.plan->blocks != wanted.blocks)
            continue;
        // Blocks serve both only where the product's channels are the table's rows.
        if ((!wanted.blocks || site.plan->axis == 0) && sameContent(site.weight, rows))
            return TiedTable{table, product, false};
        if ((!wanted.blocks || site.plan->axis == 1) && isTransposeOf(site.weight, rows))
            return TiedTable{table, product, true};
    }
    return std::nullopt;
}

} // namespace

std::vector<TiedTable> findTiedTables(const std::vector<WeightSite>& sites)
{
    std::vector<TiedTable> ties;
    for (size_t table = 0; table < sites.size(); ++table) {
        const WeightSite& site = sites[table];
        if (!hasTrait(site.node, op::LooksUp) || site.weight.rank() != 2 || bitsPerElement(site.plan->spec.type) != 8)
            continue;
        if (const std::optional<TiedTable> tie = tieOfTable(table, sites)) {
            site.weight.storage()->releasePages();
            sites[tie->product].weight.storage()->releasePages();
            ties.push_back(*tie);
        }
    }
    return ties;
}

QuantizedWeight tableFromProduct(const QuantizedWeight& product, const TiedTable& tie)
{
    QuantizedWeight table = product;
    table.bias = {};
    if (tie.transposed) {
        table.values = transposedBytes(product.values);
        table.axis = product.axis ? std::optional(1 - *product.axis) : std::nullopt;
    }
    return table;
}

} // namespace ql
