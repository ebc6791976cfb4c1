#include "ui/workbench/profile/profile_panel.h"

#include "core/base/parallel.h"
#include "core/browse/captions.h"
#include "core/profile/profile_wording.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/graph/graph_browser.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/panel_widgets.h"
#include "ui/workbench/profile/profile_state.h"

#include <QHeaderView>
#include <QHideEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabWidget>

namespace ql {
namespace {

using ProfileRows = std::shared_ptr<const std::vector<ProfileRow>>;

FigureCell profiledLayerCell(const ProfileRow& row)
{
    if (row.nodes.empty())
        return {.text = u"(%1)"_s.arg(displayText(row.op)), .toolTip = profileRowName(row)};
    QString tip = ProfilePanel::tr("%1, run as %2").arg(displayText(row.op), displayText(row.kernel));
    if (row.nodes.size() > 1)
        tip += u'\n' + ProfilePanel::tr("%n node(s) run in this kernel.", nullptr, static_cast<int>(row.nodes.size()));
    return {.text = profileRowName(row), .toolTip = tip};
}

void listProfileRows(FigureTable& table, const ProfileRows& rows, const Profile& profile, FigureColumn first)
{
    using enum FigureColumn::Kind;
    constexpr int timeColumn = 1;
    const double total = profile.kernelMilliseconds();
    const auto timeCell = [rows](std::optional<double> ProfileRow::* time) {
        return [=](size_t row) { return FigureCell{timeOrNoFigure((*rows)[row].*time), (*rows)[row].*time}; };
    };
    std::vector<FigureColumn> columns{
        std::move(first),
        {ProfilePanel::tr("Time"), Number,
         ProfilePanel::tr("The median of %n run(s) under the runtime's profiler.", nullptr, profile.runs),
         timeCell(&ProfileRow::milliseconds)},
        {ProfilePanel::tr("Share"), Number, {}, [=](size_t row) {
             return FigureCell{shareOrNoFigure((*rows)[row], total), (*rows)[row].shareOf(total)};
         }}};
    if (profile.estimate) {
        columns.push_back({u"int8"_s, Number,
                           ProfilePanel::tr("In the rough int8 copy, with the conversions to and from integers."),
                           timeCell(&ProfileRow::int8Milliseconds)});
    }
    const bool isSorted = table.header()->sortIndicatorSection() >= 0
                       && std::cmp_less(table.header()->sortIndicatorSection(), columns.size());
    table.setTable(rows->size(), std::move(columns));
    if (!isSorted)
        table.sortByColumn(timeColumn, Qt::DescendingOrder);
}

} // namespace

ProfilePanel::ProfilePanel(Document& document)
    : m_document(document)
    , m_state(document.part<ProfileState>())
    , m_threads(new QSpinBox)
    , m_measure(new QPushButton)
    , m_pages(new QStackedWidget)
    , m_empty(new EmptyState(u"speed", {}, {}))
    , m_headline(makeHeadingLabel({}, 1.2))
    , m_conditions(narrowable(makeHintLabel()))
    , m_estimateBox(new ToneBox)
    , m_estimate(narrowable(makeHeadingLabel({})))
    , m_estimateDetail(narrowable(makePlainLabel()))
    , m_layers(new FigureTable(tr("Time by layer")))
    , m_operators(new FigureTable(tr("Time by operator")))
{
    m_threads->setRange(1, threadCount(0));
    m_threads->setValue(m_state.threads());
    m_threads->setAccessibleName(tr("Threads"));
    m_threads->setToolTip(tr("How many threads share one inference."));
    QLabel* caption = makePlainLabel(m_threads->accessibleName());
    caption->setBuddy(m_threads);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeFigures());
    setLayout(
        makeColumn({{makeRow({{caption}, {m_threads}, {Stretch(), 1}, {m_measure}}, {panelMargins, spacing::normal})},
                    {m_pages, 1}},
                   noGaps));
    setFocusProxy(m_measure);

    const auto measure = [this] {
        m_threads->interpretText();
        m_state.measure(m_threads->value());
    };
    connect(m_measure, &QPushButton::clicked, this,
            [=, this] { m_state.isMeasuring() ? m_state.cancel() : measure(); });
    connect(m_threads->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, measure);
    m_measure->setAutoDefault(true);
    connect(&m_state, &ProfileState::changed, this, &ProfilePanel::showState);
    connect(&document.selection, &Selection::changed, this, &ProfilePanel::followSelection);
    showState();
}

