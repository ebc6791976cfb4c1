#pragma once

#include "ui/common/job.h"

namespace ql {

class ModelQueue;
struct ControllerContext;

/// Offers in the banner to delete the oldest runs once the history has outgrown its cap. Nothing goes unasked, and
/// never the run on screen or a result of the queue.
class HistoryCleaner : public QObject {
    Q_OBJECT

public:
    HistoryCleaner(ControllerContext& context, const ModelQueue& queue);

    void setCap(std::int64_t bytes) { m_capBytes = bytes; }

private:
    QStringList foldersInUse() const;
    void checkSize();
    void deleteRuns(QStringList folders);

    ControllerContext& m_context;
    const ModelQueue& m_queue;
    std::int64_t m_capBytes;
    Job m_measureJob;
    Job m_deleteJob;
};

} // namespace ql
