#include "ui/rules/rule_dialog.h"

#include "core/plan/rule_book.h"
#include "core/scheme/plan.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/draw/theme.h"
#include "ui/forms/node_setting_fields.h"
#include "ui/forms/setting_fields.h"
#include "ui/forms/settings_form.h"
#include "ui/rules/rule_list_model.h"

#include <QApplication>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QStringListModel>
#include <QUndoStack>
#include <QVBoxLayout>

namespace ql {
namespace {

constexpr size_t mostCompletions = 5000;
constexpr int outcomeLines = 4;

QString completionFor(const Node& node, Rule::Selector selector)
{
    switch (selector) {
    case Rule::Selector::OperatorType:
        return toQString(node.op);
    case Rule::Selector::Scope:
        return scopeOf(node);
    case Rule::Selector::NamePattern:
    case Rule::Selector::Node:
        break;
    }
    return toQString(node.label());
}

using NodeName = const std::string& (Node::*)() const;

/// A rule for one node is stored by the node's output, and shown by its short name. Any other match stays as it is.
QString renamedMatch(const Rule& rule, const Model* model, NodeName from, NodeName to)
{
    QString match = rule.match;
    if (model && rule.selector == Rule::Selector::Node) {
        forEachNode(model->graph, [&, wanted = match.toStdString()](const Node& node, const Graph&) {
            if ((node.*from)() == wanted)
                match = toQString((node.*to)());
        });
    }
    return match;
}

QStringList completionsIn(const Model& model, Rule::Selector selector)
{
    std::set<QString> words;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        if (words.size() < mostCompletions)
            words.insert(completionFor(node, selector));
    });
    words.erase(QString());
    return {words.begin(), words.end()};
}

std::vector<NodeId> nodesMatching(const std::vector<Rule>& keys, const Model& model)
{
    const Settings keysAlone{.rules = keys};
    const RuleBook book(model, keysAlone);
    std::vector<NodeId> nodes;
    for (size_t key = 0; key < keys.size(); ++key)
        nodes.insert(nodes.end(), book.nodesOf(key).begin(), book.nodesOf(key).end());
    return nodes;
}

QString outcomeFor(const std::vector<NodeId>& nodes, const Plan& plan)
{
    if (nodes.empty())
        return RuleDialog::tr("This matches no node of the model.");
    int quantized = 0;
    std::vector<const NodePlan*> decided;
    for (const NodeId node : nodes) {
        const auto found = plan.nodes.find(node);
        if (found == plan.nodes.end() || (nodes.size() > 1 && found->second.precision == Precision::NotApplicable))
            continue;
        decided.push_back(&found->second);
        quantized += found->second.precision > Precision::Float ? 1 : 0;
    }
    QStringList lines;
    if (nodes.size() > 1)
        lines << RuleDialog::tr("Quantized: %1 of %n node(s).", nullptr, static_cast<int>(nodes.size())).arg(quantized);
    const auto hasFirstReason = [&](const NodePlan* each) {
        return each->reason.message == decided.front()->reason.message;
    };
    if (!decided.empty() && std::ranges::all_of(decided, hasFirstReason))
        lines << decided.front()->reason.message.text();
    return lines.join(u'\n');
}

} // namespace

RuleDialog::RuleDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_undoIndex(document.recipe.undoStack()->index())
    , m_layout(new QVBoxLayout(this))
    , m_form(new SettingsForm)
    , m_outcome(makeHintLabel())
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 56);
    m_outcome->setObjectName("outcome");
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(fontMetrics().lineSpacing() * outcomeLines);

    m_layout->setSpacing(spacing::normal);
    m_layout->addWidget(m_form);
    m_layout->addWidget(m_outcome, 1);
    m_layout->addWidget(m_buttons);

    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document.plan, &PlanState::changed, this, &RuleDialog::showOutcome);
    // The undo history that Cancel would go back in belongs to the earlier model.
    connect(&document.model, &ModelState::changed, this, &QObject::deleteLater);
}

RuleDialog::RuleDialog(Document& document, const Rule& rule, QWidget* parent)
    : RuleDialog(document, parent)
{
    setWindowTitle(tr("Rule"));
    m_keys = {rule};
    addTargetFields();
    addSettingFields();
    m_match->setFocus();
}

RuleDialog::RuleDialog(Document& document, const std::vector<NodeId>& nodes, QWidget* parent)
    : RuleDialog(document, parent)
{
    setWindowTitle(tr("Node Settings"));
    m_keys = document.recipe.rulesFor(nodes);
    const Node* first = nodes.empty() ? nullptr : document.model.node(nodes.front());
    QString title = first ? toQString(first->label()) : QString();
    if (nodes.size() > 1)
        title = tr("%1 and %n more node(s)", nullptr, static_cast<int>(nodes.size() - 1)).arg(title);
    auto* heading = new ElidedLabel(title);
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_layout->insertWidget(0, heading);
    addSettingFields();
}

RuleDialog::~RuleDialog()
{
    // The focus moves once more as the fields go.
    disconnect(qApp, nullptr, this, nullptr);
}

void RuleDialog::reject()
{
    // A field that loses the focus as the dialog closes would apply its text after the undo.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    disconnect(qApp, nullptr, this, nullptr);
    m_document.recipe.undoStack()->setIndex(m_undoIndex);
    QDialog::reject();
}

