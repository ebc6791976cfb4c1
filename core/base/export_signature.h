#pragma once

#include <QByteArray>
#include <QString>

/// Tells the PDFs, pictures and models that QuantLens wrote, and that nobody has changed since, from the user's own.
namespace ql {

/// For a PDF's Creator. A report names the hash of the quantized model that it is about.
QString pdfCreator(const QString& reportedSha256 = {});
QByteArray markedAsOwnSvg(const QByteArray& svg);
QByteArray markedAsOwnPng(QByteArray png);
/// The last bytes of an ONNX file, which also set its IR version.
QByteArray ownModelEnding(int irVersion);

bool isOwnReportOn(const QString& path, const QString& modelSha256);

/// Throws an Error of kind OutputExists where writing to `path` would destroy something of the user's.
void requireNothingToLose(const QString& path);

} // namespace ql
