#pragma once

#include "core/model/tensor.h"

#include <QIODevice>

namespace ql {

struct NpyHeader {
    DataType type = DataType::Undefined;
    Shape shape;
    /// For an array of Unicode strings, the characters in each.
    std::int64_t textLength = 0;
    bool bigEndian = false;
    bool fortranOrder = false;
    qint64 dataOffset = 0;
};

/// Reads from the start of `device`, and checks that all the elements follow, and nothing else. `file` is named in
/// errors. The type is Undefined for strings, dates, records and the like; pickled objects are refused.
NpyHeader readNpyHeader(QIODevice& device, const QString& file);

/// Empty where NumPy has no such type.
QByteArray npyHeaderBytes(DataType type, const Shape& shape);
/// For a type in NumPy's spelling, such as "c8" or "U12".
QByteArray npyHeaderBytes(std::string_view code, const Shape& shape);

} // namespace ql
