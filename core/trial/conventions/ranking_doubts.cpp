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

/// Among few classes, answers that are as good as random still agree often.
bool guessesAmongFewerThan(size_t classes, RankingMeasure measure, const TaskSetup& setup)
{
    const bool oneChoice = setup.found.task == Task::Classification || setup.found.task == Task::Multilabel;
    const auto hasFewer = [&](const OutputRole& role) { return role.channelRanges.size() < classes; };
    const auto hasScores = [](const OutputRole& role) { return !role.holdsDecisions; };
    return measure == RankingMeasure::SteadyConfidence && oneChoice && std::ranges::any_of(setup.roles, hasScores)
        && std::ranges::all_of(setup.roles, hasFewer);
}

} // namespace

bool cannotSuggest(RankingMeasure measure, const TaskSetup& setup)
{
    return guessesAmongFewerThan(3, measure, setup);
}

Notices doubtsAboutRanking(const PreprocessingRanking& ranking, const TaskSetup& setup)
{
    if (ranking.measure == RankingMeasure::None)
        return {nothingToRankBy(setup)};

    Notices notices;
    const auto pictures = static_cast<int>(ranking.pictures->size());
    if (ranking.pictures->size() < fewestTellingPictures) {
        notices.push_back(
            {"few_pictures",
             Message::tr(
                 "The ranking rests on only %n picture(s), so take it as a hint. A few dozen varied ones say far more.",
                 nullptr, pictures)});
    } else if (!ranking.suggested && !cannotSuggest(ranking.measure, setup)) {
        notices.push_back({"no_candidate_answers",
                           Message::tr("The model makes little of these pictures under any candidate. Give varied "
                                       "pictures of what it was trained on.")});
    }
    constexpr size_t manyClasses = 10;
    if (guessesAmongFewerThan(manyClasses, ranking.measure, setup)) {
        notices.push_back({"few_classes", Message::tr("With so few classes, wrong answers can be as steady as right "
                                                      "ones. Give labels before you rely on this ranking.")});
    }
    if (setup.found.source == FoundTask::Source::Guess) {
        notices.push_back(
            {"task_guessed", Message::tr("The model's task is a guess: “%1”. If it does another, set that.")
                                 .arg(taskTitle(setup.found.task))});
    }
    if (std::ranges::count(ranking.pictures->notices(), kinds::sizeGuessed, &Notice::kind) > 0) {
        const QSize size = ranking.rows.front().candidate.lead().size.value_or(QSize());
        notices.push_back(
            {kinds::sizeGuessed, Message::tr("The model leaves its size open. Only %1 wide × %2 high was tried, which "
                                             "is a guess, and confirming a candidate confirms that too.")
                                     .arg(size.width())
                                     .arg(size.height())});
    }
    return notices;
}

} // namespace ql
