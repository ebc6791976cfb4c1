#pragma once

#include "core/profile/profile.h"
#include "ui/common/job.h"

namespace ql {

class Document;

/// The timing of the open model, which it also puts on the graph. A Document::part().
class ProfileState : public QObject {
    Q_OBJECT

public:
    explicit ProfileState(Document& document);

    /// Null while there is none. Its estimate for int8 comes later than its times.
    const std::shared_ptr<const Profile>& profile() const { return m_profile; }
    /// Why the last timing failed.
    const std::optional<Error>& error() const { return m_error; }
    bool isMeasuring() const { return m_job.isRunning(); }
    /// Of the last timing that was begun.
    int threads() const { return m_threads; }

    /// On the tried sample, or else the first of the recipe's, or else made-up inputs.
    void measure(int threads);
    void cancel() { m_job.cancel(); }

signals:
    void changed();

private:
    void show(std::shared_ptr<const Profile> profile);
    void discard();

    Document& m_document;
    std::shared_ptr<const Profile> m_profile;
    std::optional<Error> m_error;
    int m_threads = 1;
    Job m_job;
};

} // namespace ql
