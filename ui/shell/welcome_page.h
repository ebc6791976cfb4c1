#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace ql {

class Document;
class FileOpener;

/// The empty window: a drop zone, the example and the recent files.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(Document& document, FileOpener& opener);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDropZone(FileOpener& opener);
    void showState();
    void listRecentFiles();

    Document& m_document;
    QLabel* m_title;
    QLabel* m_hint;
    QLabel* m_recentHeading;
    QTreeWidget* m_recent;
};

} // namespace ql
