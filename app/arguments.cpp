#include "app/arguments.h"

#include "core/base/json_field.h"

#include <QDir>

#include <algorithm>
#include <cmath>

namespace ql {

Error usageError(const Message& cause, const Message& remedy)
{
    return {ErrorKind::Usage, {}, cause, remedy};
}

QString absolutePath(const QString& path)
{
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

// QCommandLineParser is not used: it takes the next flag for a missing value, lets the last of a repeated flag win
// in silence, and words its errors itself.
Arguments::Arguments(const QStringList& words, const std::vector<Flag>& flags)
{
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString& word = words[at];
        if (word == "--"_L1) {
            m_operands += words.sliced(at + 1);
            break;
        }
        if (!word.startsWith(u'-')) {
            m_operands.append(word);
            continue;
        }

        const QString name = word.section(u'=', 0, 0);
        const auto spelling = [](const Flag& flag) -> QString { return "--"_L1 + flag.name; };
        const auto flag = std::ranges::find(flags, name, spelling);
        if (flag == flags.end()) {
            QStringList known;
            std::ranges::transform(flags, std::back_inserter(known), spelling);
            throw usageError(Message::tr("There is no option %1.").arg(name), suggestWord(name, known));
        }
        QString value = word.section(u'=', 1);
        if (flag->value.isEmpty() && word != name)
            throw usageError(Message::tr("%1 takes no value.").arg(name));
        if (!flag->value.isEmpty() && word == name && at + 1 < words.size() && !words[at + 1].startsWith("--"_L1))
            value = words[++at];
        if (!flag->value.isEmpty() && value.isEmpty())
            throw usageError(Message::tr("%1 needs a value: %1 %2.").arg(name).arg(flag->value));
        if (has(flag->name) && !flag->repeats && value != this->value(flag->name))
            throw usageError(Message::tr("%1 is given twice, with different values.").arg(name));
        m_values[flag->name].append(value);
    }
}

bool Arguments::has(QStringView flag) const
{
    return m_values.contains(flag);
}

Arguments Arguments::without(const QString& flag) const
{
    Arguments rest = *this;
    rest.m_values.erase(flag);
    return rest;
}

QStringList Arguments::values(QStringView flag) const
{
    const auto found = m_values.find(flag);
    return found == m_values.end() ? QStringList() : found->second;
}

QString Arguments::value(QStringView flag) const
{
    return values(flag).value(0);
}

QString Arguments::required(QStringView flag) const
{
    if (!has(flag))
        throw usageError(Message::tr("--%1 is required.").arg(flag.toString()));
    return value(flag);
}

QString Arguments::path(QStringView flag) const
{
    return absolutePath(value(flag));
}

std::optional<double> Arguments::number(QStringView flag, double low, double high) const
{
    if (!has(flag))
        return std::nullopt;
    bool valid = false;
    const double number = value(flag).toDouble(&valid);
    if (!valid || std::isnan(number) || number < low || number > high) {
        throw usageError(Message::tr("--%1 takes a number from %2 to %3, not “%4”.")
                             .arg(flag.toString())
                             .arg(QString::number(low))
                             .arg(QString::number(high))
                             .arg(value(flag)));
    }
    return number;
}

std::optional<int> Arguments::integer(QStringView flag, int low, int high) const
{
    if (!has(flag))
        return std::nullopt;
    bool valid = false;
    const int number = value(flag).toInt(&valid);
    if (!valid || number < low || number > high) {
        throw usageError(Message::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(flag.toString())
                             .arg(QString::number(low))
                             .arg(QString::number(high))
                             .arg(value(flag)));
    }
    return number;
}

void Arguments::refuseChoice(QStringView flag, const QStringList& choices) const
{
    throw usageError(Message::tr("--%1 cannot be “%2”.").arg(flag.toString()).arg(value(flag)),
                     suggestWord(value(flag), choices));
}

} // namespace ql
