#pragma once

#include "core/base/notice.h"
#include "core/scheme/settings.h"
#include "ui/common/job.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace ql {

class Document;
class SettingsForm;

/// Edits the settings of one rule, or of some nodes. Each change goes into the Document at once, so that the dialog
/// can show what follows from it, and Cancel undoes them all.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    /// For the rule with this selector and match, which need not exist yet. Both can be changed.
    RuleDialog(Document& document, const Rule& rule, QWidget* parent = nullptr);
    /// For these nodes, with one rule each.
    RuleDialog(Document& document, const std::vector<NodeId>& nodes, QWidget* parent = nullptr);
    ~RuleDialog() override;

    void reject() override;

private:
    RuleDialog(Document& document, QWidget* parent);
    void addSettingFields();
    void addTargetFields();
    Rule typedKey() const;
    /// Gives the edited rule the selector and match that are typed.
    void retarget();
    void offerCompletions();
    void showOutcome();

    Document& m_document;
    int m_undoIndex;
    /// The selectors and matches of the rules that are edited.
    std::vector<Rule> m_keys;
    QVBoxLayout* m_layout;
    SettingsForm* m_form;
    QLabel* m_outcome;
    QDialogButtonBox* m_buttons;
    QComboBox* m_selector = nullptr;
    QLineEdit* m_match = nullptr;
    Job m_completionsJob;
    Job m_outcomeJob;
};

} // namespace ql
