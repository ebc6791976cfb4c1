#pragma once

#include <QString>

#include <cstdint>

namespace ql {

enum class LogLevel : std::uint8_t { Debug, Information, Warning, Failure };

/// From here on, Qt's messages (qInfo(), qWarning() and the rest) go to the log file, and those at `console` or
/// above to standard error too. Where the file cannot be written, only the console is used.
void startLogging(LogLevel console);

/// Empty where there is no log file.
QString logFilePath();

} // namespace ql
