#include "ui/workbench/edit/interface_model.h"

#include "core/edit/edit_text.h"
#include "core/recipe/input_sizes.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/document/edit_state.h"
#include "ui/draw/theme.h"
#include "ui/workbench/edit/shape_changes.h"

#include <QGuiApplication>

namespace ql {

InterfaceModel::InterfaceModel(Document& document, Side side, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_edits(document.part<EditState>())
    , m_side(side)
{
}

void InterfaceModel::refresh()
{
    const std::shared_ptr<const Model> model = m_document.model.source();
    if (!m_edits.isWorking()) {
        m_typedNames.clear();
        if (model != m_model || !m_edits.failure() || !std::holds_alternative<SetShapes>(m_edits.failure()->edit))
            m_typedShapes.clear();
    }
    if (model && m_model && model->path == m_model->path && std::ssize(namesIn(*model)) == rowCount()) {
        m_model = model;
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_model = model;
    m_typedNames.clear();
    m_typedShapes.clear();
    endResetModel();
}

bool InterfaceModel::hasOpenInputs() const
{
    return m_side == Side::Inputs && m_model && std::ranges::any_of(namesIn(*m_model), [this](const std::string& name) {
               return !m_model->graph.typeOf(name).staticShape();
           });
}

const std::vector<std::string>& InterfaceModel::namesIn(const Model& model) const
{
    return m_side == Side::Inputs ? model.graph.inputs : model.graph.outputs;
}

std::string InterfaceModel::nameAt(int row) const
{
    return valueIn(m_typedNames, row, namesIn(*m_model).at(row));
}

ValueType InterfaceModel::typeAt(int row) const
{
    ValueType type = m_model->graph.typeOf(namesIn(*m_model).at(row));
    if (const std::vector<Dimension>* typed = findIn(m_typedShapes, row))
        type.dimensions = *typed;
    return type;
}

const Shape* InterfaceModel::runShapeAt(int row) const
{
    return findIn(m_document.model.shapeBindings().inputs, namesIn(*m_model).at(row));
}

int InterfaceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_model ? 0 : static_cast<int>(namesIn(*m_model).size());
}

int InterfaceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : (m_side == Side::Inputs ? RunAtColumn : ShapeColumn) + 1;
}

QVariant InterfaceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Shape in the model"), tr("Run at")}.value(section);
}

QString InterfaceModel::textAt(const QModelIndex& index, bool forEditing) const
{
    if (index.column() == NameColumn)
        return toQString(nameAt(index.row()));
    const ValueType type = typeAt(index.row());
    const Shape* runShape = index.column() == RunAtColumn ? runShapeAt(index.row()) : nullptr;
    if (runShape != nullptr)
        return forEditing ? runShapeText(*runShape).replace(u'×', ", "_L1) : runShapeText(*runShape);
    if (index.column() == RunAtColumn && !forEditing)
        return flags(index).testFlag(Qt::ItemIsEditable) ? tr("From the data") : QString();
    if (!type.dimensions || type.dimensions->empty())
        return forEditing ? QString() : toQString(type.text());
    return dimensionsText(*type.dimensions, u", ");
}

QVariant InterfaceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textAt(index, role == Qt::EditRole);
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1: %2").arg(toQString(nameAt(row)), toQString(typeAt(row).text())));
    case Qt::ForegroundRole: {
        const bool isTyped = index.column() == NameColumn
                               ? m_typedNames.contains(row)
                               : index.column() == ShapeColumn && m_typedShapes.contains(row);
        if (isTyped && !m_edits.isWorking())
            return toneColour(Tone::Failure, QGuiApplication::palette());
        const bool isUnset = index.column() == RunAtColumn && runShapeAt(row) == nullptr;
        const bool isMuted = isTyped || isUnset || !flags(index).testFlag(Qt::ItemIsEditable);
        return isMuted ? toneColour(Tone::Muted, QGuiApplication::palette()) : QVariant();
    }
    default:
        return {};
    }
}

Qt::ItemFlags InterfaceModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const ValueType type = m_model->graph.typeOf(namesIn(*m_model).at(index.row()));
    const bool hasSizes = m_side == Side::Inputs && type.compound.empty() && type.staticShape() != Shape();
    const bool isEditable =
        index.column() == NameColumn || (hasSizes && (index.column() == ShapeColumn || !type.staticShape()));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool InterfaceModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const QString text = value.toString().trimmed();
    if (text == textAt(index, true))
        return true;
    const bool taken = index.column() == NameColumn  ? rename(index.row(), text)
                     : index.column() == ShapeColumn ? setShape(index.row(), text)
                                                     : setRunAt(index.row(), text);
    if (taken)
        emit dataChanged(index, index);
    return taken;
}

bool InterfaceModel::rename(int row, const QString& text)
{
    if (text.isEmpty()) {
        emit complained(tr("A name cannot be empty."));
        return false;
    }
    m_edits.add(RenameValues{{{nameAt(row), text.toStdString()}}});
    m_typedNames[row] = text.toStdString();
    return true;
}

bool InterfaceModel::setShape(int row, const QString& text)
{
    const std::optional<std::vector<Dimension>> dimensions = parseDimensions(text);
    if (!dimensions) {
        emit complained(
            tr("“%1” is no shape. Type a size or a name for each dimension, such as batch, 3, 224, 224.").arg(text));
        return false;
    }
    std::map<int, std::vector<Dimension>> shapes = m_typedShapes;
    shapes[row] = *dimensions;
    SetShapes typed;
    for (const auto& [typedRow, shape] : shapes)
        typed.inputs[m_model->graph.inputs.at(typedRow)] = shape;
    const SetShapes changed = withSharedDimensions(m_model->graph, typed);
    SetShapes renamed;
    for (int input = 0; input < rowCount(); ++input) {
        if (const std::vector<Dimension>* shape = findIn(changed.inputs, m_model->graph.inputs[input]))
            renamed.inputs[nameAt(input)] = *shape;
    }
    if (renamed.inputs.empty()) {
        m_edits.dismissFailure();
        return true;
    }
    m_edits.add(renamed);
    m_typedShapes = std::move(shapes);
    return true;
}

bool InterfaceModel::setRunAt(int row, const QString& text)
{
    Shape shape;
    for (const Dimension& dimension : parseDimensions(text).value_or(std::vector<Dimension>()))
        shape.push_back(dimension.size);
    if (!text.isEmpty() && (shape.empty() || std::ranges::min(shape) < 1)) {
        emit complained(tr("To run at one size, type a number for every dimension, such as 1, 3, 224, 224. An empty "
                           "cell leaves the size to the data."));
        return false;
    }
    m_document.model.afterOpening(this, [this, input = nameAt(row), shape] {
        try {
            if (const std::shared_ptr<const Model> model = m_document.model.source()) {
                m_document.recipe.edit(tr("Set the Size to Run At"),
                                       [&](Recipe& recipe) { setRunShape(recipe.data, *model, input, shape); });
            }
        } catch (const Error& error) {
            emit complained(Error(error.kind(), {}, error.cause(), error.remedy()).text());
        }
    });
    return true;
}

} // namespace ql
