#include "core/trial/conventions/preprocessing_search.h"

#include "core/analysis/deployment_warnings.h"
#include "core/parity/task/detector.h"
#include "core/trial/conventions/ranking_doubts.h"

#include <numeric>

namespace ql {
namespace {

/// The fewest on which a candidate can fall so clearly behind that it is dropped.
constexpr size_t picturesInRound = 8;

bool areMostlyLabelled(const Samples& samples)
{
    const SamplesPtr few = spreadSubset(samples, picturesInRound);
    size_t labelled = 0;
    for (size_t at = 0; at < few->size(); ++at)
        labelled += few->label(at) || few->labelledBoxes(at) || !few->labelMask(at).isNull() ? 1 : 0;
    return 2 * labelled >= few->size();
}

/// Data is often sorted by class, so each round takes its pictures from all over it.
SamplesPtr dealtIntoRounds(const Samples& samples, size_t most)
{
    const SamplesPtr spread = spreadSubset(samples, most);
    const size_t rounds = (spread->size() + picturesInRound - 1) / picturesInRound;
    std::vector<size_t> order(spread->size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t at) { return at % rounds; });
    return spread->subset(std::move(order));
}

RankingMeasure measureAgainstLabels(const TaskSetup& setup)
{
    const Task task = setup.found.task;
    return task == Task::Classification ? RankingMeasure::Accuracy
         : task == Task::Segmentation   ? RankingMeasure::MeanIou
         : setup.detector               ? RankingMeasure::MeanAveragePrecision
                                        : RankingMeasure::None;
}

class PreprocessingRace {
public:
    PreprocessingRace(const Model& model, const Samples& samples, const PreprocessingSearch& search)
        : m_model(model)
        , m_search(search)
        , m_maker(model, search.data, samples, search.path)
        , m_ranking{.pictures = dealtIntoRounds(samples, search.pictures)}
        , m_pictures(m_ranking.pictures)
    {
        enter(m_maker.byValues());
    }

    PreprocessingRanking run(const Progress& progress) &&
    {
        publish();
        RuntimeOptions runtime = m_search.runtime;
        runtime.job = progress.stage(Message::tr("Finding the task"), 0, 0.05);
        const Session session(m_model, runtime);
        findTaskUnderAnyCandidate(session, runtime.job);
        m_ranking.task = m_setup.found;
        if (hasConfidence(m_setup)) {
            rankValues(session, progress.stage(Message::tr("Trying values and channel orders"), 0.05, 0.55));
            rankResizing(session, progress.stage(Message::tr("Trying ways of resizing"), 0.55, 1));
        }
        if (const Message& failure = m_ranking.rows.front().failure; !failure.isEmpty())
            throw Error(ErrorKind::InvalidData, m_model.path, failure);
        addNewNotices(m_ranking.notices, doubtsAboutRanking(m_ranking, m_setup));
        return std::move(m_ranking);
    }

private:
    void enter(std::vector<PreprocessingCandidate> candidates)
    {
        for (PreprocessingCandidate& candidate : candidates)
            m_scores.push_back({.candidate = std::move(candidate)});
    }

    void publish()
    {
        rankScores(m_scores, m_ranking);
        if (cannotSuggest(m_ranking.measure, m_setup))
            m_ranking.suggested.reset();
        if (m_search.onRanking)
            m_search.onRanking(m_ranking);
    }

    /// The task is partly read from the model's answers, and a wrong preprocessing may leave those without a sign of
    /// it.
    void findTaskUnderAnyCandidate(const Session& session, const Progress& progress)
    {
        std::vector<PictureBatch> batches;
        for (size_t first = 0; first < std::min(picturesInRound / 2, m_pictures.samples().size());
             first += m_pictures.batchSize())
            batches.push_back(m_pictures.batchAt(first));
        int clearest = -1;
        for (const CandidateScore& score : m_scores) {
            if (clearest >= 0 && score.candidate.lead().channelOrder == ChannelOrder::Bgr)
                continue;
            std::vector<ProbedFeed> probes;
            for (PictureBatch& batch : batches) {
                progress.throwIfCancelled();
                const Feed feed = batch.feedFor(score.candidate);
                probes.push_back({feed, session.run(feed.inputs)});
            }
            TaskSetup setup = findTask(m_model, probes, m_search.task, &m_pictures.samples());
            const bool open = setup.found.task == Task::Detection ? !showsObjects(setup, probes)
                                                                  : setup.found.source == FoundTask::Source::Guess;
            if (const int clarity = open ? static_cast<int>(hasConfidence(setup)) : 2; clarity > clearest) {
                clearest = clarity;
                m_setup = std::move(setup);
            }
            if (!open)
                return;
        }
    }

