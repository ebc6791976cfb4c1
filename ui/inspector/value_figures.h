#pragma once

#include <QWidget>

#include <optional>

class QGridLayout;

namespace ql {

struct TensorFact;
struct ValueReport;

/// A value's statistics, with a second column and the error where a run's model stands beside it.
class ValueFigures : public QWidget {
    Q_OBJECT

public:
    ValueFigures();

    void setReport(const ValueReport& report, const QString& otherName);

private:
    void addRow(const TensorFact& fact, const std::optional<QString>& beside = {});
    void addStatistics(const ValueReport& report);
    void addError(const ValueReport& report);

    QGridLayout* m_grid;
    int m_rows = 0;
};

} // namespace ql
