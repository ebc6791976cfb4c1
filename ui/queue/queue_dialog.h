#pragma once

#include "ui/queue/model_queue.h"

#include <QDialog>

class QPushButton;
class QTreeView;

namespace ql {

/// The table of several models' results, and the buttons that run them.
class QueueDialog : public QDialog {
    Q_OBJECT

public:
    explicit QueueDialog(ModelQueue& queue, QWidget* parent = nullptr);

signals:
    void openRequested(const QStringList& paths);
    void saveRequested(const std::vector<ql::BundlePtr>& bundles);

private:
    QLayout* makeButtons();
    void addModels();
    void openRow(const QModelIndex& index);
    void updateButtons();

    ModelQueue& m_queue;
    QTreeView* m_table;
    QPushButton* m_run;
    QPushButton* m_save;
};

} // namespace ql
