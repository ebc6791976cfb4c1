#pragma once

#include <QWidget>

class QLabel;

namespace ql {

class Document;
class FactList;
class SettingsForm;
struct RunResult;

/// The task with how it was found, the fields that change it and its limit, and its figures.
class TaskSummary : public QWidget {
    Q_OBJECT

public:
    explicit TaskSummary(Document& document);

    /// `result` has a parity.
    void showResult(const RunResult& result);

private:
    SettingsForm* m_form;
    QLabel* m_how;
    FactList* m_figures;
};

} // namespace ql
