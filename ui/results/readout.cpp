#include "ui/results/readout.h"

#include "ui/common/labels.h"
#include "ui/common/layouts.h"

namespace ql {

Readout::Readout(const QString& caption, QString explanation)
    : m_caption(new ElidedLabel)
    , m_icon(new IconLabel({}, 18))
    , m_figure(makeHeadingLabel({}, 1.25))
    , m_detail(new ElidedLabel)
{
    setCaption(caption, std::move(explanation));
    for (QLabel* small : {m_caption, m_detail}) {
        small->setFont(scaledFont(font(), 0.9));
        small->setForegroundRole(QPalette::PlaceholderText);
    }
    QHBoxLayout* middle = makeRow({{m_icon}, {m_figure, 1}}, {.spacing = spacing::tight});

    setLayout(makeColumn({{m_caption}, {middle}, {m_detail}}, {{spacing::normal, 3, spacing::normal, 3}, 0}));
    m_icon->hide();
}

void Readout::setCaption(const QString& caption, QString explanation)
{
    setAccessibleName(caption);
    m_caption->setText(caption);
    m_explanation = std::move(explanation);
}

void Readout::setFigure(const QString& figure, const QString& detail, const QString& note)
{
    m_figure->setText(figure);
    m_detail->setText(detail);
    setAccessibleDescription(QString(figure + u'\n' + detail).trimmed());
    QStringList paragraphs{detail, note, m_explanation};
    paragraphs.removeAll(QString());
    setToolTip(plainToolTip(paragraphs.join(u"\n\n"_s)));
}

void Readout::setSign(std::optional<Tone> tone, const QIcon& icon)
{
    setTone(tone);
    m_icon->setIcon(icon);
    m_icon->setVisible(tone.has_value());
}

} // namespace ql
