#pragma once

#include "ui/common/job.h"

#include <QStringList>

namespace ql {

struct ControllerContext;

/// Names the model's missing operators, and keeps the libraries that the user has registered. A library is native
/// code, so only those that the user chose in a file dialog or confirmed are ever loaded.
class OperatorLibraries : public QObject {
    Q_OBJECT

public:
    explicit OperatorLibraries(ControllerContext& context);

    /// For libraries that were dropped, or that a recipe mentions.
    void confirmAndRegister(const QStringList& paths);
    void chooseAndRegister();
    void unregister(const QString& path);

private:
    void registerLibraries(const QStringList& paths);
    void use(const QStringList& libraries);
    void showMissingOperators();

    ControllerContext& m_context;
    Job m_job;
};

} // namespace ql
