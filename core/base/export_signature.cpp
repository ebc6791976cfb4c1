#include "core/base/export_signature.h"

#include "core/base/error.h"
#include "core/base/version.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QStringEncoder>

namespace ql {
namespace {

constexpr QLatin1StringView creatorStart("QuantLens ");

/// An empty private chunk, whose name tells editors to drop it when they change the picture, and the closing chunk.
constexpr std::string_view ownPngEnd("\0\0\0\0qlOW\x31\xE4\xBD\x3C\0\0\0\0IEND\xAE\x42\x60\x82", 24);
constexpr qsizetype closingChunkSize = 12;

/// Two values for a model's field ir_version, and the tag of a third. Readers keep only the last, so a tool that saves
/// the model again drops the mark.
constexpr std::string_view ownModelMark("\x08Q\x08L\x08");

QString reportRemark(const QString& modelSha256)
{
    return ", report on "_L1 + modelSha256.left(16);
}

QByteArray svgSeal(QByteArrayView drawing)
{
    return "<!-- QuantLens " + QCryptographicHash::hash(drawing, QCryptographicHash::Sha256).toHex() + " -->\n";
}

bool isOwnSvg(QByteArrayView bytes)
{
    const qsizetype end = bytes.size() - svgSeal({}).size();
    return end > 0 && bytes.endsWith(" -->\n") && bytes.endsWith(svgSeal(bytes.first(end)));
}

QByteArray asPdfText(const QString& text)
{
    return QStringEncoder(QStringEncoder::Utf16BE).encode(text);
}

/// An editor either writes the file anew in its own way, or appends its changes, as for a signature.
bool isOwnPdf(QByteArrayView bytes)
{
    return bytes.startsWith("%PDF") && bytes.contains(QByteArray("\n/Creator (\xFE\xFF" + asPdfText(creatorStart)))
        && bytes.contains(QByteArray("\n/Producer (\xFE\xFF" + asPdfText(u"Qt "_s)))
        && bytes.sliced(std::max<qsizetype>(bytes.indexOf("\n%%EOF"), 0)).trimmed() == QByteArrayView("%%EOF");
}

template <typename Test> bool contentPasses(const QString& path, const Test& test)
{
    QFile file(path);
    const uchar* bytes =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return bytes && test(QByteArrayView(bytes, file.size()));
}

} // namespace

QString pdfCreator(const QString& reportedSha256)
{
    return creatorStart + productVersion() + (reportedSha256.isEmpty() ? QString() : reportRemark(reportedSha256));
}

QByteArray markedAsOwnSvg(const QByteArray& svg)
{
    return svg + svgSeal(svg);
}

QByteArray markedAsOwnPng(QByteArray png)
{
    png.chop(closingChunkSize);
    return png.append(QByteArrayView(ownPngEnd));
}

QByteArray ownModelEnding(int irVersion)
{
    return QByteArrayView(ownModelMark).toByteArray().append(static_cast<char>(std::min(irVersion, 0x7f)));
}

bool isOwnReportOn(const QString& path, const QString& modelSha256)
{
    return contentPasses(path, [&](QByteArrayView bytes) {
        return isOwnPdf(bytes) && bytes.contains(QByteArray(asPdfText(reportRemark(modelSha256)) + ')'));
    });
}

void requireNothingToLose(const QString& path)
{
    const auto isOwn = [](QByteArrayView bytes) {
        return isOwnPdf(bytes) || isOwnSvg(bytes) || bytes.endsWith(QByteArrayView(ownPngEnd))
            || bytes.chopped(1).endsWith(QByteArrayView(ownModelMark));
    };
    if (const QFileInfo file(path); file.isFile() && file.size() > 0 && !contentPasses(path, isOwn)) {
        throw Error(ErrorKind::OutputExists, path,
                    Message::tr("This file exists already, and QuantLens did not write it or it was changed since."),
                    Message::tr("Choose another name, or replace the file with --force."));
    }
}

} // namespace ql
