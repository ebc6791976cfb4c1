#pragma once

#include "ui/workbench/trial/answer_state.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace ql {

class AnswerView;
class FigureTable;

/// One answer from top to bottom: what it is, its picture and entries, how the sample was prepared, and the outputs.
class AnswerPage : public QWidget {
    Q_OBJECT

public:
    explicit AnswerPage(Document& document);

    void setAnswer(std::shared_ptr<const ShownAnswer> shown);

signals:
    void enlargeRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showWords();
    void showTables();
    void followSelection();

    Document& m_document;
    std::shared_ptr<const ShownAnswer> m_shown;
    QLabel* m_summary;
    QLabel* m_caption;
    QToolButton* m_copy;
    QToolButton* m_enlarge;
    AnswerView* m_view;
    QLabel* m_difference;
    FigureTable* m_entries;
    QLabel* m_notes;
    QPushButton* m_findPreprocessing;
    FigureTable* m_outputs;
};

} // namespace ql
