#include "ui/status/job_status.h"

#include "core/base/format.h"
#include "ui/common/icons.h"
#include "ui/common/job.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/reporter.h"

#include <QProgressBar>
#include <QToolButton>

#include <cmath>

namespace ql {
namespace {
constexpr int progressSteps = 1000;
constexpr std::chrono::milliseconds statusTick{100};
} // namespace

JobStatus::JobStatus(const Reporter& reporter)
    : m_stage(new ElidedLabel)
    , m_bar(new QProgressBar)
    , m_timeLeft(makeHintLabel())
{
    m_bar->setRange(0, progressSteps);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(240, spacing::normal);
    m_bar->setAccessibleName(tr("Progress"));
    m_timeLeft->setWordWrap(false);
    m_timeLeft->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("%1, about %n s left", nullptr, 55).arg(formatPercent(1, 0))));

    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setIcon(lineIcon(u"stop"));
    cancel->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    cancel->setAutoRaise(true);
    connect(cancel, &QToolButton::clicked, this, &JobStatus::cancel);

    setLayout(makeRow({{m_stage}, {m_bar}, {m_timeLeft}, {cancel}}, {.spacing = spacing::normal}));
    hide();

    m_ticker.setInterval(statusTick);
    connect(&m_ticker, &QTimer::timeout, this, &JobStatus::refresh);
    connect(&reporter, &Reporter::jobProgressed, this, &JobStatus::takeProgress);
}

void JobStatus::cancel()
{
    refresh();
    if (isBusy())
        m_jobs.front().job->cancel();
    refresh();
}

void JobStatus::takeProgress(Job* job, const Message& stage, double fraction)
{
    auto found = std::ranges::find_if(m_jobs, [job](const Running& running) { return running.job == job; });
    const bool isNew = found == m_jobs.end();
    if (isNew)
        found = m_jobs.insert(found, {.job = job});
    if (isNew || fraction < found->fraction) {
        found->elapsed.start();
        found->firstFraction = fraction;
    }
    found->stage = stage;
    found->fraction = fraction;
    if (!m_ticker.isActive()) {
        m_ticker.start();
        emit busyChanged();
    }
}

void JobStatus::refresh()
{
    std::erase_if(m_jobs, [](const Running& running) { return !running.job || !running.job->isRunning(); });
    setVisible(isBusy());
    if (!isBusy()) {
        m_ticker.stop();
        emit busyChanged();
        return;
    }
    const Running& shown = m_jobs.front();
    m_stage->setText(shown.stage.text());
    m_bar->setValue(qRound(shown.fraction * progressSteps));
    m_timeLeft->setText(timeLeftText(shown));
}

QString JobStatus::timeLeftText(const Running& running)
{
    QString percent = formatPercent(std::floor(running.fraction * 100) / 100, 0);
    const double seconds = static_cast<double>(running.elapsed.elapsed()) / 1000;
    const double done = running.fraction - running.firstFraction;
    if (seconds < 1 || done < 0.03)
        return percent;
    const double left = seconds * (1 - running.fraction) / done;
    if (left > 90)
        return tr("%1, about %n min left", nullptr, qRound(left / 60)).arg(percent);
    // Steps of five keep a rough figure from flickering.
    const double step = left > 10 ? 5 : 1;
    return tr("%1, about %n s left", nullptr, qRound(std::ceil(left / step) * step)).arg(percent);
}

} // namespace ql
