#pragma once

#include "core/base/enum_names.h"

#include <QString>

#include <vector>

namespace ql {

/// How a family of detectors lays out its boxes and scores. docs/detectors.md describes the file.
///
/// Each output is read as a table with one row for each place, such as an anchor or a query, and some fields.
struct DetectorLayout {
    enum class Activation : std::uint8_t { None, Sigmoid, Softmax, Tanh, Exp };
    enum class BoxForm : std::uint8_t { Corners, CornersYx, CentreSize };
    enum class Units : std::uint8_t { Pixels, Fraction, Cells };
    enum class End : std::uint8_t { First, Last };

    struct Part {
        /// A regular expression for the output's name. Parts with the same one share an output.
        QString output;
        int field = 0;
        Activation activation = Activation::None;
        double power = 1;
    };

    QString title;
    /// Shipped layouts are tried in this order.
    int order = 0;
    /// Its outputs must be named as the parts say. Otherwise the names only choose between outputs that fit.
    bool byName = false;
    /// Where the fields lie after the batch axis.
    End fieldsAxis = End::Last;
    /// Of the grids that the places run over, row by row.
    std::vector<int> strides;

    Part boxes;
    /// How many the boxes' output has, where that is fixed.
    std::optional<int> boxFields;
    /// Of each list, the first that fits the values is taken.
    std::vector<BoxForm> forms;
    std::vector<Units> units;
    /// Where the sizes' differ from those of the centres.
    std::optional<Units> sizeUnits;
    Activation sizeActivation = Activation::None;

    /// One field for each class, or only one where `classes` gives the class.
    Part scores;
    /// The class that stands for no object.
    std::optional<End> background;
    std::optional<Part> objectness;
    std::optional<Part> classes;
    /// What else belongs to each object, such as landmarks.
    std::optional<Part> extras;

    double threshold = 0.25;
    /// Absent where the model leaves no overlapping boxes.
    std::optional<double> nmsIou;
};

template <>
inline constexpr std::array enumNames<DetectorLayout::Activation>{"none", "sigmoid", "softmax", "tanh", "exp"};
template <> inline constexpr std::array enumNames<DetectorLayout::BoxForm>{"corners", "corners_yx", "centre_size"};
template <> inline constexpr std::array enumNames<DetectorLayout::Units>{"pixels", "fraction", "cells"};
template <> inline constexpr std::array enumNames<DetectorLayout::End>{"first", "last"};

/// A layout of this name beside the model is used unasked.
inline constexpr QLatin1StringView layoutBesideModel("detector_layout.json");

QStringList shippedLayoutNames();
const std::vector<DetectorLayout>& shippedLayouts();
/// A shipped layout's name, or a file's path. Throws Error.
DetectorLayout loadLayout(const QString& nameOrPath);

} // namespace ql
