#pragma once

#include "ui/report/report.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace ql {

/// The report's language and paper, which are remembered, and whether it shows samples, which is not.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReportDialog(QWidget* parent = nullptr);

    ReportOptions options() const;
    void accept() override;

private:
    QComboBox* m_language;
    QComboBox* m_paper;
    QCheckBox* m_samples;
};

} // namespace ql
