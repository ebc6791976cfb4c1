#include "ui/rules/node_actions.h"

#include "core/plan/groups.h"
#include "core/plan/rule_book.h"
#include "core/scheme/plan.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/forms/node_setting_fields.h"
#include "ui/rules/rule_dialog.h"

#include <QMenu>

namespace ql {
namespace {

/// Fused nodes are set together. Constants and shape arithmetic have nothing to set.
std::vector<NodeId> settableNodes(const Document& document, const std::vector<NodeId>& chosen)
{
    std::set<NodeId> nodes(chosen.begin(), chosen.end());
    if (!document.plan.current() || !document.plan.groups())
        return chosen;
    for (const PatternGroup& group : document.plan.groups()->groups) {
        const bool isFused = group.kind == GroupKind::IntegerKernel || group.kind == GroupKind::FloatFusion;
        if (isFused && std::ranges::any_of(group.nodes, [&](NodeId node) { return nodes.contains(node); }))
            nodes.insert(group.nodes.begin(), group.nodes.end());
    }
    const std::map<NodeId, NodePlan>& plans = document.plan.current()->nodes;
    std::erase_if(nodes, [&](NodeId node) {
        return !plans.contains(node) || plans.at(node).precision == Precision::NotApplicable;
    });
    return {nodes.begin(), nodes.end()};
}

/// Adds the entries of one menu.
class NodeMenu {
    Q_DECLARE_TR_FUNCTIONS(ql::NodeMenu)

public:
    NodeMenu(QMenu& menu, Document& document, std::vector<NodeId> nodes)
        : m_menu(menu)
        , m_document(document)
        , m_nodes(std::move(nodes))
        , m_window(menu.parentWidget() ? menu.parentWidget()->window() : nullptr)
    {
    }

    void addKeepFloat() const
    {
        const auto isExcluded = [this](NodeId node) {
            return reasonOf(node) && reasonOf(node)->kind == kinds::excluded;
        };
        QAction* action = m_menu.addAction(tr("Keep in &Float"));
        action->setCheckable(true);
        action->setChecked(!m_nodes.empty() && std::ranges::all_of(m_nodes, isExcluded));
        action->setEnabled(!m_nodes.empty());
        QObject::connect(
            action, &QAction::triggered, &m_document, [&document = m_document, nodes = m_nodes](bool keep) {
                RecipeEditor& editor = document.recipe;
                if (keep)
                    editor.applyRules(tr("Keep in Float"), editor.rulesFor(nodes, {.keepFloat = true}));
                else
                    editor.edit(tr("Stop Keeping in Float"), [&](Recipe& recipe) { release(document, nodes, recipe); });
            });
    }

    /// The fixes of the same kind as the first node's.
    void addFix() const
    {
        const Reason* first = nullptr;
        std::vector<Rule> fixes;
        for (const NodeId node : m_nodes) {
            const Reason* reason = reasonOf(node);
            if (!reason || !reason->fix || (first && reason->fixCaption != first->fixCaption))
                continue;
            first = reason;
            fixes.push_back(*reason->fix);
        }
        if (!first)
            return;
        const QString caption = first->fixCaption.text();
        m_menu.addAction(lineIcon(u"fix"), plainCaption(caption), &m_document,
                         [document = &m_document, caption, fixes] { document->recipe.applyRules(caption, fixes); });
    }

    void addDialogs(const Node* only) const
    {
        QAction* settings = m_menu.addAction(lineIcon(u"settings"), tr("Quantization &Settings…"));
        settings->setEnabled(!m_nodes.empty());
        QObject::connect(settings, &QAction::triggered, &m_document,
                         [document = &m_document, nodes = m_nodes, window = m_window] {
                             editNodeSettings(*document, nodes, window);
                         });
        if (!only || m_nodes.empty())
            return;
        addRuleDialog(tr("Settings for Every %1…"),
                      {.selector = Rule::Selector::OperatorType, .match = toQString(only->op)});
        if (const QString scope = scopeOf(*only); !scope.isEmpty())
            addRuleDialog(tr("Settings for the Scope %1…"), {.selector = Rule::Selector::Scope, .match = scope});
    }

    void addReset() const
    {
        const NodeSettingsPlace place = placeOfRules(m_document.recipe.rulesFor(m_nodes));
        if (place.get(m_document.recipe.current()) == NodeSettings())
            return;
        m_menu.addAction(tr("&Reset Settings"), &m_document, [document = &m_document, place] {
            document->recipe.edit(tr("Reset Settings"), [&](Recipe& recipe) {
                place.edit(recipe, [](NodeSettings& settings) { settings = {}; });
            });
        });
    }

private:
    /// Takes back the nodes' own exclusion, and overrules a wider rule where one still holds them.
    static void release(const Document& document, const std::vector<NodeId>& nodes, Recipe& recipe)
    {
        placeOfRules(document.recipe.rulesFor(nodes)).edit(recipe, [](NodeSettings& settings) {
            settings.keepFloat.reset();
        });
        const RuleBook book(*document.model.current(), recipe.settings);
        std::vector<NodeId> held = nodes;
        std::erase_if(held, [&](NodeId id) {
            const Node* node = document.model.node(id);
            return !node || book.resolve(std::span(&node, 1)).values.keepFloat != true;
        });
        placeOfRules(document.recipe.rulesFor(held)).edit(recipe, [](NodeSettings& settings) {
            settings.keepFloat = false;
        });
    }

    const Reason* reasonOf(NodeId node) const
    {
        const Plan* plan = m_document.plan.current().get();
        return plan && plan->nodes.contains(node) ? &plan->nodes.at(node).reason : nullptr;
    }

    void addRuleDialog(const QString& caption, const Rule& rule) const
    {
        const QFontMetrics metrics = m_menu.fontMetrics();
        const QString name =
            metrics.elidedText(rule.match.simplified(), Qt::ElideLeft, metrics.horizontalAdvance(u'n') * 30);
        m_menu.addAction(
            caption.arg(plainCaption(name)), &m_document,
            [document = &m_document, rule, window = m_window] { (new RuleDialog(*document, rule, window))->open(); });
    }

    QMenu& m_menu;
    Document& m_document;
    std::vector<NodeId> m_nodes;
    QWidget* m_window;
};

/// The one node, or the root of the one group, that was chosen.
const Node* onlyNodeOf(const Document& document, const std::vector<NodeId>& nodes)
{
    if (nodes.size() == 1)
        return document.model.node(nodes.front());
    if (const std::shared_ptr<const PatternGroups> groups = document.plan.groups()) {
        for (const PatternGroup& group : groups->groups) {
            if (group.nodes.size() == nodes.size() && std::ranges::is_permutation(group.nodes, nodes))
                return document.model.node(group.root);
        }
    }
    return nullptr;
}

} // namespace

void addNodeSettingsActions(QMenu& menu, Document& document, const std::vector<NodeId>& nodes)
{
    const NodeMenu entries(menu, document, settableNodes(document, nodes));
    entries.addKeepFloat();
    entries.addFix();
    entries.addDialogs(onlyNodeOf(document, nodes));
    entries.addReset();
}

void editNodeSettings(Document& document, const std::vector<NodeId>& nodes, QWidget* parent)
{
    const std::vector<NodeId> settable = settableNodes(document, nodes);
    (new RuleDialog(document, settable.empty() ? nodes : settable, parent))->open();
}

} // namespace ql
