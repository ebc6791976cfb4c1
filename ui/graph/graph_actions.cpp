#include "ui/graph/graph_actions.h"

#include "core/browse/hidden_nodes.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/graph/graph_edit_actions.h"
#include "ui/graph/graph_view.h"
#include "ui/rules/node_actions.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace ql {
namespace {

constexpr double zoomStep = 1.3;

} // namespace

GraphActions::GraphActions(GraphBrowser& browser, GraphView& view, QWidget& owner)
    : QObject(&owner)
    , m_browser(browser)
    , m_view(view)
    , m_owner(owner)
    , m_edits(new GraphEditActions(browser.document(), view))
{
    addZooming();
    addSwitches();
    addColourModes();
    m_expandAll = add(tr("Expand All"), u"expand", tr("Ctrl+]"), [this] { m_browser.expandAll(); });
    m_collapseAll = add(tr("Collapse All"), u"collapse", tr("Ctrl+["), [this] { m_browser.collapseAll(); });
    m_export = add(tr("Export Graph…"), u"export", tr("Ctrl+Shift+G"), [] {});

    connect(&browser.document().part<TrialState>(), &TrialState::sampleChanged, this, &GraphActions::updateState);
    connect(&view, &GraphView::pictureChanged, this, &GraphActions::updateState);
    updateState();
}

QAction* GraphActions::add(const QString& text, QStringView icon, const QKeySequence& shortcut,
                           const std::function<void()>& run)
{
    auto* action = new QAction(icon.isEmpty() ? QIcon() : lineIcon(icon), text, this);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, run);
    m_owner.addAction(action);
    return action;
}

QAction* GraphActions::addSwitch(const QString& text, QStringView icon, const std::function<bool()>& read,
                                 const std::function<void(bool)>& write)
{
    QAction* action = add(text, icon, {}, [read, write] { write(!read()); });
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    m_switches.emplace_back(action, read);
    return action;
}

QAction* GraphActions::addOption(const QString& text, QStringView icon, bool DiagramOptions::* option)
{
    return addSwitch(
        text, icon, [this, option] { return m_browser.options().*option; },
        [this, option](bool on) {
            m_browser.editOptions([&](DiagramOptions& options) {
                options.*option = on;
                if (option == &DiagramOptions::collapseGroups)
                    options.toggledGroups.clear();
            });
        });
}

void GraphActions::addZooming()
{
    m_zoomIn = add(tr("Zoom In"), u"zoom-in", QKeySequence::ZoomIn, [this] { m_view.zoomBy(zoomStep); });
    m_zoomIn->setShortcuts({m_zoomIn->shortcut(), tr("Ctrl+=")});
    m_zoomOut = add(tr("Zoom Out"), u"zoom-out", QKeySequence::ZoomOut, [this] { m_view.zoomBy(1 / zoomStep); });
    m_actualSize =
        add(tr("Actual Size"), {}, tr("Ctrl+0"), [this] { m_view.zoomBy(1 / m_view.camera().destination().zoom); });
    m_fit = add(tr("Fit Graph"), u"fit", tr("Ctrl+9"), [this] { m_view.fitAll(); });
}

void GraphActions::addSwitches()
{
    m_collapseGroups = addOption(tr("Collapse Patterns"), u"pattern", &DiagramOptions::collapseGroups);
    m_foldQuantizers = addOption(tr("Fold Q/DQ"), {}, &DiagramOptions::foldQuantizers);
    m_foldQuantizers->setToolTip(tr("Show QuantizeLinear and DequantizeLinear as badges on the edges"));
    m_frameScopes = addOption(tr("Frame Scopes"), {}, &DiagramOptions::frameScopes);
    m_showNames = addOption(tr("Show Node Names"), {}, &DiagramOptions::showNames);
    m_horizontal = addSwitch(
        tr("Left to Right"), u"horizontal", [this] { return m_browser.flow() == Flow::Right; },
        [this](bool on) { m_browser.setFlow(on ? Flow::Right : Flow::Down); });

    const auto addLook = [this](const QString& text, bool GraphLook::* flag) {
        return addSwitch(
            text, {}, [this, flag] { return m_browser.look().*flag; },
            [this, flag](bool on) { m_browser.editLook([&](GraphLook& look) { look.*flag = on; }); });
    };
    m_upstream = addLook(tr("Highlight What Feeds the Selection"), &GraphLook::tracesUpstream);
    m_upstream->setShortcut(tr("Alt+Up"));
    m_downstream = addLook(tr("Highlight What Follows the Selection"), &GraphLook::tracesDownstream);
    m_downstream->setShortcut(tr("Alt+Down"));
    m_legend = addLook(tr("Legend"), &GraphLook::showsLegend);
    m_minimap = addLook(tr("Minimap"), &GraphLook::showsMinimap);
}

