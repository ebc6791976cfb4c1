#pragma once

#include "core/diff/model_diff.h"
#include "ui/common/file_watcher.h"
#include "ui/common/job.h"

namespace ql {

class Document;

/// The diff of the open model with another, which it also puts on the graph. It follows edits and changes of either
/// file, and ends when another model is opened. A Document::part().
class DiffState : public QObject {
    Q_OBJECT

public:
    enum class Other : std::uint8_t { None, File, Unedited, Quantized };

    explicit DiffState(Document& document);

    void compareWithFile(const QString& path);
    bool hasEdits() const;
    void compareWithUnedited();
    /// Empty before a run.
    QString quantizedPath() const;
    void compareWithQuantized();
    void swapSides();
    void end();

    Other other() const { return m_other; }
    const QString& otherPath() const { return m_otherPath; }
    /// Which of the two the open model is.
    DiffSide openSide() const { return m_openSide; }
    /// Null while it is being made, and after a failure.
    const std::shared_ptr<const ModelDiff>& diff() const { return m_diff; }
    bool isComparing() const { return m_job.isRunning(); }
    const std::optional<Error>& error() const { return m_error; }
    /// Compares again, as after a cancelled attempt.
    void compare();

    /// As the graph knows it. noNode where both are null.
    NodeId idOnGraph(BothSides<const Node*> nodes) const;
    /// Colours the graph by this diff, where another tool has taken over.
    void showOnGraph();
    void reveal(BothSides<const Node*> nodes);

signals:
    void changed();

private:
    void start(Other other, const QString& path, DiffSide openSide);
    void readOther(const QString& path);
    void followModel();
    void clearGraph();

    Document& m_document;
    Other m_other = Other::None;
    QString m_openPath;
    QString m_otherPath;
    DiffSide m_openSide = OldSide;
    /// Kept, so that an edit does not read it again.
    std::shared_ptr<const Model> m_otherModel;
    std::shared_ptr<const ModelDiff> m_diff;
    std::optional<Error> m_error;
    FileWatcher m_watcher;
    Job m_job;
};

} // namespace ql
