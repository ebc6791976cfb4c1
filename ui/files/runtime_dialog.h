#pragma once

#include "core/runtime/session.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace ql {

/// Asks for the runtime and the provider that runs are judged on. It loads nothing itself.
class RuntimeDialog : public QDialog {
    Q_OBJECT

public:
    RuntimeDialog(const TargetChoice& shown, QWidget* parent);

    /// Absent while a line of the options is not KEY=VALUE.
    std::optional<TargetChoice> choice() const;

private:
    void addLibraryRow(QFormLayout& form, QLineEdit* field);

    QLineEdit* m_runtime;
    QLineEdit* m_provider;
    QPlainTextEdit* m_options;
};

} // namespace ql
