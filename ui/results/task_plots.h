#pragma once

#include "core/bundle/bundle.h"

#include <QWidget>

namespace ql {

class PaneGroup;
class PlotWidget;

/// Each class's figure, both models' scores, and for a classifier the agreement by margin.
class TaskPlots : public QWidget {
    Q_OBJECT

public:
    TaskPlots();

    /// `bundle` has a parity. `evidence` is its own, perhaps with more names.
    void showEvidence(BundlePtr bundle, const TaskEvidence& evidence);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawClasses();

    BundlePtr m_bundle;
    TaskEvidence m_evidence;
    PlotWidget* m_classes;
    PlotWidget* m_scores;
    PlotWidget* m_margins;
    PaneGroup* m_panes;
};

} // namespace ql
