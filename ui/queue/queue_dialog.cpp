#include "ui/queue/queue_dialog.h"

#include "ui/common/labels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace ql {

QueueDialog::QueueDialog(ModelQueue& queue, QWidget* parent)
    : QDialog(parent)
    , m_queue(queue)
    , m_table(new QTreeView)
    , m_run(new QPushButton)
    , m_save(new QPushButton(tr("Save Bundles…")))
{
    setWindowTitle(tr("Several Models"));
    resize(860, 320);
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(&queue);
    sorted->setSortRole(ModelQueue::sortRole);
    m_table->setModel(sorted);
    m_table->setAccessibleName(windowTitle());
    m_table->setRootIsDecorated(false);
    m_table->setAlternatingRowColors(true);
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(ModelQueue::Status, QHeaderView::Stretch);
    connect(m_table, &QTreeView::activated, this,
            [this, sorted](const QModelIndex& index) { openRow(sorted->mapToSource(index)); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHintLabel(tr("Each model is quantized with the data and settings in the main window. "
                                       "Double-click a row to open it there.")));
    layout->addWidget(m_table);
    layout->addLayout(makeButtons());

    updateButtons();
    connect(&queue, &ModelQueue::runningChanged, this, &QueueDialog::updateButtons);
    connect(&queue, &ModelQueue::modelsAdded, this, &QueueDialog::updateButtons);
    connect(&queue, &ModelQueue::modelReset, this, &QueueDialog::updateButtons);
}

QLayout* QueueDialog::makeButtons()
{
    auto* add = new QPushButton(tr("Add Models…"));
    auto* clear = new QPushButton(tr("Clear"));
    auto* close = new QPushButton(tr("Close"));
    connect(add, &QPushButton::clicked, this, &QueueDialog::addModels);
    connect(clear, &QPushButton::clicked, &m_queue, &ModelQueue::clear);
    connect(m_save, &QPushButton::clicked, this, [this] { emit saveRequested(m_queue.bundles()); });
    connect(m_run, &QPushButton::clicked, this, [this] { m_queue.isRunning() ? m_queue.cancel() : m_queue.start(); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    for (QPushButton* button : {add, clear, m_save, m_run, close}) {
        // Enter in the table opens a row, and must not start or stop the queue.
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->insertStretch(2);
    return row;
}

void QueueDialog::addModels()
{
    m_queue.add(QFileDialog::getOpenFileNames(this, tr("Add Models"), {}, tr("ONNX models (*.onnx)")));
}

void QueueDialog::openRow(const QModelIndex& index)
{
    const BundlePtr bundle = m_queue.bundle(index.row());
    emit openRequested({bundle ? bundle->folder : m_queue.modelPath(index.row())});
}

void QueueDialog::updateButtons()
{
    m_run->setText(m_queue.isRunning() ? tr("Cancel") : tr("Quantize All"));
    m_run->setEnabled(m_queue.rowCount() > 0);
    m_save->setEnabled(!m_queue.isRunning() && !m_queue.bundles().empty());
}

} // namespace ql
