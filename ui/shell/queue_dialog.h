#pragma once

#include <QDialog>

class QPushButton;
class QTreeView;

namespace ql {

class Workbench;

/// The table of several models' results, and the buttons that run them.
class QueueDialog : public QDialog {
    Q_OBJECT

public:
    explicit QueueDialog(Workbench& workbench, QWidget* parent = nullptr);

private:
    QLayout* makeButtons();
    void addModels();
    void openRow(const QModelIndex& index);
    void saveBundles();
    void updateButtons();

    Workbench& m_workbench;
    QTreeView* m_table;
    QPushButton* m_run;
    QPushButton* m_save;
};

} // namespace ql
