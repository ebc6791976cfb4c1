#pragma once

#include "core/model/graph_edit.h"

namespace ql {

/// The constants that quantization adds to a model, each stored once however many nodes or subgraphs read it.
class ConstantPool {
public:
    explicit ConstantPool(NameMaker& names);

    /// The name of an equal constant, or else a new one like `wanted`.
    std::string add(const Tensor& tensor, const std::string& wanted);
    /// As add(), but shared only among the readers of `owner`.
    std::string addFor(const std::string& owner, const Tensor& tensor, const std::string& wanted);
    /// The name of a constant that equals `tensor`; empty where there is none.
    std::string find(const Tensor& tensor) const;
    /// The name of a matrix whose transpose equals `matrix`; empty where there is none.
    std::string findTransposed(const Tensor& matrix) const;

    void moveInto(Graph& graph);

private:
    using Entry = std::pair<std::string, Tensor>;

    NameMaker* m_names;
    std::unordered_multimap<size_t, Entry> m_byContent;
    std::multimap<std::string, Entry> m_byOwner;
    /// Hashes of the matrices' first rows, which spare most others from being transposed to be looked up.
    std::unordered_set<size_t> m_firstRows;
};

} // namespace ql
