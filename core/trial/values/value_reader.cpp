#include "core/trial/values/value_reader.h"

#include "core/data/filler.h"

#include <algorithm>
#include <ranges>

namespace ql {

ValueReader::ValueReader(std::shared_ptr<const Model> model, Feed feed, int row, RuntimeOptions runtime,
                         const Progress& progress, std::int64_t memoryBytes)
    : m_model(std::move(model))
    , m_feed(std::move(feed))
    , m_row(row)
    , m_runtime(std::move(runtime))
    , m_memoryBytes(memoryBytes)
    , m_index(m_model->graph)
    , m_marks(AxisFollower(*m_model).marksIn(m_feed))
    , m_estimatedBytes(estimateValueBytes(*m_model, m_feed, progress))
    , m_known(fedValues(*m_model, m_feed))
{
}

Tensor ValueReader::read(const std::string& name, const Progress& progress)
{
    if (const Tensor* stored = m_index.constant(name))
        return *stored;
    if (!m_index.typeOf(name).compound.empty())
        return {};
    const auto use = [this](const std::string& used) {
        if (holds(used) && m_index.producer(used))
            m_lastUses[used] = ++m_clock;
    };
    if (!holds(name)) {
        if (!m_index.producer(name)) {
            throw Error(ErrorKind::Usage, m_model->path,
                        Message::tr("The main graph has no value named “%1”.").arg(name));
        }
        const Model part = partBetween(*m_model, m_known, {name});
        const std::vector<std::string> kept = worthKeeping(part);
        m_known.merge(runPart(part, m_known, kept, m_runtime, progress));
        std::ranges::for_each(std::views::reverse(kept), use);
        std::ranges::for_each(part.graph.inputs, use);
    }
    use(name);
    Tensor value = valueIn(m_known, name);
    forgetOldest();
    return value;
}

Tensor ValueReader::samplesPart(const std::string& name, const Tensor& whole) const
{
    return partOfSample(whole, valueIn(*m_marks, name), m_feed, m_row);
}

/// First those from which the rest of the model goes on, and then the latest.
std::vector<std::string> ValueReader::worthKeeping(const Model& part) const
{
    std::unordered_set<NodeId> running;
    std::vector<std::string> names;
    for (const Node& node : std::views::reverse(part.graph.nodes)) {
        running.insert(node.id);
        std::ranges::copy_if(node.outputs, std::back_inserter(names), [this](const std::string& name) {
            return m_index.producer(name) && !m_index.isConstant(name) && m_index.typeOf(name).compound.empty();
        });
    }
    std::ranges::stable_partition(names, [&](const std::string& name) {
        return std::ranges::any_of(m_index.readers(name),
                                   [&](const Node* node) { return !running.contains(node->id); });
    });
    std::int64_t bytes = 0;
    const auto overflows = [&](const std::string& name) {
        bytes += valueIn(m_estimatedBytes, name);
        return bytes > m_memoryBytes / 2;
    };
    names.erase(std::ranges::find_if(names, overflows), names.end());
    return names;
}

void ValueReader::forgetOldest()
{
    std::vector<std::pair<std::string, std::uint64_t>> uses(m_lastUses.begin(), m_lastUses.end());
    std::ranges::sort(uses, std::greater(), [](const auto& use) { return use.second; });
    std::int64_t bytes = 0;
    for (const auto& [name, time] : uses) {
        bytes += m_known.at(name).byteSize();
        if (bytes > m_memoryBytes && time != m_clock) {
            m_known.erase(name);
            m_lastUses.erase(name);
        }
    }
}

} // namespace ql
