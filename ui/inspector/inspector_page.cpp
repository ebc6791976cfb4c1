#include "ui/inspector/inspector_page.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/inspector/link_button.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"

#include <QAbstractSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QRegularExpression>

namespace ql {
namespace {

constexpr size_t maxInspectorRows = 48;
constexpr qsizetype maxFactLength = 2000;

/// Names in a model have no spaces, so they get places at which a line may break.
QString breakable(QString text)
{
    static const QRegularExpression joint(uR"(([_/×]|[a-z]{3}(?=[A-Z][a-z])))"_s);
    return text.replace(joint, u"\\1\u200b"_s);
}

QWidget* stacked(QWidget* top, QWidget* bottom)
{
    return makePane(makeColumn({{top}, {bottom}}, noGaps));
}

} // namespace

void addNamedField(SettingsForm& form, const QString& name, QWidget* field, const QString& explanation)
{
    field->setAccessibleDescription(field->accessibleName());
    field->setAccessibleName(breakable(name));
    if (!explanation.isEmpty())
        field->setToolTip(plainToolTip(explanation));
    form.addField(field);
    // The form makes a label as high as its field's size hint, which for text that wraps is far too much.
    auto* label = qobject_cast<QLabel*>(qobject_cast<QFormLayout*>(form.layout())->labelForField(field));
    if (!qobject_cast<QAbstractSpinBox*>(field)) {
        label->setMinimumHeight(0);
        label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    }
}

void addFact(SettingsForm& form, const QString& name, const QString& value, const QString& explanation)
{
    QLabel* label = narrowable(makePlainLabel(value.size() > maxFactLength ? value.left(maxFactLength) + u'…' : value));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addNamedField(form, name, label, explanation);
}

InspectorPage::InspectorPage(Document& document, std::shared_ptr<const ModelStructure> structure)
    : m_document(document)
    , m_structure(std::move(structure))
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void InspectorPage::addTitle(const QString& title, const QString& subtitle)
{
    addWidget(stacked(narrowable(makeHeadingLabel(breakable(title), 1.3)), new LinkButton(subtitle)));
}

void InspectorPage::addRows(SettingsForm& form, size_t count, const std::function<void(size_t)>& addRow)
{
    for (size_t row = 0; row < std::min(count, maxInspectorRows); ++row)
        addRow(row);
    if (count > maxInspectorRows)
        form.addFullWidth(makeHintLabel(tr("%n more not shown.", nullptr, static_cast<int>(count - maxInspectorRows))));
}

QWidget* InspectorPage::makeValueField(const std::string& name, const ValueType& type,
                                       const std::function<void()>& action)
{
    return stacked(new LinkButton(displayText(name), action), narrowable(makeHintLabel(typeCaptionOf(type))));
}

QString InspectorPage::typeCaptionOf(const ValueType& type)
{
    return type == ValueType() ? tr("Unknown type and shape") : breakable(displayText(type.text()));
}

std::function<void()> InspectorPage::revealing(std::span<const Node* const> nodes) const
{
    std::vector<NodeId> ids;
    for (const Node* node : nodes) {
        if (node)
            ids.push_back(node->id);
    }
    if (ids.empty())
        return {};
    return [&document = m_document, ids] { document.selection.reveal(ids); };
}

std::function<void()> InspectorPage::selectingValue(const std::string& name) const
{
    return [&document = m_document, name] { document.selection.selectValue(name); };
}

void InspectorPage::addCost(SettingsForm& form, const Cost& cost)
{
    if (cost.parameters > 0)
        addFact(form, tr("Parameters"),
                u"%1 (%2)"_s.arg(formatCount(cost.parameters), formatBytes(cost.parameterBytes)));
    if (cost.macs > 0 || !cost.macsKnown) {
        addFact(form, tr("MACs"), macsCaption(cost),
                cost.macsKnown ? tr("Multiplications and additions in one inference. An open batch counts as 1.")
                               : tr("Open dimensions, unknown shapes or loops hide some of the work. Give open "
                                    "dimensions a size on the Edit page."));
    }
}

void InspectorPage::addOperatorTable(SettingsForm& form, std::vector<OperatorTally> operators)
{
    // The page scrolls already, and a second scroll bar would cover the last column.
    constexpr size_t visibleRows = 100;
    const auto rows = std::make_shared<const std::vector<OperatorTally>>(std::move(operators));
    const auto amount = [](std::int64_t value, const QString& text) {
        return FigureCell{text == "0"_L1 ? QString() : text, static_cast<double>(value)};
    };
    const auto tally = [rows](size_t row) -> const OperatorTally& { return (*rows)[row]; };
    using enum FigureColumn::Kind;
    const std::vector<FigureColumn> columns{
        {tr("Operator"), Name, tr("Double-click a row to select its nodes."),
         [=](size_t row) { return FigureCell{displayText(tally(row).op)}; }},
        {tr("Nodes"), Number, {}, [=](size_t row) { return countCell(std::ssize(tally(row).nodes)); }},
        {tr("Params"), Number, tr("Parameters"),
         [=](size_t row) { return amount(tally(row).cost.parameters, shortCount(tally(row).cost.parameters)); }},
        {tr("MACs"), Number, {}, [=](size_t row) {
             return amount(tally(row).cost.macs, macsCaption(tally(row).cost));
         }}};
    auto* table = new FigureTable(tr("Operators"));
    // Its room in every column would be taken from the operators' names.
    table->header()->setSortIndicatorShown(false);
    table->setTable(rows->size(), columns);
    table->setFixedHeight(table->header()->sizeHint().height() + 2 * table->frameWidth() + 2
                          + table->sizeHintForRow(0) * static_cast<int>(std::min(rows->size(), visibleRows)));
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(table, &FigureTable::rowOpened, this,
            [this, rows](size_t row) { m_document.selection.reveal((*rows)[row].nodes); });
    form.addFullWidth(table);
}

void InspectorPage::addMetadata(const std::string& documentation,
                                const std::vector<std::pair<std::string, std::string>>& entries)
{
    if (documentation.empty() && entries.empty())
        return;
    SettingsForm& form = *addSection(tr("Metadata"), entries.size() < 6);
    if (!documentation.empty())
        addFact(form, tr("Description"), toQString(documentation));
    addRows(form, entries.size(),
            [&](size_t row) { addFact(form, displayText(entries[row].first), toQString(entries[row].second)); });
}

} // namespace ql
