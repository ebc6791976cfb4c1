#include "core/runtime/session_settings.h"

#include "core/runtime/operator_libraries.h"

namespace ql {

SessionSettings settingsOfSession(const RuntimeLibrary& ort, const RuntimeOptions& runtime,
                                  const SessionOptions& options)
{
    SessionSettings made = ort.make(ort->ReleaseSessionOptions, ort->CreateSessionOptions);
    OrtSessionOptions* settings = made.get();
    const auto set = [&](const char* key, const char* value = "1") {
        ort.check(ort->AddSessionConfigEntry(settings, key, value));
    };
    ort.check(ort->SetIntraOpNumThreads(settings, options.threadsPerRun));
    // Threads that went on spinning after a run would slow the session whose turn is next.
    if (options.threadsPerRun > 1)
        set("session.force_spinning_stop");
    if (options.optimization == SessionOptions::Optimization::None)
        ort.check(ort->SetSessionGraphOptimizationLevel(settings, ORT_DISABLE_ALL));
    if (options.optimization == SessionOptions::Optimization::Basic)
        ort.check(ort->SetSessionGraphOptimizationLevel(settings, ORT_ENABLE_BASIC));
    if (options.exactIntegerProducts)
        set("session.x64quantprecision");
    if (!options.prepackWeights)
        set("session.disable_prepacking");
    if (!options.foldConstants)
        disableOptimizer(ort, settings, {}, "ConstantFolding");
    if (!options.useArena)
        ort.check(ort->DisableCpuMemArena(settings));
    // Planning memory ahead gains nothing where most values leave as outputs, and holds a second block for each run.
    if (!options.useArena || !options.probes.empty())
        ort.check(ort->DisableMemPattern(settings));
    // Weights in the arena would make it round their memory up to a power of two.
    set("session.use_device_allocator_for_initializers");
    if (!options.optimizedModelPath.isEmpty()) {
        ort.check(ort->SetOptimizedModelFilePath(settings, runtimePath(options.optimizedModelPath).c_str()));
        set("session.optimized_model_external_initializers_file_name", "optimized.data");
    }
    if (!options.profilePrefix.isEmpty())
        ort.check(ort->EnableProfiling(settings, runtimePath(options.profilePrefix).c_str()));
    for (const QString& library : runtime.customOpLibraries)
        registerOperatorLibrary(ort, settings, library);
    return made;
}

void disableOptimizer(const RuntimeLibrary& ort, OrtSessionOptions* settings, const SessionOptions& options,
                      const std::string& optimizer)
{
    const std::string all = options.foldConstants ? optimizer : "ConstantFolding;" + optimizer;
    ort.check(ort->AddSessionConfigEntry(settings, "optimization.disable_specified_optimizers", all.c_str()));
}

} // namespace ql
