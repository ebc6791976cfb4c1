#include "core/scheme/techniques.h"

#include "core/base/lookup.h"

#include <algorithm>

namespace ql {

const std::vector<TechniqueInfo>& allTechniques()
{
    using enum Technique;
    static const std::vector<TechniqueInfo> techniques{
        {Structure, "structure", Preset::Fast, Mode::Static, Message::tr("Float tails"),
         Message::tr("Keeps box decoding, and joins of very different ranges, in float.")},
        {Equalization, "equalization", Preset::Balanced, Mode::Dynamic, Message::tr("Equalization"),
         Message::tr("Rescales neighbouring layers so that small channels are not lost beside large ones.")},
        {OutlierMigration, "outlier_migration", Preset::Balanced, Mode::Dynamic, Message::tr("Outlier migration"),
         Message::tr("In transformers, moves a few very large activations into the weights.")},
        {ChannelScales, "channel_scales", Preset::Balanced, Mode::Static, Message::tr("Channel scales"),
         Message::tr("Gives each channel a range of its own around an activation such as SiLU or HardSwish.")},
        {RangeSearch, "range_search", Preset::Balanced, Mode::Static, Message::tr("Range search"),
         Message::tr("Tries narrower ranges for each tensor, and keeps the one with the least error.")},
        {Sensitivity, "sensitivity", Preset::Balanced, Mode::Weights, Message::tr("Sensitivity"),
         Message::tr("Finds the layers that disturb the outputs most, and computes the worst more precisely.")},
        {CostModel, "cost_model", Preset::Balanced, Mode::Static, Message::tr("Cost model"),
         Message::tr("Computes a layer in float where converting to integers would cost more time than it saves.")},
        {ErrorCompensation, "error_compensation", Preset::Balanced, Mode::Weights, Message::tr("Careful rounding"),
         Message::tr("Rounds each weight so as to make up for the error of those rounded before it.")},
        {BiasCorrection, "bias_correction", Preset::Balanced, Mode::Weights, Message::tr("Bias correction"),
         Message::tr("Adjusts each layer's bias to cancel the average error that rounding adds.")},
        {Search, "search", Preset::Balanced, Mode::Weights, Message::tr("Search"),
         Message::tr("Where the first attempt misses the thresholds, computes more layers precisely until they hold.")},
    };
    return techniques;
}

const TechniqueInfo& infoOf(Technique technique)
{
    return *std::ranges::find(allTechniques(), technique, &TechniqueInfo::technique);
}

bool isSwitchedOn(Technique technique, const Settings& settings)
{
    return valueIn(settings.techniques, technique, settings.preset >= infoOf(technique).firstPreset);
}

} // namespace ql
