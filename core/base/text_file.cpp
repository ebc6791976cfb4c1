#include "core/base/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace ql {
namespace {

struct DecodedText {
    QString text;
    bool hasWrongBytes = false;
};

/// A character that is cut at the end is left out; with Stateless it counts as wrong.
DecodedText decodeText(const QByteArray& bytes, QStringConverter::Flag flag)
{
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, flag);
    QString text = decoder.decode(bytes);
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    // Qt passes over half a UTF-16 character without a word.
    return {text, decoder.hasError() || (encoding != QStringConverter::Utf8 && bytes.size() % 2 != 0)};
}

} // namespace

QString readTextFile(const QString& path, ErrorKind kind, qint64 maxBytes)
{
    QFile file(path);
    if (!file.exists())
        throw Error(ErrorKind::CannotRead, path, Message::tr("There is no such file."), Message::tr("Check the path."));
    if (QFileInfo(path).isDir())
        throw Error(ErrorKind::CannotRead, path, Message::tr("This is a folder."), Message::tr("Choose a file."));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(ErrorKind::CannotRead, path, Message::tr("The file cannot be read: %1.").arg(file.errorString()),
                    Message::tr("Check its permissions."));
    }
    // A pipe tells no size, so the limit also holds while reading.
    QByteArray bytes;
    bool tooLarge = file.size() > maxBytes;
    for (QByteArray block; !tooLarge && !(block = file.read(1 << 20)).isEmpty();)
        tooLarge = bytes.append(block).size() > maxBytes;
    if (tooLarge) {
        throw Error(ErrorKind::LimitExceeded, path,
                    Message::tr("The file is larger than the limit of %1 MiB.").arg(maxBytes >> 20),
                    Message::tr("Check that this is the right file."));
    }

    const auto [text, hasWrongBytes] = decodeText(bytes, QStringConverter::Flag::Stateless);
    const bool hasNul = text.contains(QChar::Null);
    if (!hasNul && !hasWrongBytes)
        return text;
    const Message cause =
        hasNul ? Message::tr("Line %1 holds a NUL character, so this is UTF-16 without a byte order mark, or no text.")
               : Message::tr("Line %1 is not UTF-8 or UTF-16 text.");
    const qsizetype first = text.indexOf(hasNul ? QChar::Null : QChar::ReplacementCharacter);
    throw Error(kind, path, cause.arg(QString::number(text.left(first).count(u'\n') + 1)),
                Message::tr("If this is the right file, save it again as UTF-8."));
}

QString beginningOfTextFile(const QString& path)
{
    QFile file(path);
    // Opening a pipe would wait for a writer.
    const bool isOpen = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return isOpen ? decodeText(file.read(1 << 16), QStringConverter::Flag::Default).text : QString();
}

} // namespace ql
