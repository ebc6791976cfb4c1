#pragma once

#include "core/bundle/bundle.h"
#include "ui/common/job.h"

#include <QAbstractListModel>
#include <QListView>

namespace ql {

/// The samples on which the two models choose different classes.
class DisagreementModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The lines below the sample's name: both predictions, and the label where there is one.
    static constexpr int linesRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    /// Thumbnails that the bundle lacks are read from `samples` off the UI thread, if those are the run's own.
    void setDisagreements(const BundlePtr& bundle, const SamplesPtr& samples);
    QString csv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void loadThumbnails(const SamplesPtr& samples, const QString& fingerprint);

    std::vector<Disagreement> m_rows;
    Job m_job;
};

/// Shows a DisagreementModel as cards, in as many columns as fit.
class GalleryView : public QListView {
    Q_OBJECT

public:
    explicit GalleryView(DisagreementModel& model);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace ql
