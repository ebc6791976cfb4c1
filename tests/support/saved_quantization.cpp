#include "tests/support/saved_quantization.h"

#include "core/backend/backend_files.h"
#include "core/quantize/quantizer.h"

#include <QTemporaryDir>

#include <limits>

namespace ql::test {

double SavedQuantization::sqnrDb() const
{
    double worst = std::numeric_limits<double>::infinity();
    for (size_t output = 0; output < expected.size(); ++output)
        worst = std::min(
            {worst, sqnrOf(expected[output], outputs.at(output)), sqnrOf(expected[output], literalOutputs.at(output))});
    return worst;
}

Settings plainSettings(Mode mode, const QString& backend)
{
    return {
        .backend = backend, .mode = mode, .preset = Preset::Fast, .defaults = {.method = CalibrationMethod::MinMax}};
}

SavedQuantization quantizeAndSave(const Model& original, const Settings& settings, std::vector<NamedTensors> samples)
{
    if (samples.empty()) {
        for (unsigned seed = 1; seed <= 4; ++seed)
            samples.push_back(randomInputs(original, seed, 3));
    }
    const RuntimeOptions runtime{.threads = 1};
    const Quantized quantized =
        quantizeModel(original, *loadBackend(settings.backend),
                      {.settings = settings, .calibration = samplesFromTensors(samples), .runtime = runtime});
    // It outlives the result, whose weights are mapped from the file.
    static const QTemporaryDir folder;
    static int count = 0;
    const QString path = folder.filePath(u"%1.onnx"_s.arg(++count));
    saveModel(quantized.model, path);
    checkModelFile(path);

    SavedQuantization saved{.model = loadModel(path), .bytes = QFileInfo(path).size()};
    saved.kernels = readKernels(saved.model, path, runtime).operators;
    const bool exact = settings.backend != "ort-cpu"_L1;
    saved.outputs = Session(path, runtime, {.exactIntegerProducts = exact}).run(samples.front());
    saved.literalOutputs =
        Session(path, runtime, {.optimization = SessionOptions::Optimization::None}).run(samples.front());
    saved.expected = runModel(original, samples.front());
    return saved;
}

} // namespace ql::test
