#include "app/console.h"

#include "core/base/format.h"

#include <QJsonDocument>

#include <atomic>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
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

void writeTo(std::FILE* stream, const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

QByteArray visibleLine(QString text)
{
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t')
            letter = QChar::ReplacementCharacter;
    }
    return text.toUtf8() + '\n';
}

} // namespace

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
#ifdef SIGXFSZ
    // A limit on file size then shows as a failed write, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

Console::~Console()
{
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    progressToCancel = nullptr;
    clearProgress();
}

void Console::print(const QString& text)
{
    clearProgress();
    writeTo(stdout, visibleLine(text));
}

void Console::printJson(const QJsonObject& document)
{
    clearProgress();
    writeTo(stdout, QJsonDocument(document).toJson());
}

void Console::complain(const QString& text)
{
    clearProgress();
    writeTo(stderr, visibleLine(text));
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
