#pragma once

#include <QCoreApplication>
#include <QDateTime>

namespace ql {

struct ControllerContext;

/// Saves the Document's recipe, and asks before edits would be lost. Each call says whether it went through.
class RecipeFile {
    Q_DECLARE_TR_FUNCTIONS(ql::RecipeFile)

public:
    explicit RecipeFile(ControllerContext& context);

    /// Where the open model's recipe is kept; empty where it has no file yet.
    QString path() const;
    void setPath(const QString& path);

    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Offers to save unsaved edits.
    bool confirmLeaving();

private:
    ControllerContext& m_context;
    QString m_path;
    /// When it was opened or last saved.
    QDateTime m_modified;
    /// Another model's settings must not be saved over this one's.
    QString m_modelPath;
};

} // namespace ql
