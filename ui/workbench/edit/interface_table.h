#pragma once

#include "ui/workbench/edit/interface_model.h"

#include <QTableView>

namespace ql {

/// The inputs or the outputs, as high as its first rows. A click, Enter or any letter starts typing in a cell.
class InterfaceTable : public QTableView {
    Q_OBJECT

public:
    InterfaceTable(Document& document, InterfaceModel::Side side);

    InterfaceModel& values() const { return *m_values; }
    void refresh();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();

    InterfaceModel* m_values;
};

} // namespace ql
