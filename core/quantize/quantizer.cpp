#include "core/quantize/quantizer.h"

#include "core/base/memory.h"
#include "core/model/model_io.h"
#include "core/plan/planner.h"
#include "core/quantize/first_draft.h"
#include "core/quantize/tuner.h"

#include <QDebug>

#include <array>

namespace ql {
namespace {

/// Hands out stages one after the other, each with its usual share of the time.
class StageClock {
public:
    StageClock(const Progress& progress, double total)
        : m_progress(progress)
        , m_total(total)
    {
    }

    Progress next(const Message& name, double weight)
    {
        const double from = std::exchange(m_done, m_done + weight);
        if (weight == 0)
            return m_progress.part(from / m_total, from / m_total);
        returnFreedMemory();
        qDebug().noquote() << name.english();
        return m_progress.stage(name, from / m_total, m_done / m_total);
    }

private:
    const Progress& m_progress;
    double m_total;
    double m_done = 0;
};

struct StageWeights {
    double prepare = 1;
    double rescale = 0;
    double calibrate = 0;
    double ranges = 0;
    double revise = 0;
    double build = 0.5;

    double total() const { return prepare + rescale + calibrate + ranges + revise + build; }
};

StageWeights stageWeights(const QuantizeRequest& request, const ActiveTechniques& techniques, Mode mode)
{
    if (!request.calibration)
        return {};
    const bool isStatic = mode == Mode::Static;
    const double build = techniques.fitsWeights() ? 9 : 0.5;
    return {.rescale = techniques.rescales() && mode != Mode::Weights ? 4.0 : 0,
            .calibrate = isStatic ? 5.0 : 0,
            .ranges = isStatic && techniques.rangeSearch ? 2.0 : 0,
            .revise = techniques.sensitivity || techniques.search ? 4.0 : 0,
            .build = techniques.search ? 3 * build + 4 : build};
}

void recordSearch(SearchOutcome& search, Quantized& result)
{
    const int changed = static_cast<int>(search.rules.size());
    const Message missed = search.stoppedEarly ? Message::tr("The search was stopped before it met the target with a "
                                                             "safe margin. This is the closest model that it found.")
                                               : Message::tr("No model with integer layers met the target with a safe "
                                                             "margin on calibration data. This is the closest.");
    result.techniques.push_back(
        {"search", true,
         search.met ? Message::tr("Met the target on calibration data by changing %n layer(s).", nullptr, changed)
                    : missed});
    if (!search.met)
        result.notices.push_back({"target_not_met", missed});
    result.search = std::move(search.points);
}

/// Puts the outcomes in a fixed order, and says of every other technique why it was not applied.
void completeTechniques(Quantized& result, const ActiveTechniques& active, bool hasData, Mode mode)
{
    struct Entry {
        const char* key;
        bool on;
        bool suitsMode;
    };
    const bool isStatic = mode == Mode::Static;
    const std::array entries{Entry{"structure", active.structure, isStatic},
                             Entry{"equalization", active.equalization, mode != Mode::Weights},
                             Entry{"outlier_migration", active.outlierMigration, mode != Mode::Weights},
                             Entry{"range_search", active.rangeSearch, isStatic},
                             Entry{"sensitivity", active.sensitivity, true},
                             Entry{"cost_model", active.costModel, isStatic},
                             Entry{"error_compensation", active.errorCompensation, true},
                             Entry{"bias_correction", active.biasCorrection, true},
                             Entry{"search", active.search, true}};
    const auto whyUnused = [&](const Entry& entry) {
        if (!entry.on)
            return Message::tr("Switched off.");
        if (!entry.suitsMode)
            return Message::tr("Not used in this mode.");
        return hasData ? Message::tr("The model has no place where it would help.")
                       : Message::tr("It needs calibration samples.");
    };

    std::vector<TechniqueOutcome> all;
    for (const Entry& entry : entries) {
        const auto found = std::ranges::find(result.techniques, entry.key, &TechniqueOutcome::technique);
        all.push_back(found != result.techniques.end() ? *found : TechniqueOutcome{entry.key, false, whyUnused(entry)});
    }
    result.techniques = std::move(all);
}

Candidate buildWithoutData(const Draft& draft, int threads, const Progress& progress)
{
    Candidate candidate{draft.model, draft.plan()};
    candidate.parameters = draft.nearestParameters(candidate.plan, threads, progress);
    candidate.written = draft.write(candidate.plan, candidate.parameters);
    return candidate;
}

} // namespace

Quantized quantizeModel(const Model& original, const Backend& backend, const QuantizeRequest& request,
                        const Progress& progress)
{
    const ActiveTechniques techniques(request.settings);
    const StageWeights weights =
        stageWeights(request, techniques, effectiveMode(original, request.settings, request.calibration != nullptr));
    StageClock stages(progress, weights.total());

    Quantized result;
    Draft draft = makeFirstDraft(original, backend, request, result.notices,
                                 stages.next(Message::tr("Preparing the model"), weights.prepare));
    std::vector<Rule> searchRules;
    std::ranges::copy_if(request.settings.rules, std::back_inserter(searchRules), &Rule::fromSearch);

    const Message rounding = Message::tr("Rounding the weights");
    Candidate chosen;
    if (request.calibration) {
        Tuner tuner(draft, request, result);
        tuner.rescaleChannels(stages.next(Message::tr("Evening out the channels"), weights.rescale));
        tuner.calibrateRanges(stages.next(Message::tr("Calibrating"), weights.calibrate));
        tuner.searchRanges(stages.next(Message::tr("Choosing ranges"), weights.ranges));
        tuner.revisePlan(stages.next(Message::tr("Ranking the layers"), weights.revise));
        if (techniques.search) {
            SearchOutcome search =
                tuner.search(stages.next(Message::tr("Searching for a model that meets the target"), weights.build));
            recordSearch(search, result);
            chosen = std::move(search.chosen);
            searchRules = std::move(search.rules);
        } else {
            chosen = tuner.build(searchRules, stages.next(rounding, weights.build));
        }
    } else {
        chosen = buildWithoutData(draft.withRules(searchRules, request.runtime), request.runtime.threads,
                                  stages.next(rounding, weights.build));
    }

    result.model = std::move(chosen.written);
    makeNodeNamesUnique(result.model);
    result.reference = std::move(chosen.reference);
    result.plan = std::move(chosen.plan);
    result.parameters = std::move(chosen.parameters);
    result.notices.insert(result.notices.end(), result.plan.notices.begin(), result.plan.notices.end());
    result.techniques.insert(result.techniques.end(), chosen.techniques.begin(), chosen.techniques.end());
    completeTechniques(result, techniques, request.calibration != nullptr, draft.mode);

    result.settings = draft.settings;
    result.settings.mode = draft.mode;
    result.settings.rules.insert(result.settings.rules.end(), searchRules.begin(), searchRules.end());
    if (techniques.search)
        result.settings.techniques.search = false;
    return result;
}

} // namespace ql
