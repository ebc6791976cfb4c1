#include "ui/inspector/decision_box.h"

#include "core/analysis/block_outcomes.h"
#include "core/bundle/bundle.h"
#include "core/plan/groups.h"
#include "core/runtime/kernels.h"
#include "core/scheme/plan_names.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/rules/node_actions.h"

#include <QPainter>
#include <QPushButton>

namespace ql {
namespace {

/// The graph then shows an integer kernel that the plan does not have yet.
bool awaitsSamples(const PatternGroups* found, NodeId node)
{
    return found && found->basis == GroupBasis::StaticPreview
        && std::ranges::any_of(found->groups, [node](const PatternGroup& group) {
               return group.kind == GroupKind::IntegerKernel && std::ranges::count(group.nodes, node) > 0;
           });
}

} // namespace

DecisionBox::DecisionBox(Document& document, std::vector<NodeId> nodes, const Node* sole)
    : m_document(document)
    , m_nodes(std::move(nodes))
    , m_sole(sole)
    , m_title(makeHeadingLabel({}))
    , m_reason(makePlainLabel())
    , m_outcome(makeHintLabel())
    , m_gain(makeHintLabel())
    , m_fix(new QPushButton(lineIcon(u"fix"), {}))
{
    auto* settings = new QPushButton(lineIcon(u"settings"), tr("Settings…"));
    settings->setToolTip(
        plainToolTip(tr("Keep the selection in float, quantize only its weights, or change how it is quantized.")));
    m_fix->setMinimumWidth(1);
    setLayout(makeColumn({{narrowable(m_title)},
                          {narrowable(m_reason)},
                          {narrowable(m_outcome)},
                          {m_fix, 0, Qt::AlignLeft},
                          {narrowable(m_gain)},
                          {settings, 0, Qt::AlignLeft}},
                         {panelMargins, spacing::tight}));

    connect(settings, &QPushButton::clicked, this, [this] { editNodeSettings(m_document, m_nodes, window()); });
    connect(m_fix, &QPushButton::clicked, this, [this] {
        if (const std::optional<Reason> reason = m_fixable; reason && reason->fix)
            m_document.recipe.applyRules(reason->fixCaption, {*reason->fix});
    });
    connect(&document.plan, &PlanState::changed, this, &DecisionBox::showDecision);
    connect(&document.result, &ResultState::changed, this, &DecisionBox::showDecision);
    connect(&document.result, &ResultState::staleChanged, this, &DecisionBox::showDecision);
    connect(&document.model, &ModelState::missingOperatorsChanged, this, &DecisionBox::showDecision);
    showDecision();
}

bool DecisionBox::isMissingOperator() const
{
    return std::ranges::any_of(m_document.model.missingOperators(), [this](const MissingOperator& missing) {
        return std::ranges::find(missing.nodes, m_nodes.front()) != missing.nodes.end();
    });
}

void DecisionBox::showDecision()
{
    std::map<Precision, int> counts;
    std::optional<NodePlan> planned;
    const std::shared_ptr<const Plan> plan = m_document.plan.current();
    for (const NodeId id : m_nodes) {
        if (!plan || !plan->nodes.contains(id))
            continue;
        const NodePlan& node = plan->nodes.at(id);
        ++counts[node.precision];
        if (!planned || (node.reason.fix && !planned->reason.fix))
            planned = node;
    }

    QStringList lines;
    for (const auto& [precision, count] : counts) {
        if (counts.size() > 1)
            lines.append(tr("%1: %n node(s)", nullptr, count).arg(precisionTitle(precision).text()));
    }
    if (planned && (m_nodes.size() == 1 || planned->reason.fix))
        lines.append(planned->reason.message.text());
    if (!m_nodes.empty() && awaitsSamples(m_document.plan.groups().get(), m_nodes.front()))
        lines.append(tr("With calibration samples, static quantization uses an integer kernel here."));
    if (isMissingOperator())
        lines.append(tr("ONNX Runtime does not have this operator. Add its custom-operator library to run the model."));
    if (!planned)
        m_title->setText(tr("Not planned"));
    else
        m_title->setText(counts.size() > 1 ? tr("Planned: Mixed")
                                           : tr("Planned: %1").arg(precisionTitle(planned->precision).text()));
    m_reason->setText(lines.join(u'\n'));
    m_reason->setHidden(m_reason->text().isEmpty());
    offerFix(planned ? planned->reason : Reason());
    showOutcome(planned);
}

QString DecisionBox::outcomeText(const NodeOutcome& outcome, const Analysis& analysis) const
{
    const std::optional<BlockFormat> blocks =
        m_sole && outcome.precision == Precision::WeightsOnly ? BlocksInRun(analysis).of(*m_sole) : std::nullopt;
    const QString title = (blocks ? blocks->title() : precisionTitle(outcome.precision)).text();
    if (!outcome.integerKernel)
        return tr("In this run: %1.").arg(title);
    if (outcome.precision == Precision::Float || (outcome.precision == Precision::WeightsOnly && !blocks))
        return tr("In this run the runtime made an integer kernel of it, although the file computes it in float.");
    return tr("In this run: %1, in an integer kernel.").arg(title);
}

/// Calibration and the search may decide otherwise than the plan, which knows no data.
void DecisionBox::showOutcome(const std::optional<NodePlan>& planned)
{
    m_outcome->hide();
    const std::shared_ptr<const Bundle> bundle = m_document.result.bundle();
    if (!bundle || m_document.result.isModelStale() || m_nodes.size() != 1)
        return;
    const auto outcome = std::ranges::find(bundle->analysis.nodes, m_nodes.front(), &NodeOutcome::id);
    if (outcome == bundle->analysis.nodes.end() || outcome->precision == Precision::NotApplicable)
        return;
    // A node that stays float can still be folded into the kernel of its neighbour.
    const bool folded = outcome->integerKernel && outcome->precision == Precision::Float && outcome->macs == 0;
    QString text = folded ? tr("In this run it became part of a neighbour's integer kernel.")
                          : outcomeText(*outcome, bundle->analysis);
    if (!folded && (!planned || planned->precision != outcome->precision)) {
        text += u' ' + outcome->reason.message.text();
        offerFix(outcome->reason);
    }
    m_outcome->setText(text);
    m_outcome->show();
}

void DecisionBox::offerFix(const Reason& reason)
{
    m_fixable = reason;
    const std::optional<Message> gain = gainOfFix(m_document, reason, m_nodes);
    m_fix->setHidden(!gain);
    m_gain->setText(gain.value_or(Message()).text());
    m_gain->setHidden(m_gain->text().isEmpty());
    m_fix->setText(plainCaption(reason.fixCaption.text()));
    m_fix->setToolTip(plainToolTip(reason.fixCaption.text()));
}

void DecisionBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneBackground(m_fix->isHidden() ? Tone::Accent : Tone::Warning, palette()));
    painter.drawRoundedRect(rect(), spacing::tight, spacing::tight);
}

} // namespace ql
