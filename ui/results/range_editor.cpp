#include "ui/results/range_editor.h"

#include "core/base/format.h"
#include "core/base/thread_locale.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/results/panel_widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <cmath>

namespace ql {

RangeEditor::RangeEditor(Document& document)
    : m_document(document)
    , m_low(new QLineEdit)
    , m_high(new QLineEdit)
    , m_reset(new QAction(lineIcon(u"undo"), tr("Use the calibrated range"), this))
{
    setToolTip(plainToolTip(tr("Values outside this range are clipped. Type new ends, or drag them in the plot, and "
                               "the next run uses them in place of the calibrated range.")));
    m_low->setAccessibleName(tr("Low end of the range"));
    m_high->setAccessibleName(tr("High end of the range"));

    for (QLineEdit* field : {m_low, m_high}) {
        field->setFixedWidth(fontMetrics().horizontalAdvance(u"-0.000000"_s) + spacing::normal);
        field->setAlignment(Qt::AlignRight);
        connect(field, &QLineEdit::editingFinished, this, &RangeEditor::takeTypedRange);
    }
    setLayout(
        makeRow({{makePlainLabel(tr("Range"))}, {m_low}, {m_high}, {makeActionButton(m_reset, Qt::ToolButtonIconOnly)}},
                {.spacing = spacing::tight}));
    connect(m_reset, &QAction::triggered, this, &RangeEditor::removeManualRange);
}

void RangeEditor::setTarget(const QString& output, Range used)
{
    m_output = output;
    m_used = used;
    showRange();
}

bool RangeEditor::isOwnRule(const Rule& rule) const
{
    return rule.selector == Rule::Selector::Node && rule.match == m_output;
}

std::optional<Range> RangeEditor::manualRange() const
{
    std::optional<Range> range;
    for (const Rule& rule : m_document.recipe.current().settings.rules) {
        if (isOwnRule(rule) && rule.settings.manualRange)
            range = rule.settings.manualRange;
    }
    return range;
}

void RangeEditor::setManualRange(Range range)
{
    // A drag gives more digits than anyone meant.
    const auto rounded = [](double value) { return QString::number(value, 'g', 4).toDouble(); };
    range = {std::min(rounded(range.low), 0.0), std::max(rounded(range.high), 0.0)};
    if (range.low < range.high)
        m_document.recipe.applyRules(tr("Set range"), {{.match = m_output, .settings = {.manualRange = range}}});
    showRange();
}

void RangeEditor::showRange()
{
    const Range range = manualRange().value_or(m_used);
    m_low->setText(formatNumber(range.low, 4));
    m_high->setText(formatNumber(range.high, 4));
    m_reset->setEnabled(manualRange().has_value());
}

void RangeEditor::takeTypedRange()
{
    if (!m_low->isModified() && !m_high->isModified())
        return;
    bool hasLow = false;
    bool hasHigh = false;
    const Range typed{threadLocale().toDouble(m_low->text(), &hasLow),
                      threadLocale().toDouble(m_high->text(), &hasHigh)};
    if (hasLow && hasHigh && std::isfinite(typed.high - typed.low) && typed.low < typed.high) {
        setManualRange(typed);
    } else {
        m_document.reporter.reportStatus(tr("A range needs two numbers, the lower one first."));
        showRange();
    }
}

void RangeEditor::removeManualRange()
{
    m_document.recipe.edit(m_reset->text(), [this](Recipe& recipe) {
        for (Rule& rule : recipe.settings.rules) {
            if (isOwnRule(rule))
                rule.settings.manualRange.reset();
        }
        std::erase_if(recipe.settings.rules,
                      [this](const Rule& rule) { return isOwnRule(rule) && rule.settings == NodeSettings(); });
    });
}

} // namespace ql
