#include "core/recipe/recipe_parts.h"

#include "core/data/pictures/preprocessing_names.h"
#include "core/scheme/setting_names.h"

#include <algorithm>
#include <limits>

namespace ql {
namespace {

constexpr double largestFloat = std::numeric_limits<float>::max();
constexpr Range anyFloat{-largestFloat, largestFloat};
constexpr Range sixteenBits{-32768, 65535};

// Each part lists its keys once, for both directions, with the bounds of their numbers.

template <typename Visit> void visitFields(NodeSettings& settings, Visit& visit)
{
    visit("keep_float", settings.keepFloat);
    visit("calibration_method", settings.method);
    visit("percentile", settings.percentile, {50, 100});
    visit("activation_bits", settings.activationBits, {8, 16});
    visit("activation_range", settings.activationRange, sixteenBits);
    visit("weight_range", settings.weightRange, sixteenBits);
    visit("smallest_scale", settings.smallestScale, {0, largestFloat});
    visit("granularity", settings.granularity);
    visit("manual_range", settings.manualRange);
    visit("dynamic", settings.dynamic);
}

template <typename Visit> void visitFields(Techniques& techniques, Visit& visit)
{
    visit("range_search", techniques.rangeSearch);
    visit("equalization", techniques.equalization);
    visit("outlier_migration", techniques.outlierMigration);
    visit("bias_correction", techniques.biasCorrection);
    visit("error_compensation", techniques.errorCompensation);
    visit("structure", techniques.structure);
    visit("cost_model", techniques.costModel);
    visit("sensitivity", techniques.sensitivity);
    visit("search", techniques.search);
}

template <typename Visit> void visitFields(Preprocessing& preprocessing, Visit& visit)
{
    visit("preset", preprocessing.preset);
    visit("mean", preprocessing.mean);
    visit("std", preprocessing.deviation);
    visit("channel_order", preprocessing.channelOrder);
    visit("layout", preprocessing.layout);
    visit("size", preprocessing.size, {1, 65536});
    visit("resize", preprocessing.resize);
    visit("interpolation", preprocessing.interpolation);
    visit("crop_fraction", preprocessing.cropFraction, {0.01, 1});
    visit("pad_value", preprocessing.padValue, {0, 255});
    visit("resize_to", preprocessing.resizeTo, {1, 65536});
    visit("longest_side", preprocessing.longestSide, {1, 65536});
    visit("multiple_of", preprocessing.multipleOf, {1, 65536});
    visit("pad_multiple", preprocessing.padMultiple, {1, 65536});
    visit("rounding", preprocessing.rounding);
    visit("placement", preprocessing.placement);
    visit("pad_fill", preprocessing.padFill);
    visit("alpha", preprocessing.alpha);
}

template <typename Visit> void visitFields(Thresholds& thresholds, Visit& visit)
{
    visit("min_agreement", thresholds.minAgreement, {0, 1});
    visit("min_sqnr_db", thresholds.minSqnrDb, {-200, 200});
    visit("max_abs_error", thresholds.maxAbsError, {0, largestFloat});
    visit("max_mean_abs_error", thresholds.maxMeanAbsError, {0, largestFloat});
    visit("max_accuracy_drop", thresholds.maxAccuracyDrop, {0, 1});
    visit("min_speedup", thresholds.minSpeedup, {0, 1000});
}

struct PartWriter {
    QJsonObject json;

    template <typename T> void operator()(const char* key, const std::optional<T>& value, Range /*bounds*/ = {})
    {
        if (value)
            json.insert(QLatin1StringView(key), encode(*value));
    }
    void operator()(const char* key, const QString& text)
    {
        if (!text.isEmpty())
            json.insert(QLatin1StringView(key), text);
    }
    void operator()(const char* key, const std::vector<double>& numbers)
    {
        QJsonArray list;
        for (const double number : numbers)
            list.append(number);
        if (!list.isEmpty())
            json.insert(QLatin1StringView(key), list);
    }

    template <typename T> static QJsonValue encode(const T& value)
    {
        if constexpr (std::is_enum_v<T>)
            return nameOf(value);
        else if constexpr (std::is_arithmetic_v<T>)
            return value;
        else if constexpr (std::is_same_v<T, QSize>)
            return QJsonObject{{u"width"_s, value.width()}, {u"height"_s, value.height()}};
        else
            return QJsonArray{value.low, value.high};
    }
};

struct PartReader {
    JsonField json;
    QStringList known;

