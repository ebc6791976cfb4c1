#include "core/model/file_check.h"

#include "core/model/model_limits.h"

#include <QFile>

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
class OutlineWalker {
public:
    enum class Part : std::uint8_t { Model, Function, Graph, Node, Attribute };

    explicit OutlineWalker(QFile& file)
        : m_file(file)
        , m_size(file.size())
    {
    }

    /// False where the bytes are not a message that ends at `end`.
    bool walk(Part part, std::int64_t end, int depth)
    {
        while (m_file.pos() < end) {
            const std::optional<std::uint64_t> tag = varint();
            const std::optional<std::uint64_t> length = tag ? payloadLength(*tag % 8) : std::nullopt;
            if (!length || *tag < 8 || *length > maxModelFileBytes)
                return false;
            const std::int64_t fieldEnd = m_file.pos() + static_cast<std::int64_t>(*length);
            const std::optional<Part> inner = *tag % 8 == 2 ? innerPart(part, *tag / 8) : std::nullopt;
            if (fieldEnd > end) {
                m_expectedSize = part == Part::Model && inner ? fieldEnd : 0;
                return false;
            }
            if (!(inner ? enter(*inner, fieldEnd, depth) : skipTo(fieldEnd)))
                return false;
        }
        return true;
    }

    bool walkFile() { return walk(Part::Model, m_size, -1); }
    bool sawGraph() const { return m_sawGraph; }
    /// Above 0 where the file ends in the middle of its graph.
    std::int64_t expectedSize() const { return m_expectedSize; }

private:
    static std::optional<Part> innerPart(Part part, std::uint64_t field)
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

    /// Seeking costs a system call, which short fields are not worth.
    bool skipTo(std::int64_t position)
    {
        const std::int64_t distance = position - m_file.pos();
        return distance > 4096 ? m_file.seek(position) : m_file.skip(distance) == distance;
    }

    std::optional<std::uint64_t> payloadLength(std::uint64_t wireType)
    {
        switch (wireType) {
        case 0:
            return varint() ? std::optional<std::uint64_t>(0) : std::nullopt;
        case 1:
            return 8;
        case 2:
            return varint();
        case 5:
            return 4;
        default:
            return std::nullopt;
        }
    }

    std::optional<std::uint64_t> varint()
    {
        std::uint64_t value = 0;
        char byte = 0;
        for (int shift = 0; shift < 64 && m_file.getChar(&byte); shift += 7) {
            value |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
            if ((byte & 0x80) == 0)
                return value;
        }
        return std::nullopt;
    }

    QFile& m_file;
    std::int64_t m_size;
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
