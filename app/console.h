#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QElapsedTimer>

namespace ql {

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

    /// To standard output, with a line end. Control characters, as in a model's names, are made visible.
    void print(const QString& text);
    void printJson(const QJsonObject& document);
    /// As print(), to standard error.
    void complain(const QString& text);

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
