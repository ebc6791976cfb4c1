#include "ui/workbench/diff/diff_state.h"

#include "core/bundle/bundle.h"
#include "core/diff/merged_model.h"
#include "core/model/model_io.h"
#include "ui/document/document.h"
#include "ui/graph/graph_browser.h"
#include "ui/workbench/diff/diff_wording.h"

#include <QFileInfo>

namespace ql {
namespace {

struct MarkedDiff {
    std::shared_ptr<const ModelDiff> diff;
    std::unordered_map<NodeId, NodeChange> nodes;
    std::unordered_map<std::string, NodeChange> ends;
    /// The other model has something that the open one lacks.
    bool needsMerging = false;
};

void markChangedEnds(MarkedDiff& marked, DiffSide side)
{
    using enum Difference::Aspect;
    const ModelDiff& diff = *marked.diff;
    std::unordered_map<std::string, std::string> ownNames;
    for (const auto* ends : {&diff.inputs, &diff.outputs}) {
        for (const BothSides<std::string>& names : *ends)
            ownNames[names[OldSide]] = names[side];
    }
    for (const Difference& end : diff.general) {
        if (!end.body.empty() || (end.aspect != Input && end.aspect != Output && end.aspect != OutputSource))
            continue;
        const NodeChange change = *nodeChangeOf(end.kind());
        const bool isGuest = !end.sides[side];
        marked.ends[isGuest                         ? mergedEndName(end.subject, diff, side)
                    : change == NodeChange::Changed ? ownNames[end.subject]
                                                    : end.subject] = change;
        marked.needsMerging = marked.needsMerging || isGuest;
    }
}

MarkedDiff markedDiff(ModelDiff made, DiffSide side)
{
    MarkedDiff marked{std::make_shared<const ModelDiff>(std::move(made))};
    const ModelDiff& diff = *marked.diff;
    for (const BothSides<const Node*>& holder : diff.holders)
        marked.nodes[holder[side]->id] = NodeChange::Changed;
    for (const NodeDiff& entry : diff.nodes) {
        if (const std::optional<NodeChange> change = nodeChangeOf(entry.kind))
            marked.nodes[mergedId(entry.nodes, diff, side)] = *change;
        marked.needsMerging = marked.needsMerging || !entry.nodes[side];
    }
    markChangedEnds(marked, side);
    return marked;
}

} // namespace

DiffState::DiffState(Document& document)
    : QObject(&document)
    , m_document(document)
{
    m_document.reporter.watchProgress(m_job);
    connect(&m_job, &Job::failed, this, [this](const Error& error) { m_error = error; });
    connect(&m_job, &Job::finished, this, &DiffState::changed);
    connect(&document.model, &ModelState::announced, this, &DiffState::followModel);
    connect(&document.result, &ResultState::changed, this, [this] {
        if (m_other == Other::Quantized && !quantizedPath().isEmpty() && quantizedPath() != m_otherPath)
            readOther(quantizedPath());
    });
    connect(&m_watcher, &FileWatcher::changed, this, [this] { readOther(m_otherPath); });
}

void DiffState::compareWithFile(const QString& path)
{
    start(Other::File, QFileInfo(path).absoluteFilePath(), OldSide);
}

bool DiffState::hasEdits() const
{
    return m_document.model.source() && !m_document.recipe.current().edits.empty();
}

void DiffState::compareWithUnedited()
{
    start(Other::Unedited, m_document.recipe.current().modelPath, NewSide);
}

QString DiffState::quantizedPath() const
{
    const BundlePtr bundle = m_document.result.bundle();
    return bundle && m_document.model.source() ? bundle->result.quantizedModel.path : QString();
}

void DiffState::compareWithQuantized()
{
    start(Other::Quantized, quantizedPath(), OldSide);
}

void DiffState::swapSides()
{
    m_openSide = opposite(m_openSide);
    compare();
}

void DiffState::start(Other other, const QString& path, DiffSide openSide)
{
    if (!m_document.model.source())
        return;
    m_other = other;
    m_openPath = m_document.recipe.current().modelPath;
    m_openSide = openSide;
    readOther(path);
    showOnGraph();
}

void DiffState::readOther(const QString& path)
{
    m_otherPath = path;
    m_otherModel.reset();
    m_watcher.watch({path});
    compare();
}

void DiffState::compare()
{
    const auto work = [open = m_document.model.source(), other = m_otherModel, path = m_otherPath,
                       side = m_openSide](const Progress& progress) {
        BothSides<std::shared_ptr<const Model>> models;
        models[side] = open;
        const Progress opening = progress.stage(Message::tr("Opening %1").arg(QFileInfo(path).fileName()), 0, 0.5);
        models[opposite(side)] = other ? other : std::make_shared<const Model>(loadModel(path, opening));
        return markedDiff(
            diffModels(models[OldSide], models[NewSide], progress.stage(Message::tr("Comparing the models"), 0.5, 1)),
            side);
    };
    m_job.start(work, [this](MarkedDiff made) {
        m_diff = made.diff;
        m_otherModel = m_diff->models[opposite(m_openSide)];
        m_watcher.watch(QStringList(m_otherPath) + m_otherModel->externalFiles);
        GraphBrowser& browser = GraphBrowser::of(m_document);
        browser.editMarks([&](NodeMarks& marks) {
            marks.changes = std::move(made.nodes);
            marks.changedEnds = std::move(made.ends);
        });
        if (made.needsMerging)
            browser.setExtension(
                [diff = m_diff, side = m_openSide](const Model& open) { return mergeModels(open, *diff, side); });
    });
    m_diff.reset();
    m_error.reset();
    clearGraph();
    emit changed();
}

void DiffState::end()
{
    m_other = Other::None;
    m_otherPath.clear();
    m_otherModel.reset();
    m_diff.reset();
    m_error.reset();
    m_watcher.watch({});
    m_job.cancel();
    clearGraph();
    if (GraphBrowser& browser = GraphBrowser::of(m_document); browser.look().colourMode == ColourMode::Difference)
        browser.colourBy(ColourMode::Operator);
    emit changed();
}

void DiffState::followModel()
{
    if (m_other == Other::None)
        emit changed();
    else if (m_document.model.source() && m_document.recipe.current().modelPath == m_openPath)
        compare();
    else
        end();
}

void DiffState::clearGraph()
{
    GraphBrowser& browser = GraphBrowser::of(m_document);
    browser.setExtension(nullptr);
    browser.editMarks([](NodeMarks& marks) {
        marks.changes.reset();
        marks.changedEnds.clear();
    });
}

NodeId DiffState::idOnGraph(BothSides<const Node*> nodes) const
{
    return m_diff && (nodes[OldSide] || nodes[NewSide]) ? mergedId(nodes, *m_diff, m_openSide) : noNode;
}

void DiffState::showOnGraph()
{
    if (m_other != Other::None)
        GraphBrowser::of(m_document).colourBy(ColourMode::Difference);
}

void DiffState::reveal(BothSides<const Node*> nodes)
{
    showOnGraph();
    if (const NodeId id = idOnGraph(nodes); id != noNode)
        m_document.selection.reveal({id});
}

} // namespace ql
