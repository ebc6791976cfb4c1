#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QMainWindow;
class QMenu;

namespace ql {

class Document;
class JobStatus;
class Application;
class DockArea;

/// Fills a window's menus and tool bar, and enables each action while it applies.
class WindowActions : public QObject {
    Q_OBJECT

public:
    WindowActions(Application& app, QMainWindow& window, DockArea& docks, JobStatus& jobStatus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Needs : std::uint8_t { Nothing, Anything, Model, IdleModel, Result, Job };

    struct Command {
        QString text;
        QStringView icon;
        QKeySequence shortcut;
        Needs needs = Needs::Nothing;
        /// On the tool bar.
        QString tip;
    };

    QAction* add(QMenu& menu, const Command& command, const std::function<void()>& trigger);
    void addFileMenu(DockArea& docks);
    void addEditMenu();
    void addViewMenu(DockArea& docks);
    void addWorkbenchMenu(DockArea& docks);
    void addQuantizeMenu();
    void addHelpMenu();
    void addToolBar();
    void updateEnabled();
    bool isMet(Needs needs) const;
    void showQueue();

    Application& m_app;
    Document& m_document;
    QMainWindow& m_window;
    JobStatus& m_jobStatus;
    std::vector<std::pair<QAction*, Needs>> m_conditional;
    QAction* m_open = nullptr;
    QMenu* m_data = nullptr;
    QAction* m_quantize = nullptr;
    QAction* m_target = nullptr;
    QAction* m_saveBundle = nullptr;
    QAction* m_exportReport = nullptr;
};

} // namespace ql
