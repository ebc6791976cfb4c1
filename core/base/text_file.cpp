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

void unifyLineEnds(QString& text)
{
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
}

/// A character that is cut at the end is left out; with Stateless it counts as wrong.
DecodedText decodeText(const QByteArray& bytes, QStringConverter::Flag flag)
{
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, flag);
    QString text = decoder.decode(bytes);
    unifyLineEnds(text);
    // Qt passes over half a UTF-16 character without a word.
    return {text, decoder.hasError() || (encoding != QStringConverter::Utf8 && bytes.size() % 2 != 0)};
}

void openForReading(QFile& file)
{
    const QString path = file.fileName();
    if (!file.exists())
        throw Error(ErrorKind::CannotRead, path, Message::tr("There is no such file."), Message::tr("Check the path."));
    if (QFileInfo(path).isDir())
        throw Error(ErrorKind::CannotRead, path, Message::tr("This is a folder."), Message::tr("Choose a file."));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(ErrorKind::CannotRead, path, Message::tr("The file cannot be read: %1.").arg(file.errorString()),
                    Message::tr("Check its permissions."));
    }
}

void requireText(const DecodedText& decoded, qsizetype linesBefore, const QString& path, ErrorKind kind)
{
    const bool hasNul = decoded.text.contains(QChar::Null);
    if (!hasNul && !decoded.hasWrongBytes)
        return;
    const Message cause =
        hasNul ? Message::tr("Line %1 holds a NUL character, so this is UTF-16 without a byte order mark, or no text.")
               : Message::tr("Line %1 is not UTF-8 or UTF-16 text.");
    const qsizetype first = decoded.text.indexOf(hasNul ? QChar::Null : QChar::ReplacementCharacter);
    throw Error(kind, path, cause.arg(QString::number(linesBefore + decoded.text.left(first).count(u'\n') + 1)),
                Message::tr("If this is the right file, save it again as UTF-8."));
}

} // namespace

QString readTextFile(const QString& path, ErrorKind kind, qint64 maxBytes)
{
    QFile file(path);
    openForReading(file);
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

    const DecodedText decoded = decodeText(bytes, QStringConverter::Flag::Stateless);
    requireText(decoded, 0, path, kind);
    return decoded.text;
}

void readTextFileInBlocks(const QString& path, ErrorKind kind, qint64 byteCount,
                          const std::function<void(const QString&)>& visit)
{
    QFile file(path);
    openForReading(file);
    QStringDecoder decoder(QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Utf8));
    qsizetype lines = 0;
    bool afterReturn = false;
    for (QByteArray block; !(block = file.read(std::min<qint64>(byteCount - file.pos(), 1 << 20))).isEmpty();) {
        QString text = decoder.decode(block);
        if (std::exchange(afterReturn, text.endsWith(u'\r')) && text.startsWith(u'\n'))
            text.remove(0, 1);
        unifyLineEnds(text);
        requireText({text, decoder.hasError()}, lines, path, kind);
        lines += text.count(u'\n');
        visit(text);
    }
}

QString beginningOfTextFile(const QString& path)
{
    QFile file(path);
    // Opening a pipe would wait for a writer.
    const bool isOpen = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return isOpen ? decodeText(file.read(1 << 16), QStringConverter::Flag::Default).text : QString();
}

} // namespace ql
