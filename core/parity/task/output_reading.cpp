#include "core/parity/task/output_reading.h"

#include "core/parity/task/planes.h"

#include <ranges>

namespace ql {
namespace {

using TaskSource = FoundTask::Source;

constexpr QStringView classWords = u"logit|prob|class|label|softmax|seg";
constexpr QStringView embeddingWords = u"emb|hidden|feat|pooler|descriptor";
constexpr QStringView maskWords = u"mask|matte|alpha|^pha$|seg|salien";
constexpr QStringView pictureWords = u"image|img|picture|rgb|reconstruct|restored|upscaled";
constexpr QStringView valueWords =
    u"latent|state|present|attention|landmark|kps|keypoint|heatmap|offset|coord|regress|depth|flow";

OutputRole plainRole(const OutputEvidence& output, std::optional<Task> task)
{
    OutputRole role{.name = output.name(),
                    .channelAxis = output.channelAxis(),
                    .task = task,
                    .holdsProbabilities = output.liesWithinUnit(),
                    .range = output.range(),
                    .channelRanges = output.channelRanges()};
    // One value for each token, as in [batch, tokens], has no channels.
    if (role.channelAxis && role.channelAxis == output.varyingAxis())
        role.channelAxis.reset();
    if (output.origin().listed && output.example().rank() > 0 && !output.origin().decided && !output.origin().ranked)
        role.listAxis = output.varyingAxis().value_or(output.longAxes().empty() ? 0 : output.longAxes().front());
    if (role.listAxis && role.listAxis == role.channelAxis)
        role.channelAxis.reset();
    return role;
}

/// Without an axis, the output holds the chosen classes or, in floats, one score.
OutputRole choosingRole(const OutputEvidence& output, std::optional<int> axis, Task task)
{
    OutputRole role = plainRole(output, task);
    role.classAxis = role.channelAxis = axis;
    role.holdsDecisions =
        !axis
        && (output.origin().decided
            || (!output.holdsFloats() && !(task == Task::Segmentation && holdsBytesOfScores(role.range))));
    role.holdsBestFew =
        role.holdsDecisions && output.origin().ranked && output.origin().listed && output.longAxes().size() == 1;
    if (axis) {
        role.listAxis.reset();
        role.tieWidth = tieWidthAt(output.choices(axis).lead);
    }
    return role;
}

Task taskOfChoices(const OutputEvidence& output, std::optional<int> axis)
{
    constexpr double dominantShare = 0.4;
    const auto positionAxes = std::ranges::count_if(output.longAxes(), [&](int one) { return one != axis; });
    if (positionAxes > 1)
        return Task::Segmentation;
    return positionAxes == 1 && output.choices(axis).majorityShare > dominantShare ? Task::Tagging
                                                                                   : Task::Classification;
}

OutputReading readAsChoices(const OutputEvidence& output, std::optional<int> axis, TaskSource source,
                            const Message& how)
{
    OutputReading reading{choosingRole(output, axis, taskOfChoices(output, axis)), source, how.arg(output.name())};
    reading.role.guessed = source == TaskSource::Guess;
    return reading;
}

OutputReading readAs(const OutputEvidence& output, Task task, TaskSource source, const Message& how)
{
    OutputReading reading{plainRole(output, task), source, how.arg(output.name())};
    reading.role.guessed = source == TaskSource::Guess;
    return reading;
}

std::optional<OutputReading> readDecisions(const OutputEvidence& output)
{
    const Message how = Message::tr("The output “%1” holds the chosen classes.");
    const bool positions = !output.holdsFloats() && output.origin().ranked;
    if (const OutputRole role = choosingRole(output, {}, Task::Classification); positions && role.holdsBestFew)
        return OutputReading{role, TaskSource::Graph, how.arg(output.name())};
    const bool labels = !output.holdsFloats() && !output.origin().listed && output.isNamedLike(u"label|class|pred|tag");
    if (output.origin().decided || output.example().type() == DataType::String || labels || positions)
        return readAsChoices(output, {}, TaskSource::Graph, how);
    return std::nullopt;
}

bool isPictureShaped(const OutputEvidence& output)
{
    constexpr int smallestSide = 8;
    const std::optional<Planes> planes = planesOf(output.example());
    return planes && output.example().rank() >= 3 && planes->channels <= 4
        && std::min(planes->width, planes->height) >= smallestSide;
}

std::optional<OutputReading> readPicture(const OutputEvidence& output, const ReadingContext& context)
{
    if (!isPictureShaped(output) || (output.example().rank() == 3 && context.canvas.size.isEmpty()))
        return std::nullopt;
    constexpr double mostlyDecided = 0.8;
    const bool oneChannel = output.longAxes().size() == 2;
    const bool onOrOff = output.liesWithinUnit() && output.shareOutside({0.1, 0.9}) > mostlyDecided;
    const auto asMask = [&](TaskSource source) {
        return readAsChoices(output, {}, source, Message::tr("The output “%1” looks like one mask."));
    };
    if (oneChannel && (output.isNamedLike(maskWords) || output.isNamedLike(classWords)))
        return asMask(TaskSource::Graph);
    if (oneChannel && onOrOff && (output.origin().squashed || !output.resemblesInput()))
        return asMask(context.oneInput ? TaskSource::Outputs : TaskSource::Guess);
    if (output.isNamedLike(classWords) || output.isNamedLike(maskWords) || output.isNamedLike(valueWords))
        return std::nullopt;
    if (output.resemblesInput())
        return readAs(output, Task::Image, TaskSource::Outputs,
                      Message::tr("The output “%1” resembles the input picture."));
    if (output.isNamedLike(pictureWords))
        return readAs(output, Task::Image, TaskSource::Graph, Message::tr("The output “%1” is named as a picture."));
    return std::nullopt;
}

/// Scores for each token or pixel, where no Softmax gives them away.
std::optional<int> positionwiseClassAxis(const OutputEvidence& output, const ReadingContext& context)
{
    const Shape& shape = output.shape();
    const bool named = output.isNamedLike(classWords) || output.isNamedLike(maskWords);
    if (shape.size() == 3)
        return named && shape[2] > 1 ? std::optional(2) : std::nullopt;
    const std::optional<int> axis = output.channelAxis();
    if (shape.size() < 4 || !axis || shape[*axis] < 2)
        return std::nullopt;
    const QSize size(static_cast<int>(shape[*axis == 1 ? 3 : 2]), static_cast<int>(shape[*axis == 1 ? 2 : 1]));
    const bool likely =
        output.origin().fromLinearHead && size == context.canvas.size && !isEmbeddingWidth(shape[*axis]);
    return named || likely ? axis : std::nullopt;
}

std::optional<OutputReading> readProbabilities(const OutputEvidence& output)
{
    for (const int axis : output.longAxes() | std::views::reverse) {
        if (output.sumsToOne(axis, false) || output.sumsToOne(axis, true)) {
            return readAsChoices(output, axis, TaskSource::Outputs,
                                 Message::tr("The output “%1” holds probabilities that sum to one."));
        }
    }
    return std::nullopt;
}

std::optional<OutputReading> readSeparateScores(const OutputEvidence& output)
{
    if (!output.origin().squashed && output.example().type() != DataType::Bool)
        return std::nullopt;
    constexpr double mostlyDecided = 0.6;
    const bool decisive = output.shareOutside({0.2, 0.8}) > mostlyDecided;
    const bool sure = (decisive && !isPictureShaped(output)) || output.isNamedLike(classWords);
    // A value that a Sigmoid only keeps in bounds need never cross the middle.
    if (!sure && (output.range().low >= 0.5 || output.range().high <= 0.5))
        return std::nullopt;
    return readAs(output, Task::Multilabel, sure ? TaskSource::Graph : TaskSource::Guess,
                  Message::tr("Each score in the output “%1” stands by itself, between 0 and 1."));
}

std::optional<OutputReading> readLogits(const OutputEvidence& output, const ReadingContext& context)
{
    const std::vector<int>& axes = output.longAxes();
    const bool named = output.isNamedLike(classWords) || (axes.size() > 1 && output.isNamedLike(maskWords));
    std::optional<int> axis;
    if (axes.size() > 1) {
        axis = positionwiseClassAxis(output, context);
    } else if (axes.size() == 1) {
        const std::int64_t width = output.shape()[axes[0]];
        const bool scorePerToken = output.example().rank() == 3 && axes[0] == 1;
        const bool likely = output.origin().fromLinearHead && !isEmbeddingWidth(width) && !scorePerToken;
        axis = named || likely || width == context.namedClasses ? std::optional(axes[0]) : std::nullopt;
    }
    if (!axis)
        return std::nullopt;
    if (named)
        return readAsChoices(output, axis, TaskSource::Graph,
                             Message::tr("The output “%1” is named as scores of classes."));
    if (output.shape()[*axis] == context.namedClasses || (axes.size() == 1 ? context.hasLabels : context.hasMasks)) {
        return readAsChoices(output, axis, TaskSource::SideFile,
                             Message::tr("The output “%1” has one score for each class of the labels."));
    }
    const OutputEvidence::Choices choices = output.choices(axis);
    constexpr std::int64_t fewQuantities = 16;
    const bool usuallyClassified = context.oneAnswer && (context.takesTokens || !context.canvas.size.isEmpty());
    if (choices.majorityShare == 1 && axes.size() == 1 && output.shape()[*axis] <= fewQuantities && !usuallyClassified)
        return std::nullopt;
    // Among a thousand plain values the largest lies three deviations out. And of a trained segmenter's logits, the
    // best leads the next by far nearly everywhere.
    constexpr double farOut = 4;
    constexpr double nearlyEverywhere = 0.8;
    const bool asTrained =
        axes.size() == 1 ? choices.standing > farOut : choices.clearShare > nearlyEverywhere && output.range().low < 0;
    if (asTrained && choices.majorityShare < 1 && !context.canvas.size.isEmpty() && context.oneInput) {
        return readAsChoices(output, axis, TaskSource::Outputs,
                             Message::tr("In the output “%1” one score stands out, as those of classes do."));
    }
    return readAsChoices(
        output, axis, TaskSource::Guess,
        Message::tr("The output “%1” is shaped like scores of classes, so its values are checked too."));
}

std::optional<OutputReading> readEmbedding(const OutputEvidence& output, const ReadingContext& context)
{
    const std::vector<int>& axes = output.longAxes();
    constexpr std::int64_t narrowest = 8;
    if (axes.empty() || axes.size() > 2 || output.shape()[axes.back()] < narrowest || output.isNamedLike(u"(^|_)out$"))
        return std::nullopt;
    const bool pooled = axes.size() == 1;
    const bool mayBePooled = output.example().rank() == 3 && (context.takesTokens || !context.canvas.size.isEmpty());
    if (output.isNamedLike(embeddingWords) && (pooled || mayBePooled))
        return readAs(output, Task::Embedding, TaskSource::Graph,
                      Message::tr("The output “%1” is named as an embedding."));
    if (pooled && output.hasUnitLength())
        return readAs(output, Task::Embedding, TaskSource::Outputs,
                      Message::tr("The output “%1” is a vector of length one."));
    if (pooled && isEmbeddingWidth(output.shape()[axes[0]]) && !output.isNamedLike(valueWords)) {
        return readAs(output, Task::Embedding, TaskSource::Guess,
                      Message::tr("The output “%1” is shaped like an embedding, so its values are checked too."));
    }
    return std::nullopt;
}

std::optional<OutputReading> readScores(const OutputEvidence& output, const ReadingContext& context)
{
    const bool otherValues =
        isNamedAsBoxes(output) || output.isNamedLike(embeddingWords) || output.isNamedLike(valueWords);
    if ((otherValues && !output.isNamedLike(classWords)) || (context.hasBoxes && output.longAxes().size() > 1))
        return std::nullopt;
    if (std::optional<OutputReading> reading = readProbabilities(output))
        return reading;
    if (std::optional<OutputReading> reading = readPicture(output, context))
        return reading;
    if (output.origin().squashed || output.example().type() == DataType::Bool)
        return readSeparateScores(output);
    if (output.longAxes().empty() && context.hasLabels && output.isNamedLike(classWords))
        return readAsChoices(output, {}, TaskSource::SideFile,
                             Message::tr("The output “%1” has one logit for the two classes of the labels."));
    if (output.longAxes().empty() && context.takesTokens) {
        return readAs(output, Task::Ranking, TaskSource::Guess,
                      Message::tr("The output “%1” gives one score for a text, so its values are checked too."));
    }
    return output.holdsFloats() ? readLogits(output, context) : std::nullopt;
}

} // namespace

bool isNamedAsBoxes(const OutputEvidence& output)
{
    return output.isNamedLike(u"box|(^|[^a-z])(loc|rois?|dets)($|[^a-z])");
}

OutputReading readOutput(const OutputEvidence& output, const ReadingContext& context,
                         std::optional<std::optional<int>> classAxis)
{
    if (output.example().isNull())
        return {plainRole(output, std::nullopt)};
    if (classAxis && *classAxis)
        return readAsChoices(output, *classAxis, TaskSource::User, Message::tr("You set the class axis of %1."));
    std::optional<OutputReading> reading = classAxis || context.hasBoxes ? std::nullopt : readDecisions(output);
    if (!reading && holdsNumbers(output.example()) && !output.origin().listed) {
        reading = readScores(output, context);
        if (!reading || (classAxis && reading->role.classAxis))
            reading = readEmbedding(output, context);
    }
    return reading.value_or(
        readAs(output, Task::Regression, TaskSource::Guess,
               Message::tr("Nothing says what the output “%1” is for, so its values are compared.")));
}

double tieWidthAt(double lead)
{
    // A tie is a fiftieth of the usual lead, and at most a tenth between two probabilities.
    constexpr double shareOfLead = 0.02;
    constexpr double widestTie = 0.1;
    return std::min(shareOfLead * lead, widestTie);
}

std::optional<OutputRole> roleInTask(const OutputEvidence& output, Task task)
{
    const std::vector<int>& axes = output.longAxes();
    if (!holdsNumbers(output.example()))
        return std::nullopt;
    const bool scores = output.holdsFloats() && !output.origin().decided;
    switch (task) {
    case Task::Classification:
        return choosingRole(output, scores && !axes.empty() ? std::optional(axes.back()) : std::nullopt, task);
    case Task::Tagging:
        if (axes.empty())
            return std::nullopt;
        return choosingRole(output, scores && axes.size() > 1 ? std::optional(axes.back()) : std::nullopt, task);
    case Task::Segmentation:
        if (axes.size() < 2)
            return std::nullopt;
        return choosingRole(output, scores && axes.size() > 2 ? output.channelAxis() : std::nullopt, task);
    case Task::Detection: {
        OutputRole role = plainRole(output, task);
        role.holdsProbabilities = std::ranges::any_of(role.channelRanges, isWithinUnit);
        const bool named = output.isNamedLike(u"cls|class|score|conf|obj|logit|heatmap|^hm");
        role.guessed = !named || (role.holdsProbabilities && !output.liesWithinUnit());
        return scores && !isNamedAsBoxes(output) && (role.holdsProbabilities || named) ? std::optional(role)
                                                                                       : std::nullopt;
    }
    case Task::Image:
        return axes.size() < 2 ? std::nullopt : std::optional(plainRole(output, task));
    case Task::Embedding:
        return axes.empty() ? std::nullopt : std::optional(plainRole(output, task));
    case Task::Generation:
        return std::nullopt;
    case Task::Multilabel:
    case Task::Ranking:
    case Task::Regression:
        break;
    }
    return plainRole(output, task);
}

} // namespace ql
