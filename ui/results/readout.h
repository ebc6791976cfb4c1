#pragma once

#include "ui/results/panel_widgets.h"

class QLabel;

namespace ql {

class IconLabel;

/// One headline figure, with its caption above and a detail below.
class Readout : public ToneBox {
    Q_OBJECT

public:
    /// `explanation` is the tooltip.
    Readout(const QString& caption, QString explanation);

    void setCaption(const QString& caption, QString explanation);
    /// `note` goes into the tooltip.
    void setFigure(const QString& figure, const QString& detail = {}, const QString& note = {});
    /// Sets it off with a wash and an icon, so that colour is never the only sign. An absent tone ends that.
    void setSign(std::optional<Tone> tone, const QIcon& icon = {});

private:
    QString m_explanation;
    QLabel* m_caption;
    IconLabel* m_icon;
    QLabel* m_figure;
    QLabel* m_detail;
};

} // namespace ql
