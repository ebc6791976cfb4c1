#include "core/parity/class_counts.h"

#include "core/parity/axis_split.h"
#include "core/parity/figure_arguments.h"

#include <QHash>

#include <ranges>

namespace ql {
namespace {

Decisions decisionsInScores(const OutputPair& pair, const OutputRole& role)
{
    const AxisSplit split = splitAround(pair.reference.shape(), pair.channelAxis);
    const std::span expected = pair.reference.values<float>();
    const std::span actual = pair.other.values<float>();
    Decisions decisions;
    for (size_t position = 0; split.length > 0 && position < split.outer * split.inner; ++position) {
        const auto at = [&, first = firstOf(split, position)](int index) { return first + index * split.inner; };
        Decisions::One one;
        for (int index = 1; std::cmp_less(index, split.length); ++index) {
            one.reference = expected[at(index)] > expected[at(one.reference)] ? index : one.reference;
            one.other = actual[at(index)] > actual[at(one.other)] ? index : one.other;
        }
        if (one.reference != one.other) {
            const double best = expected[at(one.reference)];
            const double chosen = expected[at(one.other)];
            one.tied = (role.holdsProbabilities ? std::log(best / chosen) : best - chosen) < role.tieWidth;
        }
        decisions.positions.push_back(one);
    }
    return decisions;
}

/// A name stands as a number below -1 that is the same in every run.
std::vector<int> classNumbersIn(const Tensor& chosen)
{
    std::vector<int> numbers;
    for (const std::string& name : chosen.strings())
        numbers.push_back(-2 - static_cast<int>(qHash(QByteArrayView(name)) % 1'000'000'000));
    for (const float value : holdsNumbers(chosen) ? chosen.values<float>() : std::span<const float>())
        numbers.push_back(std::abs(value) < 2e9F ? static_cast<int>(value) : -1);
    return numbers;
}

} // namespace

void ClassCount::merge(const ClassCount& later)
{
    kept += later.kept;
    lost += later.lost;
    gained += later.gained;
    lostInTie += later.lostInTie;
    gainedInTie += later.gainedInTie;
    samples += later.samples;
}

void ClassCounts::add(int reference, int other, bool tied, double weight)
{
    if (reference == other) {
        classes[reference].kept += weight;
        return;
    }
    classes[reference].*(tied ? &ClassCount::lostInTie : &ClassCount::lost) += weight;
    classes[other].*(tied ? &ClassCount::gainedInTie : &ClassCount::gained) += weight;
}

void ClassCounts::merge(const ClassCounts& later)
{
    for (const auto& [index, count] : later.classes)
        classes[index].merge(count);
}

void ClassCounts::mergeSample(ClassCounts sample)
{
    std::erase_if(sample.classes,
                  [](const auto& entry) { return entry.second.inFloat() + entry.second.inOther() == 0; });
    for (ClassCount& count : sample.classes | std::views::values)
        count.samples = count.inFloat() > 0 ? 1 : 0;
    merge(sample);
}

ClassCount ClassCounts::sum(std::optional<int> without) const
{
    ClassCount all;
    for (const auto& [index, count] : classes) {
        if (index != without)
            all.merge(count);
    }
    return all;
}

std::optional<int> ClassCounts::majority() const
{
    const auto most = std::ranges::max_element(classes, {}, [](const auto& entry) { return entry.second.inFloat(); });
    return most == classes.end() ? std::nullopt : std::optional(most->first);
}

std::vector<ClassFigure> ClassCounts::figures(double (ClassCount::*score)() const) const
{
    constexpr size_t mostListed = 256;
    std::vector<ClassFigure> all;
    for (const auto& [index, count] : classes) {
        if (const double value = (count.*score)(); !std::isnan(value))
            all.push_back({index, {}, std::llround(count.inFloat()), std::llround(count.inOther()), value});
    }
    // A class that only a few samples have says little, so those give way first.
    std::ranges::stable_sort(all, std::greater(),
                             [](const ClassFigure& one) { return one.floatCount + one.quantizedCount; });
    all.resize(std::min(all.size(), mostListed));
    std::ranges::stable_sort(all, {}, &ClassFigure::score);
    return all;
}

Figure f1Figure(const char* metric, const Folds<ClassCounts>& counts, std::optional<int> without)
{
    Figure figure = counts.estimate(metric, {0, 1}, [&](const ClassCounts& some) { return some.sum(without).f1(); });
    const ClassCount all = counts.total().sum(without);
    const Range shared = wilsonInterval(all.iou(), all.inFloat() + all.gained);
    const Range between = figure.interval.value_or(Range{0, 1});
    figure.interval = {std::min(between.low, 2 * shared.low / (1 + shared.low)),
                       std::max(between.high, 2 * shared.high / (1 + shared.high))};
    figure.strict = all.strict().f1();
    return figure;
}

ParityCheck lostClassCheck(const ClassCounts& counts)
{
    constexpr double enoughSamples = 10;
    const auto isLost = [](const auto& entry) {
        const ClassCount& count = entry.second;
        return count.samples > 0 && count.keptShare() < 0.5
            && (count.samples >= enoughSamples || wilsonInterval(count.keptShare(), count.samples).high < 0.5);
    };
    ParityCheck check{"lost_class", Verdict::Passed, Message::tr("Classes that are mostly lost"), Message::tr("none"),
                      Message::tr("none")};
    auto lost = counts.classes | std::views::filter(isLost);
    if (lost.empty())
        return check;
    const auto& [index, count] =
        *std::ranges::max_element(lost, {}, [](const auto& one) { return one.second.samples; });
    check.verdict = Verdict::Failed;
    check.measured = numberPhrase(static_cast<double>(std::ranges::distance(lost)), 9);
    const Message sentence =
        index < 0 ? Message::tr("A class that fp32 gives in %1 samples is mostly lost: %2 of it is kept.")
                  : Message::tr("Class %3, which fp32 gives in %1 samples, is mostly lost: %2 of it is kept.");
    check.explanation = sentence.arg(std::llround(count.samples)).arg(percentPhrase(count.keptShare())).arg(index);
    return check;
}

ClassCounts Decisions::counts() const
{
    ClassCounts all;
    // Neighbouring pixels are mostly alike, and a run of them costs one lookup.
    for (auto run = positions.begin(); run != positions.end();) {
        const auto end = std::find_if(run, positions.end(), [&](const One& one) {
            return one.reference != run->reference || one.other != run->other || one.tied != run->tied;
        });
        all.add(run->reference, run->other, run->tied, static_cast<double>(end - run));
        run = end;
    }
    return all;
}

Decisions decisionsOf(const OutputPair& pair, const OutputRole& role)
{
    Decisions decisions;
    if (pair.reference.isNull() || pair.reference.shape() != pair.other.shape())
        return decisions;
    if (role.holdsDecisions) {
        const std::vector<int> expected = classNumbersIn(pair.reference);
        const std::vector<int> actual = classNumbersIn(pair.other);
        // Of the best few in order, only the first is a decision. The others swap with any noise.
        const size_t step = role.holdsBestFew ? expected.size() : 1;
        for (size_t at = 0; at < std::min(expected.size(), actual.size()); at += step)
            decisions.positions.push_back({expected[at], actual[at]});
    } else if (role.classAxis && pair.channelAxis) {
        return decisionsInScores(pair, role);
    } else if (!role.classAxis) {
        const std::span actual = pair.other.values<float>();
        for (size_t at = 0; const float value : pair.reference.values<float>()) {
            const double before = probabilityOf(value, role) - 0.5;
            const double after = probabilityOf(actual[at++], role) - 0.5;
            const bool tied = std::max(std::abs(before), std::abs(after)) <= scoreTieWidth;
            decisions.positions.push_back({before > 0 ? 1 : 0, after > 0 ? 1 : 0, tied});
        }
    }
    return decisions;
}

void countSwitch(ClassCount& count, double reference, double other, double threshold)
{
    const bool tied = std::max(std::abs(reference - threshold), std::abs(other - threshold)) <= scoreTieWidth;
    if (reference > threshold)
        ++(other > threshold ? count.kept : tied ? count.lostInTie : count.lost);
    else if (other > threshold)
        ++(tied ? count.gainedInTie : count.gained);
}

float probabilityOf(float value, const OutputRole& role)
{
    if (holdsBytesOfScores(role.range))
        return value / 255;
    return role.holdsProbabilities ? value : 1 / (1 + std::exp(-value));
}

} // namespace ql
