#include "ui/document/confirmed_preprocessing.h"

#include "core/analysis/final_verdict.h"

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
        recipe.data.preprocessing[{}] = {.mean = {0}, .deviation = {1}, .resize = ResizeMode::None};
    for (const auto& [input, used] : result.preprocessing)
        recipe.data.preprocessing[input] = used;
    return recipe;
}

} // namespace ql
