#pragma once

#include "core/base/progress.h"
#include "core/model/tensor.h"
#include "core/parity/error_sums.h"

namespace ql {

/// An output or an inner tensor, in a few figures.
struct ValueDigest {
    std::string name;
    DataType type = DataType::Undefined;
    Shape shape;
    /// Of the finite values. Absent where there are none.
    std::optional<double> lowest;
    std::optional<double> highest;
    std::optional<double> mean;
    std::int64_t nans = 0;
    std::int64_t infinities = 0;
    /// Of a second model's value against it. Absent where there is none to compare.
    std::optional<ErrorFigures> error;

    bool isFinite() const { return nans + infinities == 0; }
    /// "float32 1×1000; min -3.2, max 9.1, mean 0.02", in the language of the calling thread.
    QString text() const;
};

ValueDigest digestOfValue(std::string name, const Tensor& value, const Progress& progress = {});

} // namespace ql
