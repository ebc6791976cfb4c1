#include "ui/inspector/group_page.h"

#include "core/browse/captions.h"
#include "ui/inspector/decision_box.h"
#include "ui/inspector/link_button.h"

namespace ql {

GroupPage::GroupPage(Document& document, const std::shared_ptr<const ModelStructure>& structure,
                     const std::vector<NodePlace>& places)
    : InspectorPage(document, structure)
{
    constexpr qsizetype namedOperators = 6;
    Cost cost;
    std::vector<NodeId> ids;
    QStringList operators;
    for (const NodePlace place : places) {
        const Node& node = structure->nodeAt(place);
        cost += structure->bodies()[place.body].costOfNode[place.position];
        ids.push_back(node.id);
        if (operators.size() <= namedOperators && !operators.contains(displayText(node.op)))
            operators.append(displayText(node.op));
    }
    if (operators.size() > namedOperators)
        operators.back() = u"…"_s;

    addTitle(tr("%n node(s)", nullptr, static_cast<int>(places.size())), operators.join(", "_L1));
    addWidget(new DecisionBox(document, std::move(ids)));
    addCost(*addForm(), cost);

    SettingsForm& members = *addSection(tr("Nodes"), true);
    addRows(members, places.size(), [&](size_t row) {
        const Node* node = &structure->nodeAt(places[row]);
        addNamedField(members, displayText(node->op),
                      new LinkButton(displayText(node->label()), revealing({&node, 1})));
    });
}

} // namespace ql
