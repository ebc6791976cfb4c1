#pragma once

#include "core/base/lookup.h"
#include "core/browse/model_structure.h"

namespace ql {

/// The nodes of a body that get no box: Constant nodes and, on request, QuantizeLinear and DequantizeLinear.
class HiddenNodes {
public:
    /// Where a value comes from once those nodes are looked through.
    struct Source {
        const std::string* tensor = nullptr;
        /// The integers that it passes through, if any.
        std::optional<DataType> quantizedAs;
    };

    HiddenNodes(const Body& body, bool foldQuantizers);

    bool hides(int position) const { return m_hidden[position]; }
    /// It points into the graph, or at the argument.
    Source sourceOf(const std::string& tensor) const { return valueIn(m_sources, tensor, {&tensor}); }

private:
    std::vector<bool> m_hidden;
    std::unordered_map<std::string_view, Source> m_sources;
};

bool isQuantizer(const Node& node);

} // namespace ql
