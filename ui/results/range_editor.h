#pragma once

#include "core/scheme/settings.h"

#include <QWidget>

class QLineEdit;

namespace ql {

class Document;

/// The clipping range of one node's output, as two fields. An edit becomes an undoable rule for that node.
class RangeEditor : public QWidget {
    Q_OBJECT

public:
    explicit RangeEditor(Document& document);

    /// `output` names the node's first output, and `used` is the range in the result on show.
    void setTarget(const QString& output, Range used);
    /// The rule's range, where there is a rule.
    std::optional<Range> manualRange() const;
    /// It is widened to hold zero, as every integer range does.
    void setManualRange(Range range);

private:
    bool isOwnRule(const Rule& rule) const;
    void showRange();
    void takeTypedRange();
    void removeManualRange();

    Document& m_document;
    QString m_output;
    Range m_used;
    QLineEdit* m_low;
    QLineEdit* m_high;
    QAction* m_reset;
};

} // namespace ql
