#include "ui/graph/graph_edit_actions.h"

#include "ui/document/document.h"
#include "ui/document/edit_state.h"
#include "ui/graph/graph_browser.h"
#include "ui/graph/selection_ends.h"

#include <QMenu>

namespace ql {

GraphEditActions::GraphEditActions(Document& document, QWidget& view)
    : QObject(&view)
    , m_document(document)
{
    addCommand(m_addOutput, view, tr("Add as &Output"), Qt::ALT | Qt::Key_O);
    addCommand(m_start, view, tr("Cut: Start from Here"), Qt::ALT | Qt::Key_Home);
    addCommand(m_end, view, tr("Cut: End Here"), Qt::ALT | Qt::Key_End);
    addCommand(m_keep, view, tr("Cut: Keep Only This"), Qt::ALT | Qt::Key_K);
    connect(&document.selection, &Selection::changed, this, &GraphEditActions::followSelection);
    connect(&GraphBrowser::of(document), &GraphBrowser::structureChanged, this, &GraphEditActions::followSelection);
    followSelection();
}

void GraphEditActions::addCommand(Command& command, QWidget& view, const QString& text, const QKeySequence& shortcut)
{
    command.action = new QAction(text, this);
    command.action->setShortcut(shortcut);
    command.action->setAutoRepeat(false);
    view.addAction(command.action);
    connect(command.action, &QAction::triggered, this, [this, &command] {
        for (const ModelEdit& edit : std::vector(command.edits))
            m_document.part<EditState>().add(edit);
    });
}

void GraphEditActions::followSelection()
{
    // Each is an edit of its own, and runs the model.
    constexpr size_t mostAddedAtOnce = 8;
    const SelectionEnds ends = selectionEnds(m_document);
    const std::shared_ptr<const Model> model = m_document.model.source();
    const auto offer = [](Command& command, bool applies, std::vector<ModelEdit> edits) {
        command.edits = applies ? std::move(edits) : std::vector<ModelEdit>();
        command.action->setEnabled(!command.edits.empty());
    };
    const auto isAmong = [&](std::vector<std::string> Graph::* names) {
        return [&model, names](const std::string& value) { return std::ranges::count(model->graph.*names, value) > 0; };
    };
    const auto isInput = isAmong(&Graph::inputs);
    const auto isOutput = isAmong(&Graph::outputs);

    std::vector<ModelEdit> added;
    for (const std::string& value : ends.leaving) {
        if (!isOutput(value) && !isInput(value))
            added.emplace_back(AddOutput{value});
    }
    const bool isValue = !m_document.selection.value().empty();
    const bool starts = !std::ranges::all_of(ends.entering, isInput) && !(isValue && isOutput(ends.entering.front()));
    const bool dropsOutputs = !ends.leaving.empty() && ends.leaving.size() < model->graph.outputs.size();
    const bool stops = std::ranges::none_of(ends.leaving, isInput) && (!added.empty() || dropsOutputs);
    offer(m_addOutput, added.size() <= mostAddedAtOnce, added);
    offer(m_start, starts, {CutGraph{.inputs = ends.entering}});
    offer(m_end, stops, {CutGraph{.outputs = ends.leaving}});
    offer(m_keep, !isValue && starts && stops, {CutGraph{ends.entering, ends.leaving}});
}

void GraphEditActions::addTo(QMenu& menu) const
{
    for (const Command* command : {&m_addOutput, &m_start, &m_end, &m_keep}) {
        if (command->action->isEnabled())
            menu.addAction(command->action);
    }
    menu.addSeparator();
}

} // namespace ql
