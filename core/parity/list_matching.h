#pragma once

#include "core/parity/metric.h"

namespace ql {

/// Pairs each entry along `axis` with the nearest one of the other model, and leaves out those that have none near.
/// Lists that are too long for that, or whose entries differ in shape, stay as they are.
void matchEntries(OutputPair& pair, int axis);

} // namespace ql
