#pragma once

#include "app/command.h"

namespace ql {

/// The flags that every subcommand takes.
FlagGroup commonFlags();

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);
QString versionText();

} // namespace ql
