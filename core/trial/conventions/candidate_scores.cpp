#include "core/trial/conventions/candidate_scores.h"

#include "core/base/parallel.h"
#include "core/data/amended_samples.h"
#include "core/parity/output_pairs.h"

#include <numeric>

namespace ql {
namespace {

/// What one candidate gave for some pictures: tallies where there are labels, and otherwise answers.
struct CandidateOutcome {
    std::vector<std::unique_ptr<MetricTally>> tallies;
    std::vector<AnswerPair> answers;
    Message failure;
};

/// Calls `read` for each picture, as if the model were compared with itself, which is the form that the metrics take.
void readOutputsOfBatch(const CandidateScorer& scorer, const PreprocessingCandidate& candidate, PictureBatch& batch,
                        const std::function<void(const SampleOutputs&)>& read)
{
    const Feed feed = batch.feedFor(candidate);
    const std::vector<Tensor> outputs = scorer.session.run(feed.inputs);
    for (SampleOutputs& sample : pairSamples(scorer.setup.roles, outputs, outputs, feed)) {
        const SamplesPtr own = amended(scorer.pictures.samples().subset({sample.sample}),
                                       {.pictureArea = batch.areaOf(sample.sample - feed.firstSample, candidate)});
        read({.label = own->label(0),
              .outputs = sample.outputs,
              .unmatched = sample.outputs,
              .canvas = canvasOf(feed),
              .source = own.get()});
    }
}

CandidateOutcome outcomeOnLabels(const CandidateScorer& scorer, const PreprocessingCandidate& candidate,
                                 PictureBatch& batch)
{
    CandidateOutcome outcome;
    readOutputsOfBatch(scorer, candidate, batch, [&](const SampleOutputs& sample) {
        outcome.tallies.emplace_back(mainMetricOf(scorer.setup.found.task).tally(scorer.setup))->add(sample);
    });
    return outcome;
}

CandidateOutcome outcomeOnCloseUps(const CandidateScorer& scorer, const PreprocessingCandidate& candidate,
                                   PictureBatch& whole, PictureBatch& closeUps)
{
    CandidateOutcome outcome;
    readOutputsOfBatch(scorer, candidate, whole, [&](const SampleOutputs& sample) {
        outcome.answers.push_back({readClaims(scorer.setup, sample, {0, 0, 1, 1})});
    });
    size_t row = 0;
    readOutputsOfBatch(scorer, candidate, closeUps, [&](const SampleOutputs& sample) {
        outcome.answers[row++].closeUp = readClaims(scorer.setup, sample, closeUpPart);
    });
    return outcome;
}

std::vector<CandidateOutcome> outcomesOfBatch(const CandidateScorer& scorer, std::span<CandidateScore* const> scores,
                                              size_t first, const Progress& progress)
{
    PictureBatch batch = scorer.pictures.batchAt(first);
    std::optional<PictureBatch> closeUps;
    if (scorer.measure == RankingMeasure::SteadyConfidence)
        closeUps = batch.closeUps();
    std::vector<CandidateOutcome> outcomes;
    for (const CandidateScore* score : scores) {
        progress.throwIfCancelled();
        try {
            outcomes.push_back(closeUps ? outcomeOnCloseUps(scorer, score->candidate, batch, *closeUps)
                                        : outcomeOnLabels(scorer, score->candidate, batch));
        } catch (const SessionError& error) {
            outcomes.push_back({.failure = error.cause()});
        }
    }
    return outcomes;
}

struct FigureOnLabels {
    std::optional<double> value;
    Message fault;
};

FigureOnLabels figureOnLabels(const MetricTally& tally, const CandidateScorer& scorer)
{
    Comparison report{.parity = {.task = scorer.setup.found}};
    report.parity.outputs.resize(scorer.setup.roles.size());
    report.outputs.resize(scorer.setup.roles.size());
    tally.report(report);

    FigureOnLabels figure;
    if (scorer.measure != RankingMeasure::Accuracy) {
        figure.value =
            valueOf(report.parity.figures,
                    scorer.measure == RankingMeasure::MeanIou ? metric_keys::floatIou : metric_keys::floatMap);
    } else if (report.parity.accuracy) {
        figure.value = report.parity.accuracy->floatRate;
    }
    for (const Notice& notice : report.notices) {
        if (!figure.value || notice.kind == kinds::floatNearChance || notice.kind == kinds::labelsShifted)
            figure.fault = notice.message;
    }
    return figure;
}

void addOutcomeToScore(CandidateScore& score, CandidateOutcome outcome, const CandidateScorer& scorer)
{
    if (!outcome.failure.isEmpty()) {
        score = {.candidate = std::move(score.candidate), .failure = outcome.failure, .dropped = true};
    } else if (scorer.measure == RankingMeasure::SteadyConfidence) {
        std::vector<double>& figures = score.ofPictures;
        std::ranges::copy(steadyConfidences(outcome.answers), std::back_inserter(figures));
        score.figure = std::max(std::reduce(figures.begin(), figures.end()) / static_cast<double>(figures.size()), 0.0);
    } else {
        for (std::unique_ptr<MetricTally>& tally : outcome.tallies) {
            score.ofPictures.push_back(figureOnLabels(*tally, scorer).value.value_or(std::nan("")));
            if (score.againstLabels)
                score.againstLabels->merge(*tally);
            else
                score.againstLabels = std::move(tally);
        }
        const FigureOnLabels total = figureOnLabels(*score.againstLabels, scorer);
        score.figure = total.value;
        score.labelFault = total.fault;
    }
}

} // namespace

double pairedLead(std::span<const double> first, std::span<const double> second)
{
    double sum = 0;
    double squares = 0;
    for (size_t at = 0; at < std::min(first.size(), second.size()); ++at) {
        if (const double difference = first[at] - second[at]; !std::isnan(difference)) {
            sum += difference;
            squares += difference * difference;
        }
    }
    return squares > 0 ? sum / std::sqrt(squares) : 0;
}

void CandidateScorer::add(std::span<CandidateScore* const> scores, size_t first, size_t end,
                          const Progress& progress) const
{
    const size_t step = pictures.batchSize();
    std::vector<CandidateOutcome> totals(scores.size());
    mapInOrder((end - first + step - 1) / step, threads, progress,
               [&](size_t batch) { return outcomesOfBatch(*this, scores, first + batch * step, progress); },
               [&](size_t, std::vector<CandidateOutcome> outcomes) {
                   for (size_t at = 0; at < totals.size(); ++at) {
                       std::ranges::move(outcomes[at].tallies, std::back_inserter(totals[at].tallies));
                       std::ranges::move(outcomes[at].answers, std::back_inserter(totals[at].answers));
                       if (totals[at].failure.isEmpty())
                           totals[at].failure = outcomes[at].failure;
                   }
               });
    for (size_t at = 0; at < totals.size(); ++at)
        addOutcomeToScore(*scores[at], std::move(totals[at]), *this);
}

} // namespace ql
