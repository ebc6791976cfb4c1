#include "core/trial/conventions/ranking_doubts.h"

namespace ql {
namespace {

Notice nothingToRankBy(const TaskSetup& setup)
{
    return {
        "nothing_to_rank_by",
        setup.found.task == Task::Detection
            ? Message::tr("No layout fits this detector's outputs, so there is nothing to rank by. Set its layout.")
            : Message::tr("The model's task is “%1”, whose outputs do not say how sure it is, so there is nothing to "
                          "rank by. Take the preprocessing from the code that trained it, or set another task.")
                  .arg(taskTitle(setup.found.task))};
}

/// Answers that are as good as random then still agree often.
bool choosesAmongFewClasses(const TaskSetup& setup)
{
    constexpr size_t few = 10;
    const bool oneChoice = setup.found.task == Task::Classification || setup.found.task == Task::Multilabel;
    return oneChoice
        && std::ranges::none_of(setup.roles, [](const OutputRole& role) { return role.channelRanges.size() >= few; });
}

} // namespace

Notices doubtsAboutRanking(const PreprocessingRanking& ranking, std::span<const CandidateScore> scores,
                           const TaskSetup& setup)
{
    if (ranking.measure == RankingMeasure::None)
        return {nothingToRankBy(setup)};

    Notices notices;
    const CandidateScore& best = *std::ranges::max_element(scores, {}, &CandidateScore::merit);
    const std::vector<double> nothing(best.ofPictures.size());
    constexpr int fewPictures = 16;
    const auto pictures = static_cast<int>(ranking.pictures->size());
    if (pictures < fewPictures) {
        notices.push_back(
            {"few_pictures",
             Message::tr(
                 "The ranking rests on only %n picture(s), so take it as a hint. A few dozen varied ones say far more.",
                 nullptr, pictures)});
    }
    if (!ranking.suggested || (pictures >= fewPictures && pairedLead(best.ofPictures, nothing) <= zOf95Percent)) {
        notices.push_back({"no_candidate_answers",
                           Message::tr("The model makes little of these pictures under any candidate. Give varied "
                                       "pictures of what it was trained on.")});
    }
    if (ranking.measure == RankingMeasure::SteadyConfidence && choosesAmongFewClasses(setup)) {
        notices.push_back({"few_classes", Message::tr("With so few classes, wrong answers can be as steady as right "
                                                      "ones. Give labels before you rely on this ranking.")});
    }
    if (setup.found.source == FoundTask::Source::Guess) {
        notices.push_back(
            {"task_guessed", Message::tr("The model's task is a guess: “%1”. If it does another, set that.")
                                 .arg(taskTitle(setup.found.task))});
    }
    if (std::ranges::count(ranking.pictures->notices(), kinds::sizeGuessed, &Notice::kind) > 0) {
        const QSize size = best.candidate.lead().size.value_or(QSize());
        notices.push_back(
            {kinds::sizeGuessed, Message::tr("The model leaves its size open. Only %1 wide × %2 high was tried, which "
                                             "is a guess, and confirming a candidate confirms that too.")
                                     .arg(size.width())
                                     .arg(size.height())});
    }
    return notices;
}

} // namespace ql
