#pragma once

#include "core/model/tensor.h"
#include "core/scheme/settings.h"

#include <QSize>

#include <functional>

namespace ql {

/// How a setting is written in a text field, and read back. An empty field stands for T's default value.
template <typename T> struct ValueText {
    std::function<QString(const T&)> write;
    /// Absent where the text is no such value.
    std::function<std::optional<T>(const QString&)> read;
    /// What to tell the user then.
    QString expected;
};

ValueText<std::optional<double>> numberText(double lowest, double highest);
ValueText<std::optional<int>> integerText(int lowest, int highest);
/// A share of 0..1, shown as a percentage.
ValueText<std::optional<double>> percentText(double lowestPercent = 0, double highestPercent = 100);
/// One number, or one for each channel.
ValueText<std::vector<double>> channelValuesText();
ValueText<std::optional<QSize>> pictureSizeText();
ValueText<std::optional<IntegerRange>> integerRangeText();
ValueText<std::optional<Range>> realRangeText();
ValueText<Shape> dimensionsText();
ValueText<QString> freeText();

} // namespace ql
