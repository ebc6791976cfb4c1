#pragma once

#include <QByteArray>
#include <QString>

/// Tells the PDFs and pictures that QuantLens wrote, and that nobody has changed since, from the user's own files.
namespace ql {

/// For a PDF's Creator. A report names the hash of the quantized model that it is about.
QString pdfCreator(const QString& reportedSha256 = {});
QByteArray markedAsOwnSvg(const QByteArray& svg);
QByteArray markedAsOwnPng(QByteArray png);

bool isOwnReportOn(const QString& path, const QString& modelSha256);

/// Throws an Error of kind OutputExists where writing to `path` would destroy something of the user's.
void requireNothingToLose(const QString& path);

} // namespace ql
