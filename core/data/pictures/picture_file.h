#pragma once

#include "core/base/message.h"

#include <QFile>
#include <QImage>

#include <filesystem>
#include <optional>

class QImageReader;

namespace ql {

/// By its suffix, in any case.
bool isPictureFile(const QString& path);

/// An open picture file. Everything throws Error where the picture is unreadable, broken or too large.
class PictureFile {
public:
    /// Takes the path as the system has it, since a QString cannot hold a name that is not UTF-8.
    explicit PictureFile(const std::filesystem::path& path);

    QByteArrayView bytes() const { return m_bytes; }
    /// Upright, as its EXIF data says.
    QImage decode() const;
    /// The upright size, where the format lets the picture be checked without decoding it.
    std::optional<QSize> checkCheaply() const;

private:
    QSize checkedSize(QImageReader& reader) const;
    [[noreturn]] void refuse(const Message& cause) const;
    [[noreturn]] void refuseUndecoded(const Message& otherwise) const;

    QString m_path;
    QFile m_file;
    QByteArrayView m_bytes;
};

} // namespace ql
