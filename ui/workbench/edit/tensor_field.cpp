#include "ui/workbench/edit/tensor_field.h"

#include "ui/common/icons.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/forms/setting_fields.h"

#include <QCompleter>
#include <QListView>
#include <QStringListModel>

namespace ql {
namespace {

/// Between a tensor and the name of its node, by which it is found too.
constexpr QStringView tensorGap = u"\u2003← ";

/// Completes the last name of a list, from any part of it.
class TensorCompleter : public QCompleter {
public:
    TensorCompleter(QAbstractItemModel* names, QLineEdit* field)
        : QCompleter(names, field)
        , m_field(field)
    {
        setCaseSensitivity(Qt::CaseInsensitive);
        setFilterMode(Qt::MatchContains);
    }

    QStringList splitPath(const QString& path) const override { return {path.section(u',', -1).trimmed()}; }

    QString pathFromIndex(const QModelIndex& index) const override
    {
        const QString before = m_field->text().section(u',', 0, -2);
        return (before.isEmpty() ? before : before + ", "_L1)
             + index.data().toString().section(tensorGap.toString(), 0, 0);
    }

private:
    QLineEdit* m_field;
};

} // namespace

TensorField::TensorField(Document& document, std::vector<std::string> SelectionEnds::* end, const QString& label,
                         const QString& tip, const QString& placeholder)
    : m_document(document)
    , m_end(end)
    , m_field(new QLineEdit)
    , m_names(new QStringListModel(this))
{
    describeField(*this, label, tip);
    describeField(*m_field, label, tip);
    m_field->setPlaceholderText(placeholder);
    // Before the completer hears of it.
    connect(m_field, &QLineEdit::textEdited, this, &TensorField::listTensors);
    m_field->setCompleter(new TensorCompleter(m_names, m_field));

    QToolButton* useSelection = makeIconButton(lineIcon(u"target"), tr("Use the selection in the graph"));
    connect(useSelection, &QToolButton::clicked, this, &TensorField::addSelected);
    setLayout(makeRow({{m_field, 1}, {useSelection}}, noGaps));
}

void TensorField::listTensors()
{
    const std::shared_ptr<const Model> model = m_document.model.source();
    if (!model || m_listed.lock() == model)
        return;
    m_listed = model;
    QStringList names;
    std::ranges::transform(model->graph.inputs, std::back_inserter(names), toQString);
    for (const Node& node : model->graph.nodes) {
        for (const std::string& output : node.outputs) {
            if (!output.empty() && !node.inputs.empty())
                names << toQString(output).append(tensorGap).append(toQString(node.label()));
        }
    }
    // Names are long, and differ at their ends.
    constexpr int listedLetters = 84;
    auto* list = qobject_cast<QListView*>(m_field->completer()->popup());
    list->setMinimumWidth(listedLetters * fontMetrics().averageCharWidth());
    list->setTextElideMode(Qt::ElideMiddle);
    list->setUniformItemSizes(true);
    m_names->setStringList(names);
}

std::vector<std::string> TensorField::tensors() const
{
    // A name may hold commas itself.
    const std::shared_ptr<const Model> model = m_document.model.source();
    const QStringList pieces = m_field->text().split(u',');
    std::vector<std::string> names;
    for (qsizetype first = 0, count = 0; first < pieces.size(); first += count) {
        const auto joined = [&] { return pieces.mid(first, count).join(u',').trimmed().toStdString(); };
        constexpr qsizetype mostPieces = 8;
        count = std::min(pieces.size() - first, mostPieces);
        while (count > 1 && !(model && model->graph.types.contains(joined())))
            --count;
        if (!joined().empty() && std::ranges::count(names, joined()) == 0)
            names.push_back(joined());
    }
    return names;
}

bool TensorField::isCompleting() const
{
    const QAbstractItemView* popup = m_field->completer()->popup();
    return popup->isVisible() && popup->currentIndex().isValid();
}

void TensorField::setTensors(const std::vector<std::string>& tensors)
{
    QStringList names;
    std::ranges::transform(tensors, std::back_inserter(names), toQString);
    names.removeDuplicates();
    m_field->setText(names.join(", "_L1));
}

void TensorField::addSelected()
{
    const std::vector<std::string> selected = selectionEnds(m_document).*m_end;
    if (selected.empty())
        m_document.reporter.reportStatus(tr("Select a node or an edge of the main graph first."));
    std::vector<std::string> names = tensors();
    names.insert(names.end(), selected.begin(), selected.end());
    setTensors(names);
}

} // namespace ql
