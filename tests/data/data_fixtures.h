#pragma once

#include "core/base/error.h"
#include "core/data/arrays/npy_header.h"
#include "core/data/samples.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

namespace ql::test {

struct DeclaredInput {
    std::string name;
    /// -1 is open.
    Shape shape;
    DataType type = DataType::Float;
};

/// Data is fitted to declarations alone, so the model needs no nodes.
inline Model modelTaking(const std::vector<DeclaredInput>& inputs, int classes = 3)
{
    const auto declare = [](const DeclaredInput& value) {
        std::vector<Dimension> dimensions;
        for (const std::int64_t size : value.shape)
            dimensions.push_back({size});
        return ValueType{value.type, dimensions};
    };
    Model model;
    for (const DeclaredInput& input : inputs) {
        model.graph.inputs.push_back(input.name);
        model.graph.types[input.name] = declare(input);
    }
    model.graph.outputs = {"scores"};
    model.graph.types["scores"] = declare({"scores", {-1, classes}});
    return model;
}

/// A temporary folder whose name is as awkward as users' are.
class DataFolder {
public:
    QString path(const QString& name = {}) const { return m_root.filePath(u"données 한국어 日本語/"_s + name); }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(prepared(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path(name) : QString();
    }

    QString writePicture(const QString& name, QRgb colour = qRgb(10, 20, 30)) const
    {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(colour);
        return picture.save(prepared(name)) ? path(name) : QString();
    }

    /// The path, with its folders made.
    QString prepared(const QString& name) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        return path(name);
    }

private:
    QTemporaryDir m_root;
};

inline QImage busyPattern(int width, int height)
{
    QImage picture(width, height, QImage::Format_RGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            picture.setPixel(x, y, qRgb(x * x * 7 + y * 13, x * y * 5 + x * 31, (x + y * y) % 256 * 29));
    }
    return picture;
}

inline DataOptions forAllInputs(const Preprocessing& preprocessing)
{
    return {.preprocessing = {{"", preprocessing}}};
}

inline QByteArray npyBytes(const Tensor& tensor)
{
    return npyHeaderBytes(tensor.type(), tensor.shape())
         + QByteArray(reinterpret_cast<const char*>(tensor.bytes().data()), tensor.byteSize());
}

inline bool hasNotice(const SamplesPtr& samples, std::string_view kind)
{
    const Notices notices = samples->notices();
    return std::ranges::find(notices, kind, &Notice::kind) != notices.end();
}

/// The English text of the notices of that kind.
inline QString noticeText(const Notices& notices, std::string_view kind)
{
    QString text;
    for (const Notice& notice : notices)
        text += notice.kind == kind ? notice.message.english() : QString();
    return text;
}

/// The text of the Error that `work` throws; empty where it throws none.
inline QString refusalOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.text();
    }
    return {};
}

inline Tensor firstInput(const SamplesPtr& samples, size_t feed = 0)
{
    return samples->feed(feed).inputs.front().second;
}

} // namespace ql::test
