#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// The rule that --exclude adds.
Rule exclusionRule(const QString& pattern);

/// Whether flags alone say all that the recipe does. Where not, save it and pass its path below.
bool flagsSuffice(const Recipe& recipe);

/// The arguments of `quantlens` that repeat the run, from "quantize" on. With a `recipePath` they name that file
/// in place of the flags. Operator libraries are those of `runtime`, never the recipe's.
QStringList quantizeArguments(const Recipe& recipe, const QString& outputFolder, const RuntimeOptions& runtime,
                              const QString& recipePath = {});

/// "quantlens" and the arguments, quoted for this system's shell.
QString shellCommand(const QStringList& arguments);

/// --runtime, --provider and each --provider-option.
QStringList targetArguments(TargetChoice target);

/// False unless it reads KEY=VALUE. A value that begins with "./" or "../" is a path, and is made absolute.
bool addProviderOption(TargetChoice& target, const QString& option);

} // namespace ql
