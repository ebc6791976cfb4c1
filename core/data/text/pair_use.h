#pragma once

#include <cstdint>

namespace ql {

struct Model;

/// Whether a model reads two texts as one input.
enum class PairUse : std::uint8_t {
    Never,
    /// Only where the user names the second column: an encoder of single texts, for all that is known.
    OnRequest,
    /// Also where a table's titles name a pair: a classifier of texts.
    WhereTitled,
    /// A reranker, or a model that infers or answers. It is likely to be misfed with single texts.
    Expected,
};

/// For a model that takes tokens and is no decoder.
PairUse pairUseOf(const Model& model);

} // namespace ql
