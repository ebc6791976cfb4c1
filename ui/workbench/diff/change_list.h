#pragma once

#include "core/diff/model_diff.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTextBrowser;

namespace ql {

class DiffState;
class Document;
class FigureTable;

/// What differs, a row each, with the details of the chosen row below.
class ChangeList : public QWidget {
    Q_OBJECT

public:
    explicit ChangeList(Document& document);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// One of the two is null.
    struct Row {
        const Difference* general = nullptr;
        const NodeDiff* node = nullptr;

        DiffKind kind() const { return node ? node->kind : general->kind(); }
    };

    void adoptDiff();
    void fillTable();
    void goToRow(size_t row);
    void followSelection();
    void showDetails();

    Document& m_document;
    DiffState& m_state;
    std::shared_ptr<const ModelDiff> m_diff;
    std::vector<Row> m_rows;
    QLineEdit* m_filter;
    QComboBox* m_kinds;
    FigureTable* m_table;
    QTextBrowser* m_details;
};

} // namespace ql