    static bool showsObjects(const TaskSetup& setup, std::span<const ProbedFeed> probes)
    {
        return setup.detector && std::ranges::any_of(probes, [&](const ProbedFeed& probe) {
                   const auto answer = setup.detector->read(probe.outputs, canvasOf(probe.feed).size);
                   return answer && !setup.detector->objects(*answer, setup.detector->layout().threshold).empty();
               });
    }

    void rankValues(const Session& session, const Progress& progress)
    {
        if (areMostlyLabelled(m_pictures.samples()))
            m_ranking.measure = measureAgainstLabels(m_setup);
        if (m_ranking.measure != RankingMeasure::None && race(session, 0, progress))
            return;
        for (CandidateScore& score : m_scores)
            score = {.candidate = std::move(score.candidate)};
        m_ranking.measure = RankingMeasure::SteadyConfidence;
        race(session, 0, progress);
    }

    void rankResizing(const Session& session, const Progress& progress)
    {
        if (!m_ranking.suggested)
            return;
        const size_t earlier = m_scores.size();
        enter(m_maker.byResizing(m_ranking.rows[*m_ranking.suggested].candidate, m_setup.found.task));
        race(session, earlier, progress);
        publish();
    }

    /// Runs the candidates from `firstScore` on through all rounds. False where the labels turn out to be of no use.
    bool race(const Session& session, size_t firstScore, const Progress& progress)
    {
        const CandidateScorer scorer{session, m_pictures, m_setup, m_ranking.measure, m_search.runtime.threads};
        const size_t count = m_pictures.samples().size();
        const size_t batch = m_pictures.batchSize();
        const size_t step = (picturesInRound + batch - 1) / batch * batch;
        for (size_t first = 0, end = 0; first < count; first = end) {
            // Confidence sets the pictures of a round against each other, so the last few join the round before.
            end = first + step + picturesInRound / 2 > count ? count : first + step;
            std::vector<CandidateScore*> running;
            for (CandidateScore& score : std::span(m_scores).subspan(firstScore)) {
                if (!score.dropped)
                    running.push_back(&score);
            }
            if (running.empty())
                break;
            const auto share = [&](size_t done) { return static_cast<double>(done) / static_cast<double>(count); };
            scorer.add(running, first, end, progress.part(share(first), share(end)));
            if (end < count)
                dropHopeless(running);
            // Figures of a few pictures would not compare with those that the earlier candidates have of all.
            if (firstScore > 0)
                continue;
            if (!labelsAreOfUse(end == count))
                return false;
            publish();
        }
        return true;
    }

    const CandidateScore& leader() const { return *std::ranges::max_element(m_scores, {}, &CandidateScore::merit); }

    void dropHopeless(std::span<CandidateScore* const> running) const
    {
        constexpr double oneInHundred = 2.326;
        const CandidateScore& best = leader();
        for (CandidateScore* score : running)
            score->dropped = score->dropped || pairedLead(best.ofPictures, score->ofPictures) > oneInHundred;
    }

    bool labelsAreOfUse(bool atEnd)
    {
        const CandidateScore& best = leader();
        if (m_ranking.measure == RankingMeasure::SteadyConfidence
            || (best.labelFault.isEmpty() && (best.figure > 0 || !atEnd)))
            return true;
        const Message unused = Message::tr("No candidate fits the labels, so they were not used.");
        m_ranking.notices.push_back({"labels_unused", best.labelFault.isEmpty()
                                                          ? unused
                                                          : Message::tr("%1 %2").arg(unused).arg(best.labelFault)});
        return false;
    }

    const Model& m_model;
    const PreprocessingSearch& m_search;
    CandidateMaker m_maker;
    PreprocessingRanking m_ranking;
    DecodedPictures m_pictures;
    TaskSetup m_setup;
    /// Their tallies refer to the setup.
    std::vector<CandidateScore> m_scores;
};

} // namespace

SamplesPtr samplesToRankOn(const SamplesPtr& calibration, const SamplesPtr& evaluation)
{
    if (!calibration || !evaluation)
        return calibration ? calibration : evaluation;
    const bool calibrationIsAsGood = calibration->size() > evaluation->size() && areMostlyLabelled(*calibration);
    return areMostlyLabelled(*evaluation) && !calibrationIsAsGood ? evaluation : calibration;
}

PreprocessingRanking rankPreprocessing(const Model& model, const Samples& samples, const PreprocessingSearch& search,
                                       const Progress& progress)
{
    return PreprocessingRace(model, samples, search).run(progress);
}

} // namespace ql
