// Answers that are classes: for the sample, each by itself, or for each token.

#include "core/analysis/sample_descriptions.h"
#include "core/parity/class_tally.h"
#include "core/trial/answer_readers.h"

#include <QRegularExpression>

#include <numeric>

namespace ql {
namespace {

/// Best first, and without those that have no number.
std::vector<int> classesByScore(const std::vector<double>& scores, size_t most)
{
    std::vector<int> classes(scores.size());
    std::iota(classes.begin(), classes.end(), 0);
    std::erase_if(classes, [&](int index) { return std::isnan(scores[index]); });
    std::ranges::stable_sort(classes, std::greater(), [&](int index) { return scores[index]; });
    classes.resize(std::min(most, classes.size()));
    return classes;
}

/// The model gives the classes themselves, as numbers or names, and no scores.
void listChosenClasses(const AnswerOutput& output, size_t position, Answer& answer)
{
    const Tensor& chosen = output.pair.reference;
    const auto first = static_cast<std::int64_t>(output.role.holdsBestFew ? 0 : position);
    for (std::int64_t at = first; at < (output.role.holdsBestFew ? chosen.size() : first + 1); ++at) {
        const bool isName = chosen.type() == DataType::String;
        const int index = isName ? -1 : static_cast<int>(std::fmin(std::fmax(chosen.valueAt(at), -1), 2e9));
        answer.entries.push_back(
            {index, isName ? toQString(chosen.strings()[at]) : output.source.classNames.value(index), std::nan("")});
    }
}

std::vector<double> probabilitiesOfClasses(const Tensor& scores, const AnswerOutput& output, size_t position)
{
    if (output.role.classAxis)
        return classProbabilities(scores.values<float>(), splitAround(scores.shape(), output.pair.channelAxis),
                                  position);
    const double second = probabilityOf(scores.values<float>()[position], output.role);
    return {1 - second, second};
}

std::vector<double> probabilitiesOfLabels(const Tensor& scores, const AnswerOutput& output)
{
    // Where a label has a score for each frame, its highest stands for it.
    const AxisSplit split = splitAround(scores.shape(), output.pair.channelAxis);
    std::vector<double> labels(split.length, std::nan(""));
    for (size_t at = 0; const float score : scores.values<float>()) {
        double& label = labels[channelAt(split, at++)];
        label = std::fmax(label, probabilityOf(score, output.role));
    }
    return labels;
}

} // namespace

void listBestClasses(const std::vector<double>& scores, const std::vector<double>& other, size_t count,
                     const QStringList& names, Answer& answer)
{
    std::vector<int> classes = classesByScore(scores, count);
    for (const int index : classesByScore(other, count)) {
        if (std::ranges::count(classes, index) == 0)
            classes.push_back(index);
    }
    for (const int index : classes)
        answer.entries.push_back({index, names.value(index), scores[index], other[index]});
}

void readClassAnswer(const AnswerOutput& output, Answer& answer)
{
    const auto& [source, role, pair] = output;
    const Decisions decisions = decisionsOf(pair, role);
    if (decisions.positions.empty())
        return;
    if (decisions.positions.size() > 1 && std::ssize(decisions.positions) != source.sample.feed.batchSize) {
        answer.task = Task::Tagging;
        readTagAnswer(output, answer);
        return;
    }
    // Where the batch axis is unknown, all rows are still there.
    const size_t own = decisions.positions.size() > 1 ? source.sample.row() : 0;
    const int otherClass = decisions.positions[own].other;
    if (role.holdsDecisions) {
        listChosenClasses(output, own, answer);
    } else {
        listBestClasses(probabilitiesOfClasses(pair.reference, output, own),
                        probabilitiesOfClasses(pair.other, output, own), usualAnswerClasses, source.classNames, answer);
    }
    if (answer.entries.empty())
        return;
    const AnswerEntry& best = answer.entries.front();
    answer.summary = std::isnan(best.value.value_or(0))
                       ? answer.titleOf(best)
                       : Message::tr("%1 (%2)")
                             .arg(answer.titleOf(best))
                             .arg(Message::literal(answer.valueText(best.value.value_or(0))));
    const QString otherName = pair.other.type() == DataType::String ? toQString(pair.other.strings()[own])
                                                                    : source.classNames.value(otherClass);
    answer.difference = decisions.positions[own].reference == otherClass
                          ? Message::tr("Both models choose the same class.")
                          : Message::tr("The second model chooses %1.").arg(answer.titleOf({otherClass, otherName}));
}

void readLabelAnswer(const AnswerOutput& output, Answer& answer)
{
    constexpr size_t mostListed = 100;
    const std::vector<double> scores = probabilitiesOfLabels(output.pair.reference, output);
    const std::vector<double> other = probabilitiesOfLabels(output.pair.other, output);
    size_t on = 0;
    size_t lost = 0;
    size_t gained = 0;
    for (size_t at = 0; at < scores.size(); ++at) {
        on += scores[at] > 0.5 ? 1 : 0;
        if ((scores[at] > 0.5) != (other[at] > 0.5))
            ++(scores[at] > 0.5 ? lost : gained);
    }
    listBestClasses(scores, other, std::clamp(on + gained, usualAnswerClasses, mostListed), output.source.classNames,
                    answer);
    answer.summary = Message::tr("Labels that are on: %1 of %2.").arg(on).arg(scores.size());
    answer.difference = Message::tr("Labels lost: %1. Labels gained: %2.").arg(lost).arg(gained);
}

void readTagAnswer(const AnswerOutput& output, Answer& answer)
{
    constexpr size_t mostListed = 2048;
    const auto& [source, role, pair] = output;
    const Decisions decisions = decisionsOf(pair, role);
    const ClassCounts counts = decisions.counts();
    const bool hasCommonTag = answer.found.task == Task::Tagging;
    answer.backgroundClass = backgroundAmong(source.classNames, hasCommonTag ? counts.majority() : std::nullopt);

    TaskEvidence evidence{.disagreements = {{.sample = source.sample.sample}}};
    Disagreement& tags = evidence.disagreements.front();
    listTags(tags, pair, role, decisions, mostListed);
    describeSamples(evidence, {.found = {Task::Tagging}}, source.model, *source.sample.samples, 1, {});
    for (int at = 0; at < std::ssize(tags.floatItems); ++at) {
        Prediction& tag = tags.floatItems[at].prediction;
        Prediction& other = tags.quantizedItems[at].prediction;
        const bool areNames = pair.reference.type() == DataType::String;
        tag.className = areNames ? toQString(pair.reference.strings()[at]) : source.classNames.value(tag.index);
        other.className = areNames ? toQString(pair.other.strings()[at]) : source.classNames.value(other.index);
        const QString& token = tags.floatItems[at].text;
        const std::optional<double> same = other.index == tag.index ? std::optional(other.confidence) : std::nullopt;
        if (tag.index != answer.backgroundClass)
            answer.entries.push_back({tag.index, tag.className, tag.confidence, same, {}, at, token});
        if (!same && other.index != answer.backgroundClass)
            answer.entries.push_back({other.index, other.className, {}, other.confidence, {}, at, token});
    }
    answer.drawn = std::move(tags);
    const size_t all = decisions.positions.size();
    answer.summary = Message::tr("Tagged positions: %1 of %2.")
                         .arg(std::llround(counts.sum(answer.backgroundClass).inFloat()))
                         .arg(all);
    answer.difference =
        Message::tr("Tags that differ: %1 of %2.").arg(std::llround(counts.sum().strict().lost)).arg(all);
}

std::optional<int> backgroundAmong(const QStringList& classNames, std::optional<int> unnamed)
{
    static const QRegularExpression nothing(uR"(^[\W_]*(O|background|bg|blank|pad|none|void|unlabell?ed)[\W_]*$)"_s);
    if (classNames.isEmpty())
        return unnamed;
    const auto found = std::ranges::find_if(
        classNames, [](const QString& name) { return (name.size() == 1 ? name : name.toLower()).contains(nothing); });
    return found == classNames.end() ? std::nullopt : std::optional(static_cast<int>(found - classNames.begin()));
}

} // namespace ql
