#pragma once

#include "core/scheme/model_edit.h"

#include <QObject>

class QAction;
class QKeySequence;
class QMenu;
class QWidget;

namespace ql {

class Document;

/// The edits that the selection in the graph stands for, as keys and for the context menu.
class GraphEditActions : public QObject {
    Q_OBJECT

public:
    GraphEditActions(Document& document, QWidget& view);

    /// Adds nothing where none of them applies.
    void addTo(QMenu& menu) const;

private:
    struct Command {
        QAction* action = nullptr;
        /// Empty where it would change nothing.
        std::vector<ModelEdit> edits;
    };

    void addCommand(Command& command, QWidget& view, const QString& text, const QKeySequence& shortcut);
    void followSelection();

    Document& m_document;
    Command m_addOutput;
    Command m_start;
    Command m_end;
    Command m_keep;
};

} // namespace ql
