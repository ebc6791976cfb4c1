#include "ui/status/banner.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/status/banner_model.h"

#include <QAccessible>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace ql {
namespace {

/// A long message, such as a list of a file's mistakes, must leave room for the window. The tooltip has it all.
QString shortenedForBanner(const QString& text)
{
    constexpr int mostLines = 6;
    constexpr int mostCharacters = 900;
    const QString kept = text.section(u'\n', 0, mostLines - 1).left(mostCharacters);
    return kept == text ? text : kept + u'…';
}

QLabel* makeBannerLabel(const QString& text)
{
    QLabel* label = narrowable(makePlainLabel(shortenedForBanner(text)));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

class BannerRow : public QWidget {
public:
    BannerRow(const BannerMessage& message, BannerModel& model)
        : m_severity(message.severity)
    {
        QHBoxLayout* layout =
            makeRow({{new IconLabel(severityIcon(m_severity), 20)}, {makeText(message), 1}},
                    {{spacing::wide, spacing::normal, spacing::normal, spacing::normal}, spacing::normal});
        setLayout(layout);
        for (const BannerAction& action : message.actions) {
            auto* button = new QPushButton(action.caption.text());
            // Queued, since the action may take this row away.
            connect(button, &QPushButton::clicked, &model, action.trigger, Qt::QueuedConnection);
            layout->addWidget(button);
        }

        QToolButton* close = makeIconButton(lineIcon(u"close"), Banner::tr("Dismiss"));
        connect(
            close, &QToolButton::clicked, &model, [&model, topic = message.topic] { model.dismiss(topic); },
            Qt::QueuedConnection);
        layout->addWidget(close);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Tone tone = m_severity == Severity::Failure ? Tone::Failure
                        : m_severity == Severity::Warning ? Tone::Warning
                                                          : Tone::Accent;
        QPainter painter(this);
        painter.fillRect(rect(), toneBackground(tone, palette()));
        painter.fillRect(0, 0, 3, height(), toneColour(tone, palette()));
        painter.fillRect(0, height() - 1, width(), 1, toneColour(Tone::Border, palette()));
    }

private:
    QLayout* makeText(const BannerMessage& message)
    {
        const QString cause = message.text.text();
        const QString name = QDir(message.file).dirName();
        QLabel* heading = makeBannerLabel(message.file.isEmpty() ? cause : Banner::tr("%1: %2").arg(name, cause));
        QVBoxLayout* text = makeColumn({{heading}}, noGaps);
        if (!message.remedy.isEmpty()) {
            heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
            text->addWidget(makeBannerLabel(message.remedy.text()));
        }
        setAccessibleName(heading->text());
        setAccessibleDescription(message.remedy.text());
        setToolTip(plainToolTip((QDir::toNativeSeparators(message.file) + u'\n' + cause).trimmed()));
        return text;
    }

    Severity m_severity;
};

} // namespace

Banner::Banner(BannerModel& model)
    : m_model(model)
{
    setAccessibleName(tr("Messages"));
    setLayout(makeColumn({}, noGaps));
    rebuild();
    connect(&model, &BannerModel::changed, this, &Banner::rebuild);
}

void Banner::rebuild()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (const BannerMessage& message : m_model.messages()) {
        auto* row = new BannerRow(message, m_model);
        layout()->addWidget(row);
        row->show();
    }
    if (!m_model.messages().empty()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

} // namespace ql
