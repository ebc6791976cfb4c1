#pragma once

#include "core/bundle/bundle.h"
#include "ui/common/job.h"

#include <QAbstractTableModel>

namespace ql {

class Document;

/// Models that are quantized one after another with the Document's data and settings, and their results.
class ModelQueue : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Score is the main figure of each model's own task.
    enum Column : std::uint8_t { Name, Status, Score, Size, Speed, ColumnCount };
    /// Numbers as numbers.
    static constexpr int sortRole = Qt::UserRole;

    explicit ModelQueue(Document& document);

    void add(const QStringList& modelPaths);
    void clear();
    /// Runs those that have no result with the settings as they are now.
    void start();
    void cancel();
    bool isRunning() const { return m_job.isRunning(); }

    QString modelPath(int row) const { return m_entries.at(row).path; }
    /// Null where there is none yet.
    BundlePtr bundle(int row) const { return m_entries.at(row).bundle; }
    std::vector<BundlePtr> bundles() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void modelsAdded();
    void runningChanged();

private:
    struct Entry {
        QString path;
        BundlePtr bundle;
        std::optional<Error> error;
        /// Those of its bundle or error.
        std::optional<Recipe> settings;
    };

    void runNext();
    void rowChanged(int row);
    QVariant statusData(int row, int role) const;

    Document& m_document;
    std::vector<Entry> m_entries;
    Recipe m_settings;
    int m_running = -1;
    double m_fraction = 0;
    Job m_job;
};

} // namespace ql
