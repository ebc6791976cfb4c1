#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QElapsedTimer>

namespace ql {

/// Call it first of all. Afterwards a limit on file size shows as a failed write, and no file can take the place of a
/// standard stream that was closed.
void guardStandardStreams();
/// Keeps standard output for Console. A provider may print to it at any time, which would spoil the JSON.
void silenceOtherOutput();

/// Standard output and standard error, for one subcommand. There is one at a time.
class Console {
public:
    explicit Console(bool json);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    /// With --json, standard output holds one document and nothing else.
    bool wantsJson() const { return m_json; }
    /// Shown on standard error where that is a terminal. SIGINT and SIGTERM cancel it.
    const Progress& progress() const { return m_progress; }

    /// To standard output. Control characters, as in a name, are made visible, so that each entry is one line.
    /// These two throw Error where standard output cannot be written.
    void print(const QStringList& lines);
    void printJson(const QJsonObject& document);
    /// One line to standard error.
    void complain(const QString& line);

private:
    void showProgress(const Message& stage, double fraction);
    void clearProgress();

    bool m_json;
    bool m_terminal;
    bool m_progressShown = false;
    Message m_stage;
    QElapsedTimer m_sinceStart;
    QElapsedTimer m_sinceShown;
    Progress m_progress;
};

} // namespace ql
