#include "core/data/arrays/npz_writer.h"

#include "core/base/output_file.h"
#include "core/base/scratch_folder.h"
#include "core/data/arrays/npy_header.h"
#include "core/data/arrays/npy_writer.h"

#include <zip.h>

#include <array>

namespace ql {
namespace {

/// The archive's comment, which ends the file.
constexpr std::string_view ownNpzComment = "Written by QuantLens";

struct NpzEntry {
    QByteArray header;
    Tensor body;
};

NpzEntry npzEntryOfStrings(const Tensor& tensor)
{
    std::vector<std::u32string> texts;
    size_t width = 1;
    for (const std::string& text : tensor.strings())
        width = std::max(width, texts.emplace_back(toQString(text).toStdU32String()).size());
    std::vector<std::uint32_t> letters(texts.size() * width);
    for (size_t at = 0; at < texts.size(); ++at)
        std::ranges::copy(texts[at], &letters[at * width]);
    const Shape flat{std::ssize(letters)};
    return {npyHeaderBytes("U" + std::to_string(width), tensor.shape()), Tensor::from(flat, std::move(letters))};
}

NpzEntry npzEntryOf(const Tensor& tensor, const QString& path)
{
    if (tensor.type() == DataType::String)
        return npzEntryOfStrings(tensor);
    if (tensor.type() == DataType::Complex64 || tensor.type() == DataType::Complex128)
        return {npyHeaderBytes(tensor.type() == DataType::Complex64 ? "c8" : "c16", tensor.shape()), tensor};
    const DataType type = typeForNumpy(tensor.type());
    if (type == DataType::Undefined) {
        throw Error(ErrorKind::Unsupported, path,
                    Message::tr("Values of type %1 cannot be saved as .npy.").arg(typeName(tensor.type())));
    }
    return {npyHeaderBytes(type, tensor.shape()), tensor.castTo(type)};
}

/// The archive reads `entry` when it is closed.
bool addNpzEntry(zip_t* archive, const std::string& name, NpzEntry& entry)
{
    const std::span<const std::byte> body = entry.body.bytes();
    const std::array<zip_buffer_fragment_t, 2> parts{
        {{reinterpret_cast<zip_uint8_t*>(entry.header.data()), static_cast<zip_uint64_t>(entry.header.size())},
         {reinterpret_cast<zip_uint8_t*>(const_cast<std::byte*>(body.data())), body.size()}}};
    zip_source_t* source = zip_source_buffer_fragment(archive, parts.data(), body.empty() ? 1 : 2, 0);
    const zip_int64_t index =
        zip_file_add(archive, (toQString(name).toUtf8() + ".npy").constData(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0)
        zip_source_free(source);
    return index >= 0 && zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0;
}

/// `path` is named in errors.
void packNpz(const NamedTensors& arrays, const QString& packed, const QString& path)
{
    std::vector<NpzEntry> entries;
    for (const auto& [name, tensor] : arrays)
        entries.push_back(npzEntryOf(tensor, path));
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(qUtf8Printable(packed), ZIP_CREATE, nullptr),
                                                           zip_discard);
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw writeFailure(path, archive ? QString::fromUtf8(zip_strerror(archive.get())) : qt_error_string());
    };
    require(archive != nullptr);
    for (size_t at = 0; at < entries.size(); ++at)
        require(addNpzEntry(archive.get(), arrays[at].first, entries[at]));
    require(zip_set_archive_comment(archive.get(), ownNpzComment.data(), ownNpzComment.size()) == 0);
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();
}

} // namespace

void saveNpz(const NamedTensors& arrays, const QString& path, const Progress& progress)
{
    OutputFile file(path);
    const ScratchFolder scratch;
    QFile packed(scratch.filePath(u"arrays.npz"_s));
    packNpz(arrays, packed.fileName(), path);
    if (!packed.open(QIODevice::ReadOnly))
        throw writeFailure(path, packed.errorString());
    constexpr qint64 chunkSize = 4 << 20;
    while (file.position() < packed.size()) {
        progress.report(static_cast<double>(file.position()) / static_cast<double>(packed.size()));
        const QByteArray chunk = packed.read(chunkSize);
        if (chunk.isEmpty())
            throw writeFailure(path, packed.errorString());
        file.write(chunk);
    }
    file.commit();
}

bool isOwnNpz(const QString& path)
{
    QFile file(path);
    const qint64 start = file.size() - std::ssize(ownNpzComment);
    return start > 0 && file.open(QIODevice::ReadOnly) && file.seek(start)
        && file.readAll().toStdString() == ownNpzComment;
}

} // namespace ql
