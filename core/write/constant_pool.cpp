#include "core/write/constant_pool.h"

#include "core/write/transposition.h"

#include <QHashFunctions>

#include <algorithm>
#include <cstring>

namespace ql {
namespace {

/// The first bytes tell weights apart, so a large one is read only when it has a twin.
size_t contentHash(const Tensor& tensor)
{
    const std::span<const std::byte> bytes = tensor.bytes();
    return qHashBits(bytes.data(), std::min<size_t>(bytes.size(), 1024), bytes.size());
}

bool sameContent(const Tensor& one, const Tensor& other)
{
    if (one.type() != other.type() || one.shape() != other.shape())
        return false;
    const std::span<const std::byte> bytes = one.bytes();
    return bytes.empty() || bytes.data() == other.bytes().data()
        || std::memcmp(bytes.data(), other.bytes().data(), bytes.size()) == 0;
}

bool isByteMatrix(const Tensor& tensor)
{
    return tensor.rank() == 2 && bitsPerElement(tensor.type()) == 8;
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
        m_matrices.emplace(tensor.shape(), &entry);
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
    if (!isByteMatrix(matrix))
        return {};
    for (auto [at, end] = m_matrices.equal_range({matrix.shape()[1], matrix.shape()[0]}); at != end; ++at) {
        if (isTransposeOf(matrix, at->second->second))
            return at->second->first;
    }
    return {};
}

void ConstantPool::moveInto(Graph& graph)
{
    m_matrices.clear();
    for (auto& [hash, entry] : m_byContent)
        graph.initializers.insert(std::move(entry));
    for (auto& [owner, entry] : m_byOwner)
        graph.initializers.insert(std::move(entry));
    m_byContent.clear();
    m_byOwner.clear();
}

} // namespace ql
