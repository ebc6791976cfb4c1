#include "core/refine/activation_curves.h"

#include "core/model/graph_edit.h"
#include "core/ops/operators.h"
#include "core/scheme/reductions.h"

#include <cmath>

namespace ql {
namespace {

/// Close together near zero, where activations bend.
std::vector<float> curvePoints(Range range)
{
    constexpr int steps = 1024;
    std::vector<float> points;
    for (int step = 0; step <= steps; ++step) {
        const double root = std::lerp(std::cbrt(range.low), std::cbrt(range.high), static_cast<double>(step) / steps);
        points.push_back(static_cast<float>(root * root * root));
    }
    return points;
}

} // namespace

ActivationNodes activationOf(const std::string& value, const GraphIndex& index)
{
    std::vector<std::string> values{value};
    std::set<const Node*> members;
    const auto isKnown = [&](const std::string& input) {
        const Tensor* constant = index.constant(input);
        return input.empty() || (constant != nullptr && constant->size() == 1) || std::ranges::count(values, input) > 0;
    };
    ActivationNodes found;
    // The longest spelling of an activation, GELU with Tanh, has nine nodes.
    constexpr size_t mostNodes = 16;
    for (size_t at = 0; at < values.size(); ++at) {
        for (const Node* reader : index.readers(values[at])) {
            if (members.size() < mostNodes && isPointwise(*reader) && std::ranges::all_of(reader->inputs, isKnown)
                && index.typeOf(reader->output(0)).element == DataType::Float && members.insert(reader).second) {
                values.push_back(reader->output(0));
                found.nodes.push_back(reader->id);
            }
        }
    }
    const auto isOutside = [&](const Node* reader) {
        return !members.contains(reader) && !hasTrait(reader, op::ReadsShape);
    };
    std::ranges::copy_if(values, std::back_inserter(found.results), [&](const std::string& each) {
        return index.isOutput(each) || std::ranges::any_of(index.readers(each), isOutside);
    });
    if (std::ranges::count(found.results, value) > 0)
        found.results.clear();
    return found;
}

std::optional<Range> ActivationCurve::responsivePart(Range range) const
{
    const auto first = std::max<std::ptrdiff_t>(std::ranges::upper_bound(points, range.low) - points.begin() - 1, 0);
    const auto last = std::min(std::ranges::lower_bound(points, range.high) - points.begin(), std::ssize(points) - 1);
    if (results.empty())
        return range;

    // It errs to one side for every value in a flat end, so it must be well under a step.
    constexpr float negligibleShare = 0.03F / 255;
    std::ptrdiff_t low = last;
    std::ptrdiff_t high = first;
    for (const std::vector<float>& result : results) {
        const Extremes extremes = extremesOf(std::span(result).subspan(first, last - first + 1));
        if (extremes.nonFinite > 0)
            return range;
        const auto lastLike = [&](std::ptrdiff_t from, std::ptrdiff_t to, int step) {
            std::ptrdiff_t at = from;
            while (at != to
                   && std::abs(result[at + step] - result[from]) <= negligibleShare * (extremes.high - extremes.low))
                at += step;
            return at;
        };
        low = std::min(low, lastLike(first, last, 1));
        high = std::max(high, lastLike(last, first, -1));
    }
    const Range part{std::max<double>(range.low, points[low]), std::min<double>(range.high, points[high])};
    return part.low < part.high ? std::optional(part) : std::nullopt;
}

std::vector<ActivationCurve> traceCurves(const Model& model, const std::vector<CurveRequest>& requests,
                                         const RuntimeOptions& runtime)
{
    std::vector<ActivationCurve> curves;
    NamedTensors inputs;
    std::vector<std::string> values;
    std::vector<std::string> results;
    for (const CurveRequest& request : requests) {
        curves.push_back({curvePoints(request.range)});
        Shape shape(request.rank, 1);
        shape.back() = std::ssize(curves.back().points);
        inputs.emplace_back(request.value, Tensor::from(shape, curves.back().points));
        values.push_back(request.value);
        results.insert(results.end(), request.results.begin(), request.results.end());
    }
    if (results.empty())
        return curves;

    const Session session(extractPart(model, values, results), runtime,
                          {.optimization = SessionOptions::Optimization::None});
    const std::vector<Tensor> traced = session.run(inputs);
    auto next = traced.begin();
    for (size_t at = 0; at < requests.size(); ++at) {
        for (size_t count = 0; count < requests[at].results.size(); ++count)
            curves[at].results.push_back(next++->toFloats());
    }
    return curves;
}

} // namespace ql
