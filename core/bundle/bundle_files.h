#pragma once

#include "core/bundle/bundle.h"

/// Which files in a bundle's folder are the bundle's, and whether they are as they were written.
namespace ql {

/// The names of the model, its weights and the copies, as far as they are there.
QStringList payloadOf(const QDir& folder, const RunResult& result);

/// The names of all that QuantLens wrote there and that holds nothing of the user's: not a copy that was edited,
/// nor a report that was signed. `sideFiles` are today's, from sideFilesOf().
QStringList replaceableFilesOf(const QDir& folder, const std::map<QString, QString>& sideFiles,
                               const Progress& progress);

/// Whether the model at `path`, with its weights, is the one that was measured.
bool isMeasuredModel(const QString& path, const ModelFileFacts& measured, const Progress& progress);

QString sha256OfFile(const QString& path, const Progress& progress);

} // namespace ql
