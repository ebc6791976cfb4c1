#pragma once

#include "core/scheme/model_edit.h"
#include "ui/forms/settings_form.h"

class QLabel;
class QLineEdit;

namespace ql {

class Document;
class EditState;
class InterfaceTable;
class TensorField;

/// The part of the Edit page in which edits are asked for.
class EditForms : public SettingsPage {
    Q_OBJECT

public:
    explicit EditForms(Document& document);

    void refresh();
    /// A cut that was refused, to be completed.
    void showCut(const CutGraph& cut);

signals:
    /// What was typed cannot be used.
    void complained(const QString& text);

private:
    void addInputs();
    void addOutputs();
    void addCut();
    void addSimplify();
    void setBatch();
    void clearUsedFields(const ModelEdit& made);

    Document& m_document;
    EditState& m_edits;
    InterfaceTable* m_inputs;
    InterfaceTable* m_outputs;
    SettingsForm* m_inputsForm = nullptr;
    QLineEdit* m_batch;
    QLabel* m_shapesHint;
    TensorField* m_newOutputs = nullptr;
    TensorField* m_cutFrom = nullptr;
    TensorField* m_cutTo = nullptr;
    /// At the last refresh().
    size_t m_editCount = 0;
};

} // namespace ql
