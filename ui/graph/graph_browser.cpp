#include "ui/graph/graph_browser.h"

#include "ui/document/document.h"

namespace ql {
namespace {

bool drawAlike(const PatternGroups& one, const PatternGroups& other)
{
    const auto sameGroup = [](const PatternGroup& a, const PatternGroup& b) {
        return std::tie(a.kind, a.title, a.becomes, a.nodes, a.root)
            == std::tie(b.kind, b.title, b.becomes, b.nodes, b.root);
    };
    const auto sameMiss = [](const NearMiss& a, const NearMiss& b) { return a.node == b.node && a.cause == b.cause; };
    return one.basis == other.basis && std::ranges::equal(one.groups, other.groups, sameGroup)
        && std::ranges::equal(one.nearMisses, other.nearMisses, sameMiss);
}

/// The scopes of `to` that were collapsed in `from`. Those that are new start as they do when a model opens.
std::set<int> carriedOverScopes(const std::set<int>& collapsed, const ModelStructure& from, const ModelStructure& to)
{
    const auto placeOf = [](const ModelStructure& structure, int scope) {
        return std::pair(structure.bodies()[structure.scopes()[scope].body].title, structure.pathOf(scope));
    };
    std::map<std::pair<QString, QString>, bool> known;
    for (int scope = 0; scope < std::ssize(from.scopes()); ++scope)
        known[placeOf(from, scope)] = collapsed.contains(scope);
    const std::set<int> initial = initiallyCollapsedScopes(to);
    std::set<int> carried;
    for (int scope = 0; scope < std::ssize(to.scopes()); ++scope) {
        if (valueIn(known, placeOf(to, scope), initial.contains(scope)))
            carried.insert(scope);
    }
    return carried;
}

/// A frame around nodes between which another model has inserted one would send edges out of it and back.
std::shared_ptr<const PatternGroups> unbrokenGroups(PatternGroups groups, const ModelStructure& own,
                                                    const ModelStructure& shown)
{
    std::erase_if(groups.groups, [&](const PatternGroup& group) {
        return std::ranges::any_of(group.nodes, [&](NodeId id) {
            const std::optional<NodePlace> place = own.placeOf(id);
            if (!place)
                return false;
            const std::vector<std::string>& drawn = shown.nodeAt(shown.placeOf(id).value()).inputs;
            return std::ranges::any_of(own.nodeAt(*place).inputs, [&](const std::string& input) {
                const Node* source = own.bodies()[place->body].index->producer(input);
                return source && std::ranges::count(drawn, input) == 0
                    && std::ranges::count(group.nodes, source->id) > 0;
            });
        });
    });
    return std::make_shared<const PatternGroups>(std::move(groups));
}

} // namespace

GraphBrowser& GraphBrowser::of(Document& document)
{
    return document.part<GraphBrowser>();
}

GraphBrowser::GraphBrowser(Document& document)
    : QObject(&document)
    , m_document(document)
{
    for (Job* job : {&m_structureJob, &m_sceneJob}) {
        document.reporter.watchJob(*job);
        connect(job, &Job::started, this, &GraphBrowser::busyChanged);
        connect(job, &Job::finished, this, &GraphBrowser::busyChanged);
    }
    connect(&document.model, &ModelState::changed, this, &GraphBrowser::startOver);
    connect(&document.model, &ModelState::shapesChanged, this, &GraphBrowser::updateStructure);
    connect(&document.plan, &PlanState::changed, this, &GraphBrowser::updateGroups);
    connect(&document.selection, &Selection::revealRequested, this, &GraphBrowser::reveal);
    startOver();
}

ColourSources GraphBrowser::colourSources() const
{
    return {m_document.plan.current().get(), m_document.result.bundle().get(), m_document.result.isModelStale(),
            &m_marks};
}

void GraphBrowser::editMarks(const std::function<void(NodeMarks&)>& edit)
{
    edit(m_marks);
    emit settingsChanged();
}

void GraphBrowser::colourBy(ColourMode mode)
{
    editLook([mode](GraphLook& look) { look.colourMode = mode; });
}

void GraphBrowser::setExtension(GraphExtension extension)
{
    const bool hadOne = std::exchange(m_extension, std::move(extension)) != nullptr;
    if ((hadOne || m_extension) && m_look.colourMode == ColourMode::Difference)
        updateStructure();
}

void GraphBrowser::startOver()
{
    m_structureJob.cancel();
    m_sceneJob.cancel();
    DiagramOptions& options = m_request.options;
    options.body = mainBody;
    options.collapsedScopes.clear();
    options.toggledGroups.clear();
    m_request = {.options = options, .flow = m_request.flow};
    m_scene.reset();
    m_steps.clear();
    m_marks = {};
    m_extension = nullptr;
    m_ownStructure.reset();
    m_matches.clear();
    m_toReveal.clear();
    viewpoint.reset();
    updateGroups();
    updateStructure();
    emit sceneChanged();
    emit structureChanged();
    emit settingsChanged();
}

void GraphBrowser::updateStructure()
{
    if (!m_document.model.current())
        return;
    using StructurePtr = std::shared_ptr<const ModelStructure>;
    m_structureJob.start(
        [model = m_document.model.current(), known = m_ownStructure,
         extend = m_look.colourMode == ColourMode::Difference ? m_extension : nullptr](const Progress& progress) {
            const Progress reading = progress.stage(Message::tr("Reading the graph"), 0, 1);
            const StructurePtr own =
                known && &known->model() == model.get() ? known : std::make_shared<ModelStructure>(model, reading);
            return std::pair<StructurePtr, StructurePtr>(
                own, extend ? std::make_shared<ModelStructure>(std::make_shared<Model>(extend(*model)), reading) : own);
        },
        [this](std::pair<StructurePtr, StructurePtr> made) {
            const bool wasExtended = std::exchange(m_ownStructure, std::move(made.first)) != structure();
            if (!structure())
                m_request.options.collapsedScopes = initiallyCollapsedScopes(*made.second);
            else if (wasExtended || made.second != m_ownStructure)
                carryOverTo(*made.second);
            m_request.structure = std::move(made.second);
            refresh();
            emit structureChanged();
            emit settingsChanged();
        });
}

/// Scopes and bodies have other numbers in a graph with other nodes.
void GraphBrowser::carryOverTo(const ModelStructure& next)
{
    DiagramOptions& options = m_request.options;
    options.collapsedScopes = carriedOverScopes(options.collapsedScopes, *structure(), next);
    options.body = mainBody;
    m_steps.clear();
    const auto isGone = [&](NodeId id) { return !next.placeOf(id); };
    std::erase_if(m_matches, isGone);
    if (std::vector<NodeId> selected = m_document.selection.nodes(); std::erase_if(selected, isGone) > 0)
        m_document.selection.select(std::move(selected));
}

void GraphBrowser::updateGroups()
{
    const std::shared_ptr<const PatternGroups> groups = m_document.plan.groups();
    if (!groups || drawAlike(*groups, *m_request.groups))
        return;
    m_request.groups = groups;
    if (structure())
        refresh();
}

void GraphBrowser::refresh()
{
    if (!structure())
        return updateStructure();
    m_sceneJob.start(
        [request = m_request, own = m_ownStructure](const Progress& progress) mutable {
            if (own != request.structure)
                request.groups = unbrokenGroups(*request.groups, *own, *request.structure);
            return makeScene(request, progress.stage(Message::tr("Laying out the graph"), 0, 1));
        },
        [this](ScenePtr made) {
            m_scene = std::move(made);
            emit sceneChanged();
            continueReveal();
        });
}

void GraphBrowser::editOptions(const std::function<void(DiagramOptions&)>& edit)
{
    const DiagramOptions before = m_request.options;
    edit(m_request.options);
    if (m_request.options == before)
        return;
    refresh();
    emit settingsChanged();
}

void GraphBrowser::setFlow(Flow flow)
{
    if (std::exchange(m_request.flow, flow) == flow)
        return;
    refresh();
    emit settingsChanged();
}

void GraphBrowser::editLook(const std::function<void(GraphLook&)>& edit)
{
    const GraphLook before = m_look;
    edit(m_look);
    if (m_extension && (m_look.colourMode == ColourMode::Difference) != (before.colourMode == ColourMode::Difference))
        updateStructure();
    if (m_look != before)
        emit settingsChanged();
}

void GraphBrowser::setScopeCollapsed(int scope, bool collapsed)
{
    // The scene that was clicked may be older than the structure.
    if (!structure() || scope >= std::ssize(structure()->scopes()))
        return;
    editOptions([&](DiagramOptions& options) {
        if (collapsed)
            options.collapsedScopes.insert(scope);
        else
            options.collapsedScopes.erase(scope);
    });
}

void GraphBrowser::toggleGroup(const PatternGroup& group)
{
    editOptions([&](DiagramOptions& options) {
        if (options.toggledGroups.erase(group.root) == 0)
            options.toggledGroups.insert(group.root);
    });
}

void GraphBrowser::collapseAll()
{
    editOptions([this](DiagramOptions& options) {
        for (int scope = 0; structure() && scope < std::ssize(structure()->scopes()); ++scope) {
            if (!structure()->isMostOfItsBody(scope))
                options.collapsedScopes.insert(scope);
        }
        options.collapseGroups = true;
        options.toggledGroups.clear();
    });
}

void GraphBrowser::expandAll()
{
    editOptions([](DiagramOptions& options) {
        options.collapsedScopes.clear();
        options.collapseGroups = false;
        options.toggledGroups.clear();
    });
}

std::vector<int> GraphBrowser::trail() const
{
    std::vector<int> bodies{mainBody};
    for (const Step& step : m_steps)
        bodies.push_back(step.body);
    return bodies;
}

void GraphBrowser::enterBody(int body, NodeId caller)
{
    // The scene that was clicked may be older than the trail.
    if (std::ranges::count(structure()->bodiesOf(caller), body) == 0
        || structure()->placeOf(caller)->body != options().body || body == options().body)
        return;
    m_steps.push_back({body, caller});
    editOptions([&](DiagramOptions& options) { options.body = body; });
}

void GraphBrowser::returnTo(size_t step)
{
    if (step >= m_steps.size())
        return;
    const NodeId caller = m_steps[step].caller;
    m_steps.resize(step);
    editOptions([this](DiagramOptions& options) { options.body = trail().back(); });
    if (caller != noNode)
        m_document.selection.reveal({caller});
}

void GraphBrowser::setMatches(std::vector<NodeId> nodes)
{
    m_matches = std::move(nodes);
    emit matchesChanged();
}

void GraphBrowser::reveal(const std::vector<NodeId>& nodes)
{
    m_toReveal = nodes;
    continueReveal();
}

void GraphBrowser::continueReveal()
{
    if (m_toReveal.empty() || !structure() || m_structureJob.isRunning())
        return;
    const std::optional<NodePlace> place = structure()->placeOf(m_toReveal.front());
    if (!place)
        return m_toReveal.clear();

    const std::vector<Body>& bodies = structure()->bodies();
    if (place->body != options().body) {
        m_steps.clear();
        for (int body = place->body; body != mainBody; body = bodies[body].parent)
            m_steps.insert(m_steps.begin(), {body, bodies[body].owner != nullptr ? bodies[body].owner->id : noNode});
    }
    const auto isCurrent = [this] {
        return m_scene && m_scene->structure == structure() && m_scene->options == options() && m_scene->flow == flow();
    };
    editOptions([&](DiagramOptions& options) {
        // The scene knows best where a node is, since a group takes its members along into its root's scope.
        const std::vector<int> items = isCurrent() ? m_scene->itemsOf({m_toReveal.front()}) : std::vector<int>();
        int scope = items.empty() ? bodies[place->body].scopeOfNode[place->position]
                                  : m_scene->diagram.items[items.front()].scope;
        // A scope that is revealed as a whole stays as it is.
        for (; scope != noScope; scope = structure()->scopes()[scope].parent) {
            if (structure()->scopes()[scope].nodeCount != std::ssize(m_toReveal))
                options.collapsedScopes.erase(scope);
        }
        options.body = place->body;
    });
    if (isCurrent())
        emit readyToReveal(std::exchange(m_toReveal, {}));
}

} // namespace ql
