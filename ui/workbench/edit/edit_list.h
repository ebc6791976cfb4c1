#pragma once

#include <QScrollArea>

namespace ql {

class Document;
class EditState;

/// The recipe's edits, each with what its check found and a button that takes it out.
class EditList : public QScrollArea {
    Q_OBJECT

public:
    explicit EditList(Document& document);

    void refresh();
    void setMostHeight(int pixels);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeEditRow(size_t index);
    void fitHeight();

    Document& m_document;
    EditState& m_edits;
    /// What the rows say, so that they keep the focus while that stays.
    QStringList m_shown;
    int m_mostHeight = 0;
};

} // namespace ql
