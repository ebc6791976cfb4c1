#include "core/edit/save_edited.h"

#include "core/base/export_signature.h"
#include "core/base/output_file.h"
#include "core/model/model_io.h"
#include "core/model/source_guard.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <filesystem>

namespace ql {
namespace {

/// The first in which weights need not be listed as inputs.
constexpr std::int64_t oldestSavedIrVersion = 4;

QString weightsPathOf(const QString& path)
{
    return path + ".data"_L1;
}

bool passesChecker(const QString& path)
{
    try {
        checkModelFile(path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Runtimes take many files that the checker does not, and an edit is not to blame for those.
void requireAsValidAsSource(const Model& edited, const QString& draft, const QString& path)
{
    try {
        checkModelFile(draft);
    } catch (const Error& error) {
        if (edited.path.isEmpty() || passesChecker(edited.path))
            throw Error(error.kind(), path, error.cause());
    }
}

void copyDraft(const QString& draft, OutputFile& output, const Progress& progress)
{
    QFile file(draft);
    if (!file.open(QIODevice::ReadOnly))
        throw writeFailure(draft, file.errorString());
    while (!file.atEnd()) {
        const QByteArray block = file.read(16 << 20);
        if (block.isEmpty())
            throw writeFailure(draft, file.errorString());
        output.write(block);
        progress.report(static_cast<double>(file.pos()) / static_cast<double>(file.size()));
    }
}

void moveWeights(const QString& draft, const QString& target)
{
    std::error_code failure;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(target).filesystemFilePath(), failure);
    if (failure)
        throw writeFailure(target, QString::fromStdString(failure.message()));
}

} // namespace

void requireEditedModelPath(const Model& source, const QString& path)
{
    const auto refuse = [](ErrorKind kind, const QString& file, const Message& cause) {
        throw Error(kind, file, cause, Message::tr("Choose another name or folder."));
    };
    const bool writesWeights = storedBytes(source) > SaveOptions().externalAboveBytes;
    requireNotSource(source, path);
    if (writesWeights)
        requireNotSource(source, weightsPathOf(path));
    const QFileInfo file(path);
    if (file.isFile() && file.size() > 0 && file.suffix().compare("onnx"_L1, Qt::CaseInsensitive) != 0)
        refuse(ErrorKind::OutputExists, path,
               Message::tr("This is not an .onnx file, so a model does not replace it."));
    if (writesWeights && !file.exists() && QFileInfo::exists(weightsPathOf(path))) {
        refuse(ErrorKind::OutputExists, weightsPathOf(path),
               Message::tr("The model's weights would replace this file."));
    }
}

void saveEditedModel(const Model& edited, const QString& path, const Progress& progress)
{
    requireEditedModelPath(edited, path);
    OutputFile output(path);
    // Beside the target, so that gigabytes of weights need only be renamed.
    const QFileInfo target(path);
    const QTemporaryDir drafts(target.dir().filePath(u".quantlens-XXXXXX"_s));
    if (!drafts.isValid())
        throw writeFailure(path, drafts.errorString());
    const QString draft = drafts.filePath(target.fileName());
    try {
        saveModel(edited, draft, {}, progress.part(0, 0.6));
    } catch (const Error& error) {
        throw error.kind() == ErrorKind::CannotWrite ? Error(error.kind(), path, error.cause(), error.remedy()) : error;
    }
    requireAsValidAsSource(edited, draft, path);
    copyDraft(draft, output, progress.part(0.8, 1));
    output.write(ownModelEnding(static_cast<int>(std::max(edited.irVersion, oldestSavedIrVersion))));
    if (QFileInfo::exists(weightsPathOf(draft)))
        moveWeights(weightsPathOf(draft), weightsPathOf(path));
    output.commit();
}

} // namespace ql
