#pragma once

#include "core/scheme/plan.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ql {

class Document;
struct Analysis;
struct Node;
struct NodeOutcome;

/// What will become of some nodes and why, with the fix where a setting is the cause. It follows the plan.
class DecisionBox : public QWidget {
    Q_OBJECT

public:
    /// `sole` is the node where there is one, and must outlive the box.
    DecisionBox(Document& document, std::vector<NodeId> nodes, const Node* sole = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showDecision();
    QString outcomeText(const NodeOutcome& outcome, const Analysis& analysis) const;
    void showOutcome(const std::optional<NodePlan>& planned);
    void offerFix(const Reason& reason);
    bool isMissingOperator() const;

    Document& m_document;
    std::vector<NodeId> m_nodes;
    const Node* m_sole;
    QLabel* m_title;
    QLabel* m_reason;
    QLabel* m_outcome;
    QLabel* m_gain;
    QPushButton* m_fix;
    std::optional<Reason> m_fixable;
};

} // namespace ql
