#include "core/parity/output_comparison.h"

#include "core/parity/channel_sums.h"
#include "core/parity/class_tally.h"
#include "core/parity/figure_arguments.h"

#include <algorithm>

namespace ql {
namespace {

constexpr size_t keptDisagreements = 48;
constexpr size_t keptOutputChannels = 256;

struct LabelTally {
    std::int64_t labelled = 0;
    std::int64_t floatRight = 0;
    std::int64_t otherRight = 0;
    /// Where fp32's class is the label plus or minus one, as with an extra background class.
    std::int64_t floatOneAbove = 0;
    std::int64_t floatOneBelow = 0;
    int highest = -1;

    void add(int label, const SampleChoice& choice)
    {
        const int offset = choice.floatTop.index - label;
        merge({1, offset == 0, choice.otherTop.index == label, offset == 1, offset == -1, label});
    }
    void merge(const LabelTally& other)
    {
        labelled += other.labelled;
        floatRight += other.floatRight;
        otherRight += other.otherRight;
        floatOneAbove += other.floatOneAbove;
        floatOneBelow += other.floatOneBelow;
        highest = std::max(highest, other.highest);
    }
    double share(std::int64_t count) const { return static_cast<double>(count) / static_cast<double>(labelled); }
};

struct OutputTally {
    OutputRole role;
    Shape shape;
    ErrorSums error;
    ChannelSums channels;
    ClassTally classes;
    LabelTally labels;
    std::int64_t shapeMismatches = 0;

    bool labelsFit() const { return role.holdsDecisions || labels.highest < classes.classCount(); }

    /// One sample, or a batch that cannot be told apart.
    std::optional<SampleChoice> add(const Tensor& wholeReference, const Tensor& wholeOther, const Feed& feed)
    {
        if (wholeReference.shape() != wholeOther.shape()) {
            shapeMismatches += feed.sampleCount;
            error.add(wholeReference.toFloats(), wholeOther.toFloats());
            return std::nullopt;
        }
        const Tensor reference = withoutFiller(wholeReference, feed).castTo(DataType::Float);
        const Tensor other = withoutFiller(wholeOther, feed).castTo(DataType::Float);
        const std::span<const float> expected = reference.values<float>();
        const std::span<const float> actual = other.values<float>();
        error.add(expected, actual);
        if (role.holdsDecisions)
            return classes.addDecisions(expected, actual);
        const std::optional<int> axis = axisAfterTrimming(role.channelAxis, wholeReference, reference);
        const AxisSplit split = splitAround(reference.shape(), axis);
        channels.add(expected, actual, split);
        return role.classAxis && axis ? std::optional(classes.addScores(expected, actual, split)) : std::nullopt;
    }

    void merge(const OutputTally& other)
    {
        if (shape.empty())
            shape = other.shape;
        error.merge(other.error);
        channels.merge(other.channels);
        classes.merge(other.classes);
        labels.merge(other.labels);
        shapeMismatches += other.shapeMismatches;
    }
};

Feed feedOfRow(const Feed& feed, int row)
{
    Feed one{.firstSample = feed.firstSample + row};
    const size_t tokens = feed.tokenMask.size() / feed.batchSize;
    const std::span mask = std::span(feed.tokenMask).subspan(row * tokens, tokens);
    one.tokenMask.assign(mask.begin(), mask.end());
    return one;
}

} // namespace

struct OutputComparison::Private {
    std::vector<OutputTally> outputs;
    std::int64_t samples = 0;
    std::int64_t disagreeingSamples = 0;
    std::vector<Disagreement> disagreements;

    void keepSurestDisagreements()
    {
        std::ranges::stable_sort(disagreements, std::greater(), [](const Disagreement& entry) {
            return std::pair(entry.share, entry.floatTop.confidence);
        });
        disagreements.resize(std::min(disagreements.size(), keptDisagreements));
    }

    /// Labels belong to the first output that makes one decision a sample and has a class for each of them.
    const OutputTally* labelledOutput() const
    {
        const OutputTally* misfit = nullptr;
        for (const OutputTally& output : outputs) {
            if (output.labels.labelled > 0 && output.labelsFit())
                return &output;
            if (output.labels.labelled > 0 && !misfit)
                misfit = &output;
        }
        return misfit;
    }

