#pragma once

#include "core/analysis/channel_gains.h"
#include "core/analysis/value_matching.h"
#include "core/bundle/bundle.h"
#include "core/trial/values/value_reader.h"

namespace ql {

/// What a run's model holds in place of one of the float model's values.
struct QuantizedValue {
    /// Real numbers, in the float value's shape and on its scale. Null where there is no such value.
    Tensor tensor;
    /// Absent where it stays in float, or where its channels were scaled back.
    std::optional<ValueEncoding> encoding;
    /// Why there is none, or what to know when reading it. May be empty.
    Message note;
    /// Where it was fused away: the next value that both models have, if there is just one.
    std::string next;
};

/// The values of a run's model for the sample of a ValueReader, which must outlive it. For one thread at a time.
class QuantizedValues {
public:
    /// Loads the run's model.
    QuantizedValues(BundlePtr bundle, ValueReader& reader, const Progress& progress = {});

    const BundlePtr& bundle() const { return m_bundle; }
    /// For a floating value of the main graph, and for the whole feed.
    QuantizedValue read(const std::string& name, const Progress& progress = {});

private:
    QuantizedValue fusedAway(const std::string& name) const;
    const LayerFigures* layerAround(const std::string& name) const;
    void undoRescaling(const std::string& name, const Tensor& reference, QuantizedValue& value) const;

    BundlePtr m_bundle;
    ValueReader& m_reader;
    Model m_model;
    GraphMatching m_matching;
    /// The latest answers, and their size.
    std::unordered_map<std::string, QuantizedValue> m_recent;
    std::int64_t m_recentBytes = 0;
};

} // namespace ql
