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
    int line = 0;
    addGenerationCosts(result, line);
    for (int column = 1; const Latency* latency : latenciesOf(result)) {
        const Message tip =
            Message::tr("The median time of one inference. The models took turns for %n round(s), after a warm-up.",
                        nullptr, latency->rounds);
        addHeading(threadsText(*latency), tip.text(), line, column++);
    }
    addRows(timingRows(result), ++line);
}

void TimingGrid::addGenerationCosts(const RunResult& result, int& line)
{
    const std::vector<TimingRow> rows = generationRows(result);
    if (rows.empty())
        return;
    const QString tip = generationCostsNote().text();
    for (int column = 1; const QString& title : {u"fp32"_s, result.otherName().text(), Message::tr("Gain").text()})
        addHeading(title, tip, line, column++);
    addRows(rows, ++line);
    // An empty line parts the two tables.
    m_grid->addWidget(makePlainLabel(), line++, 0);
    m_grid->addWidget(makeHeadingLabel(Message::tr("One new token").text()), line, 0);
}

void TimingGrid::addHeading(const QString& text, const QString& tip, int line, int column)
{
    QLabel* heading = makeHintLabel(text);
    heading->setWordWrap(false);
    heading->setToolTip(plainToolTip(tip));
    m_grid->addWidget(heading, line, column, Qt::AlignRight);
}

void TimingGrid::addRows(const std::vector<TimingRow>& rows, int& line)
{
    for (const TimingRow& row : rows) {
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
