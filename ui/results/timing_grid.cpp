#include "ui/results/timing_grid.h"

#include "core/analysis/speed_wording.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"

#include <QGridLayout>

namespace ql {

TimingGrid::TimingGrid()
    : m_grid(new QGridLayout(this))
{
    setAccessibleName(Message::tr("Times and gains").text());
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(spacing::normal);
    m_grid->setVerticalSpacing(1);
    m_grid->setColumnStretch(0, 1);
}

void TimingGrid::showTimings(const RunResult& result)
{
    qDeleteAll(findChildren<QLabel*>());
    for (int column = 1; const Latency* latency : latenciesOf(result)) {
        QLabel* heading = makeHintLabel(threadsText(*latency));
        heading->setWordWrap(false);
        heading->setToolTip(plainToolTip(
            Message::tr("The median time of one inference. The models took turns for %n round(s), after a warm-up.",
                        nullptr, latency->rounds)
                .text()));
        m_grid->addWidget(heading, 0, column++, Qt::AlignRight);
    }
    for (int line = 1; const TimingRow& row : timingRows(result)) {
        m_grid->addWidget(makeHintLabel(row.title), line, 0);
        for (int column = 1; const TimingCell& cell : row.cells) {
            QLabel* figure = makePlainLabel(cell.text);
            figure->setToolTip(plainToolTip(cell.detail));
            m_grid->addWidget(figure, line, column++, Qt::AlignRight);
        }
        ++line;
    }
}

} // namespace ql
