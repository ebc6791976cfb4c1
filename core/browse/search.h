#pragma once

#include "core/browse/model_structure.h"

namespace ql {

struct SearchHit {
    NodeId node = noNode;
    /// Set where a tensor matched, and not the node's name or operator. The node is then its writer, or else its
    /// first reader.
    std::string tensor;
};

/// The nodes of every body whose name, operator or tensors hold `query`, whatever the letter case. Exact matches come
/// first, and the rest in graph order. "op:", "name:" or "tensor:" in front narrows the search; "op:" wants the
/// whole operator. Throws Error where a regular expression is malformed.
std::vector<SearchHit> searchNodes(const ModelStructure& structure, const QString& query, bool isRegularExpression,
                                   const Progress& progress = {});

} // namespace ql
