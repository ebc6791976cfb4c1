#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace ql {

class AnswerPage;
class Document;
class EmptyState;

/// The Try page: one sample, and what the model makes of it. Whatever is dropped on it is tried.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void chooseFile();
    void enlarge();
    void followModel();
    void tryRecipeSample();
    void refresh();

    Document& m_document;
    QLineEdit* m_text;
    QPushButton* m_choose;
    QLabel* m_dropHint;
    QStackedWidget* m_body;
    EmptyState* m_empty;
    EmptyState* m_failure;
    AnswerPage* m_answer;
    QWidget* m_scrolled;
    QPointer<QWidget> m_large;
};

} // namespace ql
