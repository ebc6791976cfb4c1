#include "ui/graph/selection_ends.h"

#include "ui/document/document.h"
#include "ui/graph/graph_browser.h"

#include <set>

namespace ql {

SelectionEnds selectionEnds(Document& document)
{
    const std::shared_ptr<const ModelStructure>& structure = GraphBrowser::of(document).ownStructure();
    if (!structure)
        return {};
    const GraphIndex& index = *structure->bodies()[mainBody].index;
    if (const std::string& value = document.selection.value(); !value.empty()) {
        const bool isOfMainGraph = index.producer(value) || std::ranges::count(index.graph().inputs, value) > 0;
        return isOfMainGraph ? SelectionEnds{{value}, {value}} : SelectionEnds();
    }

    const std::set selected(document.selection.nodes().begin(), document.selection.nodes().end());
    const auto isOutside = [&](const Node* node) { return node == nullptr || !selected.contains(node->id); };
    SelectionEnds ends;
    std::set<std::string> seen{""};
    for (const NodeId id : document.selection.nodes()) {
        const Node* node = index.node(id);
        if (node == nullptr)
            continue;
        for (const std::string& value : valuesReadBy(*node)) {
            if (isOutside(index.producer(value)) && !index.isConstant(value) && seen.insert(value).second)
                ends.entering.push_back(value);
        }
        for (const std::string& value : node->outputs) {
            if (!value.empty() && (index.isOutput(value) || std::ranges::any_of(index.readers(value), isOutside)))
                ends.leaving.push_back(value);
        }
    }
    return ends;
}

} // namespace ql
