#pragma once

#include "core/parity/output_figures.h"
#include "core/parity/task/task_setup.h"
#include "core/trial/tried_sample.h"

namespace ql {

/// One line of an answer.
///
/// | Task | Entries | `index` | `value` |
/// |---|---|---|---|
/// | Classification, multi-label | The best classes | The class | Its probability |
/// | Generation | The likeliest first tokens | The token | Its probability |
/// | Detection | The objects, best first | The class | The score |
/// | Segmentation | The classes, largest first | The class | Its share of the pixels |
/// | Tagging | The tokens that have a tag | The tag | Its probability |
/// | Embedding | Samples that were tried before | | Their cosine with this one |
/// | Ranking, regression | The values, where they are few | The position | The value |
struct AnswerEntry {
    int index = 0;
    /// Empty where it has none.
    QString name;
    /// Each is absent where that model lacks the entry, and NaN where it has no number for it.
    std::optional<double> value;
    std::optional<double> otherValue;
    /// An object's, in pixels of the sample's picture.
    QRectF box;
    /// A tag's place among the tokens or frames, and its token where that is known.
    int position = 0;
    QString token;
};

/// What a model says of one sample, in the terms of its task. A second model may stand beside it.
struct Answer {
    FoundTask found;
    /// How it is read. It differs from the found task where classes come for each token, or values form a picture.
    Task task = Task::Regression;
    /// The output that is read. Empty for a detector, and where none can be.
    std::string output;
    std::vector<AnswerEntry> entries;
    /// One sentence each. The second says how the other model differs, and may be empty.
    Message summary;
    Message difference;
    bool compared = false;

    /// An embedding after pooling.
    std::vector<float> vector;
    std::vector<float> otherVector;
    /// The sample's name, label and picture, and its boxes, masks, tags or continuations.
    Disagreement drawn;
    std::optional<int> backgroundClass;

    /// The task, and whether it is only a guess.
    Message title() const;
    /// The entry's name, or else its number in words.
    Message titleOf(const AnswerEntry& entry) const;
    /// With a tag's token before it,
    Message lineOf(const AnswerEntry& entry) const;
    /// and with an object's corners after it.
    Message placedLineOf(const AnswerEntry& entry) const;
    /// Whether the entries' values lie between 0 and 1.
    bool givesShares() const { return task <= Task::Multilabel; }
    /// In the language of the calling thread.
    QString valueText(std::optional<double> value) const;
};

/// The longest side of an answer's pictures.
inline constexpr int answerPictureSide = 1024;

struct AnswerSource {
    const Model& model;
    const TriedSample& sample;
    const TaskSetup& setup;
    QStringList classNames;
    /// Of the sample's picture as in its file. Empty where it is none.
    QSize pictureSize;
    const std::vector<Tensor>& outputs;
    /// Null without a second model.
    const std::vector<Tensor>* otherOutputs = nullptr;
};

/// Without the sample's own picture.
Answer readAnswer(const AnswerSource& source);

double vectorLength(std::span<const float> vector);
/// NaN where the two cannot be compared.
double cosineBetween(std::span<const float> first, std::span<const float> second);

} // namespace ql
