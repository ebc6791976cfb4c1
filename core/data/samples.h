#pragma once

#include "core/base/enum_names.h"
#include "core/base/progress.h"
#include "core/data/labels/annotations.h"
#include "core/data/pictures/preprocessing.h"
#include "core/ops/axis_marks.h"
#include "core/runtime/session.h"

#include <QImage>

namespace ql {

/// How the files were sorted for a list of labels that names none: "2" before "10", or character by character.
enum class LabelOrder : std::uint8_t { Natural, Plain };
template <> inline constexpr std::array enumNames<LabelOrder>{"natural", "plain"};

inline constexpr int mostTokens = 1'000'000;

/// How files become inputs, whichever data is read.
struct DataOptions {
    /// By input name; the entry "" serves every input that has none.
    std::map<std::string, Preprocessing> preprocessing;
    /// Sizes for inputs whose dimensions are open.
    std::map<std::string, Shape> inputShapes;
    QString labelsPath;
    QString classNamesPath;
    /// For text in a table: the column's title or number.
    QString textColumn;
    /// Likewise, in the label file or else in the table of texts.
    QString labelColumn;
    /// Needed only where the two orders give different labels.
    std::optional<LabelOrder> labelOrder;
    /// Where texts are cut, in place of the length that the model's files state.
    std::optional<int> maxTokens;
    /// For a model that takes pairs of texts: the column of the second.
    QString pairColumn;
    /// How many tokens a decoder generates after each prompt that it is judged on, in place of the usual number.
    std::optional<int> newTokens;
    /// The user's task is generation, so the model is a decoder even where neither caches nor its files say so. It
    /// follows from the recipe's task, and is not stored.
    bool generates = false;

    bool operator==(const DataOptions&) const = default;
};

/// A sample's place in data that lacks a state of the model, and so is read as streams of consecutive frames.
struct StreamFrame {
    size_t stream = 0;
    /// Counted through all streams, whatever subset is taken.
    size_t number = 0;

    bool follows(const std::optional<StreamFrame>& other) const
    {
        return other && other->stream == stream && other->number + 1 == number;
    }
};

/// What one inference takes: one sample, unless the model fixes a larger batch.
struct Feed {
    NamedTensors inputs;
    size_t firstSample = 0;
    /// Rows past `sampleCount` are filler.
    int sampleCount = 1;
    int batchSize = 1;
    /// For padded text, batch × tokens, zero where a token is padding. Empty where nothing is padded.
    std::vector<std::uint8_t> tokenMask;
    /// Where the batch and the tokens lie in the model's inputs and outputs. Empty for one sample without padding.
    MarkedValues axes;
    std::optional<StreamFrame> frame;
    /// Where a decoder's prompt is followed by its continuation: the prompt's length. Only the logits from its last
    /// token on are judged. With 0, all are.
    int promptLength = 0;
};

struct CarriedState {
    std::string input;
    std::string output;
};

struct Prompting;

/// Samples that are decoded on demand. Every method may be called from several threads at once.
class Samples {
public:
    Samples() = default;
    Q_DISABLE_COPY_MOVE(Samples)
    virtual ~Samples() = default;

    virtual size_t size() const = 0;
    virtual size_t feedCount() const = 0;
    virtual Feed feed(size_t index) const = 0;

    /// The file's name, the row's number or the text.
    virtual QString name(size_t sample) const = 0;
    /// The true class, from 0.
    virtual std::optional<int> label(size_t sample) const = 0;
    /// These two are as in Annotations.
    virtual std::optional<std::vector<LabelledBox>> labelledBoxes(size_t /*sample*/) const { return {}; }
    virtual QImage labelMask(size_t /*sample*/) const { return {}; }
    /// One piece of text for each token that is not padding. Empty where the sample is no text.
    virtual QStringList tokens(size_t /*sample*/) const { return {}; }
    /// Where the picture lies in the model's input, as fractions of that. It may leave a border, or reach beyond.
    virtual QRectF pictureArea(size_t /*sample*/) const { return {0, 0, 1, 1}; }
    /// As in the file. Null where the sample is no picture.
    virtual QImage picture(size_t sample) const = 0;
    /// The picture for a list of samples. It may be reduced to 160 pixels a side, and then costs no second decoding.
    virtual QImage thumbnail(size_t sample) const { return picture(sample); }
    /// Empty where unknown.
    virtual QStringList classNames() const = 0;
    /// The preprocessing in force for each image input, with nothing absent.
    virtual std::map<std::string, Preprocessing> preprocessing() const = 0;
    /// The outputs that a stream's next frame takes as inputs. Empty unless the samples are frames of streams.
    virtual std::vector<CarriedState> carriedStates() const { return {}; }
    /// The state inputs that the data has no values for.
    virtual std::vector<std::string> missingStates() const { return {}; }
    /// Absent unless states are missing, and the model takes one frame at a time.
    virtual std::optional<StreamFrame> streamFrame(size_t /*sample*/) const { return {}; }
    /// Null unless the samples are prompts for a decoder. Each feed is then the first pass over one prompt.
    virtual std::shared_ptr<const Prompting> prompting() const { return {}; }
    /// The same for identical samples. Frames are identical where the few before them are too.
    virtual QByteArray digest(size_t sample) const;
    /// Skipped files, leftovers, and doubts about the data.
    virtual Notices notices() const = 0;
    /// Tells this data from other data, whatever its path. The first call reads every sample; `progress` only cancels.
    virtual QString fingerprint(const Progress& progress) const = 0;

    /// Those samples, in that order.
    virtual std::shared_ptr<const Samples> subset(std::vector<size_t> samples) const = 0;
};
using SamplesPtr = std::shared_ptr<const Samples>;

/// Opens any DATA form for this model's inputs. Throws Error where the data cannot fit them.
SamplesPtr openSamples(const QString& path, const Model& model, const DataOptions& options,
                       const Progress& progress = {});

/// One sample for each entry, as it is.
SamplesPtr samplesFromTensors(std::vector<NamedTensors> samples);

struct HeldOutSplit {
    SamplesPtr calibration;
    SamplesPtr evaluation;
};
/// Sets a seeded share aside for evaluation. Of streams it takes whole ones, and at most one tail.
HeldOutSplit holdOut(const SamplesPtr& samples, double share, std::uint32_t seed);

} // namespace ql
