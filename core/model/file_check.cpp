#include "core/model/file_check.h"

#include "core/model/model_limits.h"

#include <QFile>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/wire_format_lite.h>

#include <algorithm>
#include <optional>

namespace ql {
namespace {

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
class OutlineWalker final : private google::protobuf::io::CopyingInputStream {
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

    int Read(void* buffer, int size) override
    {
        return static_cast<int>(m_file.read(static_cast<char*>(buffer), size));
    }
    /// Seeks, so that the weights are not read.
    int Skip(int count) override { return static_cast<int>(std::max<qint64>(m_file.skip(count), 0)); }

    QFile& m_file;
    google::protobuf::io::CopyingInputStreamAdaptor m_blocks{this};
    google::protobuf::io::CodedInputStream m_input{&m_blocks};
    std::int64_t m_nodes = 0;
    std::int64_t m_expectedSize = 0;
    bool m_sawGraph = false;
};

} // namespace

Error damagedModelError(const QString& path)
{
    return {ErrorKind::InvalidModel, path, Message::tr("The model file is damaged or incomplete."),
            Message::tr("Download or export it again.")};
}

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

} // namespace ql
