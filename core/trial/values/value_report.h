#pragma once

#include "core/analysis/feature_maps.h"
#include "core/model/tensor_summary.h"
#include "core/trial/values/quantized_values.h"

namespace ql {

/// A value in one model. Only a tensor of numbers has figures.
struct MeasuredValue {
    Tensor tensor;
    TensorSummary summary;
};

/// All that is shown of one value for one sample.
struct ValueReport {
    std::string name;
    /// Its tensor is null for a sequence or a map.
    MeasuredValue own;
    /// Other rows of the batch, or padded tokens, are left out.
    bool isTrimmed = false;
    /// Along which the maps lie, where there are several.
    std::optional<int> mapAxis;
    /// Without channels where there are no numbers.
    FeatureMaps maps;
    /// The first with a NaN or an infinity, or else the first of all.
    int notableChannel = 0;

    /// The rest is filled by addQuantizedValue(). The tensor is null where the run's model has no such value.
    MeasuredValue other;
    LayerFigures comparison;
    int worstChannel = 0;
    Message otherNote;
    std::string nextInBoth;

    bool hasOther() const { return !other.tensor.isNull(); }
};

/// Without a `mapAxis`, the axis of the channels is found from the nodes that make the value.
ValueReport reportValue(ValueReader& reader, const std::string& name, std::optional<int> mapAxis = {},
                        const Progress& progress = {});

/// Whether it is computed in floats from the sample, so that a run's model may have its like.
bool canCompareValue(const ValueReport& report, const ValueReader& reader);
void addQuantizedValue(ValueReport& report, const ValueReader& reader, const QuantizedValue& value,
                       const Progress& progress = {});

} // namespace ql
