#pragma once

#include "core/scheme/model_edit.h"

#include <QAbstractTableModel>

namespace ql {

class Document;
class EditState;
struct Model;

/// The open model's inputs or outputs. Typing in a cell edits the model, or for "Run at" the recipe's data options.
class InterfaceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Inputs, Outputs };
    enum Column : std::uint8_t { NameColumn, ShapeColumn, RunAtColumn };

    InterfaceModel(Document& document, Side side, QObject* parent = nullptr);

    /// Catches up with the Document. It is no reset while the rows remain, so that typing goes on.
    void refresh();
    bool hasOpenInputs() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// What was typed is no value for its cell.
    void complained(const QString& text);

private:
    const std::vector<std::string>& namesIn(const Model& model) const;
    /// With a renaming that is still being made.
    std::string nameAt(int row) const;
    ValueType typeAt(int row) const;
    const Shape* runShapeAt(int row) const;
    QString textAt(const QModelIndex& index, bool forEditing) const;
    bool rename(int row, const QString& text);
    bool setShape(int row, const QString& text);
    bool setRunAt(int row, const QString& text);

    Document& m_document;
    EditState& m_edits;
    Side m_side;
    std::shared_ptr<const Model> m_model;
    /// By row, what the model does not have yet. Shapes that were refused stay, to be tried together with the next.
    std::map<int, std::string> m_typedNames;
    std::map<int, std::vector<Dimension>> m_typedShapes;
};

} // namespace ql
