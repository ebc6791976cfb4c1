#pragma once

#include "ui/draw/sample_drawing.h"

#include <QStackedWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace ql {

class DisagreementModel;
class Document;
class EmptyState;
class SampleStrip;
class SampleView;

/// The samples that differ most, one at a time and large, above a strip of them all.
class SampleBrowser : public QStackedWidget {
    Q_OBJECT

public:
    explicit SampleBrowser(Document& document);

    /// `result` has a parity. Where the same samples are listed as before, the chosen one stays.
    void showEvidence(const RunResult& result, const TaskEvidence& evidence);
    /// Call it when the settings or the running task change.
    void followDocument();
    /// The height that shows each sample in full at this width. Absent where that is more than `most`.
    std::optional<int> heightWithin(int width, int most) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSamplePage();
    void showNothingListed(const Parity& parity);
    void step(int rows);
    void showSample(int row);

    Document& m_document;
    DisagreementModel* m_samples;
    SampleStrip* m_strip;
    SampleView* m_view;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_place;
    QToolButton* m_previous;
    QToolButton* m_next;
    QPushButton* m_makeAgain;
    EmptyState* m_empty;
    Task m_task = Task::Classification;
    SampleStyle m_style;
    std::int64_t m_disagreeing = 0;
};

} // namespace ql
