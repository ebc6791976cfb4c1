#include "core/trial/sample_runner.h"

#include "core/analysis/result.h"
#include "core/data/filler.h"
#include "core/ops/pinned_noise.h"
#include "core/parity/axis_split.h"
#include "core/parity/metrics/task_tally.h"

namespace ql {
namespace {

std::pair<QString, bool> identityOfSecondModel(const RunResult& result)
{
    return {result.quantizedModel.path + result.quantizedModel.sha256
                + (result.target ? result.target->facts.title().english() : QString()),
            result.exactArithmetic};
}

/// A bundle may be opened while other libraries are in use, or none.
bool wasJudgedOn(const TargetChoice& target, const RunResult& result)
{
    return result.target && result.target->runs() && target.isNamed()
        && describeTarget(target).provider == result.target->facts.provider;
}

RuntimeOptions cancelledWith(RuntimeOptions runtime, const Progress& progress)
{
    runtime.job = progress;
    return runtime;
}

std::vector<ProbedFeed> probesOfOtherSamples(const Session& session, const Samples& samples, const Progress& progress)
{
    constexpr size_t most = 8;
    const size_t count = std::min(most, samples.feedCount());
    std::vector<ProbedFeed> probes;
    try {
        for (size_t at = 0; at < count; ++at) {
            progress.throwIfCancelled();
            const Feed feed = samples.feed(at * samples.feedCount() / count);
            probes.push_back({feed, session.run(feed.inputs)});
        }
    } catch (const Error& error) {
        // Nobody asked for that sample, so its fault does not stand in the way of this one's answer.
        qInfo("Finding the task on fewer samples: %s", error.what());
    }
    return probes;
}

std::optional<ErrorFigures> errorOfSecondValue(const Tensor& value, const Tensor& other)
{
    if (!holdsNumbers(value) || !holdsNumbers(other) || value.shape() != other.shape() || value.size() == 0)
        return {};
    ErrorSums sums;
    sums.add(value.toFloats(), other.toFloats());
    return sums.nonFinite == 0 ? std::optional(sums.figures()) : std::nullopt;
}

} // namespace

SampleReply SampleRunner::ask(const SampleQuestion& question, const Progress& progress)
{
    run(question, progress.part(0, 0.5));
    return reply(question, nullptr, progress.part(0.5, 1));
}

SampleReply SampleRunner::askBoth(const SampleQuestion& question, const RunResult& result, const Progress& progress)
{
    run(question, progress.part(0, 0.3));
    if (!hasLoaded(result)) {
        m_otherSession.reset();
        for (Embedded& earlier : m_embedded)
            earlier.otherVector.clear();
        const Progress loading = progress.stage(Message::tr("Loading the second model"), 0.3, 0.5);
        RuntimeOptions runtime = cancelledWith(question.runtime, loading);
        const bool onTarget = wasJudgedOn(runtime.target, result);
        // A provider's file may saturate this CPU's kernels.
        const bool isExact = result.exactArithmetic || (result.ranOnProvider() && !onTarget);
        if (onTarget)
            runtime.target.emulatedChip = result.target->facts.options;
        // Only reading the second model tells whether our runtime would compute it wrongly.
        m_otherSession.emplace(result.quantizedModel.path, runtime,
                               SessionOptions{.exactIntegerProducts = isExact,
                                              .rewritesFile = !onTarget || hasPinnedNoise(*m_model),
                                              .onTarget = onTarget});
        m_otherIdentity = identityOfSecondModel(result);
    }
    const std::vector<std::string>& own = m_model->graph.outputs;
    const std::vector<std::string>& others = m_otherSession->outputNames();
    std::vector<Tensor> other =
        m_otherSession->run(m_sample->feed.inputs, std::ranges::is_permutation(own, others) ? own : others);
    if (other.size() != own.size()) {
        throw Error(ErrorKind::InvalidModel, result.quantizedModel.path,
                    Message::tr("It has other outputs than the open model."));
    }
    return reply(question, &other, progress.part(0.5, 1));
}

bool SampleRunner::hasLoaded(const RunResult& result) const
{
    return m_otherSession && m_otherIdentity == identityOfSecondModel(result);
}

void SampleRunner::run(const SampleQuestion& question, const Progress& progress)
{
    if (m_model != question.model || m_libraries != question.runtime.customOpLibraries
        || m_target != question.runtime.target) {
        *this = {};
        m_model = question.model;
        m_libraries = question.runtime.customOpLibraries;
        m_target = question.runtime.target;
    }
    // A large graph runs in pieces, which stop for good once the job that loaded them is cancelled.
    if (!m_session || (m_loading.isCancelled() && isLargeGraph(m_model->graph))) {
        m_session.reset();
        m_loading = progress.stage(Message::tr("Loading the model"), 0, 0.6);
        m_session.emplace(*m_model, cancelledWith(question.runtime, m_loading),
                          SessionOptions{.onTarget = question.onTarget});
    }
    if (m_sample == question.sample)
        return;
    m_sample.reset();
    m_continuation.reset();
    progress.stage(Message::tr("Running the sample"), 0.6, 1).report(0);
    m_outputs = m_session->run(question.sample->feed.inputs);
    const QImage picture = question.sample->samples->picture(question.sample->sample);
    m_picture = fitToShow(picture, answerPictureSide);
    m_pictureSize = picture.size();
    m_sample = question.sample;
}

TaskSetup SampleRunner::taskOf(const SampleQuestion& question, const Progress& progress)
{
    std::vector<ProbedFeed> probes{{m_sample->feed, m_outputs}};
    TaskSetup setup = findTask(*m_model, probes, question.task, m_sample->samples.get());
    // One short row of numbers may be quantities or scores of classes. How it varies between samples tells which.
    const auto isOneRow = [](const Tensor& output) {
        return !output.isNull() && std::ranges::count_if(output.shape(), [](auto size) { return size > 1; }) <= 1;
    };
    const SamplesPtr& origin = m_sample->origin;
    if (setup.found.source != FoundTask::Source::Guess || setup.found.task != Task::Regression || !origin
        || origin->size() < 2 || (m_sample->feed.batchSize == 1 && std::ranges::none_of(m_outputs, isOneRow)))
        return setup;
    if (m_probed != origin) {
        m_probes = probesOfOtherSamples(*m_session, *origin, progress);
        m_probed = origin;
    }
    probes.insert(probes.end(), m_probes.begin(), m_probes.end());
    return findTask(*m_model, probes, question.task, origin.get());
}

Answer SampleRunner::continuationAnswer(const FoundTask& found, bool compared, const Progress& progress)
{
    const Progress generating = progress.stage(Message::tr("Continuing the text"), 0, 1);
    const Prompting& prompting = *m_sample->samples->prompting();
    const Tokens prompt = prompting.decoder.tokensIn(m_sample->feed.inputs);
    const double firstDoneAt = m_continuation ? 0 : compared ? 0.5 : 1;
    if (!m_continuation)
        m_continuation = continueGreedily(prompting, *m_session, prompt, generating.part(0, firstDoneAt));
    if (!compared || !m_otherSession)
        return readContinuationAnswer(*m_sample, found, *m_continuation, nullptr);
    const GreedyText other = continueGreedily(prompting, *m_otherSession, prompt, generating.part(firstDoneAt, 1));
    return readContinuationAnswer(*m_sample, found, *m_continuation, &other);
}

SampleReply SampleRunner::reply(const SampleQuestion& question, const std::vector<Tensor>* other,
                                const Progress& progress)
{
    const QStringList names = m_sample->samples->classNames();
    const TaskSetup setup = taskOf(question, progress);
    SampleReply reply{setup.found.task == Task::Generation && m_sample->samples->prompting()
                          ? continuationAnswer(setup.found, other != nullptr, progress)
                          : readAnswer({*m_model, *m_sample, setup, names.isEmpty() ? question.classNames : names,
                                        m_pictureSize, m_outputs, other})};
    reply.answer.drawn.thumbnail = m_picture;
    reply.leftOnCpu = m_session->nodesLeftOnCpu();
    if (reply.answer.task == Task::Embedding)
        listEarlierSamples(reply.answer);

    const Feed& feed = m_sample->feed;
    for (size_t at = 0; at < m_outputs.size(); ++at) {
        const std::string& name = m_model->graph.outputs[at];
        const AxisMarks marks = valueIn(feed.axes, name);
        const Tensor& value = reply.outputs.emplace_back(name, m_sample->ownRowsOf(m_outputs[at], marks)).second;
        ValueDigest& digest = reply.digests.emplace_back(digestOfValue(name, value, progress));
        const auto ownPartOf = [&](const Tensor& whole) { return partOfSample(whole, marks, feed, m_sample->row()); };
        if (other)
            digest.error = errorOfSecondValue(ownPartOf(m_outputs[at]), ownPartOf((*other)[at]));
    }
    return reply;
}

void SampleRunner::listEarlierSamples(Answer& answer)
{
    constexpr size_t mostKept = 10;
    const QByteArray digest = m_sample->samples->digest(m_sample->sample);
    const std::map<std::string, Preprocessing> preprocessing = m_sample->samples->preprocessing();
    std::erase_if(m_embedded, [&](const Embedded& earlier) {
        const bool arePictures = !preprocessing.empty() && !earlier.preprocessing.empty();
        return earlier.digest == digest || (arePictures && earlier.preprocessing != preprocessing);
    });
    for (const Embedded& earlier : m_embedded) {
        const double cosine = cosineBetween(answer.vector, earlier.vector);
        const double other = cosineBetween(answer.otherVector, earlier.otherVector);
        if (!std::isnan(cosine))
            answer.entries.push_back(
                {0, earlier.name, cosine, std::isnan(other) ? std::nullopt : std::optional(other)});
    }
    std::ranges::stable_sort(answer.entries, std::greater(), &AnswerEntry::value);
    m_embedded.push_front({digest, preprocessing, answer.drawn.name, answer.vector, answer.otherVector});
    m_embedded.resize(std::min(m_embedded.size(), mostKept));
}

} // namespace ql
