#pragma once

#include <QWidget>

class QGridLayout;

namespace ql {

struct RunResult;
struct TimingRow;

/// Each model's time and the gains between them, with a column for each thread count. A decoder's costs come first.
class TimingGrid : public QWidget {
public:
    TimingGrid();
    void showTimings(const RunResult& result);

private:
    /// Each begins at `line`, and moves it on.
    void addGenerationCosts(const RunResult& result, int& line);
    void addRows(const std::vector<TimingRow>& rows, int& line);
    void addHeading(const QString& text, const QString& tip, int line, int column);

    QGridLayout* m_grid;
};

} // namespace ql
