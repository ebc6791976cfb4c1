#pragma once

#include "core/model/operator_docs.h"
#include "ui/inspector/inspector_page.h"

namespace ql {

class TensorView;
struct InspectedTensor;

/// One node: its decision, operands, attributes, weights and documentation.
class NodePage : public InspectorPage {
    Q_OBJECT

public:
    NodePage(Document& document, const std::shared_ptr<const ModelStructure>& structure, NodePlace place);

private:
    void addInputs(std::vector<InspectedTensor>& tensors);
    void addOutputs();
    void addAttributes(std::vector<InspectedTensor>& tensors);
    void addDocumentation();
    std::function<void()> showingTensor(size_t index);

    const Node& m_node;
    const GraphIndex& m_index;
    std::optional<OperatorDoc> m_doc;
    TensorView* m_tensors = nullptr;
};

} // namespace ql
