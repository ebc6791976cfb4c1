#pragma once

#include "ui/common/job.h"
#include "ui/files/dropped_files.h"

#include <QStringList>

#include <deque>

namespace ql {

class ModelQueue;
class OperatorLibraries;
class TargetLibraries;
class RecipeFile;
struct ControllerContext;

/// Does what the user means by dropping or opening files, in any order and any mixture.
class FileOpener : public QObject {
    Q_OBJECT

public:
    FileOpener(ControllerContext& context, RecipeFile& recipeFile, OperatorLibraries& libraries,
               TargetLibraries& target, ModelQueue& queue);

    /// Drops take effect in their order, each once the model of the one before has opened.
    void open(const QStringList& paths) { openFor(DropPurpose::ByKind, paths); }
    void openFor(DropPurpose purpose, const QStringList& paths);
    void tryText(const QString& text);
    void chooseAndOpen();
    void chooseAndOpenFolder();
    void chooseAndOpenBundle();
    void chooseAndCompare();
    void tryExample();
    void closeModel();
    bool isBusy() const { return m_busy; }

private:
    struct Examined;

    void openNext();
    void finishDrop();
    void act(Examined drop);
    bool askToCompare(const QString& floatModel, const QString& otherModel) const;
    bool openMainFile(const DroppedFiles& files);
    void applySettings(const DroppedFiles& files, bool withModel);
    void trySamples(const QStringList& paths);
    void compareWith(const QString& otherModel);
    void resumeComparison();
    QString startingFolder() const;

    ControllerContext& m_context;
    RecipeFile& m_recipeFile;
    OperatorLibraries& m_libraries;
    TargetLibraries& m_target;
    ModelQueue& m_queue;
    std::deque<std::pair<QStringList, DropPurpose>> m_drops;
    bool m_busy = false;
    /// The model to compare with as soon as there are samples.
    QString m_awaitingSamples;
    Job m_exampleJob;
    Job m_job;
};

} // namespace ql
