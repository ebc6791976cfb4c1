#pragma once

#include "core/calibrate/workload.h"
#include "core/scheme/plan.h"

namespace ql {

/// A value whose channels may each be multiplied by a positive factor.
struct ScalableValue {
    std::string name;
    /// 1, or -1 for the last.
    int axis = 1;
    /// For each channel, the index of its factor in the group.
    std::vector<int> factors;
};

/// A constant that puts the factors in, or takes them out again.
struct ScaledConstant {
    enum class Role : std::uint8_t { Multiplied, Divided };
    Role role = Role::Multiplied;
    NodeId node = noNode;
    int input = 1;
    /// Where the constant's channels are; absent where it is a plain list of them.
    std::optional<int> axis;
    /// The index of the value whose factors it takes.
    size_t value = 0;
};

/// Values that share factors, because only operators with f(s·x) = s·f(x) lie between them. Scaling them, and
/// the constants with them, leaves the model's outputs as they were.
struct ChannelGroup {
    int factorCount = 0;
    /// Those that must stay 1, because something else reads their channel.
    std::vector<bool> pinned;
    std::vector<ScalableValue> values;
    std::vector<ScaledConstant> constants;
    /// Nothing before its one value can take the factors, so a Mul must be added for its readers.
    bool needsMul = false;
    /// An Add may follow that Mul, since the readers pad nothing and their biases can take a shift out exactly.
    bool canShift = false;
    /// It lies before batched products alone, as in a transformer, where the technique is known as outlier migration.
    bool beforeProducts = false;
};

/// The groups of the main graph in which the plan quantizes something.
std::vector<ChannelGroup> findChannelGroups(const Model& model, const Workload& workload, const Plan& plan);

} // namespace ql
