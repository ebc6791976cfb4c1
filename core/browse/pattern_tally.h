#pragma once

#include "core/plan/groups.h"

namespace ql {

/// All the groups of one kind and title.
struct GroupTally {
    GroupKind kind = GroupKind::IntegerKernel;
    QString title;
    std::string becomes;
    /// Into PatternGroups::groups.
    std::vector<int> groups;
};

/// All the near misses of one title and cause.
struct NearMissTally {
    QString title;
    Message cause;
    /// Into PatternGroups::nearMisses.
    std::vector<int> nearMisses;
};

/// By kind, and within each the commonest first.
std::vector<GroupTally> tallyGroups(const PatternGroups& groups);
/// The commonest first.
std::vector<NearMissTally> tallyNearMisses(const PatternGroups& groups);

/// One sentence on what a group of this kind is.
Message groupKindMeaning(GroupKind kind);
/// The name of the kind, which also says where it holds only with samples.
Message groupKindCaption(GroupKind kind, GroupBasis basis);
/// What the kinds rest on, and what may change them.
Message groupBasisMeaning(GroupBasis basis);

} // namespace ql
