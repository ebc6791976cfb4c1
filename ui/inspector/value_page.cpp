#include "ui/inspector/value_page.h"

#include "core/browse/captions.h"
#include "ui/common/empty_state.h"
#include "ui/inspector/link_button.h"
#include "ui/inspector/value_view.h"

namespace ql {
namespace {

QString nodeLinkCaption(const Node& node)
{
    const QString label = displayText(node.label());
    const QString op = displayText(node.op);
    return label.contains(op, Qt::CaseInsensitive) ? label : u"%1 (%2)"_s.arg(label, op);
}

} // namespace

ValuePage::ValuePage(Document& document, const std::shared_ptr<const ModelStructure>& structure, const Body& body,
                     const std::string& name)
    : InspectorPage(document, structure)
{
    const GraphIndex& index = *body.index;
    const bool isInput = std::ranges::count(body.graph->inputs, name) > 0;
    addTitle(isInput ? tr("Input") : index.isOutput(name) ? tr("Output") : tr("Value"), displayText(name));

    SettingsForm& facts = *addForm();
    addFact(facts, tr("Type"), typeCaptionOf(index.typeOf(name)));
    if (const Node* producer = index.producer(name))
        addNodeLinks(facts, tr("Written by"), {&producer, 1});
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
    // A long list would push the values out of sight.
    constexpr size_t mostLinks = 5;
    for (size_t row = 0; row < std::min(nodes.size(), mostLinks); ++row) {
        const bool isRest = row + 1 == mostLinks && nodes.size() > mostLinks;
        const std::span linked = isRest ? nodes.subspan(row) : nodes.subspan(row, 1);
        const QString caption =
            isRest ? tr("%n more node(s)", nullptr, static_cast<int>(linked.size())) : nodeLinkCaption(*nodes[row]);
        addNamedField(form, row == 0 ? title : QString(), new LinkButton(caption, revealing(linked)));
    }
}

} // namespace ql
