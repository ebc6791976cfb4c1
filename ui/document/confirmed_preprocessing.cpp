#include "ui/document/confirmed_preprocessing.h"

#include "core/analysis/final_verdict.h"
#include "core/bundle/bundle.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/trial/conventions/candidates.h"

#include <algorithm>

namespace ql {

const ParityCheck* preprocessingDoubtOf(const RunResult& result)
{
    const std::vector<ParityCheck>& checks = result.judgement.checks;
    const auto found = std::ranges::find_if(checks, doubtsPreprocessing, &ParityCheck::kind);
    return found == checks.end() ? nullptr : &*found;
}

Recipe withPreprocessingOf(const RunResult& result, Recipe recipe)
{
    if (std::ranges::count(result.notices, kinds::bytesNotPreprocessed, &Notice::kind) > 0)
        recipe.data.preprocessing[{}] = bytesAsTheyAre();
    // A size that came from the input is left to it, so that the pictures follow when it changes.
    const bool sizeIsInputs = result.notice(kinds::preprocessingGuessed) && !result.notice(kinds::sizeGuessed);
    for (auto [input, used] : result.preprocessing) {
        const Preprocessing own = userPreprocessing(recipe.data, input);
        if (sizeIsInputs && own.preset.isEmpty())
            used.size = own.size;
        recipe.data.preprocessing[input] = used;
    }
    return recipe;
}

std::map<std::string, Preprocessing> settingsToConfirm(const PreprocessingCandidate& candidate, const Bundle* shown)
{
    if (!shown)
        return candidate.settings;
    const RunResult& result = shown->result;
    // Bytes that were given as they are have no preprocessing on record.
    const bool asBytes = result.notice(kinds::bytesNotPreprocessed) && candidate.inUse && !candidate.setByUser;
    if (!asBytes && !candidate.matches(result.preprocessing))
        return candidate.settings;
    const bool doubted = std::ranges::any_of(result.notices, doubtsPreprocessing, &Notice::kind);
    return (doubted ? withPreprocessingOf(result, shown->recipe) : shown->recipe).data.preprocessing;
}

} // namespace ql
