#include "core/layout/layering.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace ql::layout {
namespace {

void pushForwards(std::vector<double>& positions, std::span<const int> order, std::span<const Arc> arcs,
                  const Buckets& leaving)
{
    for (const int vertex : order) {
        for (const int arc : leaving[vertex])
            positions[arcs[arc].to] = std::max(positions[arcs[arc].to], positions[vertex] + arcs[arc].length);
    }
}

} // namespace

Buckets arcsLeaving(int count, std::span<const Arc> arcs)
{
    return {count, arcs.size(), [&](size_t arc) { return arcs[arc].from; }};
}

std::vector<int> topologicalOrder(int count, std::span<const Arc> arcs, std::span<const int> preference)
{
    const Buckets leaving = arcsLeaving(count, arcs);
    std::vector<int> waiting(count);
    for (const Arc& arc : arcs)
        ++waiting[arc.to];

    std::vector<int> order;
    order.reserve(count);
    for (int vertex = 0; vertex < count; ++vertex) {
        if (waiting[vertex] == 0)
            order.push_back(vertex);
    }
    int candidate = 0;
    for (int next = 0; next < count; ++next) {
        for (; next == std::ssize(order); ++candidate) {
            const int vertex = preference.empty() ? candidate : preference[candidate];
            if (waiting[vertex] > 0) {
                waiting[vertex] = 0;
                order.push_back(vertex);
            }
        }
        for (const int arc : leaving[order[next]]) {
            if (--waiting[arcs[arc].to] == 0)
                order.push_back(arcs[arc].to);
        }
    }
    return order;
}

std::vector<double> longestPathsThrough(int count, std::span<const Arc> arcs)
{
    const std::vector<int> order = topologicalOrder(count, arcs);
    const Buckets leaving = arcsLeaving(count, arcs);
    std::vector<double> before(count);
    pushForwards(before, order, arcs, leaving);

    std::vector<double> after(count);
    std::vector<double> through(arcs.size());
    for (const int vertex : std::views::reverse(order)) {
        for (const int arc : leaving[vertex]) {
            const double rest = arcs[arc].length + after[arcs[arc].to];
            after[vertex] = std::max(after[vertex], rest);
            through[arc] = before[vertex] + rest;
        }
    }
    return through;
}

std::vector<int> assignLayers(int count, std::span<const Arc> arcs, const std::vector<bool>& neverWaits)
{
    const std::vector<int> order = topologicalOrder(count, arcs);
    const Buckets leaving = arcsLeaving(count, arcs);
    std::vector<double> earliest(count);
    pushForwards(earliest, order, arcs, leaving);
    const auto delayed = [&](const std::vector<bool>& fixed) {
        std::vector<double> layers = earliest;
        for (const int vertex : std::views::reverse(order)) {
            if (fixed[vertex] || leaving[vertex].empty())
                continue;
            layers[vertex] = std::numeric_limits<double>::max();
            for (const int arc : leaving[vertex])
                layers[vertex] = std::min(layers[vertex], layers[arcs[arc].to] - arcs[arc].length);
        }
        return layers;
    };

    // The main flow is all that follows from the sources that cannot wait. It stays early, and the rest joins it late.
    std::vector<bool> inMainFlow = neverWaits;
    const std::vector<double> latest = delayed(neverWaits);
    for (const int vertex : order) {
        inMainFlow[vertex] = inMainFlow[vertex] || latest[vertex] == 0;
        for (const int arc : leaving[vertex])
            inMainFlow[arcs[arc].to] = inMainFlow[arcs[arc].to] || inMainFlow[vertex];
    }
    std::vector<double> layers = delayed(inMainFlow);

    // Only the sources keep their late place.
    for (const Arc& arc : arcs)
        layers[arc.to] = 0;
    pushForwards(layers, order, arcs, leaving);
    return {layers.begin(), layers.end()};
}

} // namespace ql::layout
