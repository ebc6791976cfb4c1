#include "core/diff/node_diff.h"

#include "core/ops/operators.h"
#include "core/ops/stored_constants.h"

namespace ql {
namespace {

std::string fullOperatorName(const Node& node)
{
    return (node.domain.empty() ? "" : node.domain + '.') + node.op
         + (node.overload.empty() ? "" : ':' + node.overload);
}

std::int64_t givenOutputs(const Node& node)
{
    return std::ssize(node.outputs) - std::ranges::count(node.outputs, std::string());
}

bool giveSameOutputs(const Node& before, const Node& after)
{
    for (size_t port = 0; port < std::max(before.outputs.size(), after.outputs.size()); ++port) {
        if (before.output(port).empty() != after.output(port).empty())
            return false;
    }
    return true;
}

/// As where a Gemm with transB stands for a MatMul.
bool holdWeightOtherWayRound(BothSides<const Node*> nodes, BothSides<const DiffOperand*> operands)
{
    for (const DiffSide side : diffSides) {
        if (!operands[side] || !operands[side]->constant || operands[side]->constant->stored().rank() != 2
            || !computes(*nodes[side], op::MatrixProduct)
            || static_cast<int>(operands[side]->position) != operatorOf(*nodes[side]).inputs.weight)
            return false;
    }
    // A square one whose attribute alone has changed is told by that.
    const Shape& shape = operands[OldSide]->constant->stored().shape();
    return weightAxesOf(*nodes[OldSide], 2).output != weightAxesOf(*nodes[NewSide], 2).output
        && operands[NewSide]->constant->stored().shape() == Shape{shape[1], shape[0]}
        && operands[OldSide]->constant->fingerprint() != operands[NewSide]->constant->fingerprint();
}

void addRenaming(Difference::Aspect aspect, std::string_view before, std::string_view after,
                 std::vector<Difference>& into)
{
    const auto nameOrNone = [](std::string_view name) {
        return name.empty() ? std::nullopt : std::optional<Attribute>(std::string(name));
    };
    if (before != after)
        into.push_back(makeDifference(aspect, {}, nameOrNone(before), nameOrNone(after)));
}

} // namespace

Difference makeDifference(Difference::Aspect aspect, std::string subject, std::optional<Attribute> before,
                          std::optional<Attribute> after)
{
    Difference difference{aspect, std::move(subject)};
    if (before)
        difference.sides[OldSide] = DiffValue{std::move(*before)};
    if (after)
        difference.sides[NewSide] = DiffValue{std::move(*after)};
    return difference;
}

VertexComparer::VertexComparer(const GraphPairing& pairing, ModelDiff& diff, const Progress& progress)
    : m_pairing(pairing)
    , m_diff(diff)
    , m_progress(progress)
{
}

std::vector<Difference> VertexComparer::compareNodes(BothSides<int> pair)
{
    using enum Difference::Aspect;
    BothSides<const Node*> nodes{};
    for (const DiffSide side : diffSides)
        nodes[side] = pair[side] == noVertex ? nullptr : m_pairing.vertex(side, pair[side]).node;
    const auto [before, after] = nodes;
    const bool otherOperator = before && after && fullOperatorName(*before) != fullOperatorName(*after);

    std::vector<Difference> details =
        diffAttributes(nodes, {&m_pairing.graph(OldSide).defaults(), &m_pairing.graph(NewSide).defaults()});
    if (otherOperator)
        details.insert(details.begin(),
                       makeDifference(Operator, {}, fullOperatorName(*before), fullOperatorName(*after)));

    BothSides<std::vector<DiffOperand>> lists{operandsOf(OldSide, pair[OldSide], !otherOperator),
                                              operandsOf(NewSide, pair[NewSide], !otherOperator)};
    if (before && after && computes(*before, op::Adds | op::Scales) && areSwapped(lists)) {
        const auto namesOf = [](const std::vector<DiffOperand>& list) {
            return std::vector{std::string(list[0].name), std::string(list[1].name)};
        };
        details.push_back(makeDifference(InputOrder, {}, namesOf(lists[OldSide]), namesOf(lists[NewSide])));
        std::ranges::reverse(lists[NewSide]);
    }
    for (size_t at = 0; at < std::max(lists[OldSide].size(), lists[NewSide].size()); ++at) {
        BothSides<const DiffOperand*> operands{};
        for (const DiffSide side : diffSides)
            operands[side] = at < lists[side].size() && !lists[side][at].name.empty() ? &lists[side][at] : nullptr;
        const DiffSide named = operands[OldSide] ? OldSide : NewSide;
        if (!operands[named])
            continue;
        const std::string subject =
            m_pairing.graph(named).defaults().inputName(*nodes[named], operands[named]->position);
        if (!compareBlocksWithTransposed(nodes, operands, subject, details))
            compareOperands(operands, subject, holdWeightOtherWayRound(nodes, operands), details);
    }
    if (!before || !after)
        return details;

    if (givenOutputs(*before) != givenOutputs(*after))
        details.push_back(makeDifference(OutputCount, {}, givenOutputs(*before), givenOutputs(*after)));
    else if (!giveSameOutputs(*before, *after))
        details.push_back(makeDifference(OutputOrder, {}, before->outputs, after->outputs));
    const size_t firstOwnName = details.size();
    addRenaming(NodeName, before->name, after->name, details);
    for (size_t port = 0; port < before->outputs.size(); ++port) {
        if (!before->output(port).empty() && !after->output(port).empty())
            addRenaming(TensorName, before->output(port), after->output(port), details);
    }
    // Names come last, the node's own before those of its constants.
    std::rotate(details.begin(), details.begin() + static_cast<std::ptrdiff_t>(firstOwnName), details.end());
    std::ranges::stable_partition(details, [](const Difference& one) { return one.kind() != DiffKind::Renamed; });
    return details;
}

bool VertexComparer::compareBlocksWithTransposed(BothSides<const Node*> nodes, BothSides<const DiffOperand*> operands,
                                                 const std::string& subject, std::vector<Difference>& into)
{
    if (!operands[OldSide] || !operands[NewSide])
        return false;
    const DiffSide side = operands[OldSide]->constant ? NewSide : OldSide;
    const DiffOperand& turned = *operands[side];
    BothSides<std::shared_ptr<const StoredValues>> values{operands[OldSide]->constant, operands[NewSide]->constant};
    const auto& other = values[opposite(side)];
    if (turned.constant || !other || !other->blocks() || other->stored().rank() != 2)
        return false;
    const GraphIndex& index = m_pairing.graph(side).index();
    const Node* turn = producerInScope(std::string(turned.name), index);
    const Tensor* matrix = swapsMatrixAxes(turn) ? index.constant(turn->input(0)) : nullptr;
    if (!matrix || matrix->rank() != 2)
        return false;
    values[side] = std::make_shared<StoredValues>(*matrix);
    const bool sameAxes = weightAxesOf(*nodes[OldSide], 2).output == weightAxesOf(*nodes[NewSide], 2).output;
    if (auto difference = compareStored(values, Difference::Aspect::Weight, subject, sameAxes))
        into.push_back(std::move(*difference));
    return true;
}

bool VertexComparer::areSwapped(const BothSides<std::vector<DiffOperand>>& lists) const
{
    const auto fit = [&](size_t first, size_t second) {
        const DiffOperand& before = lists[OldSide][first];
        const DiffOperand& after = lists[NewSide][second];
        return (before.constant && after.constant) || m_pairing.haveSameSource(before, after);
    };
    return lists[OldSide].size() == 2 && lists[NewSide].size() == 2 && !(fit(0, 0) && fit(1, 1)) && fit(0, 1)
        && fit(1, 0);
}

std::vector<DiffOperand> VertexComparer::operandsOf(DiffSide side, int vertex, bool withEncodings) const
{
    if (vertex == noVertex)
        return {};
    const DiffVertex& reader = m_pairing.vertex(side, vertex);
    std::vector<DiffOperand> operands = reader.operands;
    std::erase_if(operands, [&](const DiffOperand& operand) { return operand.isEncoding && !withEncodings; });
    // Integers say little without their scales.
    if (hasTrait(reader.node, op::Dequantizes) && !operands.empty() && operands.front().constant) {
        if (const auto& real = m_pairing.graph(side).originOf(reader.node->output(0))->constant;
            real && real->isQuantized())
            operands.front().constant = real;
    }
    return operands;
}

DiffValue VertexComparer::describeOperand(DiffSide side, const DiffOperand& operand, bool byName) const
{
    if (operand.constant && !byName)
        return operand.constant->described();
    const Node* source =
        operand.direct.vertex == noVertex ? nullptr : m_pairing.vertex(side, operand.direct.vertex).node;
    return {std::string(operand.name), source ? source->label() : std::string()};
}

void VertexComparer::compareOperands(BothSides<const DiffOperand*> operands, const std::string& subject,
                                     bool transposed, std::vector<Difference>& into)
{
    const auto [before, after] = operands;
    const bool bothStored = before && after && before->constant && after->constant;
    if (bothStored ? compareConstants(*before, *after, subject, transposed, into)
                   : before && after && m_pairing.haveSameSource(*before, *after))
        return;
    const bool onlyStored = !bothStored && (!before || before->constant) && (!after || after->constant);
    Difference& difference =
        into.emplace_back(Difference{onlyStored ? Difference::Aspect::Weight : Difference::Aspect::Wiring, subject});
    for (const DiffSide side : diffSides) {
        if (operands[side])
            difference.sides[side] = describeOperand(side, *operands[side], bothStored);
    }
}

bool VertexComparer::compareConstants(const DiffOperand& before, const DiffOperand& after, const std::string& subject,
                                      bool transposed, std::vector<Difference>& into)
{
    // A converting node that both have answers for its own constant.
    const int partner = m_pairing.partnerOf(OldSide, before.direct.vertex);
    if (partner != noVertex && partner == after.direct.vertex)
        return true;
    if (auto difference =
            compareStored({before.constant, after.constant}, Difference::Aspect::Weight, subject, transposed)) {
        into.push_back(std::move(*difference));
    } else if (partner != noVertex || m_pairing.partnerOf(NewSide, after.direct.vertex) != noVertex) {
        // Its values are those from before the conversion, which may round them.
        return m_pairing.haveSameSource(before, after);
    } else if ((before.isConvertedOutside || after.isConvertedOutside) && before.name != after.name) {
        return false;
    }
    if (before.direct.vertex == noVertex && after.direct.vertex == noVertex) {
        addRenaming(Difference::Aspect::TensorName, before.name, after.name, into);
        const bool wasNode = m_pairing.graph(OldSide).index().producer(std::string(before.name)) != nullptr;
        const bool isNode = m_pairing.graph(NewSide).index().producer(std::string(after.name)) != nullptr;
        m_heldOtherwise += wasNode != isNode ? 1 : 0;
    }
    return true;
}

std::optional<Difference> VertexComparer::compareStored(BothSides<std::shared_ptr<const StoredValues>> values,
                                                        Difference::Aspect aspect, const std::string& subject,
                                                        bool transposed)
{
    const auto [found, isNew] = m_compared.try_emplace({values, transposed});
    if (isNew) {
        found->second = compareValues(*values[OldSide], *values[NewSide], transposed, m_progress);
        m_diff.unreadWeights += found->second.outcome == ValueChange::Outcome::Unreadable ? 1 : 0;
    }
    if (!areDifferent(*values[OldSide], *values[NewSide], found->second))
        return std::nullopt;
    return Difference{aspect, subject, {values[OldSide]->described(), values[NewSide]->described()}, found->second};
}

} // namespace ql
