#pragma once

#include "ui/files/exporter.h"
#include "ui/files/file_opener.h"
#include "ui/files/history_keeper.h"
#include "ui/files/operator_libraries.h"
#include "ui/files/recipe_file.h"
#include "ui/files/recovery.h"
#include "ui/files/shell_context.h"
#include "ui/look/appearance.h"
#include "ui/queue/model_queue.h"

namespace ql {

class MainWindow;

/// The Document, the controllers that work on it, and the window that shows them. Only the window is made anew when
/// the language changes, so jobs and edits go on.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Shows the window.
    Workbench();
    ~Workbench() override;

    Document& document() { return context.document; }
    MainWindow& window() const { return *m_window; }
    /// An empty code follows the system. It takes effect once control is back in the event loop.
    void switchLanguage(const QString& code);

    Appearance appearance;
    ShellContext context;
    RecipeFile recipeFile{context};
    Recovery recovery{context, recipeFile};
    OperatorLibraries libraries{context};
    ModelQueue queue{context.document};
    HistoryKeeper historyKeeper{context, queue};
    FileOpener opener{context, recipeFile, libraries, queue};
    Exporter exporter{context, recipeFile};

private:
    void makeWindow();

    std::unique_ptr<MainWindow> m_window;
};

} // namespace ql
