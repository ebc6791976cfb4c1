#pragma once

#include "core/base/notice.h"

class QMenu;
class QWidget;

namespace ql {

class Document;
struct Reason;

/// Adds what can be set for a node or a group to its right-click menu. Every entry edits the Document, undoably.
void addNodeSettingsActions(QMenu& menu, Document& document, const std::vector<NodeId>& nodes);

/// Opens the dialog with the settings of these nodes, and returns at once.
void editNodeSettings(Document& document, const std::vector<NodeId>& nodes, QWidget* parent);

/// Absent where the reason's fix is not to be offered. Overruling an automatic choice needs a gain that the last run's
/// timings show. Mending a setting that the backend cannot follow needs none, and gives an empty sentence.
std::optional<Message> gainOfFix(const Document& document, const Reason& reason, const std::vector<NodeId>& nodes);

} // namespace ql
