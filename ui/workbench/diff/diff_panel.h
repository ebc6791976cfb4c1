#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace ql {

class DiffState;
class Document;
class EmptyState;

/// Chooses the other model, and shows how the open one differs from it.
class DiffPanel : public QWidget {
    Q_OBJECT

public:
    explicit DiffPanel(Document& document);

    /// Whether these files, dropped on the page, are the other model. Anything else is the window's to open.
    bool takesDrop(const QStringList& paths) const;
    void compareWith(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeChoices();
    QWidget* makeSides();
    QWidget* makeFindings();
    void chooseFile();
    void showChoices();
    void showSides();
    void showState();

    Document& m_document;
    DiffState& m_state;
    QPushButton* m_choose;
    QPushButton* m_end;
    QPushButton* m_unedited;
    QPushButton* m_quantized;
    QLabel* m_oldName;
    QLabel* m_newName;
    QWidget* m_sides = nullptr;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    QLabel* m_summary;
    QLabel* m_notes;
};

} // namespace ql