void RuleDialog::addTargetFields()
{
    m_selector = makeFieldComboBox();
    describeField(*m_selector, tr("Applies by"),
                  tr("Where rules disagree, a node’s own wins over a name pattern, that over a scope, and that over an "
                     "operator."));
    for (const auto selector :
         {Rule::Selector::OperatorType, Rule::Selector::Scope, Rule::Selector::NamePattern, Rule::Selector::Node})
        m_selector->addItem(RuleListModel::selectorName(selector));
    m_selector->setCurrentIndex(static_cast<int>(m_keys.front().selector));

    m_match =
        new QLineEdit(renamedMatch(m_keys.front(), m_document.model.current().get(), &Node::mainOutput, &Node::label));
    describeField(
        *m_match, tr("Matches"),
        tr("An operator such as Conv, a scope such as /layer1, a pattern in which * stands for any text and ? "
           "for one character, or a node’s name."));
    m_match->setCompleter(new QCompleter(new QStringListModel(this), this));
    m_match->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_match->completer()->setFilterMode(Qt::MatchContains);
    offerCompletions();

    auto* target = new SettingsForm;
    target->addField(m_selector);
    target->addField(m_match);
    m_layout->insertWidget(0, target);
    setTabOrder(m_selector, m_match);

    const auto requireMatch = [this] {
        const bool hasMatch = !m_match->text().trimmed().isEmpty();
        m_form->setEnabled(hasMatch);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(hasMatch);
    };
    requireMatch();
    connect(m_match, &QLineEdit::textChanged, this, requireMatch);
    connect(m_match, &QLineEdit::textChanged, this, &RuleDialog::showOutcome);
    // Not editingFinished(), which the field withholds while its completer is open.
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (isVisible())
            retarget();
    });
    connect(this, &QDialog::accepted, this, &RuleDialog::retarget);
    connect(m_selector, &QComboBox::activated, this, [this] {
        offerCompletions();
        retarget();
    });
}

void RuleDialog::addSettingFields()
{
    const NodeSettingsPlace place{[this](const Recipe& recipe) { return placeOfRules(m_keys).get(recipe); },
                                  [this](Recipe& recipe, const std::function<void(NodeSettings&)>& change) {
                                      placeOfRules(m_keys).edit(recipe, change);
                                  }};
    m_form->clear();
    NodeSettingFields::addParticular(*m_form, m_document.recipe, place, tr("Inherited"));
    NodeSettingFields::addGeneral(*m_form, m_document.recipe, place, tr("Inherited"));

    QWidget* previous = m_match;
    for (QWidget* field : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (field->focusPolicy() != Qt::NoFocus && previous)
            setTabOrder(previous, field);
        previous = field->focusPolicy() == Qt::NoFocus ? previous : field;
    }
    showOutcome();
}

void RuleDialog::offerCompletions()
{
    const std::shared_ptr<const Model> model = m_document.model.current();
    if (!model)
        return;
    m_completionsJob.start(
        [model, selector = typedKey().selector](const Progress&) { return completionsIn(*model, selector); },
        [this](const QStringList& words) {
            static_cast<QStringListModel*>(m_match->completer()->model())->setStringList(words);
        });
}

Rule RuleDialog::typedKey() const
{
    Rule key{.selector = static_cast<Rule::Selector>(m_selector->currentIndex()), .match = m_match->text().trimmed()};
    key.match = renamedMatch(key, m_document.model.current().get(), &Node::label, &Node::mainOutput);
    return key;
}

void RuleDialog::retarget()
{
    const Rule after = typedKey();
    if (after.match.isEmpty())
        return;
    const NodeSettings shown = placeOfRules(m_keys).get(m_document.recipe.current());
    const Rule before = std::exchange(m_keys.front(), after);
    const auto isLike = [](const Rule& key) {
        return [&key](const Rule& rule) { return rule.selector == key.selector && rule.match == key.match; };
    };
    if (isLike(before)(after))
        return;
    m_document.recipe.edit(tr("Change Rule"), [&](Recipe& recipe) {
        std::vector<Rule>& rules = recipe.settings.rules;
        const auto edited = std::ranges::find_if(rules, isLike(before));
        const auto twin = std::ranges::find_if(rules, isLike(after));
        if (edited != rules.end() && twin != rules.end()) {
            overlay(twin->settings, edited->settings);
            rules.erase(edited);
        } else if (edited != rules.end()) {
            *edited = {after.selector, after.match, edited->settings};
        }
    });
    // The fields now stand for another rule, which may have settings of its own. One of them is taking the focus.
    if (placeOfRules(m_keys).get(m_document.recipe.current()) != shown)
        QMetaObject::invokeMethod(this, &RuleDialog::addSettingFields, Qt::QueuedConnection);
    showOutcome();
}

void RuleDialog::showOutcome()
{
    const std::shared_ptr<const Plan> plan = m_document.plan.current();
    const std::shared_ptr<const Model> model = m_document.model.current();
    const std::vector<Rule> keys = m_match ? std::vector{typedKey()} : m_keys;
    if (!plan || !model || (m_match && keys.front().match.isEmpty())) {
        m_outcomeJob.cancel();
        m_outcome->clear();
        return;
    }
    m_outcomeJob.start(
        [model, keys](const Progress&) { return nodesMatching(keys, *model); },
        [this, plan](const std::vector<NodeId>& nodes) { m_outcome->setText(outcomeFor(nodes, *plan)); });
}

} // namespace ql
