#pragma once

#include "core/model/tensor.h"
#include "core/scheme/settings.h"

#include <QSize>

#include <functional>

namespace ql {

/// How a setting is written in a text field, and read back. An empty field stands for T's default value.
template <typename T> struct FieldFormat {
    std::function<QString(const T&)> write;
    /// Absent where the text is no such value.
    std::function<std::optional<T>(const QString&)> read;
    /// What to tell the user then.
    QString expected;
};

FieldFormat<std::optional<double>> numberFormat(double lowest, double highest);
FieldFormat<std::optional<int>> integerFormat(int lowest, int highest);
/// A share of 0..1, shown as a percentage.
FieldFormat<std::optional<double>> percentFormat(double lowestPercent = 0, double highestPercent = 100);
/// One number, or one for each channel.
FieldFormat<std::vector<double>> channelValuesFormat();
FieldFormat<std::optional<QSize>> pictureSizeFormat();
FieldFormat<std::optional<IntegerRange>> integerRangeFormat();
FieldFormat<std::optional<Range>> realRangeFormat();
FieldFormat<QString> freeTextFormat();

} // namespace ql
