#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ql {

class Document;
class EditForms;
class EditList;
class EditState;

/// The Edit page: the forms, and below them what was refused, the edits so far and saving.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeProblemBox();
    void shareHeight();
    void refresh();
    void showProblem();
    void showRefusal();
    void askAndSave();

    Document& m_document;
    EditState& m_edits;
    EditForms* m_forms;
    EditList* m_list;
    QLabel* m_working;
    QLabel* m_problem;
    QPushButton* m_showNode;
    QWidget* m_problemBox;
    QPushButton* m_save;
    QWidget* m_madeEdits = nullptr;
    /// About what was last typed, which never became an edit.
    QString m_complaint;
};

} // namespace ql
