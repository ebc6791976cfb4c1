#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace ql {

class Workbench;
class Workspace;

/// The frame: menus, tool bar, banner and status bar, around the welcome page or the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& workbench);

    void rememberLayout() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void fillStatusBar(QWidget* jobStatus);
    void showDocument();
    bool confirmEndingWork();

    Workbench& m_workbench;
    QStackedWidget* m_pages;
    Workspace* m_workspace;
};

} // namespace ql
