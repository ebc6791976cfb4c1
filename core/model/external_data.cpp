#include "core/model/external_data.h"

#include "core/model/mapped_file.h"
#include "core/model/saturating.h"

#include <QDir>
#include <QFileInfo>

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

bool liesIn(const QString& canonicalFile, const QString& folder)
{
    const QString canonical = QFileInfo(folder).canonicalFilePath();
    return !canonical.isEmpty() && canonicalFile.startsWith(canonical.endsWith(u'/') ? canonical : canonical + u'/');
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

    const QFileInfo model(m_modelPath);
    QFileInfo file(model.absolutePath() + u'/' + relative);
    if (const QFileInfo besideTarget(model.canonicalPath() + u'/' + relative); !file.exists() && besideTarget.exists())
        file = besideTarget;
    const QString path = file.absoluteFilePath();
    if (file.exists() && !liesIn(file.canonicalFilePath(), model.absolutePath())
        && !liesIn(file.canonicalFilePath(), model.canonicalPath()))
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
