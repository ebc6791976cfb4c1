#include "core/model/external_data.h"

#include "core/base/paths.h"
#include "core/model/mapped_file.h"
#include "core/model/saturating_arithmetic.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ql {
namespace {

class UnreadableStorage final : public Storage {
public:
    explicit UnreadableStorage(Error error)
        : m_error(std::move(error)) // NOLINT(bugprone-throw-keyword-missing): thrown on the first read
    {
    }
    std::span<const std::byte> bytes() const override { throw Error(m_error); }

private:
    Error m_error;
};

class FileStorage final : public Storage {
public:
    FileStorage(std::shared_ptr<MappedFile> file, const ExternalLocation& location, int alignment)
        : m_file(std::move(file))
        , m_offset(location.offset)
        , m_length(location.length)
        , m_aligned(location.offset % alignment == 0)
    {
    }

    std::span<const std::byte> bytes() const override
    {
        const std::span<const std::byte> mapped = m_file->bytes().subspan(m_offset, m_length);
        if (m_aligned)
            return mapped;
        std::call_once(m_copied, [&] {
            m_alignedCopy.assign(mapped.begin(), mapped.end());
            releasePages();
        });
        return m_alignedCopy;
    }

    void releasePages() const override { m_file->releasePages(m_offset, m_length); }

private:
    std::shared_ptr<MappedFile> m_file;
    std::int64_t m_offset;
    std::int64_t m_length;
    bool m_aligned;
    mutable std::once_flag m_copied;
    mutable std::vector<std::byte> m_alignedCopy;
};

/// Hugging Face's cache keeps the large files of all its repositories as CACHE/blobs/ab/ab…, and marks that folder.
/// Returns CACHE for such a file.
QString cacheOfSharedBlob(const QString& canonicalFile)
{
    static const QRegularExpression pattern(uR"(\A(.*)/blobs/([0-9a-f]{2})/\2[0-9a-f]{62}\z)"_s);
    const QRegularExpressionMatch match = pattern.match(canonicalFile);
    const bool marked =
        match.hasMatch() && QFileInfo::exists(match.captured(1) + "/blobs/.huggingface-shared-blobs"_L1);
    return marked ? match.captured(1) : QString();
}

/// Whether `canonicalFolder` is in a snapshot of Hugging Face's cache, and the file is a blob of that repository or
/// that cache. A folder of blobs that is itself a link does not count, since it could lead anywhere.
bool isBlobOfSnapshot(const QString& canonicalFile, const QString& canonicalFolder)
{
    static const QRegularExpression pattern(uR"(\A((.+)/\w+--[^/]+)/snapshots/[^/]+)"_s);
    const QRegularExpressionMatch snapshot = pattern.match(canonicalFolder);
    return snapshot.hasMatch()
        && (isSpelledWithin(canonicalFile, snapshot.captured(1) + "/blobs"_L1)
            || cacheOfSharedBlob(canonicalFile) == snapshot.captured(2));
}

/// The folder of the model, and those of the links that lead from it to its bytes. The shared blobs beside these
/// belong to other models.
QStringList foldersOfModel(const QString& modelPath)
{
    constexpr qsizetype mostLinks = 40;
    QStringList folders;
    for (QFileInfo file(modelPath); folders.size() < mostLinks;) {
        const QString folder = QFileInfo(file.absolutePath()).canonicalFilePath();
        file.setFile(folder + u'/' + file.fileName());
        if (!folder.isEmpty() && cacheOfSharedBlob(file.filePath()).isEmpty())
            folders << folder;
        if (folder.isEmpty() || !file.isSymbolicLink())
            break;
        file.setFile(file.symLinkTarget());
    }
    return folders;
}

bool leavesFolder(const QString& relative)
{
    const bool hasDrive = relative.size() > 1 && relative[1] == u':';
    return relative.isEmpty() || hasDrive || relative.startsWith(u'/') || relative == ".."_L1
        || relative.startsWith("../"_L1) || relative.contains(QChar::Null);
}

} // namespace

std::shared_ptr<const Storage> unreadableStorage(Error error)
{
    return std::make_shared<UnreadableStorage>(std::move(error));
}

ExternalData::ExternalData(QString modelPath)
    : m_modelPath(std::move(modelPath))
{
}

ExternalData::WeightsFile ExternalData::find(const std::string& location)
{
    const Error outside(
        ErrorKind::InvalidModel, m_modelPath,
        Message::tr("The weights file “%1” lies outside the model's folder, so it is not read.").arg(location),
        Message::tr("Save the model again with its weights in the same folder."));
    const QString relative = QDir::cleanPath(toQString(location).replace(u'\\', u'/'));
    if (m_modelPath.isEmpty() || leavesFolder(relative))
        return {.content = outside};

    const QStringList folders = foldersOfModel(m_modelPath);
    QFileInfo file(QFileInfo(m_modelPath).absolutePath() + u'/' + relative);
    for (const QString& folder : folders) {
        if (const QFileInfo beside(folder + u'/' + relative); !file.exists() && beside.exists())
            file = beside;
    }
    const QString path = file.absoluteFilePath();
    // Only the target counts: a link in the folder may lead anywhere.
    const auto belongsTo = [target = file.canonicalFilePath()](const QString& folder) {
        return isSpelledWithin(target, folder) || isBlobOfSnapshot(target, folder);
    };
    if (file.exists() && std::ranges::none_of(folders, belongsTo))
        return {.content = outside};

    m_paths.append(path);
    if (file.isFile())
        return {path, std::make_shared<MappedFile>(path)};
    return {path, Error(ErrorKind::MissingWeights, path, Message::tr("The weights file “%1” is missing.").arg(relative),
                        Message::tr("Copy it into the model's folder, and open the model again."))};
}

std::shared_ptr<const Storage> ExternalData::refuse(WeightsFile& file, const Error& error)
{
    if (!std::exchange(file.reported, true))
        m_notices.push_back({"missing_weights", Message::tr("%1 %2").arg(error.cause()).arg(error.remedy())});
    return unreadableStorage(error);
}

std::shared_ptr<const Storage> ExternalData::storage(const ExternalLocation& location, DataType type)
{
    auto known = m_files.find(location.file);
    if (known == m_files.end())
        known = m_files.emplace(location.file, find(location.file)).first;
    WeightsFile& file = known->second;
    if (const auto* error = std::get_if<Error>(&file.content))
        return refuse(file, *error);

    const auto& mapped = std::get<std::shared_ptr<MappedFile>>(file.content);
    const std::int64_t end = location.offset < 0 ? largestCount : saturatingSum(location.offset, location.length);
    if (end > mapped->size()) {
        return refuse(file, Error(ErrorKind::MissingWeights, file.path,
                                  Message::tr("The weights file “%1” has %2 bytes, but the model needs at least %3.")
                                      .arg(location.file)
                                      .arg(mapped->size())
                                      .arg(end),
                                  Message::tr("Download or export it again.")));
    }
    return std::make_shared<FileStorage>(mapped, location, std::clamp(bitsPerElement(type) / 8, 1, 8));
}

} // namespace ql
