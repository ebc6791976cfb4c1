#include "ui/forms/field_formats.h"

#include "core/base/message.h"
#include "core/base/thread_locale.h"

#include <QRegularExpression>

#include <cmath>

namespace ql {
namespace {

QLocale fieldLocale()
{
    QLocale locale = threadLocale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

QString writeNumber(double value)
{
    return fieldLocale().toString(value, 'g', 10);
}

/// A point is understood in every locale, since numbers are often pasted from code.
std::optional<double> readNumber(const QString& text)
{
    bool valid = false;
    double value = text.toDouble(&valid);
    if (!valid)
        value = fieldLocale().toDouble(text, &valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// As on the command line: a decimal point, and commas between the numbers. Empty where one is no number.
std::vector<double> readList(const QString& text)
{
    static const QRegularExpression separators(uR"((?:[\s,;x×()\[\]]|\.\.)+)"_s);
    std::vector<double> values;
    for (const QString& part : text.split(separators, Qt::SkipEmptyParts)) {
        const std::optional<double> value = readNumber(part);
        if (!value)
            return {};
        values.push_back(*value);
    }
    return values;
}

std::vector<std::int64_t> readIntegers(const QString& text, int lowest)
{
    std::vector<std::int64_t> integers;
    for (const double value : readList(text)) {
        if (value != std::floor(value) || value < lowest || value > std::numeric_limits<int>::max())
            return {};
        integers.push_back(static_cast<std::int64_t>(value));
    }
    return integers;
}

} // namespace

FieldFormat<std::optional<double>> numberFormat(double lowest, double highest)
{
    using Value = std::optional<double>;
    return {[](const Value& value) { return value ? writeNumber(*value) : QString(); },
            [=](const QString& text) -> std::optional<Value> {
                const Value value = readNumber(text);
                if (!value || *value < lowest || *value > highest)
                    return std::nullopt;
                return value;
            },
            Message::tr("Type a number from %1 to %2.").arg(writeNumber(lowest)).arg(writeNumber(highest)).text()};
}

FieldFormat<std::optional<int>> integerFormat(int lowest, int highest)
{
    using Value = std::optional<int>;
    return {[](const Value& value) { return value ? writeNumber(*value) : QString(); },
            [=](const QString& text) -> std::optional<Value> {
                const auto values = readIntegers(text, lowest);
                if (values.size() != 1 || values[0] > highest)
                    return std::nullopt;
                return static_cast<int>(values[0]);
            },
            Message::tr("Type a whole number from %1 to %2.").arg(lowest).arg(highest).text()};
}

FieldFormat<std::optional<double>> percentFormat(double lowestPercent, double highestPercent)
{
    using Value = std::optional<double>;
    const auto number = numberFormat(lowestPercent, highestPercent);
    return {[](const Value& share) { return share ? writeNumber(*share * 100) + u'%' : QString(); },
            [number](QString text) -> std::optional<Value> {
                const Value percent = number.read(text.remove(u'%').trimmed()).value_or(Value());
                if (!percent)
                    return std::nullopt;
                return *percent / 100;
            },
            number.expected};
}

FieldFormat<std::vector<double>> channelValuesFormat()
{
    return {[](const std::vector<double>& values) {
                QStringList parts;
                for (const double value : values)
                    parts << QString::number(value, 'g', 10);
                return parts.join(", "_L1);
            },
            [](const QString& text) {
                const std::vector<double> values = readList(text);
                return values.size() == 1 || values.size() == 3 ? std::optional(values) : std::nullopt;
            },
            Message::tr("Type one number, or three with commas between them.").text()};
}

FieldFormat<std::optional<QSize>> pictureSizeFormat()
{
    using Value = std::optional<QSize>;
    return {[](const Value& size) { return size ? u"%1×%2"_s.arg(size->width()).arg(size->height()) : QString(); },
            [](const QString& text) -> std::optional<Value> {
                const auto sides = readIntegers(text, 1);
                if (sides.empty() || sides.size() > 2)
                    return std::nullopt;
                return QSize(static_cast<int>(sides.front()), static_cast<int>(sides.back()));
            },
            Message::tr("Type the width and the height, such as 320x240.").text()};
}

FieldFormat<std::optional<IntegerRange>> integerRangeFormat()
{
    using Value = std::optional<IntegerRange>;
    return {[](const Value& range) { return range ? u"%1..%2"_s.arg(range->low).arg(range->high) : QString(); },
            [](const QString& text) -> std::optional<Value> {
                const auto ends = readIntegers(text, std::numeric_limits<int>::min());
                if (ends.size() != 2 || ends[0] >= ends[1])
                    return std::nullopt;
                return IntegerRange{static_cast<std::int32_t>(ends[0]), static_cast<std::int32_t>(ends[1])};
            },
            Message::tr("Type the lowest and the highest integer, such as 0..127.").text()};
}

FieldFormat<std::optional<Range>> realRangeFormat()
{
    using Value = std::optional<Range>;
    return {[](const Value& range) { return range ? u"%1..%2"_s.arg(range->low).arg(range->high) : QString(); },
            [](const QString& text) -> std::optional<Value> {
                const std::vector<double> ends = readList(text);
                if (ends.size() != 2 || ends[0] >= ends[1])
                    return std::nullopt;
                return Range{ends[0], ends[1]};
            },
            Message::tr("Type the lowest and the highest value, such as -2.5..6.").text()};
}

FieldFormat<QString> freeTextFormat()
{
    return {[](const QString& text) { return text; }, [](const QString& text) { return std::optional(text); }, {}};
}

} // namespace ql
