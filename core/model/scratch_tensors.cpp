#include "core/model/scratch_tensors.h"

#include "core/base/output_file.h"
#include "core/base/scratch_folder.h"
#include "core/model/mapped_file.h"

#include <QScopeGuard>

namespace ql {
namespace {

class ScratchStorage final : public Storage {
public:
    ScratchStorage(std::shared_ptr<const ScratchFolder> folder, const QString& path)
        : m_folder(std::move(folder))
        , m_removal([path] { QFile::remove(path); })
        , m_file(path)
    {
    }

    std::span<const std::byte> bytes() const override { return m_file.bytes(); }
    void releasePages() const override { m_file.releasePages(0, m_file.size()); }

private:
    std::shared_ptr<const ScratchFolder> m_folder;
    QScopeGuard<std::function<void()>> m_removal;
    mutable MappedFile m_file;
};

} // namespace

ScratchTensors::ScratchTensors()
    : m_folder(std::make_shared<const ScratchFolder>())
{
}

Tensor ScratchTensors::keep(const Tensor& tensor)
{
    QFile file(m_folder->filePath(QString::number(m_count++)));
    const auto* bytes = reinterpret_cast<const char*>(tensor.bytes().data());
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        || file.write(bytes, tensor.byteSize()) != tensor.byteSize())
        throw writeFailure(file.fileName(), file.errorString());
    file.close();
    return {tensor.type(), tensor.shape(), std::make_shared<const ScratchStorage>(m_folder, file.fileName())};
}

} // namespace ql
