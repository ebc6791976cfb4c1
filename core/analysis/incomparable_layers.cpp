#include "core/analysis/incomparable_layers.h"

#include "core/base/quoted_name.h"

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

struct NamedLayers {
    int count = 0;
    std::string first;
    std::vector<NodeId> nodes;

    void add(const LayerFigures& layer)
    {
        if (count++ == 0)
            first = layer.name;
        nodes.insert(nodes.end(), layer.nodes.begin(), layer.nodes.end());
    }
};

} // namespace

void dropIncomparableLayers(std::vector<LayerFigures>& layers, const std::vector<std::string>& outputs,
                            Notices& notices)
{
    constexpr double destroyedBelowDb = 6;
    constexpr double recoveredByDb = 15;
    const std::unordered_set<std::string> isOutput(outputs.begin(), outputs.end());
    std::optional<double> outputDb;
    for (const LayerFigures& layer : layers) {
        if (isOutput.contains(layer.tensor))
            outputDb = std::min(outputDb.value_or(exactSqnrDb), layer.accumulated.sqnrDb);
    }
    if (!outputDb)
        return;
    const auto seemsDestroyed = [&](const ErrorFigures& error) {
        return error.sqnrDb < std::min(destroyedBelowDb, *outputDb - recoveredByDb);
    };
    // Where the error is not its own, only a change of form further up can be the cause, and only if there is one.
    bool formChanged = false;
    NamedLayers dropped;
    std::vector<LayerFigures> kept;
    for (LayerFigures& layer : layers) {
        const bool destroyed = seemsDestroyed(layer.accumulated);
        formChanged = formChanged || (destroyed && (!layer.own || seemsDestroyed(*layer.own)));
        if (formChanged && destroyed) {
            dropped.add(layer);
            continue;
        }
        // The float layer was run on a value of that form.
        if (formChanged && layer.own && layer.own->sqnrDb < layer.accumulated.sqnrDb - destroyedBelowDb)
            layer.own.reset();
        kept.push_back(std::move(layer));
    }
    layers = std::move(kept);
    if (dropped.count == 0)
        return;
    notices.push_back({"incomparable_layers",
                       Message::tr("No figures are given for %n layer(s), beginning with %1. The values there differ "
                                   "wholly between the models, yet the outputs do not, so the other model probably "
                                   "holds them in another form.",
                                   nullptr, dropped.count)
                           .arg(quotedName(dropped.first)),
                       Severity::Information, dropped.nodes});
}

void noteRescaledLayers(const std::vector<LayerFigures>& layers, Notices& notices)
{
    NamedLayers rescaled;
    for (const LayerFigures& layer : layers) {
        if (!layer.channelGains.empty())
            rescaled.add(layer);
    }
    if (rescaled.count == 0)
        return;
    notices.push_back({"rescaled_layers",
                       Message::tr("The other model holds the values of %n layer(s) on another scale, beginning with "
                                   "%1. They are compared on that scale, so an error of scale would show only in the "
                                   "outputs.",
                                   nullptr, rescaled.count)
                           .arg(quotedName(rescaled.first)),
                       Severity::Information, rescaled.nodes});
}

} // namespace ql
