#pragma once

#include "core/data/samples.h"
#include "core/scheme/settings.h"
#include "core/scheme/task.h"

namespace ql {

class Detector;

/// How an embedding for each token becomes one for the text.
enum class Pooling : std::uint8_t { Mean, First, Last, Largest };

/// What is known of one graph output before comparing.
struct OutputRole {
    std::string name;
    /// From 0, where the output holds scores of classes.
    std::optional<int> classAxis;
    /// The axis that per-channel figures follow.
    std::optional<int> channelAxis;
    /// Absent for what only serves the model itself, such as a stream's state.
    std::optional<Task> task = classAxis ? Task::Classification : Task::Regression;
    /// The task rests on shapes alone, so the values must hold in groups of like channels too.
    bool guessed = false;

    /// The output holds the chosen classes themselves, as numbers or names.
    bool holdsDecisions = false;
    /// They are one decision's best few classes, in order.
    bool holdsBestFew = false;
    /// Its scores lie between 0 and 1. Otherwise they are logits.
    bool holdsProbabilities = false;
    /// Two classes whose logits are closer than this are a near tie.
    double tieWidth = 0;
    /// For a list that is sorted or varies in length: the axis of its entries, which are matched before comparing.
    std::optional<int> listAxis;

    Pooling pooling = Pooling::Mean;
    /// Of the float values that were looked at.
    Range range;
    std::vector<Range> channelRanges;

    Range rangeOf(size_t channel) const
    {
        return channelAxis && channel < channelRanges.size() ? channelRanges[channel] : range;
    }
};

/// A quantized model's probabilities may overshoot by a step.
inline bool isWithinUnit(Range range)
{
    constexpr double overshoot = 0.01;
    return range.low >= -overshoot && range.high <= 1 + overshoot;
}

/// A matte or a score may come as grey levels.
inline bool holdsBytesOfScores(Range range)
{
    constexpr double nearlyWhite = 250;
    return range.low >= 0 && range.high > nearlyWhite && range.high <= 255;
}

/// The task, and how it was found.
struct FoundTask {
    enum class Source : std::uint8_t { User, Metadata, SideFile, Graph, Outputs, Guess };
    Task task = Task::Regression;
    Source source = Source::Guess;
    /// One sentence.
    Message how;
    /// The title of a detector's layout.
    QString layout;
};
template <>
inline constexpr std::array enumNames<FoundTask::Source>{"user", "metadata", "side_file", "graph", "outputs", "guess"};

/// All that the metrics know before the first sample.
struct TaskSetup {
    /// One for each output of the float model. In generation, only for its logits.
    std::vector<OutputRole> roles;
    FoundTask found;
    /// Null unless a layout fits.
    std::shared_ptr<const Detector> detector;
    /// The number of frames where the samples are streams, whose neighbours err together. Otherwise 0.
    size_t streamFrames = 0;
    /// False in a search, which needs neither labels, nor the worst samples, nor figures that decide nothing.
    bool inFull = true;
};

/// The float model's answer to one feed.
struct ProbedFeed {
    Feed feed;
    std::vector<Tensor> outputs;
};

/// The picture that a feed holds.
struct Canvas {
    /// Empty where no input is a picture.
    QSize size;
    /// A mask tells the model where the picture ends and its border begins.
    bool masked = false;
};
Canvas canvasOf(const Feed& feed);

/// From the user's choice, the model's metadata and side files, its graph, and its answers to a few feeds.
/// Throws Error where the choice does not fit the model. `samples`, where given, tell of labels and streams.
TaskSetup findTask(const Model& model, std::span<const ProbedFeed> probes, const TaskChoice& choice = {},
                   const Samples* samples = nullptr);

/// The answers to evenly spread feeds, as many as finding the task needs and memory allows, by feed.
std::map<size_t, std::vector<Tensor>> probeAnswers(const Session& floatModel, const Samples& samples, int threads,
                                                   const Progress& progress);
/// findTask() on those.
TaskSetup findTask(const Model& model, const Samples& samples, const std::map<size_t, std::vector<Tensor>>& answers,
                   const TaskChoice& choice);

} // namespace ql
