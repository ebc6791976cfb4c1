#include "core/recipe/settings_json.h"

#include "core/data/pictures/preprocessing_names.h"
#include "core/scheme/setting_names.h"
#include "core/scheme/techniques.h"

#include <algorithm>
#include <limits>

namespace ql {
namespace {

constexpr double largestFloat = std::numeric_limits<float>::max();
constexpr Bounds anyFloat{-largestFloat, largestFloat};
constexpr Bounds sixteenBits{-32768, 65535};
constexpr Bounds anySide{1, 65536};

template <typename Ends> void linkRange(JsonLink& link, const char* key, std::optional<Ends>& range, Bounds bounds)
{
    const auto field = link.custom(key, range ? QJsonArray{range->low, range->high} : QJsonArray());
    if (!field)
        return;
    using End = decltype(Ends::low);
    const std::vector<JsonField> ends = field->items();
    if (ends.size() == 2)
        range = Ends{ends[0].as<End>(bounds), ends[1].as<End>(bounds)};
    link.require(range && range->low < range->high, key, Message::tr("a list of two numbers, the lower first"));
}

void linkNumbers(JsonLink& link, const char* key, std::vector<double>& numbers)
{
    if (const auto field = link.custom(key, writeLinked(numbers))) {
        for (const JsonField& item : field->oneOrMore())
            numbers.push_back(item.as<double>(anyFloat));
    }
}

void linkSize(JsonLink& link, const char* key, std::optional<QSize>& size)
{
    const auto field = link.custom(key, size ? QJsonObject{{u"width"_s, size->width()}, {u"height"_s, size->height()}}
                                             : QJsonObject());
    if (!field)
        return;
    // A list would leave open which side comes first.
    if (field->value().isDouble())
        size = QSize(field->as<int>(anySide), field->as<int>(anySide));
    else if (field->value().isObject() && field->isObjectWith({u"width"_s, u"height"_s}))
        size = QSize{(*field)["width"].as<int>(anySide), (*field)["height"].as<int>(anySide)};
    else
        field->refuse(Message::tr("one number, or an object with “width” and “height”"));
}

} // namespace

void linkFields(JsonLink& link, NodeSettings& settings)
{
    link("keep_float", settings.keepFloat);
    link("calibration_method", settings.method);
    link("percentile", settings.percentile, {50, 100});
    link("activation_bits", settings.activationBits, {8, 16});
    linkRange(link, "activation_range", settings.activationRange, sixteenBits);
    linkRange(link, "weight_range", settings.weightRange, sixteenBits);
    link("smallest_scale", settings.smallestScale, {0, largestFloat});
    link("granularity", settings.granularity);
    linkRange(link, "manual_range", settings.manualRange, anyFloat);
    link("dynamic", settings.dynamic);
    link("weights_only", settings.weightsOnly);
    link("weight_bits", settings.weightBits, {4, 8});
    link.endSettings();
    link.require(settings.weightBits.value_or(8) % 4 == 0, "weight_bits", Message::tr("one of: %1").arg(u"4, 8"_s));
    link.require(settings.activationBits.value_or(8) % 8 == 0, "activation_bits",
                 Message::tr("one of: %1").arg(u"8, 16"_s));
}

void linkFields(JsonLink& link, Rule& rule)
{
    const QStringList selectors = namesOf<Rule::Selector>();
    QStringList given;
    for (const QString& selector : selectors) {
        if (link.custom(selector, {}))
            given.append(selector);
    }
    if (const auto field = link.custom("from_search", rule.fromSearch ? QJsonValue(true) : QJsonValue()))
        rule.fromSearch = field->boolean();
    linkFields(link, rule.settings);
    if (given.size() == 1)
        rule.selector = *enumFromName<Rule::Selector>(given.first());
    else if (link.source())
        link.source()->complain(
            Message::tr("A rule needs exactly one of these keys: %1.").arg(selectors.join(", "_L1)));
    // After the settings have ended, so that an empty match is written too.
    link(nameOf(rule.selector), rule.match);
}

void linkTechniques(JsonLink& link, TechniqueSwitches& switches)
{
    for (const TechniqueInfo& info : allTechniques()) {
        const auto found = switches.find(info.technique);
        if (const auto field = link.custom(info.key, found == switches.end() ? QJsonValue() : found->second))
            switches[info.technique] = field->boolean();
    }
    link.endSettings();
}

void linkFields(JsonLink& link, Preprocessing& preprocessing)
{
    link("preset", preprocessing.preset);
    linkNumbers(link, "mean", preprocessing.mean);
    linkNumbers(link, "std", preprocessing.deviation);
    link("channel_order", preprocessing.channelOrder);
    link("layout", preprocessing.layout);
    linkSize(link, "size", preprocessing.size);
    link("resize", preprocessing.resize);
    link("interpolation", preprocessing.interpolation);
    link("crop_fraction", preprocessing.cropFraction, {0.01, 1});
    link("pad_value", preprocessing.padValue, {0, 255});
    linkSize(link, "resize_to", preprocessing.resizeTo);
    link("longest_side", preprocessing.longestSide, anySide);
    link("multiple_of", preprocessing.multipleOf, anySide);
    link("pad_multiple", preprocessing.padMultiple, anySide);
    link("rounding", preprocessing.rounding);
    link("placement", preprocessing.placement);
    link("pad_fill", preprocessing.padFill);
    link("alpha", preprocessing.alpha);
    link.endSettings();
    link.require(std::ranges::count(preprocessing.deviation, 0.0) == 0, "std", Message::tr("other than zero"));
}

void linkFields(JsonLink& link, Thresholds& thresholds)
{
    for (const ThresholdField& field : thresholdFields)
        link(field.key, thresholds.*field.member, {field.lowest, field.highest});
    link.endSettings();
}

} // namespace ql
