#pragma once

#include "core/analysis/feature_maps.h"
#include "core/bundle/bundle.h"
#include "ui/common/job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QStackedLayout;

namespace ql {

class Document;
class EmptyState;
class PlotWidget;

/// One channel of one layer for one sample: in fp32, in int8, and their difference. It runs the models only while
/// it can be seen.
class FeatureMapView : public QWidget {
    Q_OBJECT

public:
    explicit FeatureMapView(Document& document);

    void setLayer(const BundlePtr& bundle, size_t layer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Computed {
        std::shared_ptr<const Model> quantizedModel;
        FeatureMaps maps;
        int worstChannel = 0;
        QImage picture;
    };

    QWidget* makeControls();
    void invalidate();
    void compute();
    void take(Computed computed);
    void showChannel();
    void showMessage(const QString& title, const QString& hint);

    Document& m_document;
    BundlePtr m_bundle;
    size_t m_layer = 0;
    bool m_isStale = true;
    bool m_isNewLayer = true;
    Computed m_computed;

    QSpinBox* m_sample;
    QSpinBox* m_channel;
    QPushButton* m_worstChannel;
    QLabel* m_sampleName;
    QLabel* m_picture;
    QStackedLayout* m_pages;
    EmptyState* m_message;
    std::array<PlotWidget*, 3> m_plots;
    Job m_job;
};

} // namespace ql
