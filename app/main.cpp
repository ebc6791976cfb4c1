#include "app/help.h"
#include "core/base/json_field.h"
#include "core/base/language.h"
#include "core/base/log.h"
#include "core/base/scratch_folder.h"
#include "core/base/version.h"
#include "core/recipe/command_line.h"
#include "core/runtime/session.h"
#include "ui/shell/application.h"

#include <QApplication>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace ql {
namespace {

std::vector<Command> commands()
{
    return {inspectCommand(), inferCommand(),    preprocessingCommand(), profileCommand(), editCommand(),
            diffCommand(),    quantizeCommand(), compareCommand(),       reportCommand()};
}

/// The kind of application object depends on the command line, which only an application object decodes rightly
/// on every system. So a plain one comes first, and makes way where more is needed.
class Program {
public:
    Program(int argc, char** argv)
        : m_argc(argc)
        , m_argv(argv)
    {
        QCoreApplication::setOrganizationName(u"QuantLens"_s);
        QCoreApplication::setApplicationName(u"QuantLens"_s);
        QCoreApplication::setApplicationVersion(productVersion());
        m_application = std::make_unique<QCoreApplication>(m_argc, m_argv);
    }

    void useWidgets()
    {
        m_application.reset();
        m_application = std::make_unique<QApplication>(m_argc, m_argv);
    }

private:
    int m_argc;
    char** m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Looked for before parsing, so that help and usage errors are in that language too.
QString requestedLanguage(const QStringList& words)
{
    const QString joined = words.filter("--language="_L1).value(0).section(u'=', 1);
    return words.contains("--language"_L1) ? words.value(words.indexOf("--language"_L1) + 1) : joined;
}

Arguments parseCommand(const Command& command, const QStringList& words)
{
    std::vector<Flag> flags = commonFlags().flags;
    for (const FlagGroup& group : command.groups)
        flags.insert(flags.end(), group.flags.begin(), group.flags.end());
    Arguments arguments(words, flags);
    if (arguments.has(u"language") && !availableLanguages().contains(arguments.value(u"language")))
        arguments.refuseChoice(u"language", availableLanguages());

    const qsizetype given = arguments.operands().size();
    const bool recipeNamesModel = command.operands.size() == 1 && arguments.has(u"recipe");
    if (given < command.operands.size() && !recipeNamesModel)
        throw usageError(Message::tr("%1 is missing.").arg(command.operands[given]));
    if (given > command.operands.size())
        throw usageError(
            Message::tr("“%1” is one argument too many.").arg(arguments.operands()[command.operands.size()]));
    return arguments;
}

ExitStatus runSubcommand(Program& program, const Command& command, const QStringList& words, Console& console)
{
    const Arguments arguments = parseCommand(command, words);
    if (std::ranges::any_of(command.drawingFlags, [&](const QString& flag) { return arguments.has(flag); })) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        program.useWidgets();
        installTranslations();
        setLanguage(arguments.value(u"language"));
    }
    if (arguments.has(u"provider") || arguments.has(u"runtime"))
        silenceOtherOutput();
    return command.run(arguments, console);
}

/// Turns what `work` throws into a message and an exit status.
ExitStatus reportingFailures(const QStringList& words, const QString& helpCommand,
                             const std::function<ExitStatus(Console&)>& work)
{
    Console console(words.contains("--json"_L1));
    const auto fail = [&](ExitStatus status, const QString& text, const QJsonObject& json) {
        console.complain("quantlens: "_L1 + text);
        if (status == ExitStatus::Usage)
            console.complain(Message::tr("See “%1”.").arg(helpCommand).text());
        try {
            if (console.wantsJson())
                console.printJson(
                    {{u"format_version"_s, 1}, {u"error"_s, json}, {u"exit_status"_s, static_cast<int>(status)}});
        } catch (const Error& error) {
            // The status and standard error tell of the failure.
            qInfo("%s", error.what());
        }
        return status;
    };
    try {
        return work(console);
    } catch (const Cancelled&) {
        return fail(ExitStatus::Cancelled, Message::tr("Cancelled.").text(), {{u"kind"_s, u"cancelled"_s}});
    } catch (const std::exception&) {
        const Error error = currentError();
        qInfo("%s", error.what());
        return fail(error.kind() == ErrorKind::Usage ? ExitStatus::Usage : ExitStatus::Failed, error.text(),
                    error.toJson());
    }
}

/// Throws where the words are no files for the window, such as a misspelt subcommand.
void requireWindowArguments(const QStringList& words)
{
    QStringList names;
    std::ranges::transform(commands(), std::back_inserter(names), &Command::name);
    const QString first = words.value(0);
    if (!first.isEmpty() && !first.startsWith(u'-') && !first.contains(u'.') && !first.contains(u'/')
        && !QFileInfo::exists(first))
        throw usageError(Message::tr("There is no command or file “%1”.").arg(first), suggestWord(first, names));
    for (const QString& word : words) {
        if (word.startsWith("--"_L1))
            throw usageError(Message::tr("%1 must follow a command that takes it.").arg(word));
    }
    if (!hasDisplay()) {
        throw Error(ErrorKind::Unsupported, {}, Message::tr("The window needs a display, and there is none."),
                    Message::tr("These commands work without one: %1.").arg(names.join(", "_L1)));
    }
}

int runProgram(int argc, char** argv)
{
    guardStandardStreams();
    Program program(argc, argv);
    QStringList words = QCoreApplication::arguments().mid(1);
    installTranslations();
    setLanguage(requestedLanguage(words));
    startLogging(words.contains("--verbose"_L1) ? LogLevel::Debug : LogLevel::Failure);
    qInfo("QuantLens %s: %s", qUtf8Printable(productVersion()), qUtf8Printable(shellCommand(words)));
    clearAbandonedScratchFolders();

    if (words.value(0) == "help"_L1)
        words = words.mid(1) << u"--help"_s;
    const bool wantsHelp = words.contains("--help"_L1) || words.contains("-h"_L1);
    const std::vector<Command> known = commands();
    if (const auto command = std::ranges::find(known, words.value(0), &Command::name); command != known.end()) {
        return static_cast<int>(
            reportingFailures(words, u"quantlens %1 --help"_s.arg(command->name), [&](Console& console) {
                if (!wantsHelp)
                    return runSubcommand(program, *command, words.mid(1), console);
                console.print(commandHelp(*command).split(u'\n'));
                return ExitStatus::Done;
            }));
    }

    words.removeAll("--verbose"_L1);
    const bool wantsWindow = !wantsHelp && !words.contains("--version"_L1);
    const ExitStatus status = reportingFailures(words, u"quantlens --help"_s, [&](Console& console) {
        if (wantsWindow)
            requireWindowArguments(words);
        else
            console.print((wantsHelp ? programHelp(known) : versionText()).split(u'\n'));
        return ExitStatus::Done;
    });
    if (!wantsWindow || status != ExitStatus::Done)
        return static_cast<int>(status);

    program.useWidgets();
    // Qt has taken out its own options, such as -style.
    QStringList files = QCoreApplication::arguments().mid(1);
    files.removeAll("--verbose"_L1);
    return runWindow(files);
}

} // namespace
} // namespace ql

int main(int argc, char** argv)
{
    const int status = ql::runProgram(argc, argv);
    if (ql::runtimeIsWindingDown()) {
        std::fflush(nullptr);
        std::_Exit(status);
    }
    return status;
}