QWidget* ProfilePanel::makeFigures()
{
    m_estimateBox->setLayout(makeColumn({{m_estimate}, {m_estimateDetail}}, {stripMargins, 0}));
    // Long names begin alike.
    m_layers->setTextElideMode(Qt::ElideLeft);
    auto* tables = new QTabWidget;
    tables->setDocumentMode(true);
    tables->addTab(m_layers, tr("Layers"));
    tables->addTab(m_operators, tr("Operators"));
    connect(m_layers, &FigureTable::rowChosen, this,
            [this](size_t row) { m_document.selection.reveal(m_listed->rows[row].nodes); });
    connect(m_operators, &FigureTable::rowChosen, this, [this](size_t row) {
        const std::vector<NodeId> slowestFirst = m_listed->byOperator()[row].nodes;
        GraphBrowser::of(m_document).setMatches(slowestFirst);
        m_marksOperator = true;
        if (!slowestFirst.empty())
            m_document.selection.reveal({slowestFirst.front()});
    });
    const Gaps summaryGaps{{spacing::normal, 0, spacing::normal, spacing::normal}, spacing::tight};
    return makePane(
        makeColumn({{makeColumn({{m_headline}, {m_conditions}, {m_estimateBox}}, summaryGaps)}, {tables, 1}}, noGaps));
}

/// On another page nothing would explain the marks.
void ProfilePanel::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    if (!event->spontaneous() && std::exchange(m_marksOperator, false))
        GraphBrowser::of(m_document).setMatches({});
}

void ProfilePanel::showState()
{
    const bool measuring = m_state.isMeasuring();
    m_measure->setText(measuring ? tr("Stop") : tr("Measure"));
    m_measure->setIcon(lineIcon(measuring ? u"stop" : u"speed"));
    m_measure->setEnabled(m_document.model.source() != nullptr);
    const std::shared_ptr<const Profile>& profile = m_state.profile();
    m_pages->setCurrentIndex(profile ? 1 : 0);
    if (profile) {
        m_headline->setText(profileHeadline(*profile));
        m_conditions->setText(profileConditions(*profile));
        showEstimate(*profile);
    } else if (measuring) {
        m_empty->setText(tr("Measuring…"), tr("Other programs that work meanwhile slow the figures down."));
    } else if (m_state.error()) {
        m_empty->setText(tr("The model could not be timed"), m_state.error()->text());
    } else {
        m_empty->setText(tr("Where does the time go?"),
                         tr("Press Measure to time each node on this computer, and to see what int8 would gain. "
                            "It needs no samples."));
    }
    if (std::exchange(m_listed, profile) != profile)
        fillTables();
}

void ProfilePanel::showEstimate(const Profile& profile)
{
    const bool pending = m_state.isMeasuring() && !profile.estimate && profile.whyNoEstimate.isEmpty();
    const SpeedChange change = profile.estimate ? profile.estimate->change() : SpeedChange::WithinNoise;
    m_estimateBox->setTone(change == SpeedChange::Faster   ? Tone::Accent
                           : change == SpeedChange::Slower ? Tone::Warning
                                                           : Tone::Muted);
    m_estimate->setText(pending ? tr("Estimating what int8 would gain…") : estimateHeadline(profile));
    m_estimateDetail->setText(estimateExplanation(profile));
}

void ProfilePanel::fillTables()
{
    if (!m_listed)
        return;
    const ProfileRows layers(m_listed, &m_listed->rows);
    const auto operators = std::make_shared<const std::vector<ProfileRow>>(m_listed->byOperator());
    listProfileRows(*m_layers, layers, *m_listed, {tr("Layer"), FigureColumn::Kind::Name, {}, [=](size_t row) {
                                                       return profiledLayerCell((*layers)[row]);
                                                   }});
    listProfileRows(*m_operators, operators, *m_listed, {tr("Operator"), FigureColumn::Kind::Name, {}, [=](size_t row) {
                                                             return textCell((*operators)[row].op);
                                                         }});
    followSelection();
}

void ProfilePanel::followSelection()
{
    if (!m_listed || m_layers->hasFocus())
        return;
    const std::vector<NodeId>& selected = m_document.selection.nodes();
    const auto found = std::ranges::find_if(m_listed->rows, [&](const ProfileRow& row) {
        return !selected.empty() && std::ranges::count(row.nodes, selected.front()) > 0;
    });
    m_layers->chooseRow(found == m_listed->rows.end() ? std::nullopt
                                                      : std::optional<size_t>(found - m_listed->rows.begin()));
}

} // namespace ql
