#include "ui/results/readout.h"

#include "ui/common/labels.h"
#include "ui/common/layouts.h"

namespace ql {

Readout::Readout(const QString& caption, QString explanation)
    : m_explanation(std::move(explanation))
    , m_icon(new IconLabel({}, 18))
    , m_figure(makeHeadingLabel({}, 1.25))
    , m_detail(new ElidedLabel)
{
    setAccessibleName(caption);
    auto* title = new ElidedLabel(caption);
    for (QLabel* small : {static_cast<QLabel*>(title), m_detail}) {
        small->setFont(scaledFont(font(), 0.9));
        small->setForegroundRole(QPalette::PlaceholderText);
    }
    QHBoxLayout* middle = makeRow({{m_icon}, {m_figure, 1}}, {.spacing = spacing::tight});

    setLayout(makeColumn({{title}, {middle}, {m_detail}}, {{spacing::normal, 3, spacing::normal, 3}, 0}));
    m_icon->hide();
}

void Readout::setFigure(const QString& figure, const QString& detail)
{
    m_figure->setText(figure);
    m_detail->setText(detail);
    setAccessibleDescription(QString(figure + u'\n' + detail).trimmed());
    setToolTip(plainToolTip(QString(detail + u"\n\n"_s + m_explanation).trimmed()));
}

void Readout::setSign(std::optional<Tone> tone, const QIcon& icon)
{
    setTone(tone);
    m_icon->setIcon(icon);
    m_icon->setVisible(tone.has_value());
}

} // namespace ql
