#include "core/model/older_opsets.h"

#include "core/model/proto.h"

#include <onnx/defs/schema.h>

#include <algorithm>

namespace ql {

bool isSpelledAlikeIn(int older, const Node& node, int opset)
{
    if (!node.domain.empty())
        return true;
    const onnx::OpSchema* schema = findSchema(node, {{"", older}});
    if (schema == findSchema(node, {{"", opset}}))
        return true;
    return schema != nullptr && std::ranges::all_of(node.attributes, [&](const auto& attribute) {
               return schema->attributes().contains(attribute.first);
           });
}

} // namespace ql
