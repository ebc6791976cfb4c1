#include "core/base/log.h"

#include "core/base/control_characters.h"
#include "core/base/text.h"
#include "core/base/user_folder.h"

#include <QDir>

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace ql {
namespace {

constexpr size_t logFileBytes = size_t(2) << 20;

struct Log {
    spdlog::logger logger{"quantlens"};
    QString path;
};

Log& theLog()
{
    // Never destroyed: Qt may still log while the program ends.
    static Log* const log = new Log;
    return *log;
}

spdlog::level::level_enum levelOf(QtMsgType type)
{
    switch (type) {
    case QtDebugMsg:
        return spdlog::level::debug;
    case QtInfoMsg:
        return spdlog::level::info;
    case QtWarningMsg:
        return spdlog::level::warn;
    case QtCriticalMsg:
        return spdlog::level::err;
    case QtFatalMsg:
        break;
    }
    return spdlog::level::critical;
}

void logQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text)
{
    theLog().logger.log(levelOf(type), visibleOnOneLine(text).toStdString());
}

void addLogFile(Log& log)
{
    const QString path = userDataFolder() + "/quantlens.log"_L1;
    if (!QDir().mkpath(userDataFolder()))
        return;
    try {
        auto file = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(QFile::encodeName(path).toStdString(),
                                                                           logFileBytes, 1);
        file->set_pattern("%Y-%m-%d %H:%M:%S.%e [%P] %l: %v");
        log.logger.sinks().push_back(std::move(file));
        log.path = path;
    } catch (const spdlog::spdlog_ex& failure) {
        log.logger.info(std::string(failure.what()));
    }
}

} // namespace

void startLogging(LogLevel console)
{
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
    auto terminal = std::make_shared<spdlog::sinks::stderr_sink_mt>();
    terminal->set_level(levels.at(static_cast<size_t>(console)));
    terminal->set_pattern("%l: %v");

    Log& log = theLog();
    log.logger.sinks() = {terminal};
    log.logger.set_level(spdlog::level::debug);
    log.logger.flush_on(spdlog::level::debug);
    // A full disk must not fill the console with complaints about the log.
    log.logger.set_error_handler([](const std::string&) {});
    addLogFile(log);
    qInstallMessageHandler(logQtMessage);
}

QString logFilePath()
{
    return theLog().path;
}

} // namespace ql
