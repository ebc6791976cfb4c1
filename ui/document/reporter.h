#pragma once

#include "ui/common/job.h"

namespace ql {

/// Carries errors, status and progress from anywhere to the banner and the status bar.
class Reporter : public QObject {
    Q_OBJECT

public:
    /// Shows it in the window's banner.
    void reportError(const Error& error)
    {
        qInfo("Shown to the user: %s", error.what());
        emit errorReported(error);
    }

    /// A few words for the status bar, such as where a file was saved.
    void reportStatus(const QString& text) { emit statusReported(text); }

    /// Sends the job's progress to the status bar, with Cancel.
    void watchProgress(Job& job)
    {
        connect(&job, &Job::progressed, this,
                [this, &job](const Message& stage, double fraction) { emit jobProgressed(&job, stage, fraction); });
    }

    /// Likewise, and sends its failures to the banner.
    void watchJob(Job& job)
    {
        connect(&job, &Job::failed, this, &Reporter::reportError);
        watchProgress(job);
    }

signals:
    void errorReported(const ql::Error& error);
    void statusReported(const QString& text);
    void jobProgressed(ql::Job* job, const ql::Message& stage, double fraction);
};

} // namespace ql
