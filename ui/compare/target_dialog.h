#pragma once

#include <QDialog>

namespace ql {

class Document;

/// "Meet my target": takes thresholds and a time budget, runs the search as the document's job, and plots it live.
class TargetDialog : public QDialog {
    Q_OBJECT

public:
    explicit TargetDialog(Document& document, QWidget* parent = nullptr);
};

} // namespace ql
