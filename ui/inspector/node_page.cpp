#include "ui/inspector/node_page.h"

#include "core/browse/captions.h"
#include "core/ops/operators.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/inspector/attribute_text.h"
#include "ui/inspector/decision_box.h"
#include "ui/inspector/link_button.h"
#include "ui/inspector/tensor_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QTextBrowser>

namespace ql {
namespace {

/// The axis of a stored input along which the node's output channels lie.
int outputChannelAxis(const Node& node, const Tensor& tensor)
{
    if (hasTrait(node, op::Dequantizes))
        return static_cast<int>(std::clamp<std::int64_t>(node.integer("axis", 0), 0, tensor.rank()));
    return std::clamp(weightAxesOf(node, tensor.rank()).output, 0, tensor.rank());
}

void addOperand(SettingsForm& form, const OperandDoc* doc, size_t position, QWidget* field)
{
    const QString number = QString::number(position);
    if (!doc)
        addNamedField(form, number, field);
    else
        addNamedField(form, toQString(doc->name) + (doc->variadic ? u' ' + number : QString()), field,
                      toQString(doc->description).simplified());
}

/// Some schemas indent their whole text, which Markdown would take for code.
QString withoutCommonIndent(const QString& text)
{
    static const QRegularExpression firstIndent(uR"(^( *)\S)"_s, QRegularExpression::MultilineOption);
    const qsizetype indent = firstIndent.match(text).capturedLength(1);
    return QString(text).remove(QRegularExpression(u"^ {0,%1}"_s.arg(indent), QRegularExpression::MultilineOption));
}

} // namespace

NodePage::NodePage(Document& document, const std::shared_ptr<const ModelStructure>& structure, NodePlace place)
    : InspectorPage(document, structure)
    , m_node(structure->nodeAt(place))
    , m_index(*structure->bodies()[place.body].index)
    , m_doc(operatorDoc(m_node, structure->model().opsets))
{
    addTitle(displayText(m_node.op), displayText(m_node.label()));
    addWidget(new DecisionBox(document, {m_node.id}, &m_node));
    SettingsForm& facts = *addForm();
    if (!m_node.name.empty() && m_node.name != m_node.label()) {
        const auto copy = [this] { QGuiApplication::clipboard()->setText(toQString(m_node.name)); };
        addNamedField(facts, tr("Name in the file"), new LinkButton(displayText(m_node.name), copy),
                      tr("Choose the name to copy it."));
    }
    if (!m_node.domain.empty())
        addFact(facts, tr("Domain"), displayText(m_node.domain));
    std::vector<InspectedTensor> tensors;
    if (const std::optional<BlockWeight> blocks = blockWeightOf(m_node, m_index)) {
        addNamedField(facts, tr("Weights"),
                      new LinkButton(blockWeightCaption(blocks->shape, blocks->format), showingTensor(0)));
        tensors.push_back({tr("Real values of %1").arg(displayText(blocks->name)), blocks->realValues(),
                           blocks->channelAxis().value_or(0), blocks});
    }
    addCost(facts, structure->bodies()[place.body].costOfNode[place.position]);

    addInputs(tensors);
    addOutputs();
    addAttributes(tensors);
    if (!tensors.empty()) {
        m_tensors = new TensorView(document.reporter, std::move(tensors));
        addSection(tr("Weights and constants"), true)->addFullWidth(m_tensors);
    }
    addDocumentation();
    addMetadata(m_node.documentation, m_node.metadata);
}

std::function<void()> NodePage::showingTensor(size_t index)
{
    return [this, index] {
        m_tensors->showTensor(static_cast<int>(index));
        m_tensors->parentWidget()->show();
        ensureWidgetVisible(m_tensors);
    };
}

void NodePage::addInputs(std::vector<InspectedTensor>& tensors)
{
    if (m_node.inputs.empty())
        return;
    SettingsForm& form = *addSection(tr("Inputs"), true);
    addRows(form, m_node.inputs.size(), [&](size_t position) {
        const std::string& name = m_node.inputs[position];
        if (name.empty())
            return;
        std::function<void()> action = selectingValue(name);
        if (const Tensor* stored = m_index.constant(name)) {
            action = showingTensor(tensors.size());
            tensors.push_back({displayText(name), *stored, outputChannelAxis(m_node, *stored)});
        }
        addOperand(form, m_doc ? operandAt(m_doc->inputs, position) : nullptr, position,
                   makeValueField(name, m_index.typeOf(name), action));
    });
}

void NodePage::addOutputs()
{
    SettingsForm& form = *addSection(tr("Outputs"), true);
    addRows(form, m_node.outputs.size(), [&](size_t position) {
        if (const std::string& name = m_node.outputs[position]; !name.empty()) {
            addOperand(form, m_doc ? operandAt(m_doc->outputs, position) : nullptr, position,
                       makeValueField(name, m_index.typeOf(name), selectingValue(name)));
        }
    });
}

void NodePage::addAttributes(std::vector<InspectedTensor>& tensors)
{
    struct Row {
        const Attribute* value = nullptr;
        QString explanation;
    };
    std::map<std::string, Row> named;
    for (const AttributeDoc& doc :
         m_doc ? std::span<const AttributeDoc>(m_doc->attributes) : std::span<const AttributeDoc>()) {
        if (doc.defaultValue || m_node.attributes.contains(doc.name))
            named[doc.name] = {doc.defaultValue ? &*doc.defaultValue : nullptr,
                               toQString(doc.description).simplified()};
    }
    for (const auto& [name, value] : m_node.attributes)
        named[name].value = &value;
    if (named.empty())
        return;

    SettingsForm& form = *addSection(tr("Attributes"), true);
    addRows(form, named.size(), [&](size_t position) {
        const auto& [name, row] = *std::next(named.begin(), static_cast<std::ptrdiff_t>(position));
        const QString text = attributeText(*row.value);
        std::function<void()> action;
        if (const auto* tensor = std::get_if<Tensor>(row.value)) {
            action = showingTensor(tensors.size());
            tensors.push_back({displayText(name), *tensor});
        } else if (const auto* body = std::get_if<std::shared_ptr<const Graph>>(row.value);
                   body && !(*body)->nodes.empty()) {
            const Node* last = &(*body)->nodes.back();
            action = revealing({&last, 1});
        }
        if (action)
            addNamedField(form, displayText(name), new LinkButton(text, action), row.explanation);
        else
            addFact(form, displayText(name), m_node.attributes.contains(name) ? text : tr("%1 (default)").arg(text),
                    row.explanation);
    });
}

void NodePage::addDocumentation()
{
    SettingsForm& form = *addSection(tr("Documentation"), true);
    if (!m_doc) {
        const Function* function = findFunction(structure()->model(), m_node);
        form.addFullWidth(makeHintLabel(function ? tr("This is one of the model's own functions.")
                                                 : tr("The ONNX standard does not describe this operator.")));
        if (function && !function->body.documentation.empty())
            addFact(form, tr("Description"), toQString(function->body.documentation));
        return;
    }
    form.addFullWidth(makeHintLabel(m_node.domain == "com.microsoft"
                                        ? tr("This operator is ONNX Runtime's own.")
                                        : tr("From the ONNX standard, as of opset %1.").arg(m_doc->sinceVersion)));
    // The text is ONNX's or ours, and never the model's, so it may be formatted.
    auto* text = new QTextBrowser;
    text->setAccessibleName(tr("Documentation"));
    text->setOpenLinks(false);
    text->document()->setMarkdown(withoutCommonIndent(toQString(m_doc->description)),
                                  {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    const int lines = std::clamp(static_cast<int>(m_doc->description.size() / 36) + 3, 4, 16);
    text->setFixedHeight(fontMetrics().lineSpacing() * lines);
    form.addFullWidth(text);
}

} // namespace ql
