// With 4-bit weights: gives 8 bits to the matrices where they remove most noise for their bytes, within a budget.

#include "core/ops/operator_table.h"
#include "core/parity/figure_arguments.h"
#include "core/plan/weight_bits.h"
#include "core/quantize/steps/steps.h"
#include "core/weights/tied_tables.h"

#include <numeric>

namespace ql {
namespace {

/// A stored matrix, with all the nodes that read it.
struct FourBitMatrix {
    std::vector<NodeId> readers;
    std::int64_t size = 0;
    double noise = 0;
    /// A product that gives an output of the model, so that nothing after it evens its error out.
    bool isHead = false;
};

bool givesOutput(const Node& product, const GraphIndex& index)
{
    const Node* last = &product;
    for (const Node* next = last; next != nullptr && (next == &product || hasTrait(next, op::Adds | op::Rearranges));
         next = index.soleReader(next->output(0)))
        last = next;
    return hasTrait(product, op::MatrixProduct) && index.isOutput(last->output(0));
}

std::vector<FourBitMatrix> fourBitMatrices(const Model& model, const Plan& plan)
{
    std::set<NodeId> heads;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (givesOutput(node, index))
                heads.insert(node.id);
        }
    });

    const std::vector<WeightSite> sites = weightSites(model, plan);
    std::map<std::string, std::string> productsOfTables;
    for (const TiedTable& tie : findTiedTables(sites))
        productsOfTables[sites[tie.table].plan->tensor] = sites[tie.product].plan->tensor;
    std::map<std::string, FourBitMatrix> byTensor;
    for (const WeightSite& site : sites) {
        if (!hasFourBits(*site.plan))
            continue;
        FourBitMatrix& matrix = byTensor[valueIn(productsOfTables, site.plan->tensor, site.plan->tensor)];
        matrix.readers.push_back(site.node->id);
        matrix.size = site.weight.size();
        matrix.isHead = matrix.isHead || heads.contains(site.node->id);
    }
    std::vector<FourBitMatrix> matrices;
    for (auto& [tensor, matrix] : byTensor)
        matrices.push_back(std::move(matrix));
    return matrices;
}

/// Worst first. Unmeasured, heads come first and then the smallest, since a layer's error hardly depends on its size.
void sortByWorth(std::vector<FourBitMatrix>& matrices, const NoiseLedger& ranking, const Plan& plan)
{
    for (FourBitMatrix& matrix : matrices) {
        for (const NoiseSource& source : ranking.sources())
            matrix.noise += std::ranges::count(matrix.readers, source.root) > 0 ? source.remainingIn(plan) : 0;
    }
    std::ranges::stable_sort(matrices, std::greater(), [](const FourBitMatrix& matrix) {
        return std::tuple(matrix.noise / static_cast<double>(matrix.size), matrix.isHead, -matrix.size);
    });
}

/// In the given order, those that fit the budget and have at least their share of the noise.
std::vector<FourBitMatrix> fillBudget(const std::vector<FourBitMatrix>& matrices, double allNoise)
{
    double allValues = 0;
    for (const FourBitMatrix& matrix : matrices)
        allValues += static_cast<double>(matrix.size);
    std::vector<FourBitMatrix> chosen;
    for (double shareLeft = Budget::shareInEightBits; const FourBitMatrix& matrix : matrices) {
        const double share = static_cast<double>(matrix.size) / allValues;
        if (share <= shareLeft && matrix.noise >= share * allNoise) {
            shareLeft -= share;
            chosen.push_back(matrix);
        }
    }
    return chosen;
}

/// Small matrices may crowd out one as large as a head, which is worth more than all of them, so that is tried first
/// too.
std::vector<FourBitMatrix> worthEightBits(std::vector<FourBitMatrix> sorted, double allNoise)
{
    const auto noiseOf = [](const std::vector<FourBitMatrix>& some) {
        return std::transform_reduce(some.begin(), some.end(), 0.0, std::plus(), std::mem_fn(&FourBitMatrix::noise));
    };
    const std::vector<FourBitMatrix> byWorth = fillBudget(sorted, allNoise);
    if (const auto loudest = std::ranges::max_element(sorted, {}, &FourBitMatrix::noise); loudest != sorted.end())
        std::rotate(sorted.begin(), loudest, loudest + 1);
    return std::ranges::max(byWorth, fillBudget(sorted, allNoise), {}, noiseOf);
}

Reason reasonForEightBits(const FourBitMatrix& matrix, double allNoise)
{
    if (allNoise > 0) {
        return {
            "sensitive",
            Message::tr("With 4 bits it caused %1 of the output error.").arg(percentPhrase(matrix.noise / allNoise))};
    }
    return {"sensitive", matrix.isHead ? Message::tr("It keeps 8 bits because it gives an output.")
                                       : Message::tr("It keeps 8 bits because it is small, and so adds few bytes.")};
}

void spendEightBits(Tuning& tuning, const Progress& progress)
{
    Draft& draft = tuning.draft;
    const Plan plan = draft.plan();
    if (tuning.uses(Technique::Sensitivity)) {
        tuning.attempt(Message::tr("Ranking the layers"),
                       [&] { tuning.ranking = rankLayers(tuning, draft, rankingData(tuning, plan), progress); });
    }
    std::vector<FourBitMatrix> matrices = fourBitMatrices(draft.model, plan);
    sortByWorth(matrices, tuning.ranking, plan);

    const double allNoise = tuning.ranking.remainingIn(plan);
    const std::vector<FourBitMatrix> widened = worthEightBits(matrices, allNoise);
    for (const FourBitMatrix& matrix : widened) {
        for (const NodeId reader : matrix.readers)
            draft.revisions.widen.emplace(reader, reasonForEightBits(matrix, allNoise));
    }

    const Message done =
        tuning.ranking.isEmpty()
            ? Message::tr("Kept %1 of %2 matrices at 8 bits, unranked: outputs first, then the smallest.")
            : Message::tr("Ranked the matrices by their effect on the outputs, and kept %1 of %2 at 8 bits.");
    tuning.note(Technique::Sensitivity, !tuning.ranking.isEmpty(), done.arg(widened.size()).arg(matrices.size()));
}

} // namespace

TuningStep eightBitsStep()
{
    return {.title = Message::tr("Ranking the layers"),
            .techniques = {Technique::Sensitivity},
            .applies = [](const Tuning& tuning) { return tuning.hasFourBits(); },
            .droppable = false,
            .timeShare = 6,
            .run = spendEightBits};
}

} // namespace ql
