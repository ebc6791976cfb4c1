#include "ui/inspector/model_page.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/model/model_io.h"
#include "core/ops/existing_quantization.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"

#include <QDir>
#include <QFileInfo>
#include <QSpinBox>

namespace ql {
namespace {

/// What takes a walk over every node.
struct ModelSurvey {
    std::vector<OperatorTally> operators;
    Message quantization;
    std::int64_t fileBytes = 0;
};

QString opsetsText(const Opsets& opsets)
{
    QStringList parts;
    for (const auto& [domain, version] : opsets)
        parts.append((displayText(domain) + u' ' + QString::number(version)).trimmed());
    return parts.join(", "_L1);
}

/// An input's open dimension that has no name, and so is set through the input's shape.
struct UnnamedDimension {
    std::string input;
    size_t axis = 0;
    size_t rank = 0;
};

std::vector<UnnamedDimension> unnamedDimensions(const Graph& graph)
{
    std::vector<UnnamedDimension> found;
    for (const std::string& name : graph.inputs) {
        const std::vector<Dimension> dimensions = graph.typeOf(name).dimensions.value_or(std::vector<Dimension>());
        for (size_t axis = 0; axis < dimensions.size(); ++axis) {
            if (dimensions[axis] == Dimension())
                found.push_back({name, axis, dimensions.size()});
        }
    }
    return found;
}

} // namespace

ModelPage::ModelPage(Document& document, const std::shared_ptr<const ModelStructure>& structure)
    : InspectorPage(document, structure)
{
    const Model& model = structure->model();
    const QFileInfo file(model.path);
    addTitle(file.fileName(), QDir::toNativeSeparators(file.path()));
    SettingsForm* facts = addForm();
    addFacts(*facts);
    addInterface();
    addOpenDimensions();
    SettingsForm* operators = addSection(tr("Operators"), true);
    addMetadata(model.documentation.empty() ? model.graph.documentation : model.documentation, model.metadata);

    m_job.start(
        [structure](const Progress&) {
            return ModelSurvey{tallyOperators(*structure), existingQuantization(structure->model()).description(),
                               sizeOnDisk(structure->model())};
        },
        [this, facts, operators](ModelSurvey survey) {
            addFact(*facts, tr("Size on disk"), formatBytes(survey.fileBytes));
            if (!survey.quantization.isEmpty())
                facts->addFullWidth(makeHintLabel(survey.quantization.text()));
            addOperatorTable(*operators, std::move(survey.operators));
        });
}

void ModelPage::addFacts(SettingsForm& form)
{
    const Model& model = structure()->model();
    if (!model.producer.empty())
        addFact(form, tr("Made by"), displayText(model.producer + ' ' + model.producerVersion));
    if (!model.domain.empty())
        addFact(form, tr("Domain"), displayText(model.domain));
    if (model.version != 0)
        addFact(form, tr("Model version"), QString::number(model.version));
    addFact(form, tr("Opset"), opsetsText(model.opsets), tr("The version of the operators that the model uses."));
    addFact(form, tr("IR version"), QString::number(model.irVersion), tr("The version of the ONNX file format."));
    addFact(form, tr("Nodes"), formatCount(countAllNodes(*structure())));
    addCost(form, structure()->cost());
}

void ModelPage::addInterface()
{
    const GraphIndex& index = *structure()->bodies()[mainBody].index;
    const Graph& graph = index.graph();
    SettingsForm& inputs = *addSection(tr("Inputs"), true);
    addRows(inputs, graph.inputs.size(), [&](size_t row) {
        const std::string& name = graph.inputs[row];
        inputs.addFullWidth(makeValueField(name, index.typeOf(name), revealing(index.readers(name))));
    });
    SettingsForm& outputs = *addSection(tr("Outputs"), graph.outputs.size() <= 6);
    addRows(outputs, graph.outputs.size(), [&](size_t row) {
        const std::string& name = graph.outputs[row];
        const Node* producer = index.producer(name);
        outputs.addFullWidth(makeValueField(name, index.typeOf(name), revealing({&producer, 1})));
    });
}

void ModelPage::addOpenDimensions()
{
    const std::shared_ptr<const Model> source = document().model.source();
    if (!source)
        return;
    const std::vector<std::string> symbols = symbolicDimensions(*source);
    const std::vector<UnnamedDimension> unnamed = unnamedDimensions(source->graph);
    if (symbols.empty() && unnamed.empty())
        return;

    SettingsForm& form = *addSection(tr("Open dimensions"), true);
    form.addFullWidth(makeHintLabel(tr("Try sizes to see every shape and cost. The model itself is not changed.")));
    const ShapeBindings& now = document().model.shapeBindings();
    addRows(form, symbols.size(), [&](size_t row) {
        const std::string& symbol = symbols[row];
        addSizeField(form, displayText(symbol), now.symbols.contains(symbol) ? now.symbols.at(symbol) : -1,
                     [symbol](ShapeBindings& bindings, std::int64_t size) {
                         if (size < 0)
                             bindings.symbols.erase(symbol);
                         else
                             bindings.symbols[symbol] = size;
                     });
    });
    addRows(form, unnamed.size(), [&](size_t row) {
        const UnnamedDimension& open = unnamed[row];
        const auto shape = now.inputs.find(open.input);
        const bool isSet = shape != now.inputs.end() && shape->second.size() == open.rank;
        addSizeField(form, tr("%1, axis %2").arg(displayText(open.input), QString::number(open.axis)),
                     isSet ? shape->second[open.axis] : -1, [open](ShapeBindings& bindings, std::int64_t size) {
                         bindings.inputs[open.input].resize(open.rank, -1);
                         bindings.inputs[open.input][open.axis] = size;
                     });
    });
}

void ModelPage::addSizeField(SettingsForm& form, const QString& name, std::int64_t size,
                             const std::function<void(ShapeBindings&, std::int64_t)>& bind)
{
    constexpr int largestTrialSize = 9'999'999;
    auto* field = new QSpinBox;
    field->setObjectName("size of "_L1 + name);
    field->setRange(0, largestTrialSize);
    field->setSpecialValueText(tr("Open", "a dimension without a size"));
    field->setValue(static_cast<int>(std::clamp<std::int64_t>(size, 0, largestTrialSize)));
    field->setKeyboardTracking(false);
    connect(field, &QSpinBox::valueChanged, this, [this, bind](int value) {
        ShapeBindings bindings = document().model.shapeBindings();
        bind(bindings, value == 0 ? -1 : value);
        document().model.setShapeBindings(bindings);
    });
    addNamedField(form, name, field, tr("The size to show shapes and costs for. 0 leaves it open."));
}

} // namespace ql
