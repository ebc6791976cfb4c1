#pragma once

#include "core/model/graph.h"

namespace ql {

/// One element of any type, with every digit that tells it from its neighbours. Throws Error where it cannot be read.
QString elementText(const Tensor& tensor, std::int64_t index);

/// On one line. A long list is cut, and says how long it is.
QString attributeText(const Attribute& attribute);

} // namespace ql