void GraphActions::addColourModes()
{
    m_colours = new QMenu(tr("Colour By"), &m_owner);
    m_colours->setIcon(lineIcon(u"colour"));
    auto* group = new QActionGroup(this);
    for (int number = 0; number < colourModeCount; ++number) {
        const auto mode = static_cast<ColourMode>(number);
        if (mode == ColourMode::Range)
            m_colours->addSection(tr("From the workbench"));
        if (mode == ColourMode::OwnError)
            m_colours->addSection(tr("After a run"));
        QAction* action = addSwitch(
            colourModeName(mode), {}, [this, mode] { return m_browser.look().colourMode == mode; },
            [this, mode](bool) { m_browser.editLook([&](GraphLook& look) { look.colourMode = mode; }); });
        action->setData(number);
        m_colours->addAction(group->addAction(action));
    }
}

void GraphActions::updateState()
{
    const ScenePtr& scene = m_browser.scene();
    // Ranges are measured once they are asked for.
    const auto offers = [this](ColourMode mode) {
        return canColourBy(mode, m_browser.colourSources())
            || (mode == ColourMode::Range && m_browser.document().part<TrialState>().sample());
    };
    for (QAction* action : m_owner.actions()) {
        const QVariant mode = action->data();
        action->setEnabled(scene && (!mode.isValid() || offers(static_cast<ColourMode>(mode.toInt()))));
    }
    m_colours->setEnabled(scene != nullptr);
    for (const auto& [action, read] : m_switches)
        action->setChecked(read());
    m_foldQuantizers->setVisible(scene && std::ranges::any_of(scene->body().graph->nodes, isQuantizer));
}

void GraphActions::fillViewMenu(QMenu& menu) const
{
    menu.addActions({m_zoomIn, m_zoomOut, m_actualSize, m_fit});
    menu.addSeparator();
    menu.addActions({m_expandAll, m_collapseAll, m_collapseGroups, m_foldQuantizers});
    menu.addSeparator();
    menu.addActions({m_colours->menuAction(), m_upstream, m_downstream});
    menu.addSeparator();
    menu.addActions({m_horizontal, m_showNames, m_frameScopes, m_legend, m_minimap});
}

void GraphActions::addTo(QToolBar& tools) const
{
    tools.addActions({m_foldQuantizers, m_colours->menuAction()});
    auto* colours = qobject_cast<QToolButton*>(tools.widgetForAction(m_colours->menuAction()));
    colours->setPopupMode(QToolButton::InstantPopup);
    colours->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools.addSeparator();
    tools.addActions({m_collapseGroups, m_collapseAll, m_expandAll, m_horizontal});
    tools.addSeparator();
    tools.addActions({m_zoomOut, m_zoomIn, m_fit});
}

void GraphActions::addItemActions(QMenu& menu, int item) const
{
    const ScenePtr& scene = m_view.picture().scene;
    const DiagramItem& shown = scene->diagram.items[item];
    if (shown.kind == DiagramItem::Kind::CollapsedScope || shown.kind == DiagramItem::Kind::CollapsedGroup)
        menu.addAction(tr("Expand"), this, [this, item] { m_view.openItem(item); });
    for (int row = 0; row < std::ssize(shown.rows); ++row) {
        if (shown.rows[row].body >= 0) {
            menu.addAction(tr("Enter “%1”").arg(plainCaption(scene->structure->bodies()[shown.rows[row].body].title)),
                           this, [this, item, row] { m_view.openItem(item, row); });
        }
    }
    const Node* node = m_browser.document().model.node(shown.root);
    const QString name = shown.kind == DiagramItem::Kind::CollapsedScope
                           ? scene->structure->pathOf(shown.scope)
                           : toQString(node != nullptr ? node->label() : shown.tensor);
    menu.addAction(lineIcon(u"copy"), tr("Copy Name"), this, [name] { QGuiApplication::clipboard()->setText(name); });
}

void GraphActions::fillContextMenu(QMenu& menu, const SceneHit& hit) const
{
    const Diagram& diagram = m_view.picture().scene->diagram;
    // Its entries name items by number, which the next scene gives to others.
    connect(&m_browser, &GraphBrowser::sceneChanged, &menu, &QMenu::close);
    if (hit.item != noItem)
        addItemActions(menu, hit.item);
    for (int frame = hit.item != noItem ? diagram.items[hit.item].frame : hit.frame; frame != noFrame;
         frame = diagram.frames[frame].parent) {
        menu.addAction(tr("Collapse “%1”").arg(plainCaption(diagram.frames[frame].title)), this,
                       [this, frame] { m_view.collapseFrame(frame); });
    }
    menu.addSeparator();
    if (const std::vector<NodeId>& nodes = m_browser.document().selection.nodes(); !nodes.empty()) {
        addNodeSettingsActions(menu, m_browser.document(), nodes);
        menu.addSeparator();
    }
    m_edits->addTo(menu);
    if (m_view.currentItem() != noItem)
        menu.addActions({m_upstream, m_downstream});
    else
        menu.addActions({m_fit, m_expandAll, m_collapseAll, m_colours->menuAction(), m_export});
}

} // namespace ql
