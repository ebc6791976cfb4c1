#pragma once

#include "core/model/model.h"

namespace ql::test {

/// Relus from "x" to "y", with these node names.
Model chainOfNames(const std::vector<std::string>& names);

/// Such a chain, in the scopes /net/block.0, /net/block.1 and so on.
Model blockModel(int blocks, int nodesPerBlock);

/// r = Relu(x), named "first"; y = If(flag), which gives t = MatMul(r, w) or e = Neg(r).
Model branchingModel();

} // namespace ql::test
