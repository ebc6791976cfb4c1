#pragma once

#include "core/base/message.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace ql {

class Job;
class Reporter;

/// Stage, progress, time left and Cancel for the watched job that has run longest. Brief jobs never show.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(const Reporter& reporter);

    void cancel();
    bool isBusy() const { return !m_jobs.empty(); }

signals:
    void busyChanged();

private:
    struct Running {
        QPointer<Job> job;
        Message stage;
        double fraction = 0;
        /// Since the progress was `firstFraction`.
        QElapsedTimer elapsed;
        double firstFraction = 0;
    };

    void takeProgress(Job* job, const Message& stage, double fraction);
    void refresh();
    static QString timeLeftText(const Running& running);

    std::vector<Running> m_jobs;
    QLabel* m_stage;
    QProgressBar* m_bar;
    QLabel* m_timeLeft;
    QTimer m_ticker;
};

} // namespace ql
