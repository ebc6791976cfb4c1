#pragma once

#include "app/command.h"
#include "core/run/run.h"

/// What `quantize` and `compare` share.
namespace ql {

/// --output, with this help, and --force, --report and the report's flags.
FlagGroup outputFlags(const Message& outputHelp);

/// recipeFromArguments(), and what the flags above add to it.
Recipe recipeToRun(const Arguments& arguments);

using BundleMaker = std::function<BundlePtr(const QString& outputFolder, const RunOptions&, const Progress&)>;

/// Checks the flags above, makes the bundle, writes the report and prints the result.
ExitStatus runAndReport(const Arguments& arguments, Console& console, const BundleMaker& makeBundle);

} // namespace ql
