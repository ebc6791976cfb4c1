#pragma once

#include "core/diff/graph_pairing.h"

namespace ql {

/// A difference between two texts or numbers, of which either may be absent.
Difference makeDifference(Difference::Aspect aspect, std::string subject, std::optional<Attribute> before,
                          std::optional<Attribute> after);

/// Tells how the vertices of two graphs differ.
class VertexComparer {
public:
    /// Counts the weights that cannot be read in `diff`.
    VertexComparer(const GraphPairing& pairing, ModelDiff& diff, const Progress& progress);

    /// Either may be noVertex. What a node's bodies hold is left to the caller.
    std::vector<Difference> compareNodes(BothSides<int> pair);
    /// Either may be null.
    void compareOperands(BothSides<const DiffOperand*> operands, const std::string& subject, bool transposed,
                         std::vector<Difference>& into);
    /// Nothing where they are the same, or cannot be read.
    std::optional<Difference> compareStored(BothSides<std::shared_ptr<const StoredValues>> values,
                                            Difference::Aspect aspect, const std::string& subject,
                                            bool transposed = false);

    /// How many constants are a node in one graph and an initializer in the other.
    std::int64_t constantsHeldOtherwise() const { return m_heldOtherwise; }

private:
    /// False unless one side has blocks where the other transposes a stored matrix, as for a tied weight.
    bool compareBlocksWithTransposed(BothSides<const Node*> nodes, BothSides<const DiffOperand*> operands,
                                     const std::string& subject, std::vector<Difference>& into);
    bool areSwapped(const BothSides<std::vector<DiffOperand>>& lists) const;
    std::vector<DiffOperand> operandsOf(DiffSide side, int vertex, bool withEncodings) const;
    DiffValue describeOperand(DiffSide side, const DiffOperand& operand, bool byName) const;
    /// False where the same values are read through other conversions, which is left to the caller.
    bool compareConstants(const DiffOperand& before, const DiffOperand& after, const std::string& subject,
                          bool transposed, std::vector<Difference>& into);

    const GraphPairing& m_pairing;
    ModelDiff& m_diff;
    const Progress& m_progress;
    /// A weight may have many readers.
    std::map<std::pair<BothSides<std::shared_ptr<const StoredValues>>, bool>, ValueChange> m_compared;
    std::int64_t m_heldOtherwise = 0;
};

} // namespace ql
