#include "ui/inspector/model_page.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/model/model_io.h"
#include "core/ops/existing_quantization.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"

#include "ui/document/edit_state.h"
#include "ui/inspector/link_button.h"
#include <QDir>
#include <QFileInfo>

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
    if (const size_t edits = document().part<EditState>().checks().size(); edits > 0) {
        addFact(form, tr("Edits"), formatCount(static_cast<std::int64_t>(edits)),
                tr("The file is as it was. All but the size on disk is of the edited model."));
    }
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
        inputs.addFullWidth(makeValueField(name, index.typeOf(name), selectingValue(name)));
    });
    if (!document().model.shapeBindings().inputs.empty())
        inputs.addFullWidth(makeHintLabel(tr("Shapes and costs are for the sizes that the inputs are run at.")));
    inputs.addFullWidth(new LinkButton(tr("Set sizes and names on the Edit page"),
                                       [this] { emit document().toolRequested(Tool::Edit); }));
    SettingsForm& outputs = *addSection(tr("Outputs"), graph.outputs.size() <= 6);
    addRows(outputs, graph.outputs.size(), [&](size_t row) {
        const std::string& name = graph.outputs[row];
        outputs.addFullWidth(makeValueField(name, index.typeOf(name), selectingValue(name)));
    });
}

} // namespace ql
