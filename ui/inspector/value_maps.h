#pragma once

#include "ui/inspector/value_state.h"

#include <QAbstractListModel>
#include <QWidget>

#include <array>

class QComboBox;
class QLabel;
class QListView;
class QSpinBox;
class QToolButton;

namespace ql {

class PlotWidget;

/// A small picture of each channel, made when it is asked for.
class ChannelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int side = 32;
    /// With the rim that shows the selection.
    static constexpr int cell = side + 6;
    /// A list lays out every row, so later channels are reached by their number.
    static constexpr int mostRows = 4096;

    using QAbstractListModel::QAbstractListModel;

    void setReport(ValueReportPtr report);
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    ValueReportPtr m_report;
};

/// A value's channels in small, and the chosen one in large: beside the run's model and over their difference, where
/// there is one.
class ValueMaps : public QWidget {
    Q_OBJECT

public:
    ValueMaps();

    /// The report has maps. The channel stays where it is of the same value along the same axis.
    void setReport(const ValueReportPtr& report, const QString& otherName);
    /// Where the chosen channel begins in the flattened value.
    std::int64_t firstElement() const;

signals:
    void axisChosen(int axis);

private:
    void setUpList();
    void fillAxes();
    void showChannel();

    ValueReportPtr m_report;
    QString m_otherName;
    ChannelListModel* m_channels;
    QListView* m_list;
    QSpinBox* m_channel;
    QComboBox* m_axis;
    QToolButton* m_worst;
    QWidget* m_choosers;
    std::array<PlotWidget*, 3> m_plots;
    QLabel* m_note;
};

} // namespace ql
