#include "ui/results/panel_widgets.h"

#include "ui/common/labels.h"

#include <QFormLayout>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

namespace ql {

PaneGroup::PaneGroup(std::initializer_list<Pane> panes, Regrouping regrouping)
    : m_regrouping(regrouping)
{
    setChildrenCollapsible(false);
    setHandleWidth(spacing::tight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (const auto& [pane, weight] : panes) {
        addWidget(pane);
        m_weights.append(weight * 100);
    }
    shareRoom();
}

void PaneGroup::shareRoom()
{
    setSizes(m_weights);
}

QSize PaneGroup::minimumSizeHint() const
{
    // Stacked panes go back into a row as the dock shrinks, so they must not hold it open.
    int tallest = 0;
    for (int pane = 0; pane < count(); ++pane) {
        if (widget(pane)->sizePolicy().verticalPolicy() != QSizePolicy::Ignored)
            tallest = std::max(tallest, widget(pane)->minimumSizeHint().height());
    }
    return {QSplitter::minimumSizeHint().width(), tallest};
}

void PaneGroup::resizeEvent(QResizeEvent* event)
{
    constexpr int roomForTwoRowsOfPlots = 400;
    const Qt::Orientation wanted = height() > roomForTwoRowsOfPlots ? Qt::Vertical : Qt::Horizontal;
    if (m_regrouping == StacksWhenTall && wanted != orientation()) {
        setOrientation(wanted);
        shareRoom();
    }
    QSplitter::resizeEvent(event);
}

ToneBox::ToneBox(std::optional<Tone> tone)
    : m_tone(tone)
{
}

void ToneBox::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    update();
}

void ToneBox::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_tone)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor wash = toneBackground(*m_tone, palette());
    painter.setPen(blendColours(wash, toneColour(*m_tone, palette()), 0.35));
    painter.setBrush(wash);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

FactList::FactList()
    : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(spacing::normal + spacing::tight);
    m_form->setVerticalSpacing(spacing::tight);
    m_form->setLabelAlignment(Qt::AlignLeft);
}

void FactList::clear()
{
    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
}

void FactList::add(const QString& caption, const QString& figure, const QString& toolTip)
{
    QLabel* name = makeHintLabel(caption);
    name->setWordWrap(false);
    name->setAlignment(Qt::AlignTop);
    QLabel* value = makePlainLabel(figure);
    value->setWordWrap(true);
    value->setAlignment(Qt::AlignTop);
    value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {name, value})
        label->setToolTip(plainToolTip(toolTip));
    m_form->addRow(name, value);
}

QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setAccessibleName(action->text());
    return button;
}

QWidget* makeScrollPane(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setBackgroundRole(QPalette::Base);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setBackgroundRole(QPalette::Base);
    return area;
}

} // namespace ql
