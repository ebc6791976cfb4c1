#pragma once

// Protocol Buffers by hand, for the files that our own writer would never make. The numbers are those of onnx.proto.

#include "core/model/tensor.h"

#include <QFile>

namespace ql::test::wire {

inline QByteArray varint(std::uint64_t value)
{
    QByteArray bytes;
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>(value | 0x80);
    return bytes + static_cast<char>(value);
}

inline QByteArray number(std::uint64_t field, std::int64_t value)
{
    return varint(field << 3) + varint(static_cast<std::uint64_t>(value));
}

inline QByteArray block(std::uint64_t field, const QByteArray& content)
{
    return varint(field << 3 | 2) + varint(content.size()) + content;
}

/// A TensorProto called "w", without its values.
inline QByteArray tensor(DataType type, const Shape& shape)
{
    QByteArray bytes = block(8, "w") + number(2, static_cast<int>(type));
    for (const std::int64_t size : shape)
        bytes += number(1, size);
    return bytes;
}

inline QByteArray external(const QByteArray& location, std::int64_t offset = 0)
{
    return number(14, 1) + block(13, block(1, "location") + block(2, location))
         + block(13, block(1, "offset") + block(2, QByteArray::number(offset)));
}

inline QByteArray model(const QByteArray& graph, int irVersion = 8)
{
    return number(1, irVersion) + block(7, graph) + block(8, number(2, 13));
}

/// y = Identity(w), where `weight` is the field of the graph that holds w.
inline QByteArray identityGraph(const QByteArray& weight)
{
    return block(1, block(1, "w") + block(2, "y") + block(4, "Identity")) + block(2, "g") + weight
         + block(12, block(1, "y"));
}

inline QByteArray modelHolding(const QByteArray& tensor)
{
    return model(identityGraph(block(5, tensor)));
}

inline QByteArray floats(const std::vector<float>& values)
{
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(float))};
}

inline QString save(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write a test file");
    return path;
}

} // namespace ql::test::wire
