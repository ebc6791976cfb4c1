#pragma once

#include "core/runtime/session.h"
#include "ui/common/job.h"

namespace ql {

struct ControllerContext;

/// Keeps the runtime and the provider that the user has named. They are native code, so only those that the user
/// entered or confirmed are ever loaded.
class TargetLibraries : public QObject {
    Q_OBJECT

public:
    explicit TargetLibraries(ControllerContext& context);

    void choose();
    /// For libraries that were dropped, or that a recipe mentions.
    void confirmAndUse(const TargetChoice& target);
    /// Takes those that are named like a runtime or a provider out of `libraries`, and asks about them.
    void takeDropped(QStringList& libraries);

private:
    void load(const TargetChoice& target);
    void use(const TargetChoice& target);
    void offerMentioned();

    ControllerContext& m_context;
    /// What the recipe mentioned when it was last looked at.
    TargetChoice m_mentioned;
    Job m_job;
};

} // namespace ql
