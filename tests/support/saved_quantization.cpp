#include "tests/support/saved_quantization.h"

#include "core/analysis/deployment_warnings.h"
#include "core/analysis/verify.h"
#include "core/backend/backend_files.h"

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

namespace {

QString newModelPath()
{
    // It outlives the results, whose weights are mapped from the files.
    static const QTemporaryDir folder;
    static int count = 0;
    return folder.filePath(u"%1.onnx"_s.arg(++count));
}

SavedQuantization quantizeToFile(const Model& original, const Settings& settings, std::vector<NamedTensors> samples,
                                 bool verifies)
{
    if (samples.empty()) {
        for (unsigned seed = 1; seed <= 4; ++seed)
            samples.push_back(randomInputs(original, seed, 3));
    }
    const RuntimeOptions runtime{.threads = 1};
    const Quantized quantized =
        quantizeModel(original, *loadBackend(settings.backend),
                      {.settings = settings, .calibration = samplesFromTensors(samples), .runtime = runtime});
    const QString path = newModelPath();
    saveModel(quantized.model, path);
    checkModelFile(path);

    SavedQuantization saved{.model = loadModel(path),
                            .bytes = QFileInfo(path).size(),
                            .notices = quantized.notices,
                            .techniques = quantized.techniques,
                            .plan = quantized.plan};
    saved.kernels = readKernels(saved.model, path, runtime).operators;
    const bool exact = settings.backend != "ort-cpu"_L1;
    saved.outputs = Session(path, runtime, {.exactIntegerProducts = exact}).run(samples.front());
    saved.literalOutputs =
        exact && cpuInfo().saturates && saturatesUnoptimized(saved.model)
            ? saved.outputs
            : Session(path, runtime, {.optimization = SessionOptions::Optimization::None}).run(samples.front());
    saved.expected = runModel(original, samples.front());
    if (verifies) {
        const VerifyRequest request{.evaluation = samplesFromTensors(samples), .timingSeconds = 0, .runtime = runtime};
        saved.notices =
            verifyQuantized(original, quantized, path, *loadBackend(settings.backend), request).result.notices;
    }
    return saved;
}

} // namespace

SavedQuantization quantizeAndSave(const Model& original, const Settings& settings, std::vector<NamedTensors> samples)
{
    return quantizeToFile(original, settings, std::move(samples), false);
}

SavedQuantization quantizeAndVerify(const Model& original, const Settings& settings, std::vector<NamedTensors> samples)
{
    const QString path = newModelPath();
    saveModel(original, path);
    return quantizeToFile(loadModel(path), settings, std::move(samples), true);
}

} // namespace ql::test
