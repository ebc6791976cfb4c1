#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// One sample, prepared for a model.
struct TriedSample {
    SamplesPtr samples;
    size_t sample = 0;
    /// The inference that holds it.
    Feed feed;
    /// The data that it was picked from.
    SamplesPtr origin;
    /// The values of all rows of a fixed batch are wanted, and only the answer is the sample's.
    bool keepsBatch = false;

    int row() const { return static_cast<int>(sample - feed.firstSample); }
    /// Without the other rows of a fixed batch, where the marks tell them apart. Padded tokens stay.
    Tensor ownRowsOf(const Tensor& value, AxisMarks marks) const;
};

/// The recipe's options for the data at `path`, which is empty for typed text. Its labels stay only with their own
/// data.
DataOptions optionsForTrying(const Recipe& recipe, const QString& path);

/// Opens any DATA form.
SamplesPtr openDataToTry(const QString& path, const Model& model, const DataOptions& options,
                         const RuntimeOptions& runtime, const Progress& progress = {});

/// A frame of a stream gets the state that the frames before it leave. In a fixed batch, a row of arrays keeps its
/// neighbours, since its axis may be no batch at all. A picture or a text is repeated.
TriedSample pickSample(const SamplesPtr& all, size_t sample, const Model& model, const DataOptions& options,
                       const RuntimeOptions& runtime, const Progress& progress = {});

/// Those of its data that bear on one sample's answer.
Notices noticesForTrying(const TriedSample& tried);

/// Throws Error, naming `path`, unless there is such a sample.
void requireSample(const Samples& all, size_t sample, const QString& path);

} // namespace ql
