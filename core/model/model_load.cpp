#include "core/model/file_check.h"
#include "core/model/model_io.h"
#include "core/model/model_limits.h"
#include "core/model/proto.h"
#include "core/model/shapes.h"

#include <QFile>
#include <QFileInfo>

#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <onnx/common/version.h>
#include <onnx/defs/parser.h>

namespace ql {
namespace {

/// Feeds the parser in blocks, so that the file is never in memory beside its parsed weights.
class BlockReader final : public google::protobuf::io::CopyingInputStream {
public:
    BlockReader(QFile& file, Progress progress)
        : m_file(file)
        , m_progress(std::move(progress))
    {
    }

    int Read(void* buffer, int size) override
    {
        try {
            m_progress.report(static_cast<double>(m_file.pos()) / static_cast<double>(std::max(m_file.size(), 1LL)));
        } catch (const Cancelled&) {
            // The parser is not written for exceptions.
            return -1;
        }
        return static_cast<int>(m_file.read(static_cast<char*>(buffer), size));
    }

private:
    QFile& m_file;
    Progress m_progress;
};

bool parseFile(QFile& file, google::protobuf::MessageLite& message, const Progress& progress)
{
    BlockReader reader(file, progress);
    google::protobuf::io::CopyingInputStreamAdaptor stream(&reader, 1 << 18);
    const bool parsed = message.ParseFromZeroCopyStream(&stream);
    progress.throwIfCancelled();
    return parsed && file.error() == QFile::NoError;
}

void openForReading(QFile& file)
{
    const QFileInfo info(file.fileName());
    if (!info.exists()) {
        throw Error(ErrorKind::CannotRead, file.fileName(), Message::tr("There is no such file."),
                    Message::tr("Check the path."));
    }
    if (!info.isFile()) {
        throw Error(ErrorKind::NotAModel, file.fileName(), Message::tr("This is a folder or a device, not a file."),
                    Message::tr("Choose the file itself."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(ErrorKind::CannotRead, file.fileName(),
                    Message::tr("The file cannot be read: %1.").arg(file.errorString()),
                    Message::tr("Check that you have permission to read it."));
    }
}

} // namespace

Model loadModelStructure(const QString& path, const Progress& progress)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QFile file(absolute);
    openForReading(file);
    requireModelOutline(file);
    onnx::ModelProto proto;
    if (!parseFile(file, proto, progress))
        throw damagedModelError(absolute);
    if (proto.graph().node_size() == 0 && proto.graph().output_size() == 0) {
        throw Error(ErrorKind::NotAModel, absolute, Message::tr("The file holds no graph."),
                    Message::tr("Download or export it again."));
    }
    // The opsets are stored after the graph, so a download can stop exactly before them.
    if (proto.opset_import_size() == 0 && proto.ir_version() >= 3)
        throw damagedModelError(absolute);

    ExternalData external(absolute);
    Model model = readModel(proto, absolute, &external);
    if (model.opsets.empty())
        model.opsets[""] = 1;
    model.externalFiles = external.files();
    model.notices.insert(model.notices.begin(), external.notices().begin(), external.notices().end());
    return model;
}

Model loadModel(const QString& path, const Progress& progress)
{
    Model model = loadModelStructure(path, progress.part(0, 0.8));
    inferShapes(model, {}, progress);
    progress.report(1);
    return model;
}

void requireWeights(const Model& model)
{
    forEachTensor(model, [](const Tensor& tensor) { std::ignore = tensor.bytes(); });
}

Model parseModelText(std::string_view text)
{
    const std::string terminated(text);
    onnx::ModelProto proto;
    if (const auto status = onnx::OnnxParser::Parse(proto, terminated.c_str()); !status.IsOK())
        throw Error(ErrorKind::InvalidModel, {}, Message::literal(toQString(status.ErrorMessage())));
    Model model = readModel(proto, {}, nullptr);
    inferShapes(model);
    return model;
}

std::pair<std::string, Tensor> loadTensorFile(const QString& path)
{
    QFile file(path);
    openForReading(file);
    onnx::TensorProto proto;
    if (file.size() > maxModelFileBytes || !parseFile(file, proto, {}) || proto.data_type() == 0) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("This file does not hold an ONNX tensor."),
                    Message::tr("Save the sample again, as a TensorProto or as a .npy file."));
    }
    ExternalData external(path);
    Tensor tensor = readTensor(proto, path, &external);
    std::ignore = tensor.bytes();
    return {proto.name(), std::move(tensor)};
}

std::int64_t sizeOnDisk(const Model& model)
{
    std::int64_t size = QFileInfo(model.path).size();
    for (const QString& file : model.externalFiles)
        size += QFileInfo(file).size();
    return size;
}

QString onnxLibraryVersion()
{
    return QString::fromLatin1(onnx::LAST_RELEASE_VERSION);
}

} // namespace ql
