#pragma once

#include "core/model/value_facts.h"

namespace ql {

/// An axis whose size the model can read when it runs.
struct SizeSource {
    std::string tensor;
    std::int64_t axis = 0;
    /// At the new size of the inputs.
    std::int64_t size = 1;
};

/// A part of an axis that changes with the inputs, such as the batch in batch × heads.
struct SizeFactor {
    std::int64_t before = 1;
    std::int64_t after = 1;
    /// The old product of the parts that come before it in its axis.
    std::int64_t outer = 1;
    /// It grows in proportion to this.
    SizeSource source;
};

struct ResizedAxis {
    std::int64_t before = 1;
    std::int64_t after = 1;
    /// Empty unless it changes.
    std::vector<SizeFactor> factors;

    bool changes() const { return before != after; }
    bool changesLike(const ResizedAxis& other) const { return before == other.before && after == other.after; }
};

using ResizedAxes = std::vector<ResizedAxis>;

/// One value, at the old and at the new size of the model's inputs.
struct ResizedValue {
    ValueFacts before;
    ValueFacts after;
    /// Empty unless both shapes are known, and of one rank.
    ResizedAxes axes;
    /// Null unless the file holds it.
    Tensor stored;
    /// Whether it depends on the inputs' values, and on their sizes.
    bool readsData = false;
    bool readsSizes = false;
    /// Whether all its elements are the same.
    bool isFilled = false;
};

} // namespace ql
