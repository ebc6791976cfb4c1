#include "ui/document/model_state.h"

#include "core/passes/prepare.h"

namespace ql {

IndexedModel IndexedModel::of(Model model)
{
    IndexedModel indexed{.model = std::make_shared<const Model>(std::move(model))};
    const auto add = [&](const Node& node, const Graph&) { indexed.nodes.emplace(node.id, &node); };
    forEachNode(indexed.model->graph, add);
    for (const Function& function : indexed.model->functions)
        forEachNode(function.body, add);
    return indexed;
}

ModelState::ModelState(Reporter& reporter, const RuntimeState& runtime)
    : m_runtime(runtime)
{
    for (Job* job : {&m_openJob, &m_shapesJob, &m_operatorsJob})
        reporter.watchJob(*job);
    connect(&m_openJob, &Job::started, this, &ModelState::openingChanged);
    connect(&m_openJob, &Job::finished, this, &ModelState::openingChanged);
    connect(&m_watcher, &FileWatcher::changed, this, &ModelState::fileChanged);
    connect(&runtime, &RuntimeState::librariesChanged, this, &ModelState::updateMissingOperators);
    connect(&runtime, &RuntimeState::librariesChanged, this, &ModelState::updateShapes);
}

const Node* ModelState::node(NodeId id) const
{
    const auto found = m_shaped.nodes.find(id);
    return found == m_shaped.nodes.end() ? nullptr : found->second;
}

bool ModelState::hasSameNodes(const IndexedModel& other) const
{
    const auto isHere = [this](const auto& entry) {
        const Node* own = node(entry.first);
        return own != nullptr && own->op == entry.second->op && own->outputs == entry.second->outputs;
    };
    return other.nodes.size() == m_shaped.nodes.size() && std::ranges::all_of(other.nodes, isHere);
}

void ModelState::setShapeBindings(const ShapeBindings& bindings)
{
    if (std::exchange(m_bindings, bindings) != bindings)
        updateShapes();
}

void ModelState::afterOpening(QObject* owner, const std::function<void()>& then) const
{
    const auto askAgain = [this, owner, then] { afterOpening(owner, then); };
    if (isOpening())
        connect(this, &ModelState::openingChanged, owner, askAgain, Qt::SingleShotConnection);
    else
        then();
}

IndexedModel ModelState::exchange(IndexedModel loaded, const ShapeBindings& bindings)
{
    m_source = loaded.model;
    m_bindings = bindings;
    m_missingOperators.clear();
    m_watcher.watch(m_source ? QStringList(m_source->path) + m_source->externalFiles : QStringList());
    return std::exchange(m_shaped, std::move(loaded));
}

void ModelState::announce()
{
    emit changed();
    updateShapes();
    updateMissingOperators();
    emit announced();
    emit missingOperatorsChanged();
}

void ModelState::updateShapes()
{
    const RuntimeOptions& runtime = m_runtime.options();
    const bool learn = !runtime.customOpLibraries.isEmpty();
    if (!m_source || (m_bindings == ShapeBindings() && !learn && m_shaped.model == m_source)) {
        m_shapesJob.cancel();
        return;
    }
    const auto infer = [source = m_source, bindings = m_bindings, runtime, learn](const Progress&) {
        Model model = *source;
        inferShapes(model, bindings);
        // Only a run can tell what a library's operators give.
        if (learn && !ql::missingOperators(model, {}).empty() && ql::missingOperators(model, runtime).empty()) {
            try {
                learnTypes(model, syntheticInputs(model), runtime);
            } catch (const Error& error) {
                qInfo("Shapes after custom operators stay unknown: %s", error.what());
            }
        }
        return IndexedModel::of(std::move(model));
    };
    m_shapesJob.start(infer, [this](IndexedModel inferred) {
        const IndexedModel previous = std::exchange(m_shaped, std::move(inferred));
        emit shapesChanged();
    });
}

void ModelState::updateMissingOperators()
{
    if (!m_source) {
        m_operatorsJob.cancel();
        return;
    }
    const auto find = [source = m_source, runtime = m_runtime.options()](const Progress&) {
        return ql::missingOperators(*source, runtime);
    };
    m_operatorsJob.start(find, [this](std::vector<MissingOperator> missing) {
        if (missing.empty() && m_missingOperators.empty())
            return;
        m_missingOperators = std::move(missing);
        emit missingOperatorsChanged();
    });
}

} // namespace ql
