#include "core/analysis/measurement.h"

#include "core/analysis/deployment_warnings.h"
#include "core/analysis/generation_meter.h"
#include "core/analysis/layers.h"
#include "core/analysis/parity_check.h"
#include "core/analysis/speed.h"
#include "core/analysis/speed_wording.h"
#include "core/analysis/target_check.h"
#include "core/base/error.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/parity/figure_arguments.h"
#include "core/passes/prepare.h"

#include <algorithm>

namespace ql {
namespace {

class ModelMeasurer {
public:
    ModelMeasurer(const ModelPair& models, const NodeDecisions& decisions, const VerifyRequest& request,
                  Verification& into)
        : m_models(models)
        , m_decisions(decisions)
        , m_request(request)
        , m_into(into)
        , m_result(into.result)
        , m_analysis(into.analysis)
        , m_example(exampleInputs(models.original, request))
        , m_generation(m_result.whyNoSpeed.isEmpty() ? GenerationMeter::of(models, request, m_example) : std::nullopt)
    {
    }

    void measure(const Progress& progress)
    {
        // The sessions read the files themselves, and their peak would come on top of these pages.
        for (const Model* model : {&m_models.original, &m_models.reference, &m_models.quantized})
            releasePages(*model);
        const bool runs = m_result.target ? runOnTarget(progress) : runSavedFiles(progress);
        returnFreedMemory();
        // A provider has neither threads nor kernels of ours.
        const bool timesInDetail = runs && m_result.latency && !m_result.ranOnProvider();
        if (timesInDetail) {
            attempt("threads_not_timed", Message::tr("The models were not timed with several threads: %1"),
                    [&] { measureThreadedSpeed(progress.stage(Message::tr("Timing both models"), 0.57, 0.6)); });
        }
        m_cleanedUp.reset();
        const Progress kernels = progress.stage(Message::tr("Reading back the integer kernels"), 0.6, 0.7);
        findIntegerKernels();
        returnFreedMemory();
        if (timesInDetail && !isHuge() && isLargeGraph(m_models.original.graph)) {
            note({{"large_graph",
                   Message::tr("Single operators were not timed, because ONNX Runtime takes long to load a graph of "
                               "this many nodes."),
                   Severity::Information}});
        } else if (timesInDetail && !isHuge()) {
            constexpr double profiledMs = 200;
            const int count =
                static_cast<int>(std::clamp(profiledMs / m_result.latency->floatModel.medianMs, 3.0, 15.0));
            attempt("profile_failed", Message::tr("The time of each operator was not measured: %1"),
                    [&] { profileModels(m_models, timedInputs(), count, m_analysis, kernels); });
        }
        returnFreedMemory();
        if (m_request.evaluation && m_request.layerSampleLimit > 0) {
            attempt("layers_not_compared", Message::tr("The layers were not compared: %1"),
                    [&] { measureLayers(progress.stage(Message::tr("Comparing the layers"), 0.7, 1)); });
        }
    }

private:
    bool isHuge() const { return !m_models.session.prepackWeights; }

    const NamedTensors& timedInputs() const { return m_generation ? m_generation->stepInputs() : m_example; }

    void note(const Notices& notices)
    {
        m_result.notices.insert(m_result.notices.end(), notices.begin(), notices.end());
    }

    /// The verdict stands without these parts, so a fault in one is told and does not lose the run.
    void attempt(const char* kind, const Message& sentence, const std::function<void()>& part)
    {
        try {
            part();
        } catch (const Error& error) {
            note({{kind, sentence.arg(error.cause())}});
        }
    }

    Session openFloat(const SessionOptions& options)
    {
        const auto open = [&] { return Session(m_models.originalPath(), m_models.runtime, options); };
        if (!m_generation)
            return open();
        Session session = m_generation->openFloat(open);
        if (const Message& failure = m_generation->failure(); !failure.isEmpty()) {
            note({{"generation_not_timed",
                   Message::tr("Prefill and new tokens were not timed apart, because the float model could not take a "
                               "step: %1")
                       .arg(failure)}});
            m_generation.reset();
        }
        return session;
    }

