#include "ui/results/problems_panel.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/finding_row.h"
#include "ui/results/target_dialog.h"

#include <QPushButton>

namespace ql {
namespace {

constexpr size_t findingsAtATime = 30;

std::vector<FigureColumn> checkColumns(const BundlePtr& bundle)
{
    using enum FigureColumn::Kind;
    const auto check = [bundle](size_t row) -> const ParityCheck& { return bundle->result.judgement.checks[row]; };
    return {
        {ProblemsPanel::tr("Check"),
         Name,
         {},
         [=](size_t row) {
             return FigureCell{.text = check(row).title.text(),
                               .icon = verdictIcon(check(row).verdict),
                               .toolTip =
                                   u"%1\n%2"_s.arg(check(row).title.text(), verdictTitle(check(row).verdict).text())};
         }},
        {ProblemsPanel::tr("Required"), Text, {}, [=](size_t row) { return FigureCell{check(row).required.text()}; }},
        {ProblemsPanel::tr("Measured"), Text, {}, [=](size_t row) { return FigureCell{check(row).measured.text()}; }}};
}

} // namespace

ProblemsPanel::ProblemsPanel(Document& document)
    : ResultPanel(document, u"warning",
                  tr("After a run, whatever harms accuracy or speed is listed here, with its remedy."))
    , m_more(new QPushButton(tr("Show more")))
    , m_none(makeHintLabel(tr("No problems were found.")))
    , m_summary(narrowable(makePlainLabel()))
    , m_search(new QPushButton(lineIcon(u"target"), tr("Meet my target…")))
    , m_checks(new FigureTable(tr("Checks")))
    , m_checksPane(makeChecksPane())
{
    m_none->setAlignment(Qt::AlignCenter);
    m_list = makeColumn({{m_more, 0, Qt::AlignHCenter}, {m_none, 1}, {Stretch()}},
                        {{spacing::tight, spacing::tight, spacing::tight, spacing::tight}, spacing::tight});

    contentLayout().addWidget(new PaneGroup({{makeScrollPane(makePane(m_list)), 13}, {m_checksPane, 7}}));

    connect(m_more, &QPushButton::clicked, this, &ProblemsPanel::addMoreRows);
    connect(m_search, &QPushButton::clicked, this, [this] {
        auto* dialog = new TargetDialog(this->document(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    const auto refillWithoutResult = [this] {
        if (!bundle())
            refill();
    };
    connect(&document.plan, &PlanState::changed, this, refillWithoutResult);
    connect(&document.samples, &SampleState::changed, this, refillWithoutResult);
}

QWidget* ProblemsPanel::makeChecksPane()
{
    QHBoxLayout* top = makeRow({{m_summary, 1}, {m_search, 0, Qt::AlignTop}}, {panelMargins, spacing::normal});

    auto* pane = new QWidget;
    pane->setBackgroundRole(QPalette::Base);
    pane->setAutoFillBackground(true);
    pane->setLayout(makeColumn({{top}, {m_checks, 1}}, noGaps));
    return pane;
}

void ProblemsPanel::fill()
{
    const Judgement& judgement = bundle()->result.judgement;
    m_summary->setText(judgement.summary.text());
    // A search that met these limits on the calibration data would only find the same model again.
    const RunResult& result = bundle()->result;
    const bool mayHelp = result.searchAim != SearchAim::TheseLimits || result.notice(kinds::targetNotMet);
    m_search->setVisible(judgement.verdict == Verdict::Failed && result.parity && mayHelp && canEditRules());
    m_checks->setTable(judgement.checks.size(), checkColumns(bundle()));
    m_checksPane->setVisible(!judgement.checks.empty());
    listFindings(bundle()->analysis.findings);
}

void ProblemsPanel::fillWithoutResult()
{
    std::vector<Finding> findings;
    const auto add = [&](const Notices& notices) {
        for (const Notice& notice : notices) {
            if (std::ranges::find(findings, notice, &Finding::notice) == findings.end())
                findings.push_back({notice});
        }
    };
    if (const auto model = document().model.current())
        add(model->notices);
    if (const auto plan = document().plan.current())
        add(plan->notices);
    for (const SamplesPtr& samples : {document().samples.calibration(), document().samples.evaluation()})
        add(samples ? samples->notices() : Notices());

    m_checksPane->hide();
    listFindings(std::move(findings));
    if (m_findings.empty())
        ResultPanel::fillWithoutResult();
    else
        showContent();
}

void ProblemsPanel::listFindings(std::vector<Finding> findings)
{
    qDeleteAll(std::exchange(m_rows, {}));
    m_findings = std::move(findings);
    m_none->setVisible(m_findings.empty());
    addMoreRows();
}

void ProblemsPanel::addMoreRows()
{
    const size_t end = std::min(m_findings.size(), m_rows.size() + findingsAtATime);
    for (size_t index = m_rows.size(); index < end; ++index) {
        m_rows.push_back(new FindingRow(document(), m_findings[index]));
        m_list->insertWidget(static_cast<int>(index), m_rows.back());
    }
    m_more->setVisible(end < m_findings.size());
    followDocument();
}

void ProblemsPanel::followDocument()
{
    for (FindingRow* row : m_rows)
        row->refresh(isSelected(row->finding().notice.nodes), canEditRules());
}

} // namespace ql
