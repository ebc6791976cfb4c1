#pragma once

#include "core/base/message.h"
#include "core/model/tensor.h"
#include "core/scheme/settings.h"

#include <QImage>
#include <QRectF>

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

struct ScatterPoint {
    float reference = 0;
    float quantized = 0;
};

/// The task's figure for one class, label or tag, or in a regression for one channel.
struct ClassFigure {
    int index = 0;
    /// Empty where the classes have no names.
    QString name;
    /// How many samples, objects, pixels or tokens each model gives it. Both are 0 for a channel.
    std::int64_t floatCount = 0;
    std::int64_t quantizedCount = 0;
    /// In the unit of the task's main figure.
    double score = 0;
};

struct SeenObject {
    /// As fractions of the sample's picture.
    QRectF box;
    Prediction prediction;
};

/// Kept where both models have it, lost where only fp32 has, and new where only the other has.
struct ObjectPair {
    std::optional<SeenObject> reference;
    std::optional<SeenObject> quantized;
};

/// One entry of what a model says of a sample.
///
/// | Task | Entries | `prediction.index` | `prediction.confidence` | `text` | `changed` |
/// |---|---|---|---|---|---|
/// | Tagging | Each token | Its tag | The tag's probability | The token | The tags differ |
/// | Multi-label | The labels that are on in either | The label | Its score | | On in only one |
/// | Embedding | The nearest neighbours | The neighbour | Their cosine | Its name | Not in the other list |
/// | Ranking | The sample and those it swapped with, best first | The sample | Its score | Its name | It is this one |
/// | Generation | The model's own continuation | The token | Its probability | Its piece | From the first difference |
/// | Regression | The channels that differ most | The channel | Its value | | |
struct ListedItem {
    Prediction prediction;
    QString text;
    bool changed = false;
};

/// A sample on which the two models differ. What it holds beside the first four fields depends on the task.
struct Disagreement {
    size_t sample = 0;
    /// A file's name or a text, so it may be private.
    QString name;
    std::string output;
    /// How much of it differs, 0..1.
    double share = 1;
    /// "Keeps 3 of 5 objects, and adds 1." Empty for a classification.
    Message summary;

    /// Where several decisions are classified: the differing one that fp32 was surest of.
    Prediction floatTop;
    Prediction quantizedTop;
    std::optional<int> label;
    QString labelName;

    std::vector<ObjectPair> objects;
    std::vector<ListedItem> floatItems;
    std::vector<ListedItem> quantizedItems;

    // The pictures are null where the bundle keeps no thumbnails.

    /// The sample itself. Null too where it is no picture.
    QImage thumbnail;
    /// For a segmentation, Grayscale8 with each pixel's class, or `unlabelledPixel` where the model saw nothing; it
    /// covers the sample's picture. For an image, the output on a scale that both share.
    QImage floatPicture;
    QImage quantizedPicture;
};

/// What shows how the model does at its task, beyond the figures.
struct TaskEvidence {
    /// At most a few dozen of `disagreeingSamples`, worst first.
    std::vector<Disagreement> disagreements;
    std::int64_t disagreeingSamples = 0;
    /// Worst first, and at most a few hundred.
    std::vector<ClassFigure> classes;
    /// The tag or class that most tokens or pixels have.
    std::optional<int> backgroundClass;
    /// Both models' scores, similarities or values, evenly thinned.
    std::vector<ScatterPoint> scores;
    /// The classes' names are the model's own, and so not private.
    bool classesNamedByModel = false;
};

} // namespace ql
