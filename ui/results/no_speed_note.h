#pragma once

#include <QWidget>

class QLabel;

namespace ql {

class Document;

/// A line under the readouts that says why the automatic mode gave a weights-only file. Hidden where it did not.
class NoSpeedNote : public QWidget {
    Q_OBJECT

public:
    explicit NoSpeedNote(Document& document);

private:
    void showResult();

    Document& m_document;
    QLabel* m_text;
};

} // namespace ql
