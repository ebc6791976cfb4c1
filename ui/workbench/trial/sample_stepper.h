#pragma once

#include <QWidget>

class QComboBox;
class QSpinBox;
class QToolButton;

namespace ql {

class Document;

/// Chooses among the user's own samples and the recipe's, and steps through them. It hides where there is no choice.
class SampleStepper : public QWidget {
    Q_OBJECT

public:
    explicit SampleStepper(Document& document);

    /// It goes round at either end.
    void step(int samples);

private:
    void refresh();
    QString ownTitle() const;

    Document& m_document;
    QComboBox* m_source;
    QSpinBox* m_number;
    QToolButton* m_previous;
    QToolButton* m_next;
};

} // namespace ql
