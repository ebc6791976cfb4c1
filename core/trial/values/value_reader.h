#pragma once

#include "core/model/graph_index.h"
#include "core/trial/values/partial_runs.h"

namespace ql {

/// The values of a model's main graph for one sample. It keeps those around the last ones asked for, and runs only
/// the nodes between them and the next. For one thread at a time.
class ValueReader {
public:
    /// The sample is in that `row` of the feed.
    ValueReader(std::shared_ptr<const Model> model, Feed feed, int row, RuntimeOptions runtime,
                const Progress& progress = {}, std::int64_t memoryBytes = heldValueBytes);

    /// For the whole feed. Null for a sequence or a map. Throws Error where the main graph has no such value.
    Tensor read(const std::string& name, const Progress& progress = {});
    /// Of a tensor in that value's shape, without other rows of the batch and padded tokens.
    Tensor samplesPart(const std::string& name, const Tensor& whole) const;

    const GraphIndex& index() const { return m_index; }
    const Feed& feed() const { return m_feed; }
    const RuntimeOptions& runtime() const { return m_runtime; }
    bool holds(const std::string& name) const { return m_known.contains(name); }

private:
    std::vector<std::string> worthKeeping(const Model& part) const;
    void forgetOldest();

    std::shared_ptr<const Model> m_model;
    Feed m_feed;
    int m_row;
    RuntimeOptions m_runtime;
    std::int64_t m_memoryBytes;
    GraphIndex m_index;
    std::shared_ptr<const MarkedValues> m_marks;
    std::unordered_map<std::string, std::int64_t> m_estimatedBytes;
    ValueLookup m_known;
    /// When each of the known values that were computed was last of use.
    std::unordered_map<std::string, std::uint64_t> m_lastUses;
    std::uint64_t m_clock = 0;
};

} // namespace ql
