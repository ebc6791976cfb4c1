#include "ui/inspector/value_figures.h"

#include "core/base/format.h"
#include "core/trial/values/value_report.h"
#include "ui/common/labels.h"
#include "ui/draw/theme.h"
#include "ui/inspector/tensor_parts.h"

#include <QGridLayout>

namespace ql {

ValueFigures::ValueFigures()
    : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(spacing::normal);
    m_grid->setVerticalSpacing(spacing::tight);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(2, 1);
}

void ValueFigures::setReport(const ValueReport& report, const QString& otherName)
{
    qDeleteAll(findChildren<QLabel*>());
    m_rows = 0;
    const Tensor& tensor = report.own.tensor;
    if (report.hasOther()) {
        addError(report);
        m_grid->addWidget(makeHeadingLabel(u"fp32"_s), m_rows, 1);
        m_grid->addWidget(makeHeadingLabel(otherName), m_rows++, 2);
    }
    if (tensor.size() > maxListedValues && report.maps.channels > 0)
        addStatistics(report);
    else if (tensor.size() > 0)
        addRow({tr("Values"), listedValues(tensor)},
               report.hasOther() ? std::optional(listedValues(report.other.tensor)) : std::nullopt);
}

void ValueFigures::addRow(const TensorFact& fact, const std::optional<QString>& beside)
{
    const auto addCell = [&](const QString& text, int column, int span) {
        QLabel* cell = narrowable(makePlainLabel(text));
        cell->setTextInteractionFlags(Qt::TextSelectableByMouse);
        cell->setAccessibleName(fact.name);
        cell->setAccessibleDescription(text);
        m_grid->addWidget(cell, m_rows, column, 1, span, Qt::AlignTop);
    };
    QLabel* name = makePlainLabel(fact.name);
    name->setToolTip(fact.explanation.isEmpty() ? QString() : plainToolTip(fact.explanation));
    m_grid->addWidget(name, m_rows, 0, Qt::AlignTop);
    addCell(fact.text, 1, beside ? 1 : 2);
    if (beside)
        addCell(*beside, 2, 1);
    ++m_rows;
}

void ValueFigures::addStatistics(const ValueReport& report)
{
    const auto ifCompared = [&](const QString& text) { return report.hasOther() ? std::optional(text) : std::nullopt; };
    const TensorSummary& own = report.own.summary;
    const TensorSummary& other = report.hasOther() ? report.other.summary : own;
    for (const auto& [name, count] : {std::pair(u"NaN"_s, &ValueExtent::nans),
                                      {u"+∞"_s, &ValueExtent::positiveInfinities},
                                      {u"−∞"_s, &ValueExtent::negativeInfinities}}) {
        if (own.*count + other.*count > 0) {
            addRow({name, countWithShare(own.*count, own), tr("The other figures leave these out.")},
                   ifCompared(countWithShare(other.*count, other)));
        }
    }
    const std::vector<TensorFact> beside = factsOfFiniteValues(other);
    for (size_t at = 0; const TensorFact& fact : factsOfFiniteValues(own))
        addRow(fact, ifCompared(beside[at++].text));
}

void ValueFigures::addError(const ValueReport& report)
{
    const LayerFigures& compared = report.comparison;
    if (report.own.summary.finite == 0)
        return;
    QString error = compared.accumulated.sqnrDb < exactSqnrDb ? formatDecibels(compared.accumulated.sqnrDb)
                                                              : tr("The same in both");
    if (compared.encoding)
        error += u" · "_s + tr("%1 clipped").arg(formatPercent(compared.clippedShare, 2));
    addRow({tr("SQNR"), error, tr("For this sample, with all the error that earlier layers add.")});
}

} // namespace ql
