#pragma once

#include "ui/graph/selection_ends.h"

#include <QWidget>

class QLineEdit;
class QStringListModel;

namespace ql {

struct Model;

/// Names of the open model's tensors, between commas. It completes them, and has a button that adds the selection's.
class TensorField : public QWidget {
    Q_OBJECT

public:
    TensorField(Document& document, std::vector<std::string> SelectionEnds::* end, const QString& label,
                const QString& tip, const QString& placeholder);

    std::vector<std::string> tensors() const;
    void setTensors(const std::vector<std::string>& tensors);
    bool isCompleting() const;
    QLineEdit& lineEdit() const { return *m_field; }

private:
    void listTensors();
    void addSelected();

    Document& m_document;
    std::vector<std::string> SelectionEnds::* m_end;
    QLineEdit* m_field;
    QStringListModel* m_names;
    /// Whose tensors `m_names` holds.
    std::weak_ptr<const Model> m_listed;
};

} // namespace ql
