#pragma once

#include "core/parity/output_figures.h"

#include <QAbstractListModel>
#include <QListView>

namespace ql {

/// The samples on which the two models differ most, worst first.
class DisagreementModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setDisagreements(std::vector<Disagreement> rows);
    const Disagreement& at(int row) const { return m_rows.at(row); }
    QString csv(const QString& otherName) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Disagreement> m_rows;
};

/// Shows a DisagreementModel in one row: as pictures where it has them, and else as cards of text.
class SampleStrip : public QListView {
    Q_OBJECT

public:
    explicit SampleStrip(DisagreementModel& model);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace ql
