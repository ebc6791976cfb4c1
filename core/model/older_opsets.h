#pragma once

#include "core/model/graph.h"

namespace ql {

/// Whether `older` has the operator and every attribute of a node from `opset`. Types and meaning are not compared.
bool isSpelledAlikeIn(int older, const Node& node, int opset);

} // namespace ql
