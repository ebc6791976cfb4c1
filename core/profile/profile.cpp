#include "core/profile/profile.h"

#include "core/analysis/speed.h"
#include "core/data/decoding/decoder.h"
#include "core/model/model_io.h"
#include "core/ops/operator_table.h"
#include "core/parity/next_token.h"
#include "core/passes/passes.h"

#include <algorithm>

namespace ql {
namespace {

constexpr double profileSeconds = 1;

int profilerRunsFor(const Model& model, double milliseconds)
{
    constexpr double fewestRuns = 3;
    constexpr double mostRuns = 31;
    // The profiler writes some 500 bytes for each kernel in each run, which are all read back.
    constexpr double mostEvents = 30'000;
    const auto nodes = static_cast<double>(nodesById(model).size() + 1);
    const double affordable = std::min(profileSeconds * 1000 / milliseconds, mostEvents / nodes);
    return static_cast<int>(std::clamp(affordable, fewestRuns, mostRuns));
}

/// A decoder spends its time on the steps after the prompt. Inputs that are no first pass stay as they are.
void stepPastPrompt(Profile& profile, const Model& model, const Session& session)
{
    const std::optional<Decoder> decoder = Decoder::of(model);
    if (!decoder || !decoder->hasCaches())
        return;
    const ValueLookup given(profile.inputs.begin(), profile.inputs.end());
    const Tensor prompt = tokenRow(decoder->tokensIn(profile.inputs));
    for (const auto& [name, value] : decoder->firstInputs(prompt)) {
        if (valueIn(given, name).shape() != value.shape())
            return;
    }
    Decoding decoding(*decoder, session);
    const Tensor logits = decoding.advance(prompt);
    profile.inputs = decoding.inputsFor(tokenRow({std::max(likeliestToken(logits.values<float>()).index, 0)}));
    profile.cachedTokens = static_cast<int>(prompt.size());
}

Timing timeWholeInference(const Model& model, Profile& profile, const RuntimeOptions& runtime, const Progress& progress)
{
    const Session session(model, runtime, {.threadsPerRun = profile.threads, .onTarget = true});
    try {
        stepPastPrompt(profile, model, session);
        return timeAlone(session, profile.inputs, profileSeconds, progress);
    } catch (const SessionError& error) {
        if (!profile.inputsAreMadeUp)
            throw;
        throw Error(error.kind(), model.path, error.cause(),
                    Message::tr("The inputs were made up. Give a real sample, or set the input shapes."));
    }
}

/// The runtime would inline them too, under names that tell nothing of their nodes.
Model withFunctionsInlined(const Model& model, const RuntimeOptions& runtime)
{
    const PrepareOptions options;
    Preparation inlined{{model}, options, runtime};
    inlineFunctions(inlined);
    return std::move(inlined.model);
}

void sortSlowestFirst(std::vector<ProfileRow>& rows)
{
    std::ranges::stable_sort(rows, std::greater(), &ProfileRow::milliseconds);
}

std::vector<ProfileRow> profileRowsOf(const std::vector<KernelTime>& kernels, const Model& model)
{
    const auto nodes = nodesById(model);
    const auto isLayer = [&](NodeId id) { return hasTrait(nodes.at(id), op::Weighted | op::MultipliesMatrices); };
    const auto importance = [&](NodeId id) { return std::pair(!isLayer(id), id); };
    std::vector<ProfileRow> rows;
    std::map<std::pair<NodeId, std::string>, size_t> places;
    for (const KernelTime& kernel : kernels) {
        ProfileRow row{.op = kernel.op, .kernel = kernel.op};
        std::ranges::copy_if(std::set(kernel.nodes.begin(), kernel.nodes.end()), std::back_inserter(row.nodes),
                             [&](NodeId id) { return nodes.contains(id); });
        std::ranges::sort(row.nodes, {}, importance);
        const NodeId first = row.nodes.empty() ? noNode : row.nodes.front();
        if (first != noNode) {
            row.name = nodes.at(first)->label();
            // A fused normalization is no ReduceMean, but a Conv with its activation is still a Conv.
            if (row.nodes.size() == 1 || isLayer(first))
                row.op = nodes.at(first)->op;
        }
        const auto [place, isNew] = places.try_emplace({first, first == noNode ? row.op : ""}, rows.size());
        if (isNew)
            rows.push_back(std::move(row));
        addTime(rows[place->second].milliseconds, kernel.milliseconds);
    }
    sortSlowestFirst(rows);
    return rows;
}

} // namespace

void addTime(std::optional<double>& sum, std::optional<double> milliseconds)
{
    if (milliseconds)
        sum = sum.value_or(0) + *milliseconds;
}

double Profile::kernelMilliseconds() const
{
    double sum = 0;
    for (const ProfileRow& row : rows)
        sum += row.milliseconds.value_or(0);
    return sum;
}

std::vector<ProfileRow> Profile::byOperator() const
{
    std::vector<ProfileRow> sums;
    std::map<std::string, size_t> places;
    for (const ProfileRow& row : rows) {
        const auto [place, isNew] = places.try_emplace(row.op, sums.size());
        ProfileRow& sum = isNew ? sums.emplace_back(ProfileRow{.op = row.op}) : sums[place->second];
        if (!row.nodes.empty())
            sum.nodes.push_back(row.nodes.front());
        addTime(sum.milliseconds, row.milliseconds);
        addTime(sum.int8Milliseconds, row.int8Milliseconds);
    }
    sortSlowestFirst(sums);
    return sums;
}

Profile profileModel(const Model& model, const ProfileRequest& request, const Progress& given)
{
    const Progress progress = given.stage(Message::tr("Timing each node"), 0, 1);
    RuntimeOptions runtime = request.runtime;
    runtime.job = progress;
    runtime.target = runtime.target.onCpu();
    requireWeights(model);
    requireOperators(model, runtime);

    Profile profile{.inputs = request.sample ? *request.sample : syntheticInputs(model, request.inputShapes),
                    .inputsAreMadeUp = !request.sample,
                    .threads = request.threads,
                    .runtimeVersion = describeTarget(runtime.target).runtimeVersion};
    profile.whole = timeWholeInference(model, profile, runtime, progress.part(0, 0.5));
    profile.runs = profilerRunsFor(model, profile.whole.medianMs);
    const Model inlined = withFunctionsInlined(model, runtime);
    const std::vector<KernelTime> kernels =
        profileKernels(inlined, {}, profile.inputs, profile.runs, runtime, progress.part(0.5, 1), request.threads);
    profile.rows = profileRowsOf(byOrigins(kernels, inlined), model);
    return profile;
}

} // namespace ql
