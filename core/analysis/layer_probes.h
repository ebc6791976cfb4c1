#pragma once

#include "core/analysis/channel_gains.h"
#include "core/analysis/layer_sites.h"
#include "core/analysis/model_pair.h"

namespace ql {

/// Runs both models with probes on some layers, and each float layer once more on what its quantized twin was given.
class LayerProbes {
public:
    /// One layer's float values for one feed, all of the same shape.
    struct Values {
        Tensor reference;
        Tensor quantized;
        /// Null where the layer is not measured alone.
        Tensor alone;
    };
    /// Memory that one thread uses again for each feed. A run overwrites the values of the run before.
    using Buffers = std::vector<std::shared_ptr<std::vector<float>>>;

    /// The first `measured` of `sites` are measured; the rest are the layers that feed them. With `sharesWeights` the
    /// float sessions compute on the model's own weights, unoptimized, where each would otherwise hold a copy.
    LayerProbes(const ModelPair& models, std::vector<LayerSite> sites, size_t measured, const NamedTensors& example,
                bool sharesWeights, const Progress& progress);

    /// One for each site; null tensors where the two models' values do not have the same layout.
    /// `gains` are taken out of what a float layer is given; what it gives is on the float model's scale.
    std::vector<Values> run(const NamedTensors& inputs, Buffers& buffers, const GainsByTensor& gains = {}) const;

    /// For each site: its shape for the example, unless its values could not be compared.
    const std::vector<std::optional<Shape>>& exampleShapes() const { return m_exampleShapes; }
    /// Why the layers could not be run alone, if so.
    const Message& aloneFailure() const { return m_aloneFailure; }

private:
    /// An input of the graph of separate layers.
    struct Supply {
        std::string input;
        size_t site = 0;
        bool rounded = true;
        DataType type = DataType::Float;
    };

    Model separateLayers(const Model& reference);

    std::vector<LayerSite> m_sites;
    size_t m_measured;
    Session m_reference;
    Session m_quantized;
    std::optional<Session> m_alone;
    std::vector<std::optional<Shape>> m_exampleShapes;
    std::vector<Supply> m_supplies;
    Message m_aloneFailure;
};

/// What the session returns for the inputs, and the inputs themselves.
ValueLookup valuesOfRun(const Session& session, const NamedTensors& inputs);

} // namespace ql