    JsonField take(const char* key)
    {
        known.append(QLatin1StringView(key));
        return json[known.back()];
    }
    template <typename T> void operator()(const char* key, std::optional<T>& value, Range bounds = anyFloat)
    {
        if (const JsonField field = take(key); field.isPresent())
            value = decode<T>(field, bounds);
    }
    void operator()(const char* key, QString& text)
    {
        if (const JsonField field = take(key); field.isPresent())
            text = field.text();
    }
    void operator()(const char* key, std::vector<double>& numbers)
    {
        if (const JsonField field = take(key); field.isPresent()) {
            for (const JsonField& item : field.value().isArray() ? field.items() : std::vector{field})
                numbers.push_back(decode<double>(item, anyFloat));
        }
    }

    template <typename T> static T decode(const JsonField& field, Range bounds)
    {
        if constexpr (std::is_enum_v<T>) {
            return field.choice<T>();
        } else if constexpr (std::is_same_v<T, bool>) {
            return field.boolean();
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(field.integer(std::int64_t(bounds.low), std::int64_t(bounds.high)));
        } else if constexpr (std::is_floating_point_v<T>) {
            return field.number(bounds.low, bounds.high);
        } else if constexpr (std::is_same_v<T, QSize>) {
            return decodeSize(field, bounds);
        } else {
            using End = decltype(T::low);
            const std::vector<JsonField> ends = field.items();
            if (ends.size() != 2 || decode<End>(ends[0], bounds) >= decode<End>(ends[1], bounds))
                field.refuse(Message::tr("a list of two numbers, the lower first"));
            return {decode<End>(ends[0], bounds), decode<End>(ends[1], bounds)};
        }
    }

    static QSize decodeSize(const JsonField& field, Range bounds)
    {
        if (field.value().isDouble())
            return {decode<int>(field, bounds), decode<int>(field, bounds)};
        // A list would leave open which side comes first.
        if (!field.value().isObject())
            field.refuse(Message::tr("one number, or an object with “width” and “height”"));
        field.allowOnlyKeys({u"width"_s, u"height"_s});
        return {decode<int>(field[u"width"_s], bounds), decode<int>(field[u"height"_s], bounds)};
    }
};

template <typename Part> QJsonObject partToJson(Part part)
{
    PartWriter writer;
    visitFields(part, writer);
    return writer.json;
}

template <typename Part> Part partFromJson(const JsonField& json, const QStringList& otherKeys = {})
{
    Part part;
    if (json.isPresent()) {
        PartReader reader{json, otherKeys};
        visitFields(part, reader);
        json.allowOnlyKeys(reader.known);
    }
    return part;
}

NodeSettings readNodeSettings(const JsonField& json, const QStringList& otherKeys)
{
    const auto settings = partFromJson<NodeSettings>(json, otherKeys);
    if (settings.activationBits.value_or(8) % 8 != 0)
        json[u"activation_bits"_s].refuseChoice({u"8"_s, u"16"_s});
    return settings;
}

} // namespace

QJsonObject nodeSettingsToJson(const NodeSettings& settings)
{
    return partToJson(settings);
}

NodeSettings nodeSettingsFromJson(const JsonField& json)
{
    return readNodeSettings(json, {});
}

QJsonObject ruleToJson(const Rule& rule)
{
    QJsonObject json = partToJson(rule.settings);
    json.insert(nameOf(rule.selector), rule.match);
    if (rule.fromSearch)
        json.insert("from_search"_L1, true);
    return json;
}

Rule ruleFromJson(const JsonField& json)
{
    const QStringList selectors = namesOf<Rule::Selector>();
    Rule rule{.settings = readNodeSettings(json, selectors + QStringList{u"from_search"_s})};
    int given = 0;
    for (const QString& key : json.keys()) {
        if (const std::optional<Rule::Selector> selector = enumFromName<Rule::Selector>(key)) {
            rule.selector = *selector;
            rule.match = json[key].text();
            ++given;
        }
    }
    if (given != 1)
        json.fail(Message::tr("A rule needs exactly one of these keys: %1.").arg(selectors.join(", "_L1)));
    if (const JsonField fromSearch = json[u"from_search"_s]; fromSearch.isPresent())
        rule.fromSearch = fromSearch.boolean();
    return rule;
}

QJsonObject techniquesToJson(const Techniques& techniques)
{
    return partToJson(techniques);
}

Techniques techniquesFromJson(const JsonField& json)
{
    return partFromJson<Techniques>(json);
}

QJsonObject preprocessingToJson(const Preprocessing& preprocessing)
{
    return partToJson(preprocessing);
}

Preprocessing preprocessingFromJson(const JsonField& json)
{
    auto preprocessing = partFromJson<Preprocessing>(json);
    if (std::ranges::count(preprocessing.deviation, 0.0) > 0)
        json[u"std"_s].refuse(Message::tr("other than zero"));
    return preprocessing;
}

QJsonObject thresholdsToJson(const Thresholds& thresholds)
{
    return partToJson(thresholds);
}

Thresholds thresholdsFromJson(const JsonField& json)
{
    return partFromJson<Thresholds>(json);
}

} // namespace ql
