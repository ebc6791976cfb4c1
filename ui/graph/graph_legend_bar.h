#pragma once

#include <QAbstractButton>

#include <optional>

namespace ql {

class GraphView;

/// The legend, below the view. Where that is low it shows its first line, and the rest once it is clicked.
class GraphLegendBar : public QAbstractButton {
    Q_OBJECT

public:
    explicit GraphLegendBar(GraphView& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();
    double rowWidth() const;
    bool isWhole() const;

    const GraphView& m_view;
    int m_lineHeight = 0;
    int m_wholeHeight = 0;
    /// The user's choice.
    std::optional<bool> m_isOpen;
};

} // namespace ql
