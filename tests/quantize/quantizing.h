#pragma once

#include "core/backend/backend_files.h"
#include "core/quantize/quantizer.h"
#include "tests/support/models.h"

#include <QFile>
#include <QTemporaryDir>

#include <cmath>

namespace ql::test {

/// For integer kernels, at the reference rates, so that nothing depends on this machine.
inline QuantizeRequest requestFor(const Model& model, Preset preset, unsigned sampleCount = 24)
{
    std::vector<NamedTensors> samples;
    for (unsigned seed = 0; seed < sampleCount; ++seed)
        samples.push_back(randomInputs(model, 100 + seed));
    return {.settings = {.mode = Mode::Static, .preset = preset, .timings = {.rates = KernelRates()}},
            .calibration = samplesFromTensors(std::move(samples))};
}

inline Quantized quantize(const Model& model, const QuantizeRequest& request)
{
    return quantizeModel(model, *loadBackend(request.settings.backend), request);
}

inline QByteArray bytesOf(const Quantized& quantized)
{
    const QTemporaryDir folder;
    saveModel(quantized.model, folder.filePath(u"model.onnx"_s));
    QFile file(folder.filePath(u"model.onnx"_s));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// On inputs that calibration did not see.
inline double fidelityDb(const Model& model, const Quantized& quantized)
{
    constexpr unsigned runs = 4;
    double sum = 0;
    for (unsigned seed = 0; seed < runs; ++seed)
        sum += compareOutputs(model, quantized.model, randomInputs(model, seed)).sqnrDb;
    return sum / runs;
}

inline const TechniqueOutcome& outcomeOf(const Quantized& quantized, std::string_view technique)
{
    return *std::ranges::find(quantized.techniques, technique, &TechniqueOutcome::technique);
}

inline const NodePlan& planOf(const Quantized& quantized, std::string_view output)
{
    return quantized.plan.nodes.at(nodeWriting(quantized.reference, output).id);
}

/// Multiplies the entries of a weight along `axis` by factors that rise evenly from 1 to `spread`.
inline void spreadChannels(Model& model, const std::string& name, int axis, double spread)
{
    const Tensor weight = *model.graph.initializer(name);
    const std::int64_t channels = weight.shape()[axis];
    const std::int64_t run = elementCount(Shape(weight.shape().begin() + axis + 1, weight.shape().end()));
    std::vector<float> values = weight.toFloats();
    for (std::int64_t at = 0; at < weight.size(); ++at)
        values[at] *= static_cast<float>(
            std::pow(spread, static_cast<double>(at / run % channels) / static_cast<double>(channels - 1)));
    setWeight(model, name, Tensor::from(weight.shape(), std::move(values)));
}

} // namespace ql::test
