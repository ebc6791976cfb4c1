#pragma once

#include "core/trial/sample_runner.h"
#include "ui/common/job.h"

#include <QSet>

namespace ql {

class Document;
struct Bundle;

/// What the Try page shows.
struct ShownAnswer {
    Answer answer;
    std::vector<ValueDigest> digests;
    std::map<std::string, Preprocessing> preprocessing;
    Notices notices;
    /// Such as "int8". Empty without a second model.
    Message otherName;
};

/// The models' answer to TrialState's sample, worked out only while it is wanted. A Document::part().
class AnswerState : public QObject {
    Q_OBJECT

public:
    explicit AnswerState(Document& document);

    /// The last one stays while the next is worked out. Null where there is none.
    std::shared_ptr<const ShownAnswer> shown() const { return m_shown; }
    const std::optional<Error>& error() const { return m_error; }
    bool isRunning() const { return m_job.isRunning(); }
    /// Each view that is on show says so.
    void setWantedBy(const QObject* view, bool wanted);

signals:
    void changed();

private:
    void update();
    void start();
    void show(std::shared_ptr<const ShownAnswer> shown);

    Document& m_document;
    QSet<const QObject*> m_views;
    SampleQuestion m_question;
    std::shared_ptr<const Bundle> m_bundle;
    std::shared_ptr<const ShownAnswer> m_shown;
    std::optional<Error> m_error;
    /// Only the job's work touches it.
    std::shared_ptr<SampleRunner> m_runner = std::make_shared<SampleRunner>();
    Job m_job;
};

} // namespace ql
