#pragma once

#include "core/base/message.h"

#include <string>
#include <vector>

namespace ql {

/// Identifies a node of the user's model, subgraphs and functions included, whatever its name.
using NodeId = std::int32_t;
inline constexpr NodeId noNode = -1;

enum class Severity : std::uint8_t { Information, Warning, Failure };

/// Something that the user should know and that does not stop the work.
struct Notice {
    /// Stable and in snake_case, for scripts: "too_few_samples".
    std::string kind;
    Message message;
    Severity severity = Severity::Warning;
    /// The nodes of the user's model that it concerns.
    std::vector<NodeId> nodes;

    bool operator==(const Notice&) const = default;
};

using Notices = std::vector<Notice>;

} // namespace ql
