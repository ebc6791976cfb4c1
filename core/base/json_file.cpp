#include "core/base/json_file.h"

#include "core/base/text_file.h"

#include <algorithm>
#include <set>
#include <vector>

namespace ql {
namespace {

Message atPlace(const QByteArray& utf8, qsizetype offset, const Message& mistake)
{
    const QString before = QString::fromUtf8(utf8.first(std::clamp<qsizetype>(offset, 0, utf8.size())));
    return Message::tr("Line %1, column %2: %3")
        .arg(QString::number(before.count(u'\n') + 1))
        .arg(QString::number(before.size() - before.lastIndexOf(u'\n')))
        .arg(mistake);
}

struct JsonMistake {
    qsizetype offset = 0;
    Message message;
};

/// The position of the quote that closes the string opened at `start`, or the end of the text.
qsizetype endOfString(const QByteArray& utf8, qsizetype start)
{
    qsizetype at = start + 1;
    while (at < utf8.size() && utf8[at] != '"')
        at += utf8[at] == '\\' ? 2 : 1;
    return std::min(at, utf8.size());
}

char nextVisible(const QByteArray& utf8, qsizetype after)
{
    for (qsizetype at = after + 1; at < utf8.size(); ++at) {
        if (utf8[at] != ' ' && utf8[at] != '\n' && utf8[at] != '\t')
            return utf8[at];
    }
    return 0;
}

/// Qt's parser takes "C:\data" for "C:data", and the last of two equal keys, without a word.
std::optional<JsonMistake> firstCommonMistake(const QByteArray& utf8)
{
    std::vector<std::set<QByteArrayView>> keys;
    for (qsizetype at = 0; at < utf8.size(); ++at) {
        const char symbol = utf8[at];
        if (symbol == '{') {
            keys.emplace_back();
        } else if (symbol == '}' && !keys.empty()) {
            keys.pop_back();
        } else if (symbol == '/' || symbol == '#') {
            return JsonMistake{at, Message::tr("JSON has no comments.")};
        } else if (symbol == '\'' || QByteArrayView(utf8).sliced(at).startsWith("\u201c")) {
            return JsonMistake{at, Message::tr("Text must stand in straight double quotes.")};
        } else if (symbol == ',' && (nextVisible(utf8, at) == '}' || nextVisible(utf8, at) == ']')) {
            return JsonMistake{at, Message::tr("JSON allows no comma after the last entry.")};
        } else if (symbol == '"') {
            const qsizetype end = endOfString(utf8, at);
            for (qsizetype inner = at + 1; inner + 1 < end; ++inner) {
                if (utf8[inner] != '\\')
                    continue;
                ++inner;
                if (!QByteArrayView("\"\\/bfnrtu").contains(utf8[inner]))
                    return JsonMistake{inner - 1,
                                       Message::tr("A backslash must be doubled. In a path, “/” also serves.")};
            }
            const QByteArrayView text = QByteArrayView(utf8).sliced(at + 1, end - at - 1);
            if (nextVisible(utf8, end) == ':' && !keys.empty() && !keys.back().insert(text).second)
                return JsonMistake{at, Message::tr("The key “%1” stands twice.").arg(QString::fromUtf8(text))};
            at = end;
        }
    }
    return std::nullopt;
}

Message describeParseError(QJsonParseError::ParseError error)
{
    switch (error) {
    case QJsonParseError::UnterminatedObject:
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::MissingValueSeparator:
        return Message::tr("A comma, a quote or a closing bracket is missing.");
    case QJsonParseError::MissingNameSeparator:
        return Message::tr("A colon is missing after the key.");
    case QJsonParseError::UnterminatedString:
        return Message::tr("A closing quote is missing.");
    case QJsonParseError::IllegalEscapeSequence:
        return Message::tr("A backslash must be doubled. In a path, “/” also serves.");
    case QJsonParseError::DeepNesting:
        return Message::tr("The brackets are nested too deeply.");
    case QJsonParseError::GarbageAtEnd:
        return Message::tr("There is more text after the last closing bracket.");
    default:
        return Message::tr("This is not a JSON value.");
    }
}

} // namespace

QJsonDocument parseJson(const QString& text, const QString& file, ErrorKind kind)
{
    if (QStringView(text).trimmed().isEmpty())
        throw Error(kind, file, Message::tr("The file is empty."), Message::tr("Check that this is the right file."));

    // Qt drops this character from the start of a string unless it is escaped, and vocabularies have such tokens.
    const QByteArray utf8 = text.toUtf8().replace("\"\ufeff", R"("\ufeff)");
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    const bool failed = error.error != QJsonParseError::NoError;
    std::optional<JsonMistake> mistake;
    if (error.error != QJsonParseError::DeepNesting)
        mistake = firstCommonMistake(utf8);
    if (failed && (!mistake || mistake->offset > error.offset))
        mistake = JsonMistake{error.offset - 1, describeParseError(error.error)};
    if (mistake)
        throw Error(kind, file, atPlace(utf8, mistake->offset, mistake->message),
                    Message::tr("Correct the JSON there."));
    return document;
}

QJsonObject readJsonObject(const QString& path, ErrorKind kind)
{
    const QJsonDocument document = parseJson(readTextFile(path, kind), path, kind);
    if (!document.isObject()) {
        throw Error(kind, path, Message::tr("The file holds a JSON list, where an object in braces is expected."),
                    Message::tr("Check that this is the right file."));
    }
    return document.object();
}

void requireFormatVersion(const QJsonObject& json, int newest, const QString& file, ErrorKind kind)
{
    const int version = json["format_version"_L1].toInt();
    if (version < 1) {
        throw Error(kind, file, Message::tr("“format_version” is missing, or is not a whole number."),
                    Message::tr("If this is the right file, add \"format_version\": %1.").arg(newest));
    }
    if (version > newest) {
        throw Error(kind, file,
                    Message::tr("The file has format version %1, and this QuantLens reads up to version %2.")
                        .arg(version)
                        .arg(newest),
                    Message::tr("Install a newer QuantLens."));
    }
}

void writeJsonFile(const QString& path, const QJsonObject& json, QJsonDocument::JsonFormat format)
{
    writeFileAtomically(path, QJsonDocument(json).toJson(format));
}

} // namespace ql
