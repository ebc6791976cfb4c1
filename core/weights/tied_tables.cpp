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
            const bool same = site.weight.storage() == rows.storage() && site.weight.shape() == rows.shape();
            if (same || isTransposeOf(site.weight, rows)) {
                ties.push_back({table, product, !same});
                break;
            }
        }
    }
    return ties;
}

QuantizedWeight tableFromProduct(const QuantizedWeight& product, const TiedTable& tie)
{
    if (!tie.transposed)
        return {product.values, product.channels, product.axis};
    return {transposedBytes(product.values), product.channels,
            product.axis ? std::optional(1 - *product.axis) : std::nullopt};
}

} // namespace ql
