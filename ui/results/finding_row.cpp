#include "ui/results/finding_row.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"

#include <QMouseEvent>
#include <QPushButton>
#include <QToolButton>

namespace ql {
namespace {

QWidget* makeSeverityIcon(Severity severity)
{
    const QStringList names{FindingRow::tr("Note"), FindingRow::tr("Warning"), FindingRow::tr("Failure")};
    auto* icon = new IconLabel(severityIcon(severity), 18);
    icon->setAccessibleName(names.at(static_cast<int>(severity)));
    icon->setToolTip(icon->accessibleName());
    return icon;
}

} // namespace

FindingRow::FindingRow(Document& document, Finding finding)
    : m_document(document)
    , m_finding(std::move(finding))
{
    setAccessibleName(m_finding.notice.message.text());
    QVBoxLayout* words = makeColumn({{narrowable(makePlainLabel(accessibleName()))}}, noGaps);
    if (!m_finding.remedy.isEmpty())
        words->addWidget(narrowable(makeHintLabel(m_finding.remedy.text())));

    QHBoxLayout* layout =
        makeRow({{makeSeverityIcon(m_finding.notice.severity)}, {words, 1}}, {stripMargins, spacing::normal});
    setLayout(layout);
    if (m_finding.fix) {
        m_fix = new QPushButton(lineIcon(u"fix"), plainCaption(m_finding.fixCaption.text()));
        m_fix->setToolTip(plainToolTip(tr("Add this to the settings. It takes effect in the next run.")));
        connect(m_fix, &QPushButton::clicked, this, [this] {
            std::vector<Rule> rules{*m_finding.fix};
            rules.insert(rules.end(), m_finding.furtherFixes.begin(), m_finding.furtherFixes.end());
            m_document.recipe.applyRules(m_finding.fixCaption, rules);
        });
        layout->addWidget(m_fix);
    }
    if (leadsToNodes()) {
        auto* reveal = new QAction(lineIcon(u"graph"), tr("Show in graph"), this);
        connect(reveal, &QAction::triggered, this, [this] { m_document.selection.reveal(m_finding.notice.nodes); });
        layout->addWidget(makeActionButton(reveal, Qt::ToolButtonIconOnly));
        setCursor(Qt::PointingHandCursor);
    }
}

void FindingRow::refresh(bool isSelected, bool canFix)
{
    setTone(isSelected ? std::optional(Tone::Accent) : std::nullopt);
    if (!m_fix)
        return;
    const bool applied = std::ranges::any_of(m_document.recipe.current().settings.rules, [this](const Rule& rule) {
        const Rule& fix = *m_finding.fix;
        return rule.selector == fix.selector && rule.match == fix.match && rule.settings == fix.settings;
    });
    m_fix->setIcon(lineIcon(applied ? u"check" : u"fix"));
    m_fix->setEnabled(canFix && !applied);
}

void FindingRow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && leadsToNodes())
        m_document.selection.reveal(m_finding.notice.nodes);
}

bool FindingRow::leadsToNodes() const
{
    return !m_finding.notice.nodes.empty() && m_document.model.current();
}

} // namespace ql
