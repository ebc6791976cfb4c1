#pragma once

#include "ui/inspector/inspector_page.h"

namespace ql {

/// What an edge, an input or an output carries: its type, the nodes at its ends, and its values for the tried sample.
class ValuePage : public InspectorPage {
    Q_OBJECT

public:
    /// `body` is the structure's, and holds the value.
    ValuePage(Document& document, const std::shared_ptr<const ModelStructure>& structure, const Body& body,
              const std::string& name);

private:
    void addNodeLinks(SettingsForm& form, const QString& title, std::span<const Node* const> nodes);
};

} // namespace ql
