#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ql {

class Document;

/// Says what would settle an inconclusive verdict, and takes that step where one click can. It is hidden otherwise.
class VerdictNote : public QWidget {
    Q_OBJECT

public:
    explicit VerdictNote(Document& document);

private:
    void showResult();
    void confirmPreprocessing();

    Document& m_document;
    QLabel* m_text;
    QPushButton* m_confirm;
    QPushButton* m_find;
};

} // namespace ql
