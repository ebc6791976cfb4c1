#pragma once

#include "ui/common/job.h"

#include <QLockFile>
#include <QTimer>

namespace ql {

class RecipeFile;
struct ControllerContext;

/// Keeps a copy of unsaved edits on disk, and removes it at an orderly end. Each window locks its own copy, so one
/// whose lock is free was left by a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(ControllerContext& context, RecipeFile& recipeFile);
    ~Recovery() override;

    /// Offers the newest copy that a crash left. It is not opened unasked, since its model may have been the cause.
    void offer();

private:
    void keepCopy();
    void restore(const QString& copy);

    ControllerContext& m_context;
    RecipeFile& m_recipeFile;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_delay;
    /// The copy that is being restored. It stays until this window has its own.
    QString m_restoring;
    std::optional<Job> m_job{std::in_place};
};

} // namespace ql
