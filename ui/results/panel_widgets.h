#pragma once

#include "ui/common/layouts.h"

#include <QSplitter>

#include <optional>

class QFormLayout;
class QToolButton;

/// Small widgets that the result panels are built from.
namespace ql {

/// Panes in a row, for a shallow dock. With more height they regroup.
class PaneGroup : public QSplitter {
public:
    struct Pane {
        QWidget* widget = nullptr;
        /// Its share of the room.
        int weight = 1;
    };
    enum Regrouping : std::uint8_t { StaysInRow, StacksWhenTall };

    explicit PaneGroup(std::initializer_list<Pane> panes, Regrouping regrouping = StaysInRow);

    /// Call it after showing or hiding a pane.
    void shareRoom();

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<int> m_weights;
    Regrouping m_regrouping;
};

/// A rounded wash of a tone, to put text on.
class ToneBox : public QWidget {
public:
    explicit ToneBox(std::optional<Tone> tone = {});
    /// Absent: no wash.
    void setTone(std::optional<Tone> tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> m_tone;
};

/// Captions beside their figures.
class FactList : public QWidget {
public:
    FactList();
    void clear();
    void add(const QString& caption, const QString& figure, const QString& toolTip = {});

private:
    QFormLayout* m_form;
};

/// Of the row of controls above a panel.
inline constexpr Gaps toolRowGaps{stripMargins, spacing::normal};

QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// Scrolls `content` up and down only, on the colour of tables and plots.
QWidget* makeScrollPane(QWidget* content);

} // namespace ql
