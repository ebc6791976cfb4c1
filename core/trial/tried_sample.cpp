#include "core/trial/tried_sample.h"

#include "core/base/private_path.h"
#include "core/data/batch_trial.h"
#include "core/data/filler.h"
#include "core/data/labels/label_notices.h"
#include "core/data/streams.h"
#include "core/recipe/data_options.h"

#include <numeric>

namespace ql {
namespace {

SamplesPtr samplesBetween(const Samples& all, size_t first, size_t end)
{
    std::vector<size_t> samples(end - first);
    std::iota(samples.begin(), samples.end(), first);
    return all.subset(std::move(samples));
}

/// The frames of its stream up to that one.
SamplesPtr framesLeadingTo(const Samples& all, size_t sample)
{
    size_t first = sample;
    while (first > 0 && all.streamFrame(first)->follows(all.streamFrame(first - 1)))
        --first;
    return samplesBetween(all, first, sample + 1);
}

} // namespace

Tensor TriedSample::ownRowsOf(const Tensor& value, AxisMarks marks) const
{
    std::erase_if(marks, [](const AxisMark& mark) { return mark.counts != AxisMark::Batch; });
    return keepsBatch ? value : partOfSample(value, marks, feed, row());
}

DataOptions optionsForTrying(const Recipe& recipe, const QString& path)
{
    DataOptions options = dataOptionsOf(recipe);
    if (path.isEmpty() || path != (recipe.evaluationPath.isEmpty() ? recipe.calibrationPath : recipe.evaluationPath)) {
        options.labelsPath.clear();
        options.labelColumn.clear();
    }
    // A column would make a table of plain lines.
    if (path != recipe.calibrationPath && path != recipe.evaluationPath
        && path.endsWith(".txt"_L1, Qt::CaseInsensitive)) {
        options.textColumn.clear();
        options.pairColumn.clear();
    }
    return options;
}

SamplesPtr openDataToTry(const QString& path, const Model& model, const DataOptions& options,
                         const RuntimeOptions& runtime, const Progress& progress)
{
    requireKnownPlace(options.classNamesPath, "--class-names"_L1);
    return withBatchAxesTried(openSamples(path, model, options, progress), model, runtime);
}

TriedSample pickSample(const SamplesPtr& all, size_t sample, const Model& model, const DataOptions& options,
                       const RuntimeOptions& runtime, const Progress& progress)
{
    SamplesPtr one = all->subset({sample});
    if (all->streamFrame(sample) && all->carriedStates().empty()) {
        const SamplesPtr frames = withCarriedStates(framesLeadingTo(*all, sample), model, options, runtime, progress);
        one = frames->subset({frames->size() - 1});
    }
    Feed alone = one->feed(0);
    const auto batchSize = static_cast<size_t>(alone.batchSize);
    if (batchSize == 1 || !all->preprocessing().empty() || !all->tokens(sample).isEmpty())
        return {one, 0, std::move(alone), all};
    const size_t first = sample - sample % batchSize;
    const SamplesPtr batch = samplesBetween(*all, first, std::min(first + batchSize, all->size()));
    return {batch, sample - first, batch->feed(0), all};
}

Notices noticesForTrying(const TriedSample& tried)
{
    Notices notices = tried.samples->notices();
    std::erase_if(notices, [](const Notice& notice) {
        return isAboutLabels(notice) || notice.kind == "identical_samples" || notice.kind == "same_noise";
    });
    for (Notice& notice : notices) {
        if (notice.kind == "batch_filled" && tried.feed.sampleCount == 1) {
            notice.message =
                Message::tr("The model takes batches of %1, so the sample was repeated. The copies are left out again.")
                    .arg(tried.feed.batchSize);
        }
    }
    if (tried.keepsBatch) {
        notices.push_back({"whole_batch",
                           Message::tr("The data is one batch of %1, so the values are those of all its rows, and the "
                                       "answer is the first row's.")
                               .arg(tried.feed.batchSize),
                           Severity::Information});
    }
    return notices;
}

void requireSample(const Samples& all, size_t sample, const QString& path)
{
    if (sample >= all.size()) {
        throw Error(ErrorKind::InvalidData, path,
                    Message::tr("There is no sample %1: it holds %n sample(s).", nullptr, static_cast<int>(all.size()))
                        .arg(sample),
                    Message::tr("Samples count from 0, so the last is %1.").arg(all.size() - 1));
    }
}

} // namespace ql
