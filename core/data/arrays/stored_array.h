#pragma once

#include "core/base/progress.h"
#include "core/data/arrays/npy_header.h"

#include <QFile>

#include <mutex>

namespace ql {

/// A NumPy array on disk that is read a part at a time, from any thread.
class StoredArray {
public:
    /// `file` is open; `path` is named in errors, and `name` is the array's in its archive.
    StoredArray(std::unique_ptr<QFile> file, QString path, QString name);

    const QString& name() const { return m_name; }
    DataType type() const { return m_header.type; }
    const Shape& shape() const { return m_header.shape; }

    /// The elements from `first` on, counted in row-major order whatever the file's, as a tensor of `shape`.
    Tensor read(std::int64_t first, const Shape& shape) const;
    Tensor readAll() const { return read(0, shape()); }
    /// Every element of an array of strings, in the file's order. Empty for any other array.
    QStringList readTexts() const;

private:
    void gatherFromFortranOrder(std::int64_t first, std::span<char> into) const;
    [[noreturn]] void refuseUnreadable() const;

    std::unique_ptr<QFile> m_file;
    QString m_path;
    QString m_name;
    NpyHeader m_header;
    const uchar* m_mapped = nullptr;
    mutable std::mutex m_reading;
};
using StoredArrays = std::vector<std::shared_ptr<const StoredArray>>;

/// The one array of an .npy, or all of an .npz, which are unpacked to temporary files.
StoredArrays openStoredArrays(const QString& path, const Progress& progress = {});

} // namespace ql