    /// A large graph is slow to load, so its kernels are read back from this session and not from another. That keeps
    /// the weights twice, and so will not do where memory is measured.
    Session openQuantized(SessionOptions options)
    {
        if (m_generation)
            return m_generation->openQuantized(
                [&] { return Session(m_models.quantizedPath, m_models.runtime, options); });
        if (!m_result.ranOnProvider() && m_analysis.knowsKernels && isLargeGraph(m_models.quantized.graph)
            && !options.exactIntegerProducts && options.foldConstants && !options.rewritesFile
            && KernelRecorder::suitsFileOf(m_models.quantized)) {
            try {
                options.optimizedModelPath = m_recorder.emplace().optimizedModelPath();
                return {m_models.quantizedPath, m_models.runtime, options};
            } catch (const Error& error) {
                qInfo("Loading again, without recording the kernels: %s", error.what());
                m_recorder.reset();
                options.optimizedModelPath.clear();
            }
        }
        return {m_models.quantizedPath, m_models.runtime, options};
    }

    /// False where there is no data, and the float model does not run on made-up inputs.
    bool runSavedFiles(const Progress& progress)
    {
        const Progress checking = progress.stage(Message::tr("Checking parity"), 0, 0.5);
        SessionOptions deployed = m_models.session;
        deployed.exactIntegerProducts = false;
        const Session floatModel = openFloat(deployed);
        checking.throwIfCancelled();
        std::optional<Session> quantized = openQuantized(m_models.session);
        if (m_request.evaluation)
            measureParity(floatModel, *quantized, checking);
        else if (!runsWithoutData(floatModel, *quantized))
            return false;

        if (!m_result.whyNoSpeed.isEmpty())
            return true;
        if (m_models.session.exactIntegerProducts) {
            quantized.reset();
            quantized = openQuantized(deployed);
        }
        measureSpeed(floatModel, *quantized, progress.stage(Message::tr("Timing both models"), 0.5, 0.57));
        return true;
    }

    /// The float model stays on the reference CPU, where it is exact.
    bool runOnTarget(const Progress& progress)
    {
        const Progress checking = progress.stage(Message::tr("Checking parity"), 0, 0.5);
        SessionOptions deployed = m_models.session;
        deployed.exactIntegerProducts = false;
        std::optional<Session> floatModel(std::in_place, m_models.originalPath(), m_models.runtime, deployed);
        const bool runs = m_request.evaluation || floatRunsWithoutData(*floatModel, m_example);
        m_leftOnCpu =
            checkOnTarget(m_models, &*floatModel, runs ? m_example : NamedTensors(), m_request, m_into, checking);
        floatModel.reset();
        if (runs && m_result.whyNoSpeed.isEmpty()) {
            attempt("not_timed", Message::tr("The models were not timed on the target: %1"),
                    [&] { timeOnTarget(deployed, progress.stage(Message::tr("Timing both models"), 0.5, 0.57)); });
        }
        return runs;
    }

    void timeOnTarget(const SessionOptions& onReference, const Progress& progress)
    {
        SessionOptions onTarget = onReference;
        onTarget.onTarget = true;
        std::optional<Session> floatModel;
        try {
            floatModel = openFloat(onTarget);
        } catch (const SessionError&) {
            note({{"float_timed_on_cpu",
                   Message::tr("The target does not take the float model, so fp32 was timed on the reference CPU.")}});
            floatModel = openFloat(onReference);
        }
        measureSpeed(*floatModel, openQuantized(onTarget), progress);
    }

    bool runsWithoutData(const Session& floatModel, const Session& quantized)
    {
        if (!floatRunsWithoutData(floatModel, timedInputs()))
            return false;
        quantized.run(timedInputs());
        return true;
    }

    bool floatRunsWithoutData(const Session& floatModel, const NamedTensors& inputs)
    {
        try {
            floatModel.run(inputs);
        } catch (const Error& error) {
            m_result.judgement.summary = Message::tr("There was no evaluation data. The file loads, but was not run.");
            note({{"not_run", Message::tr("Even the float model does not run on made-up inputs, so the quantized one "
                                          "was only loaded: %1")
                                  .arg(error.cause())}});
            return false;
        }
        m_result.judgement.summary = Message::tr("There was no evaluation data. The file loads and runs, but its "
                                                 "outputs were not compared with the float model's.");
        return true;
    }

