#pragma once

#include "core/analysis/analysis.h"
#include "ui/results/panel_widgets.h"

class QPushButton;

namespace ql {

class Document;

/// One problem in plain words. A click on it goes to its nodes, and a button applies its remedy.
class FindingRow : public ToneBox {
    Q_OBJECT

public:
    FindingRow(Document& document, Finding finding);

    /// Brings the highlight and the remedy's button up to date.
    void refresh(bool isSelected, bool canFix);
    const Finding& finding() const { return m_finding; }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool leadsToNodes() const;

    Document& m_document;
    Finding m_finding;
    QPushButton* m_fix = nullptr;
};

} // namespace ql
