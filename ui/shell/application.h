#pragma once

#include "ui/files/controller_context.h"
#include "ui/files/exporter.h"
#include "ui/files/file_opener.h"
#include "ui/files/history_cleaner.h"
#include "ui/files/operator_libraries.h"
#include "ui/files/recipe_file.h"
#include "ui/files/recovery.h"
#include "ui/files/target_libraries.h"
#include "ui/look/appearance.h"
#include "ui/queue/model_queue.h"

#include <QStringList>

namespace ql {

class MainWindow;

/// The Document, the controllers that work on it, and the window that shows them. Only the window is made anew when
/// the language changes, so jobs and edits go on.
class Application : public QObject {
    Q_OBJECT

public:
    /// Shows the window.
    Application();
    ~Application() override;

    Document& document() { return context.document; }
    MainWindow& window() const { return *m_window; }
    /// An empty code follows the system. It takes effect once control is back in the event loop.
    void switchLanguage(const QString& code);

    Appearance appearance;
    ControllerContext context;
    RecipeFile recipeFile{context};
    Recovery recovery{context, recipeFile};
    OperatorLibraries libraries{context};
    TargetLibraries target{context};
    ModelQueue queue{context.document};
    HistoryCleaner historyCleaner{context, queue};
    FileOpener opener{context, recipeFile, libraries, target, queue};
    Exporter exporter{context, recipeFile};

private:
    void makeWindow();

    std::unique_ptr<MainWindow> m_window;
};

/// Opens the window with these files, as if they had been dropped on it, and returns the exit status once it has
/// closed. The caller has made the QApplication, and named it.
int runWindow(const QStringList& files);

} // namespace ql
