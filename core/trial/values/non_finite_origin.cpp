#include "core/trial/values/non_finite_origin.h"

#include "core/ops/operator_table.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

/// An infinity alone, or a pattern of infinities and one number.
bool spellsOutInfinity(const ValueExtent& stored)
{
    return stored.nonFinite() > 0 && stored.nans == 0 && stored.lowest == stored.highest;
}

class NonFiniteTracer {
public:
    NonFiniteTracer(const GraphIndex& index, const ValueExtents& extents)
        : m_index(index)
        , m_extents(extents)
    {
    }

    NonFiniteTrace trace() &&
    {
        findMasksOfSoftmaxes();
        findSpelledOutMasks();
        const Graph& graph = m_index.graph();
        std::vector<std::string> spoilt;
        std::ranges::copy_if(graph.outputs, std::back_inserter(spoilt), [&](auto& name) { return isFaulty(name); });
        const std::vector<std::string> suspects = faultyInOrder(spoilt);
        if (suspects.empty())
            return {.masks = std::move(m_masks)};

        // An infinity that turns into the first NaN is the cause of it.
        const auto nan = std::ranges::find_if(suspects, [&](auto& name) { return extentOf(name).nans > 0; });
        const std::string& symptom = nan != suspects.end() ? *nan : suspects.front();
        NonFiniteOrigin origin = originAt(faultyInOrder({symptom}).front());
        if (symptom != origin.tensor && m_index.producer(symptom)) {
            extend(origin, Message::tr("It turns into NaN at “%1”.").arg(m_index.producer(symptom)->label()));
        }
        origin.reachesOutputs = !spoilt.empty();
        extend(origin, origin.reachesOutputs ? Message::tr("It reaches the outputs.")
                                             : Message::tr("It does not reach the outputs."));
        return {std::move(origin), std::move(m_masks)};
    }

private:
    ValueExtent extentOf(const std::string& name) const { return valueIn(m_extents, name); }
    bool isFaulty(const std::string& name) const { return extentOf(name).nonFinite() > 0 && !m_masks.contains(name); }

    static void extend(NonFiniteOrigin& origin, const Message& sentence)
    {
        origin.description = Message::tr("%1 %2").arg(origin.description).arg(sentence);
    }

    /// Empty where the value is not stored.
    ValueExtent storedExtentOf(const std::string& name) const
    {
        const Tensor* stored = m_index.constant(name);
        return stored && isFloating(stored->type()) ? measureExtent(*stored) : ValueExtent();
    }

    /// The first of the node's stored inputs that is not finite by accident, or null.
    const std::string* faultyWeightOf(const Node& node) const
    {
        const auto found = std::ranges::find_if(node.inputs, [&](const std::string& input) {
            const ValueExtent stored = storedExtentOf(input);
            return stored.nonFinite() > 0 && (!spellsOutInfinity(stored) || hasTrait(node, op::Weighted));
        });
        return found == node.inputs.end() ? nullptr : &*found;
    }

    /// However −∞ was made, by a logarithm or by the sum of two masks, it is meant where a Softmax reads it.
    void findMasksOfSoftmaxes()
    {
        for (const Node& node : std::views::reverse(m_index.graph().nodes)) {
            if (!hasTrait(node, op::SharesOutScores | op::GivesLogProbabilities | op::Attends)
                && !m_masks.contains(node.output(0)))
                continue;
            for (const std::string& input : node.inputs) {
                const ValueExtent extent = extentOf(input);
                const Node* producer = m_index.producer(input);
                if (extent.negativeInfinities > 0 && extent.negativeInfinities == extent.nonFinite()
                    && !hasTrait(producer, op::Weighted))
                    m_masks.insert(input);
            }
        }
    }

    bool onlyPassesMasksOn(const Node& node) const
    {
        const auto isMask = [&](const std::string& input) {
            return m_masks.contains(input) || spellsOutInfinity(storedExtentOf(input));
        };
        const auto fillsWithInfinity = [](const Attribute& attribute) {
            const auto* filling = std::get_if<Tensor>(&attribute);
            return filling && spellsOutInfinity(measureExtent(*filling));
        };
        const std::vector<std::string> inputs = valuesReadBy(node);
        return std::ranges::none_of(inputs, [&](auto& input) { return isFaulty(input); }) && !faultyWeightOf(node)
            && (std::ranges::any_of(inputs, isMask)
                || std::ranges::any_of(std::views::values(node.attributes), fillsWithInfinity));
    }

    void findSpelledOutMasks()
    {
        for (const Node& node : m_index.graph().nodes) {
            for (const std::string& output : node.outputs) {
                if (isFaulty(output) && extentOf(output).nans == 0 && onlyPassesMasksOn(node))
                    m_masks.insert(output);
            }
        }
    }

    /// The faulty values that lead to `ends`, or all of them where there are no ends, in the order of running.
    std::vector<std::string> faultyInOrder(std::vector<std::string> ends) const
    {
        const bool takesAll = ends.empty();
        std::unordered_set<std::string> reached(ends.begin(), ends.end());
        while (!ends.empty()) {
            const Node* producer = m_index.producer(ends.back());
            ends.pop_back();
            for (const std::string& input : producer ? valuesReadBy(*producer) : std::vector<std::string>()) {
                // A sequence is not measured, and may carry it.
                if ((isFaulty(input) || !m_extents.contains(input)) && reached.insert(input).second)
                    ends.push_back(input);
            }
        }
        std::vector<std::string> ordered;
        const auto take = [&](const std::vector<std::string>& names) {
            std::ranges::copy_if(names, std::back_inserter(ordered),
                                 [&](auto& name) { return isFaulty(name) && (takesAll || reached.contains(name)); });
        };
        take(m_index.graph().inputs);
        for (const Node& node : m_index.graph().nodes)
            take(node.outputs);
        return ordered;
    }

    NonFiniteOrigin originAt(const std::string& tensor) const
    {
        using enum NonFiniteOrigin::Source;
        const ValueExtent extent = extentOf(tensor);
        const auto* node = m_index.producer(tensor);
        if (!node) {
            const Message text = extent.nans > 0 ? Message::tr("The input “%1” already holds NaN.")
                                                 : Message::tr("The input “%1” already holds an infinity.");
            return {.source = Input, .tensor = tensor, .description = text.arg(tensor)};
        }
        NonFiniteOrigin origin{.node = node->id, .tensor = tensor};
        if (const std::string* weight = faultyWeightOf(*node)) {
            const Message text = storedExtentOf(*weight).nans > 0
                                   ? Message::tr("The weight “%1” of “%2” already holds NaN.")
                                   : Message::tr("The weight “%1” of “%2” already holds an infinity.");
            origin.source = Weight;
            origin.description = text.arg(*weight).arg(node->label());
            return origin;
        }
        const Message text = extent.nans > 0 ? Message::tr("“%1” (%2) makes the first NaN.")
                                             : Message::tr("“%1” (%2) makes the first infinity.");
        origin.description = text.arg(node->label()).arg(node->op);
        if (!node->subgraphs().empty())
            extend(origin, Message::tr("The values inside its bodies cannot be measured."));
        else if (std::ranges::any_of(node->inputs, [&](auto& input) { return m_masks.contains(input); }))
            extend(origin, Message::tr("It reads a mask of infinities, which may cover a whole row."));
        return origin;
    }

    const GraphIndex& m_index;
    const ValueExtents& m_extents;
    std::unordered_set<std::string> m_masks;
};

} // namespace

NonFiniteTrace traceNonFinite(const GraphIndex& index, const ValueExtents& extents)
{
    return NonFiniteTracer(index, extents).trace();
}

} // namespace ql
