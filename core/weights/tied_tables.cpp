#include "core/weights/tied_tables.h"

#include "core/ops/operator_table.h"
#include "core/weights/transposition.h"

namespace ql {

std::vector<TiedTable> findTiedTables(const std::vector<WeightSite>& sites)
{
    std::vector<TiedTable> ties;
    for (size_t table = 0; table < sites.size(); ++table) {
        const Tensor& rows = sites[table].weight;
        if (!hasTrait(sites[table].node, op::LooksUp) || rows.rank() != 2
            || bitsPerElement(sites[table].plan->spec.type) != 8)
            continue;
        for (size_t product = 0; product < sites.size(); ++product) {
            const WeightSite& site = sites[product];
            if (!hasTrait(site.node, op::MatrixProduct) || site.plan->spec.type != sites[table].plan->spec.type)
                continue;
            const std::optional<Blocks>& blocks = site.plan->blocks;
            if (blocks != sites[table].plan->blocks)
                continue;
            // Blocks serve both only where the product's channels are the table's rows.
            const bool same = (!blocks || site.plan->axis == 0) && site.weight.storage() == rows.storage()
                           && site.weight.shape() == rows.shape();
            if (same || ((!blocks || site.plan->axis == 1) && isTransposeOf(site.weight, rows))) {
                rows.storage()->releasePages();
                ties.push_back({table, product, !same});
                break;
            }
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
