#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ql {

class Document;

/// Leads from the tried sample into the graph: colours it by range, and goes to the first NaN or says that there is
/// none. It is disabled while there is no sample.
class ValueActions : public QWidget {
    Q_OBJECT

public:
    explicit ValueActions(Document& document);

private:
    void showState();

    Document& m_document;
    QPushButton* m_colour;
    QPushButton* m_origin;
    QLabel* m_verdict;
};

} // namespace ql
