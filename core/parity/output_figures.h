#pragma once

#include "core/model/tensor.h"
#include "core/scheme/settings.h"

#include <QImage>

namespace ql {

/// Many channels are merged into runs of neighbours: an entry covers `first` to `first + count - 1`.
struct ChannelFigures {
    int first = 0;
    int count = 1;
    Range floatRange;
    Range quantizedRange;
    /// That of the worst channel in the run.
    double sqnrDb = 0;
};

/// Decisions for which fp32's best probability led its second by `margin`.
struct MarginBin {
    Range margin;
    std::int64_t decisions = 0;
    std::int64_t agreeing = 0;
};

/// In the order of Parity::outputs, which holds the summary.
struct OutputFigures {
    std::string name;
    /// Of the first sample.
    Shape shape;
    std::optional<int> channelAxis;
    std::vector<ChannelFigures> channels;
    /// Empty where the output holds no classes.
    std::vector<MarginBin> margins;
};

struct Prediction {
    int index = 0;
    /// Empty where the classes have no names.
    QString className;
    /// 0..1
    double confidence = 0;
};

struct Disagreement {
    size_t sample = 0;
    /// A file's name or a text, so it may be private.
    QString name;
    std::string output;
    /// Where tokens or pixels are classified: the one that fp32 was surest of, and the share that differ.
    Prediction floatTop;
    Prediction quantizedTop;
    double share = 1;
    std::optional<int> label;
    QString labelName;
    /// Null where the sample is no picture, or the bundle keeps no thumbnails.
    QImage thumbnail;
};

} // namespace ql
