#pragma once

#include "core/base/notice.h"

class QMenu;
class QWidget;

namespace ql {

class Document;

/// Adds what can be set for a node or a group to its right-click menu. Every entry edits the Document, undoably.
void addNodeSettingsActions(QMenu& menu, Document& document, const std::vector<NodeId>& nodes);

/// Opens the dialog with the settings of these nodes, and returns at once.
void editNodeSettings(Document& document, const std::vector<NodeId>& nodes, QWidget* parent);

} // namespace ql
