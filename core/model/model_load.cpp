#include "core/base/error.h"
#include "core/model/model_io.h"
#include "core/model/model_limits.h"
#include "core/model/node_names.h"
#include "core/model/proto.h"
#include "core/model/shapes.h"

#include <QFile>
#include <QFileInfo>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/wire_format_lite.h>
#include <onnx/common/version.h>
#include <onnx/defs/parser.h>

#include <algorithm>
#include <optional>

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

    /// Seeks, so that a walk over the outline does not read the weights.
    int Skip(int count) override { return static_cast<int>(std::max<qint64>(m_file.skip(count), 0)); }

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

/// Throws where the first bytes are those of a file that people mistake for a model.
void refuseKnownImpostors(const QByteArray& head, const QString& path)
{
    const auto refuse = [&](const Message& cause, const Message& remedy) {
        throw Error(ErrorKind::NotAModel, path, cause, remedy);
    };
    const Message exportIt = Message::tr("Export the model to ONNX first.");
    const QByteArray text = (head.startsWith("\xef\xbb\xbf") ? head.mid(3) : head).trimmed();
    if (head.isEmpty())
        refuse(Message::tr("The file is empty."), Message::tr("Download or export it again."));
    // A model begins with its IR version, and the bytes after that may spell anything.
    if (head.startsWith('\x08') && head.mid(8, 2) != "{\"")
        return;
    if (text.startsWith("version https://git-lfs")) {
        refuse(Message::tr("This is a Git LFS pointer, not the model itself."),
               Message::tr("Run “git lfs pull” in its repository, or download the file directly."));
    }
    if (head.startsWith("PK") && head.contains("data.pkl"))
        refuse(Message::tr("This is a PyTorch checkpoint, not an ONNX model."), exportIt);
    if (head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06"))
        refuse(Message::tr("This is a zip archive, not a model."), Message::tr("Unpack it and open the .onnx file."));
    if (head.startsWith("\x1f\x8b"))
        refuse(Message::tr("This is a gzip archive, not a model."), Message::tr("Unpack it and open the .onnx file."));
    if (text.startsWith('<') && text.toLower().contains("html")) {
        refuse(Message::tr("This is a web page, not a model."),
               Message::tr("Download the file again through its raw or download link."));
    }
    const std::initializer_list<std::pair<bool, QString>> formats = {
        {head.mid(4, 4) == "TFL3", u"TensorFlow Lite"_s},
        {head.mid(4, 4) == "ORTM", u"ORT"_s},
        {head.startsWith("GGUF"), u"GGUF"_s},
        {head.startsWith("\x89HDF"), u"HDF5"_s},
        {head.mid(6, 4) == QByteArray("\0\0{\"", 4), u"safetensors"_s}};
    for (const auto& [matches, format] : formats) {
        if (matches)
            refuse(Message::tr("This file is in the %1 format, not ONNX.").arg(format), exportIt);
    }
}

/// Follows the Protocol Buffers fields that lead to nodes, and skips all others.
class OutlineWalker {
public:
    enum class Part : std::uint8_t { Model, Function, Graph, Node, Attribute };

    explicit OutlineWalker(QFile& file)
        : m_file(file)
    {
    }

    /// False where the bytes are not a message that ends at `end`.
    bool walk(Part part, std::int64_t end, int depth)
    {
        using Wire = google::protobuf::internal::WireFormatLite;
        while (m_input.CurrentPosition() < end) {
            const std::uint32_t tag = m_input.ReadTag();
            const Wire::WireType type = Wire::GetTagWireType(tag);
            const std::optional<Part> inner = innerPart(part, Wire::GetTagFieldNumber(tag));
            if (!inner || type != Wire::WIRETYPE_LENGTH_DELIMITED) {
                // ONNX has no groups.
                if (type == Wire::WIRETYPE_START_GROUP || !Wire::SkipField(&m_input, tag))
                    return false;
                continue;
            }
            int length = 0;
            if (!m_input.ReadVarintSizeAsInt(&length))
                return false;
            const std::int64_t fieldEnd = std::int64_t{m_input.CurrentPosition()} + length;
            if (fieldEnd > end && part == Part::Model)
                m_expectedSize = fieldEnd;
            if (fieldEnd > end || !enter(*inner, fieldEnd, depth))
                return false;
        }
        return m_input.CurrentPosition() == end;
    }

    bool walkFile() { return walk(Part::Model, m_file.size(), -1); }
    bool sawGraph() const { return m_sawGraph; }
    /// Above 0 where the file ends in the middle of its graph.
    std::int64_t expectedSize() const { return m_expectedSize; }

private:
    static std::optional<Part> innerPart(Part part, int field)
    {
        if ((part == Part::Model && field == 7) || (part == Part::Attribute && (field == 6 || field == 11)))
            return Part::Graph;
        if (part == Part::Model && field == 25)
            return Part::Function;
        if ((part == Part::Graph && field == 1) || (part == Part::Function && field == 7))
            return Part::Node;
        if (part == Part::Node && field == 5)
            return Part::Attribute;
        return std::nullopt;
    }

    bool enter(Part part, std::int64_t end, int depth)
    {
        const Message split = Message::tr("Export it in smaller parts.");
        if (part == Part::Node && ++m_nodes > maxModelNodes) {
            throw Error(ErrorKind::LimitExceeded, m_file.fileName(),
                        Message::tr("The model has more than %1 nodes, which is the limit.").arg(maxModelNodes), split);
        }
        if ((part == Part::Graph || part == Part::Function) && ++depth > maxGraphNesting) {
            throw Error(ErrorKind::LimitExceeded, m_file.fileName(),
                        Message::tr("The model's graphs are nested more than %1 deep, which is the limit.")
                            .arg(maxGraphNesting),
                        split);
        }
        m_sawGraph = m_sawGraph || part == Part::Graph;
        return walk(part, end, depth);
    }

    QFile& m_file;
    BlockReader m_reader{m_file, {}};
    google::protobuf::io::CopyingInputStreamAdaptor m_blocks{&m_reader};
    google::protobuf::io::CodedInputStream m_input{&m_blocks};
    std::int64_t m_nodes = 0;
    std::int64_t m_expectedSize = 0;
    bool m_sawGraph = false;
};

/// For a file that begins like a model and then makes no sense.
Error damagedModelError(const QString& path)
{
    return {ErrorKind::InvalidModel, path, Message::tr("The model file is damaged or incomplete."),
            Message::tr("Download or export it again.")};
}

/// Walks an open file's outline without parsing it, and leaves it at its start. Throws Error where it is another
/// kind of file, is cut short, or passes the limits on size, nodes or nesting.
void requireModelOutline(QFile& file)
{
    const QString path = file.fileName();
    const QByteArray head = file.peek(512);
    refuseKnownImpostors(head, path);
    if (file.size() > maxModelFileBytes) {
        throw Error(ErrorKind::LimitExceeded, path, Message::tr("An ONNX file cannot be larger than 2 GiB."),
                    Message::tr("Export the model with external weights, and open its small .onnx file."));
    }

    OutlineWalker walker(file);
    const bool whole = walker.walkFile();
    if (whole && walker.sawGraph() && file.seek(0))
        return;
    if (head.startsWith('\x08') && walker.expectedSize() > 0) {
        throw Error(ErrorKind::InvalidModel, path,
                    Message::tr("The file is cut short: it has %1 of at least %2 bytes.")
                        .arg(file.size())
                        .arg(walker.expectedSize()),
                    Message::tr("Download or export it again."));
    }
    if (head.startsWith('\x08') && !whole)
        throw damagedModelError(path);
    throw Error(ErrorKind::NotAModel, path, Message::tr("This is not an ONNX model."),
                Message::tr("Choose an .onnx file, or export the model to ONNX first."));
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
    chooseShortNames(model);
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
    chooseShortNames(model);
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
