#pragma once

#include "core/search/target_search.h"

namespace ql {

/// A merged export holds a decoder twice in an If: for the first pass and for the later ones. Both read the same
/// weights, so the first is tuned as a flat model, and the other then gets what was found.
class MergedDecoder {
public:
    /// Makes the draft that of the first pass. Absent, with the draft as it was, for any other model, without samples,
    /// and in the static mode, which calibrates inside the branches.
    static std::optional<MergedDecoder> takeFirstPass(Draft& draft, bool hasSamples);

    /// `tuned` was built from `draft`, with `rules` added. Both become those of the whole model. Throws where rescaling
    /// has changed what the later pass computes.
    void restore(Draft& draft, Candidate& tuned, const std::vector<Rule>& rules, const Progress& progress) const;

private:
    explicit MergedDecoder(Model whole);

    Model m_whole;
};

} // namespace ql
