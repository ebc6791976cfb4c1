// Before:  ReduceMean<axes=[2,3]>(x), as in squeeze-and-excite
// After:   GlobalAveragePool(x)
// Between integer Convs the runtime has the channels last, where its ReduceMean is several times slower. Among float
// Convs the pool is the slower one, so this is no rewrite of the float model.

#include "core/write/spatial_means.h"

#include <algorithm>

namespace ql {

void spellMeanAsPool(Node& node, const GraphIndex& index)
{
    if (!node.is("ReduceMean") || node.integer("keepdims", 1) == 0)
        return;
    const ValueType input = index.typeOf(node.input(0));
    if (input.element != DataType::Float || !input.dimensions || input.dimensions->size() != 4)
        return;
    const Tensor* given = index.constant(node.input(1));
    Shape axes = given ? given->toIntegers() : node.integers("axes");
    for (std::int64_t& axis : axes)
        axis += axis < 0 ? 4 : 0;
    if (!std::ranges::is_permutation(axes, Shape{2, 3}))
        return;
    node.op = "GlobalAveragePool";
    node.inputs.resize(1);
    node.attributes.clear();
}

} // namespace ql
