#pragma once

#include "app/arguments.h"
#include "app/console.h"

namespace ql {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, Usage = 2, ParityNotPassed = 3, Cancelled = 130 };

struct FlagGroup {
    Message title;
    std::vector<Flag> flags;
};

/// One subcommand. main() parses for it, adds --json, --language, --verbose and --help, and turns what it throws
/// into a message and an exit status.
struct Command {
    QString name;
    Message summary;
    /// Each is required: "MODEL".
    QStringList operands;
    std::vector<FlagGroup> groups;
    /// Shown at the end of its help.
    QStringList examples;
    /// Flags with which it draws, and so gets an offscreen QApplication in place of a QCoreApplication.
    QStringList drawingFlags;
    /// Whether it can end with ExitStatus::ParityNotPassed.
    bool givesVerdict = false;
    std::function<ExitStatus(const Arguments&, Console&)> run;
};

Command inspectCommand();
Command inferCommand();
Command preprocessingCommand();
Command profileCommand();
Command editCommand();
Command diffCommand();
Command quantizeCommand();
Command compareCommand();
Command reportCommand();

} // namespace ql