    void measureParity(const Session& floatModel, const Session& quantized, const Progress& progress)
    {
        const Samples& samples = *m_request.evaluation;
        checkParity(m_models, floatModel, quantized, m_request, m_result, m_analysis, progress);
        if (!isHuge()) {
            attempt("not_run_unoptimized", Message::tr("The model does not run with graph optimizations off: %1"),
                    [&] { note(warningsAboutOptimization(m_models, floatModel, quantized, samples, progress)); });
        }
    }

    void measureSpeed(const Session& floatModel, const Session& quantized, const Progress& progress)
    {
        const double seconds =
            m_request.thresholds.minSpeedup ? std::max(m_request.timingSeconds, 1.0) : m_request.timingSeconds;
        if (seconds <= 0 || !m_models.session.foldConstants)
            return;
        const std::optional<Session> prepared = openPrepared(1);
        const Latency latency = latencyOf(
            timeInTurn(floatModel, quantized, prepared ? &*prepared : nullptr, timedInputs(), seconds, progress));
        m_result.latency = latency;
        if (m_generation)
            m_result.generation = m_generation->costs(floatModel, quantized, seconds / 2, progress.part(1, 1));
        // That has said already that this file is not meant to be faster.
        if (m_result.notice(kinds::noSpeedFromIntegers))
            return;
        if (latency.change() == SpeedChange::Slower) {
            note({{kinds::slower, (m_result.ranOnProvider()
                                       ? Message::tr("The %1 model is slower than fp32 on the target: %2 against %3.")
                                       : Message::tr("The %1 model is slower than fp32 on this CPU: %2 against %3."))
                                      .arg(m_result.otherName())
                                      .arg(durationPhrase(latency.quantizedModel.medianMs))
                                      .arg(durationPhrase(latency.floatModel.medianMs))}});
        }
        note(warningsAboutPrefill(m_result));
        if (const Message cleanUp = cleanUpNote(latency); !cleanUp.isEmpty())
            note({{"speedup_from_clean_up", cleanUp, Severity::Information}});
    }

    /// It loads each model again, which for a large one would take too long.
    void measureThreadedSpeed(const Progress& progress)
    {
        const int threads = threadCount(m_models.runtime.threads);
        if (threads == 1 || m_request.timingSeconds <= 0 || isHuge() || isLargeGraph(m_models.original.graph)
            || isLargeGraph(m_models.quantized.graph) || isLargeDecoder(m_models.original))
            return;
        const SessionOptions options{
            .rewritesFile = m_models.session.rewritesFile, .threadsPerRun = threads, .onTarget = true};
        const Session floatModel(m_models.originalPath(), m_models.runtime, options);
        const Session quantized(m_models.quantizedPath, m_models.runtime, options);
        const std::optional<Session> prepared = m_result.latency->prepared ? openPrepared(threads) : std::nullopt;
        // No check rests on these times, so they get fewer rounds.
        m_result.threadedLatency = latencyOf(timeInTurn(floatModel, quantized, prepared ? &*prepared : nullptr,
                                                        timedInputs(), m_request.timingSeconds / 3, progress));
        m_result.threadedLatency->threads = threads;
    }

    /// The cleaned-up float model, warmed up. A third session of a huge model or a large decoder would take too much
    /// memory, and one of a large graph too long.
    std::optional<Session> openPrepared(int threads)
    {
        std::optional<Session> prepared;
        if (m_models.isComparison || m_result.ranOnProvider() || isHuge() || isLargeGraph(m_models.reference.graph)
            || isLargeDecoder(m_models.original))
            return prepared;
        attempt("prepared_not_timed", Message::tr("The cleaned-up float model was not timed: %1"), [&] {
            if (!m_cleanedUp)
                m_cleanedUp = m_models.cleanedUp ? m_models.cleanedUp() : m_models.reference;
            Session session(*m_cleanedUp, m_models.runtime, {.threadsPerRun = threads, .onTarget = true});
            session.run(timedInputs());
            prepared = std::move(session);
        });
        return prepared;
    }

