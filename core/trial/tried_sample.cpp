#include "core/trial/tried_sample.h"

#include "core/base/private_path.h"
#include "core/data/batch_trial.h"
#include "core/data/streams.h"

#include <numeric>

namespace ql {
namespace {

/// The frames of its stream up to that one.
SamplesPtr framesLeadingTo(const Samples& all, size_t sample)
{
    size_t first = sample;
    while (first > 0 && all.streamFrame(first)->follows(all.streamFrame(first - 1)))
        --first;
    std::vector<size_t> frames(sample - first + 1);
    std::iota(frames.begin(), frames.end(), first);
    return all.subset(std::move(frames));
}

} // namespace

DataOptions optionsForTrying(const Recipe& recipe, const QString& path)
{
    DataOptions options = recipe.data;
    if (path.isEmpty() || path != (recipe.evaluationPath.isEmpty() ? recipe.calibrationPath : recipe.evaluationPath)) {
        options.labelsPath.clear();
        options.labelColumn.clear();
    }
    // A column would make a table of plain lines.
    if (path != recipe.calibrationPath && path != recipe.evaluationPath
        && path.endsWith(".txt"_L1, Qt::CaseInsensitive))
        options.textColumn.clear();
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
    return {one, 0, one->feed(0), all};
}

Notices noticesForTrying(const TriedSample& tried)
{
    Notices notices = tried.samples->notices();
    std::erase_if(notices, [](const Notice& notice) {
        return notice.kind == "identical_samples" || notice.kind == "same_noise"
            || notice.kind.find("label") != std::string::npos;
    });
    for (Notice& notice : notices) {
        if (notice.kind == "batch_filled") {
            notice.message =
                Message::tr("The model takes batches of %1, so the sample was repeated. The copies are left out again.")
                    .arg(tried.feed.batchSize);
        }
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
