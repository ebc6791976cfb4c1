#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace ql {

class Application;
class DockArea;

/// The frame: menus, tool bar, banner and status bar, around the welcome page or the docks.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Application& app);

    void rememberLayout() const;

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void fillStatusBar(QWidget* jobStatus);
    void showDocument();
    bool confirmEndingWork();

    Application& m_app;
    QStackedWidget* m_pages;
    DockArea* m_docks;
};

} // namespace ql