    std::optional<KernelReport> kernelsOfTarget()
    {
        std::optional<KernelReport> kernels;
        if (!m_analysis.knowsKernels)
            return kernels;
        if (m_result.ranOnProvider())
            return kernelsOfProvider(m_models.quantized, m_leftOnCpu);
        attempt("kernels_not_read", Message::tr("Which nodes run as integer kernels could not be read back: %1"), [&] {
            kernels = m_recorder ? m_recorder->report(m_models.quantized, m_models.runtime.job)
                                 : readKernels(m_models.quantized, m_models.quantizedPath, m_models.runtime,
                                               m_models.session.foldConstants);
        });
        return kernels;
    }

    void findIntegerKernels()
    {
        const std::optional<KernelReport> kernels = kernelsOfTarget();
        const std::set<NodeId> known =
            kernels ? integerOrigins(m_models.quantized, *kernels, m_decisions) : std::set<NodeId>();
        const auto shaped = [&](const Model& model) { return withShapesOf(model, m_example, m_models.runtime.job); };
        m_analysis.nodes = nodeOutcomes(shaped(m_models.original), m_decisions, known);
        m_analysis.patterns = fusedPatterns(m_models.original, m_decisions, known);
        if (!kernels || hasUncountedLayers(m_models.original))
            return;
        m_result.integerMacShare = hasUnmatchedWork(m_analysis.nodes)
                                     ? integerMacShareOfFile(shaped(m_models.quantized), *kernels)
                                     : integerMacShare(m_analysis.nodes);
    }

    void measureLayers(const Progress& progress)
    {
        LayerComparison comparison =
            compareLayers(m_models, *spreadSubset(*m_request.evaluation, m_request.layerSampleLimit), progress);
        std::unordered_map<NodeId, const NodeOutcome*> outcomes;
        for (const NodeOutcome& node : m_analysis.nodes)
            outcomes[node.id] = &node;
        const bool estimatedGains = m_models.isComparison && m_result.otherIsQuantized()
                                 && std::ranges::any_of(comparison.layers, [](const LayerFigures& one) {
                                        return !one.channelGains.empty();
                                    });
        for (LayerFigures& layer : comparison.layers) {
            if (!layer.nodes.empty()) {
                layer.precision = outcomes.at(layer.nodes.front())->precision;
                layer.integerKernel = outcomes.at(layer.nodes.front())->integerKernel;
            } else if (layer.encoding) {
                layer.precision = bitsPerElement(layer.encoding->type) > 8 ? Precision::Int16 : Precision::Int8;
            }
            // A layer that rounds nothing would show only how far off the estimates are.
            if (estimatedGains && layer.precision == Precision::Float && !layer.encoding)
                layer.own.reset();
        }
        m_analysis.layers = std::move(comparison.layers);
        m_analysis.layerSamples = m_result.layerSamples = comparison.samples;
        m_analysis.unmatchedTensors = std::move(comparison.unmatched);
        note(comparison.notices);
        if (m_result.target && !m_result.target->isReference) {
            note({{"layers_on_reference",
                   Message::tr("The figures of single layers are from the reference CPU, and not from the target."),
                   Severity::Information}});
        }
    }

    const ModelPair& m_models;
    const NodeDecisions& m_decisions;
    const VerifyRequest& m_request;
    Verification& m_into;
    RunResult& m_result;
    Analysis& m_analysis;
    NamedTensors m_example;
    /// Only for a decoder.
    std::optional<GenerationMeter> m_generation;
    std::optional<Model> m_cleanedUp;
    std::optional<KernelRecorder> m_recorder;
    /// Of the second model, by the provider.
    std::set<NodeId> m_leftOnCpu;
};

} // namespace

NamedTensors exampleInputs(const Model& model, const VerifyRequest& request)
{
    if (const SamplesPtr& samples = request.evaluation ? request.evaluation : request.calibration)
        return samples->feed(0).inputs;
    try {
        return syntheticInputs(model, request.inputShapes);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Unsupported)
            throw;
        return {};
    }
}

void measureModels(const ModelPair& models, const NodeDecisions& decisions, const VerifyRequest& request,
                   Verification& into, const Progress& progress)
{
    ModelMeasurer(models, decisions, request, into).measure(progress);
}

} // namespace ql