    void record(OutputTally& output, const SampleChoice& choice, size_t sample, const Samples* source)
    {
        const std::optional<int> label = source && choice.decisions == 1 ? source->label(sample) : std::nullopt;
        if (label)
            output.labels.add(*label, choice);
        const bool listed = std::ranges::find(disagreements, sample, &Disagreement::sample) != disagreements.end();
        if (choice.agreeing == choice.decisions || listed)
            return;
        ++disagreeingSamples;
        disagreements.push_back(
            {.sample = sample,
             .output = output.role.name,
             .floatTop = choice.floatTop,
             .quantizedTop = choice.otherTop,
             .share = 1 - static_cast<double>(choice.agreeing) / static_cast<double>(choice.decisions),
             .label = label});
    }
};

OutputComparison::OutputComparison(std::vector<OutputRole> roles)
    : m_private(std::make_unique<Private>())
{
    for (OutputRole& role : roles)
        m_private->outputs.push_back({.role = std::move(role)});
}

OutputComparison::OutputComparison(OutputComparison&&) noexcept = default;
OutputComparison& OutputComparison::operator=(OutputComparison&&) noexcept = default;
OutputComparison::~OutputComparison() = default;

void OutputComparison::add(const std::vector<Tensor>& reference, const std::vector<Tensor>& other, const Feed& feed,
                           const Samples* samples)
{
    m_private->samples += feed.sampleCount;
    for (size_t at = 0; at < m_private->outputs.size(); ++at) {
        OutputTally& output = m_private->outputs[at];
        const Tensor& expected = reference.at(at);
        const Tensor& actual = other.at(at);
        if (!holdsNumbers(expected) || !holdsNumbers(actual))
            continue;
        if (output.shape.empty())
            output.shape = expected.shape();

        const bool hasRows = feed.batchSize > 1 && expected.rank() > 0 && expected.shape()[0] == feed.batchSize
                          && expected.shape() == actual.shape() && output.role.classAxis != 0;
        for (int row = 0; row < (hasRows ? feed.sampleCount : 1); ++row) {
            const std::optional<SampleChoice> choice =
                hasRows ? output.add(expected.rows(row, 1), actual.rows(row, 1), feedOfRow(feed, row))
                        : output.add(expected, actual, feed);
            if (choice)
                m_private->record(output, *choice, feed.firstSample + row, samples);
        }
    }
    m_private->keepSurestDisagreements();
}

void OutputComparison::merge(const OutputComparison& later)
{
    const Private& from = *later.m_private;
    for (size_t at = 0; at < from.outputs.size(); ++at)
        m_private->outputs.at(at).merge(from.outputs[at]);
    m_private->samples += from.samples;
    m_private->disagreeingSamples += from.disagreeingSamples;
    m_private->disagreements.insert(m_private->disagreements.end(), from.disagreements.begin(),
                                    from.disagreements.end());
    m_private->keepSurestDisagreements();
}

Parity OutputComparison::parity() const
{
    Parity parity{.samples = m_private->samples};
    ErrorSums all;
    for (const OutputTally& output : m_private->outputs) {
        const OutputParity one{.name = output.role.name,
                               .error = output.error.figures(),
                               .classAxis = output.role.classAxis,
                               .classCount = output.classes.classCount(),
                               .agreement = output.classes.agreement(),
                               .values = output.error.count + output.error.nonFinite,
                               .nonFinite = output.error.nonFinite,
                               .collapsedChannels = output.channels.collapsed(),
                               .shapeMismatches = output.shapeMismatches};
        all.merge(output.error);
        if (!output.role.holdsDecisions)
            parity.worstSqnrDb = std::min(parity.worstSqnrDb, one.error.sqnrDb);
        if (one.agreement && (!parity.agreement || one.agreement->rate < parity.agreement->rate))
            parity.agreement = one.agreement;
        parity.outputs.push_back(one);
    }
    parity.maxAbsError = all.maxAbsError;
    parity.meanAbsError = all.figures().meanAbsError;
    if (const OutputTally* output = m_private->labelledOutput(); output && output->labelsFit()) {
        const LabelTally& labels = output->labels;
        parity.accuracy = {labels.labelled, labels.share(labels.floatRight), labels.share(labels.otherRight)};
    }
    return parity;
}

std::vector<OutputFigures> OutputComparison::details() const
{
    std::vector<OutputFigures> details;
    for (const OutputTally& output : m_private->outputs) {
        details.push_back({output.role.name, output.shape, output.role.channelAxis,
                           output.channels.figures(keptOutputChannels), output.classes.margins()});
    }
    return details;
}

std::vector<Disagreement> OutputComparison::disagreements() const
{
    return m_private->disagreements;
}

std::int64_t OutputComparison::disagreeingSamples() const
{
    return m_private->disagreeingSamples;
}

Notices OutputComparison::labelNotices() const
{
    const OutputTally* output = m_private->labelledOutput();
    if (!output)
        return {};
    const LabelTally& labels = output->labels;
    const int classes = output->classes.classCount();
    if (!output->labelsFit()) {
        return {{"labels_do_not_fit",
                 Message::tr("The labels name %1 classes or more, but the model has %2, so accuracy was not measured. "
                             "Agreement does not depend on labels.")
                     .arg(labels.highest + 1)
                     .arg(classes)}};
    }

    constexpr std::int64_t fewestLabels = 10;
    const double chance = 1.0 / std::max({classes, labels.highest + 1, 2});
    const double nearChance = chance + (1 - chance) / 10;
    if (labels.labelled < fewestLabels || labels.share(labels.floatRight) >= nearChance)
        return {};
    const double shifted = labels.share(std::max(labels.floatOneAbove, labels.floatOneBelow));
    if (classes > 2 && shifted > 2 * nearChance) {
        return {{"labels_shifted",
                 Message::tr("The float model is right on only %1 of the samples, but would be on %2 if the labels "
                             "were moved by one. Check where the labels start, and whether the model has a background "
                             "class.")
                     .arg(percentPhrase(labels.share(labels.floatRight)))
                     .arg(percentPhrase(shifted))}};
    }
    return {{"float_accuracy_near_chance",
             Message::tr("The float model itself is right on only %1 of the samples, which is little better than "
                         "guessing. The preprocessing or the labels are probably wrong, and then the calibration and "
                         "the verdict mean little.")
                 .arg(percentPhrase(labels.share(labels.floatRight)))}};
}

} // namespace ql
