#pragma once

#include "core/base/error.h"
#include "core/runtime/session.h"
#include "core/scheme/model_edit.h"

namespace ql {

/// What running the model before and after an edit has shown.
struct EditCheck {
    /// False where the two could not be compared, and `finding` then says why.
    bool outputsEqual = false;
    Message finding;
};

struct Edited {
    /// With its shapes inferred. Nodes that survive keep their ids, and `path` remains that of the unedited file.
    Model model;
    /// One for each edit.
    std::vector<EditCheck> checks;
};

/// The refusal of an edit that a node is in the way of.
class NodeRefusal : public Error {
public:
    NodeRefusal(const Error& error, const Node* node)
        : Error(error)
        , m_node(node ? node->id : noNode)
    {
    }

    /// noNode where none could be told.
    NodeId node() const { return m_node; }

private:
    NodeId m_node;
};

/// Throws Error, naming the node or the tensor, where an edit cannot be made or would change the outputs.
/// The same model and edits always give the same nodes with the same ids.
Edited applyEdits(Model model, std::span<const ModelEdit> edits, const RuntimeOptions& runtime,
                  const Progress& progress = {});

} // namespace ql
