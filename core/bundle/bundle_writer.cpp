#include "core/bundle/bundle_writer.h"

#include "core/base/json_file.h"
#include "core/base/paths.h"
#include "core/bundle/bundle_files.h"
#include "core/bundle/privacy.h"
#include "core/bundle/side_files.h"
#include "core/recipe/recipe_comments.h"

#include <filesystem>

namespace ql {
namespace {

/// Returns `folder` where a bundle may be put there.
QString requireUsableFolder(const QString& folder, bool force)
{
    const QFileInfo info(folder);
    if (!info.exists() && !info.isSymLink())
        return folder;
    if (!info.isDir()) {
        throw Error(ErrorKind::OutputExists, folder, Message::tr("The output must be a folder, and this is a file."),
                    Message::tr("Name a new folder."));
    }
    if (!info.isWritable() || !info.isReadable()) {
        throw Error(ErrorKind::CannotWrite, folder, Message::tr("The folder cannot be written to."),
                    Message::tr("Check its permissions, or name another folder."));
    }
    // QDir overlooks names that are not UTF-8.
    if (std::error_code unknown; std::filesystem::is_empty(info.filesystemAbsoluteFilePath(), unknown))
        return folder;
    if (!isBundle(folder)) {
        throw Error(ErrorKind::OutputExists, folder,
                    Message::tr("The folder exists already and is not a bundle, so it is never replaced."),
                    Message::tr("Name a new or empty folder."));
    }
    if (!force) {
        throw Error(ErrorKind::OutputExists, folder, Message::tr("The folder holds an earlier bundle."),
                    Message::tr("Name another folder, or replace the bundle with --force."));
    }
    return folder;
}

} // namespace

BundleWriter::BundleWriter(const QString& folder, bool force, Readers readers)
    : m_folder(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()))
    , m_force(force)
    , m_readers(readers)
    , m_staged(requireUsableFolder(m_folder, force))
{
}

void BundleWriter::refuseToReplace(const QStringList& sources) const
{
    for (const QString& source : sources) {
        if (QFileInfo::exists(source) && liesWithin(source, m_folder)) {
            throw Error(ErrorKind::OutputExists, m_folder,
                        Message::tr("The folder holds %1, which this run reads, so it is never replaced.")
                            .arg(QFileInfo(source).fileName()),
                        Message::tr("Name another folder."));
        }
    }
}

QString BundleWriter::modelPath() const
{
    return m_staged.filePath(bundleModelName);
}

void BundleWriter::copyIn(const QString& source, const QString& name, const Progress& progress)
{
    m_staged.copyIn(source, name, progress);
    if (name != bundleModelName && name != bundleWeightsName)
        m_copies[name.toStdString()] = sha256OfFile(m_staged.filePath(name), progress);
}

void BundleWriter::copyModel(const Model& model, const Progress& progress)
{
    copyIn(model.path, bundleModelName, progress);
    const QFileInfo file(model.path);
    for (const QString& weights : model.externalFiles) {
        // Where the model is a link, its weights may lie beside what it links to.
        const QString name = file.dir().relativeFilePath(weights);
        copyIn(weights, name.startsWith("../"_L1) ? QDir(file.canonicalPath()).relativeFilePath(weights) : name,
               progress);
    }
}

void BundleWriter::copySideFiles(const Recipe& recipe, const Progress& progress)
{
    for (const auto& [name, path] : sideFilesOf(recipe))
        copyIn(path, name, progress);
}

void BundleWriter::copyFilesOf(const Bundle& other, const Progress& progress)
{
    const QDir folder(other.folder);
    for (const QString& name : payloadOf(folder, other.result)) {
        // A comparison's copies are the other model's weights.
        if (other.isComparison() || name == bundleModelName || name == bundleWeightsName || isSideFileName(name))
            copyIn(folder.filePath(name), name, progress);
    }
}

void BundleWriter::giveWayToUsersFiles(Bundle& bundle, const QStringList& replaceable, const Progress& progress)
{
    // Those of the folder that this bundle is copied from do not hold here.
    std::erase_if(bundle.result.notices, [](const Notice& notice) { return notice.kind == kinds::usersFileKept; });
    std::erase_if(bundle.analysis.findings,
                  [](const Finding& finding) { return finding.notice.kind == kinds::usersFileKept; });
    for (const auto& [name, hash] : std::map(m_copies)) {
        const QFileInfo users(QDir(m_folder).filePath(toQString(name)));
        if (bundle.isComparison() || !(users.exists() || users.isSymLink()) || replaceable.contains(toQString(name)))
            continue;
        QFile::remove(m_staged.filePath(toQString(name)));
        m_copies.erase(name);
        if (users.isFile() && sha256OfFile(users.filePath(), progress) == hash)
            continue;
        const Notice notice{kinds::usersFileKept,
                            Message::tr("The bundle's %1 was added or changed by hand, so it stays, and differs from "
                                        "the one beside the source model. Delete it to have that one copied next time.")
                                .arg(name)};
        bundle.result.notices.push_back(notice);
        std::vector<Finding>& findings = bundle.analysis.findings;
        findings.insert(
            std::ranges::find(findings, Severity::Information, [](const Finding& one) { return one.notice.severity; }),
            Finding{notice});
    }
}

BundlePtr BundleWriter::finish(Bundle bundle, const Progress& progress)
{
    progress.throwIfCancelled();
    // Something may have appeared there during the run.
    requireUsableFolder(m_folder, m_force);
    const QDir folder(m_folder);
    const QStringList replaceable =
        isBundle(m_folder) ? replaceableFilesOf(folder, sideFilesOf(bundle.recipe), progress) : QStringList();
    giveWayToUsersFiles(bundle, replaceable, progress);

    bundle.folder = m_folder;
    bundle.result.bundleDir = m_folder;
    bundle.result.quantizedModel.path = folder.filePath(bundleModelName);
    bundle.result.copiedFiles = m_copies;
    const BundleDocuments documents =
        m_readers == Readers::Anyone ? shareableDocuments(bundle, progress) : privateDocuments(bundle);
    progress.throwIfCancelled();
    writeJsonFile(m_staged.filePath(bundleRecipeName),
                  withCommentsOf(folder.filePath(bundleRecipeName), documents.recipe));
    writeJsonFile(m_staged.filePath(bundleAnalysisName), documents.analysis, QJsonDocument::Compact);
    writeJsonFile(m_staged.filePath(bundleResultName), documents.result);

    progress.report(1);
    m_staged.commit(replaceable);
    return std::make_shared<const Bundle>(std::move(bundle));
}

Error BundleWriter::withFinalPath(const Error& error) const
{
    const QString staging = m_staged.filePath({});
    if (!error.file().startsWith(staging))
        return error;
    return {error.kind(), QDir(m_folder).filePath(error.file().sliced(staging.size())), error.cause(), error.remedy()};
}

} // namespace ql
