#include "ui/rules/node_actions.h"

#include "core/analysis/remedies.h"
#include "core/bundle/bundle.h"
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
        addSwitch(tr("Keep in &Float"), tr("Keep in Float"), tr("Stop Keeping in Float"), &NodeSettings::keepFloat);
    }

    void addWeightsOnly() const
    {
        addSwitch(tr("&Weights Only"), tr("Weights Only"), tr("Stop Using Weights Only"), &NodeSettings::weightsOnly);
    }

    /// The fixes of the same kind as the first node's.
    void addFix() const
    {
        const Reason* first = nullptr;
        std::vector<Rule> fixes;
        std::vector<NodeId> fixed;
        for (const NodeId node : m_nodes) {
            const Reason* reason = reasonOf(node);
            if (!reason || !reason->fix || (first && reason->fixCaption != first->fixCaption))
                continue;
            first = reason;
            fixes.push_back(*reason->fix);
            fixed.push_back(node);
        }
        const std::optional<Message> gain = first ? gainOfFix(m_document, *first, fixed) : std::nullopt;
        if (!gain)
            return;
        const Message caption = first->fixCaption;
        m_menu.addAction(lineIcon(u"fix"), plainCaption(caption.text()), &m_document,
                         [document = &m_document, caption, fixes] { document->recipe.applyRules(caption, fixes); });
        if (!gain->isEmpty())
            m_menu.addAction(plainCaption(gain->text()))->setEnabled(false);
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
    using Switch = std::optional<bool> NodeSettings::*;

    void addSwitch(const QString& text, const QString& onCaption, const QString& offCaption, Switch member) const
    {
        QAction* action = m_menu.addAction(text);
        action->setCheckable(true);
        action->setChecked(!m_nodes.empty() && isOnForAll(member));
        action->setEnabled(!m_nodes.empty());
        QObject::connect(
            action, &QAction::triggered, &m_document, [=, &document = m_document, nodes = m_nodes](bool on) {
                document.recipe.edit(on ? onCaption : offCaption, [&](Recipe& recipe) {
                    if (!on) {
                        release(member, document, nodes, recipe);
                        return;
                    }
                    // The two exclude each other.
                    release(member == &NodeSettings::keepFloat ? &NodeSettings::weightsOnly : &NodeSettings::keepFloat,
                            document, nodes, recipe);
                    placeOfRules(document.recipe.rulesFor(nodes)).edit(recipe, [&](NodeSettings& settings) {
                        settings.*member = true;
                    });
                });
            });
    }

    /// A rule for one node of a fused layer holds the others too.
    bool isOnForAll(Switch member) const
    {
        const std::vector<NodeId> ruled = nodesWith(member, m_document, m_nodes, m_document.recipe.current());
        return ruled.size() == m_nodes.size() || (!ruled.empty() && std::ranges::all_of(m_nodes, [this](NodeId node) {
                   return reasonOf(node) && reasonOf(node)->kind == kinds::excluded;
               }));
    }

    /// Those of `nodes` for which the switch is on, by whatever rule.
    static std::vector<NodeId> nodesWith(Switch member, const Document& document, std::vector<NodeId> nodes,
                                         const Recipe& recipe)
    {
        const auto isOn = [&](const NodeSettings& settings) { return settings.*member == true; };
        if (!isOn(recipe.settings.defaults) && std::ranges::none_of(recipe.settings.rules, isOn, &Rule::settings))
            return {};
        const RuleBook book(*document.model.current(), recipe.settings);
        std::erase_if(nodes, [&](NodeId id) {
            const Node* node = document.model.node(id);
            return !node || !isOn(book.resolve(std::span(&node, 1)).values);
        });
        return nodes;
    }

    /// Takes back the nodes' own switch, and overrules a wider rule where one still holds them.
    static void release(Switch member, const Document& document, const std::vector<NodeId>& nodes, Recipe& recipe)
    {
        placeOfRules(document.recipe.rulesFor(nodes)).edit(recipe, [&](NodeSettings& settings) {
            (settings.*member).reset();
        });
        placeOfRules(document.recipe.rulesFor(nodesWith(member, document, nodes, recipe)))
            .edit(recipe, [&](NodeSettings& settings) { settings.*member = false; });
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
    entries.addWeightsOnly();
    entries.addFix();
    entries.addDialogs(onlyNodeOf(document, nodes));
    entries.addReset();
}

std::optional<Message> gainOfFix(const Document& document, const Reason& reason, const std::vector<NodeId>& nodes)
{
    if (!reason.fix)
        return std::nullopt;
    if (reason.fix->settings.keepFloat != false)
        return Message();
    const BundlePtr run = document.result.bundle();
    if (!run || run->isComparison() || document.result.isModelStale())
        return std::nullopt;
    const Message gain = gainFromQuantizing(nodes, run->analysis);
    return gain.isEmpty() ? std::nullopt : std::optional(gain);
}

void editNodeSettings(Document& document, const std::vector<NodeId>& nodes, QWidget* parent)
{
    const std::vector<NodeId> settable = settableNodes(document, nodes);
    (new RuleDialog(document, settable.empty() ? nodes : settable, parent))->open();
}

} // namespace ql
