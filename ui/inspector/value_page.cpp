#include "ui/inspector/value_page.h"

#include "core/browse/captions.h"
#include "ui/common/empty_state.h"
#include "ui/inspector/link_button.h"
#include "ui/inspector/value_view.h"

namespace ql {

ValuePage::ValuePage(Document& document, const std::shared_ptr<const ModelStructure>& structure, const Body& body,
                     const std::string& name)
    : InspectorPage(document, structure)
{
    const GraphIndex& index = *body.index;
    const bool isInput = std::ranges::count(body.graph->inputs, name) > 0;
    addTitle(isInput ? tr("Input") : index.isOutput(name) ? tr("Output") : tr("Value"), displayText(name));

    SettingsForm& facts = *addForm();
    const ValueType type = index.typeOf(name);
    addFact(facts, tr("Type"), type == ValueType() ? tr("Unknown type and shape") : displayText(type.text()));
    if (const Node* producer = index.producer(name))
        addNodeLinks(facts, tr("Made by"), {&producer, 1});
    addNodeLinks(facts, tr("Read by"), index.readers(name));

    if (&body == &structure->bodies()[mainBody]) {
        addWidget(new ValueView(document, name));
        return;
    }
    addWidget(new EmptyState(u"information", tr("This value cannot be shown"),
                             tr("ONNX Runtime does not hand out the values inside an If, a Loop, a Scan or a function. "
                                "Look at the inputs and outputs of the node that runs it.")));
}

void ValuePage::addNodeLinks(SettingsForm& form, const QString& title, std::span<const Node* const> nodes)
{
    addRows(form, nodes.size(), [&](size_t row) {
        const QString caption = u"%1 (%2)"_s.arg(displayText(nodes[row]->label()), displayText(nodes[row]->op));
        addNamedField(form, row == 0 ? title : QString(), new LinkButton(caption, revealing(nodes.subspan(row, 1))));
    });
}

} // namespace ql
