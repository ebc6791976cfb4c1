#include "app/console.h"

#include "core/base/control_characters.h"
#include "core/base/format.h"

#include <QJsonDocument>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace ql {
namespace {

std::atomic<const Progress*> progressToCancel = nullptr; // NOLINT(*-avoid-non-const-global-variables): for the handler

void cancelOnSignal(int signal)
{
    // A second signal ends the program at once, which the way that bundles are written makes safe.
    if (const Progress* progress = progressToCancel) {
        if (progress->isCancelled() && signal == SIGINT)
            std::_Exit(130);
        progress->cancel();
    }
}

bool writeTo(std::FILE* stream, const QByteArray& bytes)
{
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) == size_t(bytes.size()) && std::fflush(stream) == 0;
}

std::FILE*& outputStream()
{
    static std::FILE* stream = stdout;
    return stream;
}

void writeOutput(const QByteArray& bytes)
{
    if (writeTo(outputStream(), bytes))
        return;
    const QString reason = qt_error_string(errno);
    throw Error(ErrorKind::CannotWrite, {}, Message::tr("Standard output cannot be written: %1.").arg(reason),
                Message::tr("Check the file or the program that it goes to."));
}

QByteArray visibleLine(const QString& text)
{
    return visibleOnOneLine(text).toUtf8() + '\n';
}

} // namespace

void guardStandardStreams()
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    // Writing to the placeholder fails, as it would have to the closed stream.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    }
#endif
}

void silenceOtherOutput()
{
#ifdef Q_OS_UNIX
    if (std::FILE* own = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w")) {
        outputStream() = own;
        std::ignore = std::freopen("/dev/null", "w", stdout);
    }
#endif
}

Console::Console(bool json)
    : m_json(json)
    , m_terminal(isatty(fileno(stderr)) != 0 && qgetenv("TERM") != "dumb")
    , m_progress([this](const Message& stage, double fraction) { showProgress(stage, fraction); })
{
    m_sinceStart.start();
    m_sinceShown.start();
    progressToCancel = &m_progress;
    std::signal(SIGINT, cancelOnSignal);
    std::signal(SIGTERM, cancelOnSignal);
}

Console::~Console()
{
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    progressToCancel = nullptr;
    clearProgress();
}

void Console::print(const QStringList& lines)
{
    clearProgress();
    QByteArray bytes;
    for (const QString& line : lines)
        bytes += visibleLine(line);
    writeOutput(bytes);
}

void Console::printJson(const QJsonObject& document)
{
    clearProgress();
    writeOutput(QJsonDocument(document).toJson());
}

void Console::complain(const QString& line)
{
    clearProgress();
    writeTo(stderr, visibleLine(line));
}

void Console::showProgress(const Message& stage, double fraction)
{
    const bool newStage = stage != m_stage;
    if (newStage) {
        m_stage = stage;
        qInfo("%s", qUtf8Printable(stage.english()));
    }
    if (!m_terminal || (!newStage && m_sinceShown.elapsed() < 100))
        return;
    m_sinceShown.restart();

    constexpr int barWidth = 20;
    const QString bar = QString(qRound(fraction * barWidth), u'█').leftJustified(barWidth, u'░');
    QString line = bar + u' ' + formatPercent(fraction, 0).rightJustified(4) + "  "_L1 + stage.text();
    if (const double seconds = double(m_sinceStart.elapsed()) / 1000; seconds > 3 && fraction > 0.1)
        line = Message::tr("%1 (about %2 s left)").arg(line).arg(qRound(seconds * (1 - fraction) / fraction)).text();
    // Wrapping is off meanwhile, so that a narrow terminal does not scroll.
    writeTo(stderr, "\r\x1b[K\x1b[?7l" + visibleLine(line).chopped(1) + "\x1b[?7h");
    m_progressShown = true;
}

void Console::clearProgress()
{
    if (std::exchange(m_progressShown, false))
        writeTo(stderr, "\r\x1b[K");
}

} // namespace ql
