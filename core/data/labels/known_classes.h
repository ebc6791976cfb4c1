#pragma once

#include "core/data/sample_source.h"

namespace ql {

/// What is known of the model's classes before it has run.
struct KnownClasses {
    /// Only where the model scores classes for a whole sample.
    std::optional<int> count;
    QStringList names;
    /// False where the model plainly gives a sample no single class, as a detector, a tagger or a segmenter.
    bool oneForSample = true;
    /// False where the model is plainly a classifier.
    bool mayLocate = true;
};

/// Those in its metadata, or else in its config.json.
QStringList modelsOwnClassNames(const Model& model);

/// The names come from the user's file, or else from the model's metadata or a file nearby.
KnownClasses findKnownClasses(const DataRequest& request, Notices& notices);

} // namespace ql
