#include "core/browse/pattern_tally.h"

#include <map>

namespace ql {

std::vector<GroupTally> tallyGroups(const PatternGroups& groups)
{
    std::vector<GroupTally> tallies;
    std::map<std::pair<GroupKind, QString>, size_t> places;
    for (int index = 0; const PatternGroup& group : groups.groups) {
        const auto [place, isNew] = places.try_emplace({group.kind, group.title}, tallies.size());
        if (isNew)
            tallies.push_back({group.kind, group.title, group.becomes});
        tallies[place->second].groups.push_back(index++);
    }
    std::ranges::stable_sort(tallies, {},
                             [](const GroupTally& tally) { return std::pair(tally.kind, -std::ssize(tally.groups)); });
    return tallies;
}

std::vector<NearMissTally> tallyNearMisses(const PatternGroups& groups)
{
    std::vector<NearMissTally> tallies;
    std::map<std::pair<QString, QString>, size_t> places;
    for (int index = 0; const NearMiss& miss : groups.nearMisses) {
        const auto [place, isNew] = places.try_emplace({miss.title, miss.cause.english()}, tallies.size());
        if (isNew)
            tallies.push_back({miss.title, miss.cause});
        tallies[place->second].nearMisses.push_back(index++);
    }
    std::ranges::stable_sort(tallies, std::greater(),
                             [](const NearMissTally& tally) { return tally.nearMisses.size(); });
    return tallies;
}

Message groupKindMeaning(GroupKind kind)
{
    switch (kind) {
    case GroupKind::IntegerKernel:
        return Message::tr("The backend runs this as one kernel on integers.");
    case GroupKind::FloatFusion:
        return Message::tr("The backend runs this as one kernel, in float.");
    case GroupKind::Recognised:
        return Message::tr("This is a known pattern, which the backend does not run as one kernel.");
    case GroupKind::QuantizedReference:
        break;
    }
    return Message::tr(
        "The model is quantized here: the operator reads DequantizeLinear and writes to QuantizeLinear.");
}

Message groupKindCaption(GroupKind kind, GroupBasis basis)
{
    const bool needsSamples = kind == GroupKind::IntegerKernel && basis == GroupBasis::StaticPreview;
    return needsSamples ? Message::tr("Integer kernel (needs samples)") : groupKindName(kind);
}

Message groupBasisMeaning(GroupBasis basis)
{
    switch (basis) {
    case GroupBasis::StaticPreview:
        return Message::tr("This is what static quantization will fuse. It needs calibration samples.");
    case GroupBasis::Plan:
        return Message::tr("This is what the plan fuses. A run may leave more in float.");
    case GroupBasis::Run:
        break;
    }
    return Message::tr("This is what the run has fused.");
}

} // namespace ql
