#include "ui/inspector/value_actions.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/graph/graph_browser.h"
#include "ui/inspector/survey_state.h"

#include <QPushButton>

namespace ql {

ValueActions::ValueActions(Document& document)
    : m_document(document)
    , m_colour(new QPushButton(lineIcon(u"colour"), tr("Colour by range")))
    , m_origin(new QPushButton(lineIcon(u"target"), tr("Go to first NaN")))
    , m_verdict(narrowable(makePlainLabel()))
{
    m_colour->setCheckable(true);
    m_colour->setToolTip(plainToolTip(tr("Colours each node by the largest magnitude that it gives for this sample.")));
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QLabel* hint = makeHintLabel(tr("Click an edge for its values, or press I or O on a node."));
    setLayout(makeColumn({{makeRow({{m_colour}, {m_origin}, {Stretch()}})}, {m_verdict}, {narrowable(hint)}},
                         {.spacing = spacing::tight}));

    auto& state = document.part<SurveyState>();
    connect(m_colour, &QPushButton::clicked, this,
            [this](bool on) { GraphBrowser::of(m_document).colourBy(on ? ColourMode::Range : ColourMode::Operator); });
    connect(m_origin, &QPushButton::clicked, &state, &SurveyState::goToOrigin);
    connect(&state, &SurveyState::changed, this, &ValueActions::showState);
    showState();
}

void ValueActions::showState()
{
    const auto& state = m_document.part<SurveyState>();
    const std::shared_ptr<const ValueSurvey>& survey = state.survey();
    setEnabled(m_document.part<TrialState>().sample() != nullptr);
    m_colour->setChecked(GraphBrowser::of(m_document).look().colourMode == ColourMode::Range);
    const bool isClean = survey && !survey->origin;
    if (isClean && m_origin->hasFocus())
        m_colour->setFocus();
    m_origin->setEnabled(!isClean);

    if (survey)
        m_verdict->setText(survey->verdict().text());
    else if (state.isBusy())
        m_verdict->setText(tr("Measuring every value…"));
    else
        m_verdict->setText(state.failure() ? state.failure()->text() : QString());
    m_verdict->setVisible(!m_verdict->text().isEmpty());
}

} // namespace ql
