#pragma once

#include "core/model/model.h"

namespace ql {

/// The most characters of a short name, before any number that makes it unique.
inline constexpr int longestShortName = 48;

/// The node's name as the file has it, or else its first output. Whatever is stored or matched goes by this, and
/// whatever is shown by Node::label().
const std::string& nameInFile(const Node& node);

/// Gives a short name to each node that has none, in bodies and functions too. It is unique in the model, and is not
/// what the file calls another node, so that a rule can go by either.
void chooseShortNames(Model& model);

} // namespace ql
