#pragma once

#include "core/browse/model_structure.h"

namespace ql {

/// Appends the body's scopes, and fills its rootScope and scopeOfNode. It needs the body's costs.
/// A node whose name has no scope joins the one that surrounds it in the graph.
void addNameScopes(Body& body, int bodyNumber, std::vector<NameScope>& scopes);

} // namespace ql
