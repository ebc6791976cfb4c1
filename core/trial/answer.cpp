#include "core/trial/answer.h"

#include "core/base/format.h"
#include "core/parity/axis_split.h"
#include "core/parity/output_pairs.h"
#include "core/parity/pooling.h"
#include "core/trial/answer_readers.h"

#include <numeric>

namespace ql {
namespace {

/// Of those that serve the task: a sure one before a guess, and scores before the classes chosen from them.
std::optional<size_t> answeringOutput(const TaskSetup& setup, const SampleOutputs& sample)
{
    std::vector<size_t> serving;
    for (size_t at = 0; at < setup.roles.size(); ++at) {
        const Tensor& value = sample.outputs[at].reference;
        if (setup.roles[at].task == setup.found.task && !value.isNull() && value.size() > 0)
            serving.push_back(at);
    }
    const auto doubt = [&](size_t at) { return std::pair(setup.roles[at].guessed, setup.roles[at].holdsDecisions); };
    return serving.empty() ? std::nullopt : std::optional(*std::ranges::min_element(serving, {}, doubt));
}

void readEmbeddingAnswer(const AnswerOutput& output, Answer& answer)
{
    answer.vector = pooledEmbedding(output.pair.reference, output.role.pooling);
    answer.otherVector = pooledEmbedding(output.pair.other, output.role.pooling);
    const bool pooled = std::ssize(answer.vector) < output.pair.reference.size();
    answer.summary = (pooled ? Message::tr("A vector of %1 values after pooling, with a norm of %2.")
                             : Message::tr("A vector of %1 values, with a norm of %2."))
                         .arg(answer.vector.size())
                         .arg(vectorLength(answer.vector));
    answer.difference = Message::tr("The two vectors have a cosine of %1.")
                            .arg(cosineBetween(answer.vector, answer.otherVector), 'f', 5);
}

void readValueAnswer(const AnswerOutput& output, Answer& answer)
{
    constexpr std::int64_t mostListed = 32;
    const auto& [source, role, pair] = output;
    answer.summary =
        Message::tr("The output “%1” has the shape %2.").arg(role.name).arg(shapeText(pair.reference.shape()));
    for (int at = 0; pair.reference.size() <= mostListed && at < pair.reference.size(); ++at)
        answer.entries.push_back({at, {}, pair.reference.valueAt(at), pair.other.valueAt(at)});
    if (answer.entries.size() == 1)
        answer.summary = Message::tr("The output “%1” is %2.").arg(role.name).arg(pair.reference.valueAt(0));
    if (answer.entries.empty() && readPictureAnswer(output, answer))
        answer.task = Task::Image;
}

void readTaskAnswer(const AnswerOutput& output, Answer& answer)
{
    if (answer.task == Task::Classification)
        readClassAnswer(output, answer);
    else if (answer.task == Task::Tagging)
        readTagAnswer(output, answer);
    else if (!holdsNumbers(output.pair.reference))
        answer.task = Task::Regression;
    else if (answer.task == Task::Multilabel)
        readLabelAnswer(output, answer);
    else if (answer.task == Task::Segmentation)
        readMaskAnswer(output, answer);
    else if (answer.task == Task::Embedding)
        readEmbeddingAnswer(output, answer);
    else if (answer.task != Task::Image || !readPictureAnswer(output, answer)) {
        answer.task = Task::Regression;
        readValueAnswer(output, answer);
    }
}

} // namespace

Message Answer::title() const
{
    const bool doubtful = found.source == FoundTask::Source::Guess;
    return doubtful ? Message::tr("%1, by a guess").arg(taskTitle(found.task)) : taskTitle(found.task);
}

Message Answer::titleOf(const AnswerEntry& entry) const
{
    // The quotes show the space that a word's token begins with. A part of a character has no text.
    if (task == Task::Generation && !entry.name.isEmpty())
        return Message::tr("“%1”").arg(QString(entry.name).replace(u'\n', u"\\n"_s).replace(u'\t', u"\\t"_s));
    if (task == Task::Generation)
        return Message::tr("Token %1").arg(entry.index);
    if (!entry.name.isEmpty())
        return Message::literal(entry.name);
    return (givesShares() ? Message::tr("Class %1") : Message::tr("Value %1")).arg(entry.index);
}

Message Answer::lineOf(const AnswerEntry& entry) const
{
    if (task != Task::Tagging)
        return titleOf(entry);
    return Message::tr("%1: %2")
        .arg(entry.token.isEmpty() ? formatCount(entry.position) : entry.token)
        .arg(titleOf(entry));
}

Message Answer::placedLineOf(const AnswerEntry& entry) const
{
    if (task != Task::Detection)
        return lineOf(entry);
    const auto corner = [](QPointF point) { return u"(%1, %2)"_s.arg(qRound(point.x())).arg(qRound(point.y())); };
    return Message::tr("%1, from %2 to %3")
        .arg(titleOf(entry))
        .arg(corner(entry.box.topLeft()))
        .arg(corner(entry.box.bottomRight()));
}

QString Answer::valueText(std::optional<double> value) const
{
    if (!value || (givesShares() && std::isnan(*value)))
        return noFigure();
    if (std::isnan(*value))
        return u"NaN"_s;
    return givesShares() ? formatPercent(*value) : formatNumber(*value, 4);
}

Answer readAnswer(const AnswerSource& source)
{
    const auto& [model, tried, setup, classNames, pictureSize, outputs, otherOutputs] = source;
    SampleOutputs sample =
        pairSamples(setup.roles, outputs, otherOutputs ? *otherOutputs : outputs, tried.feed).at(tried.row());
    sample.unmatched = sample.outputs;
    sample.canvas = canvasOf(tried.feed);
    sample.source = tried.samples.get();

    Answer answer{.found = setup.found, .task = setup.found.task, .compared = otherOutputs != nullptr};
    const std::optional<size_t> at = answeringOutput(setup, sample);
    if (setup.detector) {
        readObjectAnswer(source, sample, answer);
    } else if (!at || answer.task == Task::Detection) {
        if (answer.task == Task::Detection)
            answer.summary = Message::tr("No layout fits the outputs, so the boxes cannot be read.");
        answer.task = Task::Regression;
    } else if (sample.outputs[*at].reference.shape() != sample.outputs[*at].other.shape()) {
        answer = readAnswer({model, tried, setup, classNames, pictureSize, outputs});
        answer.difference = Message::tr("The two models give “%1” in different shapes.").arg(answer.output);
        return answer;
    } else {
        answer.output = setup.roles[*at].name;
        readTaskAnswer({source, setup.roles[*at], sample.outputs[*at]}, answer);
    }

    answer.drawn.name = tried.samples->name(tried.sample);
    answer.drawn.label = tried.samples->label(tried.sample);
    answer.drawn.labelName = classNames.value(answer.drawn.label.value_or(-1));
    if (!answer.compared) {
        answer.difference = {};
        answer.otherVector.clear();
        for (AnswerEntry& entry : answer.entries)
            entry.otherValue.reset();
    }
    return answer;
}

double vectorLength(std::span<const float> vector)
{
    return std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
}

double cosineBetween(std::span<const float> first, std::span<const float> second)
{
    if (first.size() != second.size())
        return std::nan("");
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0)
         / (vectorLength(first) * vectorLength(second));
}

} // namespace ql
