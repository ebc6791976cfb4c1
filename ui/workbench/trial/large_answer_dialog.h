#pragma once

#include <QDialog>

namespace ql {

class Document;

/// The Try page's picture in a window of its own, which follows the page. It deletes itself when it is closed.
class LargeAnswerDialog : public QDialog {
    Q_OBJECT

public:
    LargeAnswerDialog(Document& document, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Document& m_document;
};

} // namespace ql
