#pragma once

#include "ui/inspector/inspector_page.h"

namespace ql {

/// Several nodes, such as a fused group or a scope.
class GroupPage : public InspectorPage {
    Q_OBJECT

public:
    GroupPage(Document& document, const std::shared_ptr<const ModelStructure>& structure,
              const std::vector<NodePlace>& places);
};

} // namespace ql
