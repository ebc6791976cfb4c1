#include "core/data/arrays/npy_writer.h"

#include "core/base/output_file.h"
#include "core/data/arrays/npy_header.h"

#include <algorithm>

namespace ql {
namespace {

Tensor npyChunk(const Tensor& tensor, std::int64_t first, std::int64_t count, DataType type)
{
    // Floats may be computed as they are read, and then have no bytes to share.
    if (tensor.type() == type && type != DataType::Float)
        return tensor.reshaped({tensor.size()}).rows(first, count);
    std::vector<float> values(count);
    tensor.readFloats(first, values);
    return Tensor::from({count}, std::move(values)).castTo(type);
}

} // namespace

DataType typeForNumpy(DataType type)
{
    if (!npyHeaderBytes(type, {}).isEmpty())
        return type;
    if (isInteger(type))
        return DataType::Int8;
    return isFloating(type) ? DataType::Float : DataType::Undefined;
}

void saveNpy(const Tensor& tensor, const QString& path, const Progress& progress)
{
    const DataType type = typeForNumpy(tensor.type());
    if (type == DataType::Undefined) {
        throw Error(ErrorKind::Unsupported, path,
                    Message::tr("Values of type %1 cannot be saved as .npy.").arg(typeName(tensor.type())));
    }
    OutputFile file(path);
    file.write(npyHeaderBytes(type, tensor.shape()));
    constexpr std::int64_t chunkSize = 1 << 20;
    for (std::int64_t first = 0; first < tensor.size(); first += chunkSize) {
        progress.report(static_cast<double>(first) / static_cast<double>(tensor.size()));
        const Tensor chunk = npyChunk(tensor, first, std::min(chunkSize, tensor.size() - first), type);
        file.write({chunk.bytes().data(), chunk.byteSize()});
    }
    file.commit();
}

} // namespace ql
