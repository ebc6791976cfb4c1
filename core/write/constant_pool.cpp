#include "core/write/constant_pool.h"

#include "core/weights/same_values.h"
#include "core/weights/transposition.h"

#include <QHashFunctions>

namespace ql {
namespace {

size_t contentHash(const Tensor& tensor)
{
    const std::span<const std::byte> bytes = tensor.bytes();
    return qHashBits(bytes.data(), bytes.size(), qHashRange(tensor.shape().begin(), tensor.shape().end()));
}

/// Of `count` bytes that lie `stride` apart.
size_t lineHash(const Tensor& matrix, std::int64_t count, std::int64_t stride)
{
    std::string line;
    for (std::int64_t at = 0; at < count; ++at)
        line += static_cast<char>(matrix.bytes()[at * stride]);
    return std::hash<std::string>()(line);
}

bool isByteMatrix(const Tensor& tensor)
{
    return tensor.rank() == 2 && tensor.size() > 0 && bitsPerElement(tensor.type()) == 8;
}

} // namespace

ConstantPool::ConstantPool(NameMaker& names)
    : m_names(&names)
{
}

std::string ConstantPool::add(const Tensor& tensor, const std::string& wanted)
{
    if (std::string name = find(tensor); !name.empty())
        return name;
    const Entry& entry = m_byContent.emplace(contentHash(tensor), Entry{m_names->make(wanted), tensor})->second;
    if (isByteMatrix(tensor))
        m_firstRows.insert(lineHash(tensor, tensor.shape()[1], 1));
    return entry.first;
}

std::string ConstantPool::addFor(const std::string& owner, const Tensor& tensor, const std::string& wanted)
{
    for (auto [at, end] = m_byOwner.equal_range(owner); at != end; ++at) {
        if (sameContent(at->second.second, tensor))
            return at->second.first;
    }
    return m_byOwner.emplace(owner, Entry{m_names->make(wanted), tensor})->second.first;
}

std::string ConstantPool::find(const Tensor& tensor) const
{
    for (auto [at, end] = m_byContent.equal_range(contentHash(tensor)); at != end; ++at) {
        if (sameContent(at->second.second, tensor))
            return at->second.first;
    }
    return {};
}

std::string ConstantPool::findTransposed(const Tensor& matrix) const
{
    if (!isByteMatrix(matrix) || !m_firstRows.contains(lineHash(matrix, matrix.shape()[0], matrix.shape()[1])))
        return {};
    return find(transposedBytes(matrix));
}

void ConstantPool::moveInto(Graph& graph)
{
    m_firstRows.clear();
    for (auto& [hash, entry] : m_byContent)
        graph.initializers.insert(std::move(entry));
    for (auto& [owner, entry] : m_byOwner)
        graph.initializers.insert(std::move(entry));
    m_byContent.clear();
    m_byOwner.clear();
}

} // namespace ql
