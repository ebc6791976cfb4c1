#pragma once

#include <QDialog>

namespace ql {

/// The end of the log file.
class LogDialog : public QDialog {
    Q_OBJECT

public:
    explicit LogDialog(QWidget* parent = nullptr);
};

/// Versions, licence and credits.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent = nullptr);
};

} // namespace ql
