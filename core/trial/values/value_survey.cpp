#include "core/trial/values/value_survey.h"

#include "core/data/filler.h"
#include "core/ops/operator_table.h"

#include <cmath>
#include <ranges>

namespace ql {
namespace {

/// The runtime's time to load a part grows with the square of this, and each part costs a walk over the model.
constexpr size_t mostSurveyedAtOnce = 1000;

class ValueSurveyor {
public:
    ValueSurveyor(const Model& model, const Feed& feed, int row)
        : m_model(model)
        , m_feed(feed)
        , m_row(row)
        , m_index(model.graph)
        , m_marks(AxisFollower(model).marksIn(feed))
        , m_known(fedValues(model, feed))
    {
        findLastUses();
    }

    ValueSurvey survey(const RuntimeOptions& runtime, const Progress& progress, std::int64_t memoryBytes) &&
    {
        const std::vector<Node>& nodes = m_model.graph.nodes;
        const auto bytes = estimateValueBytes(m_model, m_feed, progress.part(0, 0));
        const auto shareAt = [&](size_t at) { return static_cast<double>(at) / static_cast<double>(nodes.size()); };
        for (const auto& [name, value] : m_known)
            measure(name, value);
        for (size_t end = 0; end < nodes.size();) {
            const size_t first = end;
            std::vector<std::string> wanted;
            for (std::int64_t used = 0; end < nodes.size() && used < memoryBytes && wanted.size() < mostSurveyedAtOnce;
                 ++end) {
                for (const std::string& output : nodes[end].outputs) {
                    if (!output.empty() && !m_index.constant(output) && !isCollection(output)) {
                        wanted.push_back(output);
                        used += valueIn(bytes, output);
                    }
                }
            }
            if (!wanted.empty())
                advance(wanted, end, runtime, progress.part(shareAt(first), shareAt(end)));
        }
        ValueSurvey result{traceNonFinite(m_index, m_extents), std::move(m_extents)};
        fillRanges(result);
        return result;
    }

private:
    bool isCollection(const std::string& name) const { return !m_index.typeOf(name).compound.empty(); }

    /// A sequence cannot pass from one part to the next, so what it is made of stays for as long as it is read.
    void findLastUses()
    {
        for (size_t position = m_model.graph.nodes.size(); position-- > 0;) {
            const Node& node = m_model.graph.nodes[position];
            size_t until = position;
            for (const std::string& output : node.outputs)
                until = std::max(until, isCollection(output) ? valueIn(m_lastUses, output) : 0);
            for (const std::string& input : valuesReadBy(node))
                m_lastUses[input] = std::max(m_lastUses[input], until);
        }
    }

    void advance(const std::vector<std::string>& wanted, size_t end, const RuntimeOptions& runtime,
                 const Progress& progress)
    {
        ValueLookup values = runPart(partBetween(m_model, m_known, wanted), m_known, {}, runtime, progress);
        for (const auto& [name, value] : values) {
            progress.throwIfCancelled();
            measure(name, value);
        }
        m_known.merge(values);
        std::erase_if(m_known, [&](const auto& entry) {
            return m_index.producer(entry.first) && valueIn(m_lastUses, entry.first) < end;
        });
    }

    /// Padded tokens count for NaN, which can spread from them, but not for the range.
    void measure(const std::string& name, const Tensor& value)
    {
        ValueExtent& extent = m_extents[name];
        if (!isFloating(value.type()))
            return;
        const AxisMarks marks = valueIn(*m_marks, name);
        AxisMarks batch = marks;
        const bool isPadded = std::erase_if(batch, [](auto& mark) { return mark.counts != AxisMark::Batch; }) > 0;
        extent = measureExtent(partOfSample(value, batch, m_feed, m_row));
        m_magnitudes[name] = (isPadded ? measureExtent(partOfSample(value, marks, m_feed, m_row)) : extent).magnitude();
    }

    void fillRanges(ValueSurvey& result) const
    {
        for (const auto& [name, magnitude] : m_magnitudes) {
            const Node* producer = m_index.producer(name);
            const bool isFaulty = result.extents.at(name).nonFinite() > 0 && !result.masks.contains(name);
            if (producer && (isFaulty || !m_index.isConstant(name)))
                result.ranges[producer->id] = std::max(result.ranges[producer->id], isFaulty ? HUGE_VAL : magnitude);
        }
    }

    const Model& m_model;
    const Feed& m_feed;
    int m_row;
    GraphIndex m_index;
    std::shared_ptr<const MarkedValues> m_marks;
    /// The inputs, and the values that a later part reads.
    ValueLookup m_known;
    std::unordered_map<std::string, size_t> m_lastUses;
    ValueExtents m_extents;
    std::unordered_map<std::string, double> m_magnitudes;
};

} // namespace

Message ValueSurvey::verdict() const
{
    if (origin)
        return origin->description;
    return masks.empty() ? Message::tr("No NaN or infinity.")
                         : Message::tr("No NaN. The only infinities are masks that the model sets on purpose.");
}

ValueSurvey surveyValues(const Model& model, const Feed& feed, int row, const RuntimeOptions& runtime,
                         const Progress& progress, std::int64_t memoryBytes)
{
    return ValueSurveyor(model, feed, row).survey(runtime, progress, memoryBytes);
}

} // namespace ql
