#pragma once

#include "ui/common/job.h"

namespace ql {

class Document;
struct ValueReport;

using ValueReportPtr = std::shared_ptr<const ValueReport>;

/// Computes single values for the tried sample. It outlives the inspector's pages, so that what one value has cost
/// serves the next, and no page waits for a model that is still running. A Document::part().
class ValueState : public QObject {
    Q_OBJECT

public:
    explicit ValueState(Document& document);

    /// There must be a sample. It replaces the request before it.
    void request(const std::string& name, std::optional<int> mapAxis);
    const Job& job() const { return m_job; }

signals:
    /// For the float model; unless it `isComplete`, one with the run's model beside it follows.
    void reported(const ql::ValueReportPtr& report, bool isComplete);
    /// The sample, the run or the runtime has changed.
    void outdated();

private:
    struct Readers;

    void startOver();

    Document& m_document;
    /// Only the job touches what it points to.
    std::shared_ptr<Readers> m_readers;
    Job m_job;
};

} // namespace ql
