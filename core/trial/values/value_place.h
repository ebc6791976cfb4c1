#pragma once

#include "core/browse/model_structure.h"

namespace ql {

/// The body that computes, stores or is given the value. Bodies may use the same names, so it looks outwards from
/// `nearBody` first. Null where there is none.
const Body* bodyOfValue(const ModelStructure& structure, const std::string& name, int nearBody);

} // namespace ql
