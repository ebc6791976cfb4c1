#include "core/plan/block_choice.h"

#include "core/ops/operators.h"
#include "core/plan/format_choice.h"
#include "core/plan/weight_bits.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

/// A shorter table, such as that of the token types, saves nothing and is added to every token.
constexpr std::int64_t fewestRowsInBlocks = 16;

struct BitsAsked {
    int bits = 8;
    /// Without a message where the general settings ask.
    Reason why{"blocks"};
};

/// Whether a stronger rule than that for the bits asks for something that blocks are not.
bool areBlocksOverruled(const ResolvedSettings& settings, Mode mode)
{
    for (const Rule* rule : std::views::reverse(settings.rules)) {
        const NodeSettings& set = rule->settings;
        if (set.weightBits)
            return false;
        if (set.granularity || set.weightRange || set.weightsOnly == true
            || (set.dynamic == true && mode != Mode::Weights))
            return true;
    }
    return false;
}

std::optional<BitsAsked> bitsAskedOf(std::span<const Node* const> nodes, const PlanInputs& inputs)
{
    const ResolvedSettings settings = inputs.rules.resolve(nodes);
    if (!settings.values.weightBits || areBlocksOverruled(settings, inputs.mode))
        return std::nullopt;
    const int bits = *settings.values.weightBits;
    if (const Rule* rule = settings.sourceOf(&NodeSettings::weightBits)) {
        return BitsAsked{bits,
                         {"blocks", rule->fromSearch
                                        ? Message::tr("The search chose the bits.")
                                        : Message::tr("The rule for %1 sets the bits.").arg(settings.titleOf(*rule))}};
    }
    if (inputs.mode != Mode::Weights)
        return std::nullopt;
    for (const Node* node : nodes) {
        if (const Reason* widened = findIn(inputs.revisions.widen, node->id))
            return BitsAsked{8, *widened};
    }
    return BitsAsked{bits};
}

/// With the bits and the block size left open.
Message blockSentence(const NodeMatrix& matrix, BlockForm form)
{
    if (matrix.isTable)
        return Message::tr(
            "Its table is stored as %1-bit integers in blocks of %2, and the rows are given out in float.");
    if (form == BlockForm::RuntimeOperators) {
        return Message::tr("Its weights are stored as %1-bit integers in blocks of %2. Its input is rounded to 8 bits "
                           "block by block at run time, and it multiplies integers.");
    }
    return Message::tr("Its weights are stored as %1-bit integers in blocks of %2, which the runtime unpacks.");
}

/// Absent unless the matrix is the draft's only constant.
std::optional<NodeMatrix> soleMatrixOf(const UnitDraft& draft, const GraphIndex& index)
{
    const Node& root = draft.root();
    const std::pair<const Node*, int> weight{&root, operatorOf(root).inputs.weight};
    return draft.constants == std::vector{weight} ? matrixOf(root, index) : std::nullopt;
}

} // namespace

bool chooseBlocks(UnitDraft& draft, const PlannedGraph& graph)
{
    const PlanInputs& inputs = graph.inputs;
    const std::optional<NodeMatrix> matrix = soleMatrixOf(draft, graph.index);
    if (!inputs.sharedMatrices || !matrix)
        return false;
    const SharedMatrices::Readers* shared = inputs.sharedMatrices->readersWith(draft.root().id);
    if ((shared ? shared->includeTable : matrix->isTable) && matrix->channels < fewestRowsInBlocks)
        return false;

    const std::optional<BitsAsked> asked = bitsAskedOf(shared ? shared->nodes : draft.match->nodes, inputs);
    if (!asked)
        return false;
    const std::optional<Blocks> blocks = blocksFor(matrix->length, asked->bits, inputs.backend);
    if (!blocks)
        return false;

    Reason reason = asked->why;
    const Message sentence = blockSentence(*matrix, inputs.backend.blockForm).arg(blocks->bits).arg(blocks->size);
    reason.message = reason.message.isEmpty() ? sentence : Message::tr("%1 %2").arg(sentence).arg(reason.message);
    UnitDraft stored = draft;
    leaveKernels(stored, graph, std::move(reason));
    if (!stored.isQuantized())
        return false;
    draft = std::move(stored);
    draft.blocks = blocks;
    draft.weightSpec = specOf(*blocks);
    draft.perChannel = true;
    return true;
}

} // namespace ql
