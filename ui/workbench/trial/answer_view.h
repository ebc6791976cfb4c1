#pragma once

#include "ui/draw/sample_drawing.h"
#include "ui/workbench/trial/answer_state.h"

#include <QWidget>

namespace ql {

/// An answer as a picture: boxes, a mask, tagged words or a vector, or else the sample itself.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    /// A large view has a legend and the difference too, and takes any height.
    enum class Size : std::uint8_t { Page, Large };

    explicit AnswerView(Size size);

    static bool hasSomethingToDraw(const Answer& answer);
    void setAnswer(std::shared_ptr<const ShownAnswer> shown);
    /// Leaves a detector's other objects out.
    void singleOut(std::optional<size_t> object);

    bool hasHeightForWidth() const override { return m_size == Size::Page; }
    int heightForWidth(int width) const override;

signals:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    SampleStyle sampleStyle() const;
    Disagreement drawnSample();

    Size m_size;
    std::shared_ptr<const ShownAnswer> m_shown;
    std::optional<size_t> m_object;
    /// The sample's picture, reduced with a better filter than painting has.
    QImage m_reduced;
};

} // namespace ql
