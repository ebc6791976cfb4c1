#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace ql {

class Document;
class EmptyState;
class FigureTable;
class ProfileState;
class ToneBox;
struct Profile;

/// The measured time of each layer and operator, and what int8 would gain.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(Document& document);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeFigures();
    void showState();
    void showEstimate(const Profile& profile);
    void fillTables();
    void followSelection();

    Document& m_document;
    ProfileState& m_state;
    /// What the tables hold.
    std::shared_ptr<const Profile> m_listed;
    bool m_marksOperator = false;
    QSpinBox* m_threads;
    QPushButton* m_measure;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    QLabel* m_headline;
    QLabel* m_conditions;
    ToneBox* m_estimateBox;
    QLabel* m_estimate;
    QLabel* m_estimateDetail;
    FigureTable* m_layers;
    FigureTable* m_operators;
};

} // namespace ql
