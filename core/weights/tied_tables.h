#pragma once

#include "core/weights/weight_site.h"

namespace ql {

/// An embedding table whose values a matrix product has too, as a language model's last layer does. The file may hold
/// them once or twice.
struct TiedTable {
    /// Indices into the sites.
    size_t table = 0;
    size_t product = 0;
    /// Whether the product's weight is the table's transpose.
    bool transposed = false;
};

std::vector<TiedTable> findTiedTables(const std::vector<WeightSite>& sites);

/// The product's integers and scales, as the table reads them. A product may need coarser steps than a table would,
/// and sharing them stores the model's largest tensor once.
QuantizedWeight tableFromProduct(const QuantizedWeight& product, const TiedTable& tie);

} // namespace ql
