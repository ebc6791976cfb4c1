#pragma once

#include "core/quantize/quantizer.h"
#include "core/runtime/kernels.h"
#include "tests/support/models.h"

namespace ql::test {

/// A model that was quantized, saved, passed by the checker and loaded again.
struct SavedQuantization {
    Model model;
    std::int64_t bytes = 0;
    /// The operators of the runtime's optimized graph, with their counts.
    std::map<std::string, int> kernels;
    /// The saved file's outputs for the first sample: as deployed, and with the runtime's optimizations off.
    std::vector<Tensor> outputs;
    std::vector<Tensor> literalOutputs;
    /// The original's.
    std::vector<Tensor> expected;
    Notices notices;
    std::vector<TechniqueOutcome> techniques;
    Plan plan;

    /// Of the worst output, in either way of running.
    double sqnrDb() const;
};

/// The fast preset, with every node in integers that the backend takes.
Settings plainSettings(Mode mode = Mode::Static, const QString& backend = u"ort-cpu"_s);

/// Calibrates on `samples`, or else on a few from randomInputs().
SavedQuantization quantizeAndSave(const Model& original, const Settings& settings,
                                  std::vector<NamedTensors> samples = {});

/// Also verifies it on the same samples, without timing, which adds to the notices.
SavedQuantization quantizeAndVerify(const Model& original, const Settings& settings,
                                    std::vector<NamedTensors> samples = {});

} // namespace ql::test

#define QL_VERIFY_SQNR(saved, floor)                                                                                   \
    do {                                                                                                               \
        const double measuredDb = (saved).sqnrDb();                                                                    \
        QVERIFY2(measuredDb > (floor), qPrintable(QString::number(measuredDb)));                                       \
    } while (false)
