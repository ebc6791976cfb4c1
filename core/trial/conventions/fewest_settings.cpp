#include "core/trial/conventions/fewest_settings.h"

#include "core/analysis/final_verdict.h"
#include "core/data/pictures/pictures.h"
#include "core/data/pictures/preprocessing_presets.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

using SettingsTest = std::function<bool(const Preprocessing&)>;

struct ShortenedSettings {
    Preprocessing settings;
    int kept = 0;
};

ShortenedSettings withoutNeedlessSettings(Preprocessing settings, const SettingsTest& suffices)
{
    int kept = 0;
    const auto leaveOut = [&](auto member) {
        Preprocessing shorter = settings;
        shorter.*member = {};
        if (shorter == settings || suffices(shorter))
            settings = std::move(shorter);
        else
            ++kept;
    };
    using P = Preprocessing;
    const auto leaveOutEach = [&](auto... members) { (leaveOut(members), ...); };
    leaveOutEach(&P::alpha, &P::padValue, &P::cropFraction, &P::padFill, &P::placement, &P::rounding, &P::padMultiple,
                 &P::multipleOf, &P::longestSide, &P::resizeTo, &P::interpolation, &P::resize, &P::size, &P::layout,
                 &P::channelOrder, &P::deviation, &P::mean);
    return {std::move(settings), kept};
}

Preprocessing fewestSettingsOfInput(const Preprocessing& wanted, const SettingsTest& suffices)
{
    if (suffices({}))
        return {};
    std::optional<ShortenedSettings> best;
    for (const PreprocessingPreset& preset : preprocessingPresets()) {
        Preprocessing named = wanted;
        named.preset = preset.name;
        // A name that stands for another way of resizing would mislead, where a plain one does not.
        const bool fits = !preset.values.resize || preset.values.resize == wanted.resize;
        if (!fits || describeValueRange(preset.values) != describeValueRange(wanted) || !suffices(named))
            continue;
        if (ShortenedSettings found = withoutNeedlessSettings(named, suffices); !best || found.kept < best->kept)
            best = std::move(found);
    }
    return best ? best->settings : withoutNeedlessSettings(wanted, suffices).settings;
}

} // namespace

std::map<std::string, Preprocessing> fewestSettings(const Model& model, DataOptions options,
                                                    const std::map<std::string, Preprocessing>& wanted)
{
    std::map<std::string, Preprocessing> fewest;
    for (const auto& entry : wanted) {
        options.preprocessing = wanted;
        fewest[entry.first] = fewestSettingsOfInput(entry.second, [&](const Preprocessing& settings) {
            options.preprocessing[entry.first] = settings;
            try {
                Notices notices;
                return preparesAlike(resolvePreprocessing(model, options, &notices)[entry.first], entry.second)
                    && std::ranges::none_of(notices, doubtsPreprocessing, &Notice::kind);
            } catch (const Error&) {
                return false;
            }
        });
    }
    const Preprocessing first = fewest.begin()->second;
    if (std::ranges::count(fewest | std::views::values, first) != std::ssize(fewest))
        return fewest;
    fewest.clear();
    if (first != Preprocessing())
        fewest[{}] = first;
    return fewest;
}

} // namespace ql
