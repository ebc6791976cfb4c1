#pragma once

#include <QWidget>

class QGridLayout;

namespace ql {

struct RunResult;

/// Each model's time and the gains between them, with a column for each thread count.
class TimingGrid : public QWidget {
public:
    TimingGrid();
    void showTimings(const RunResult& result);

private:
    QGridLayout* m_grid;
};

} // namespace ql
