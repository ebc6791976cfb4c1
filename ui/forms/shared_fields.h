#pragma once

class QComboBox;
class QLineEdit;

/// The fields that the Settings panel shares with the tool bar, or with "Meet my target".
namespace ql {

class Document;
class RecipeEditor;
class SettingsForm;

void addThresholdFields(Document& document, SettingsForm& form);
QLineEdit* makeSearchTimeField(RecipeEditor& editor);
QComboBox* makeBackendField(RecipeEditor& editor);
QComboBox* makePresetField(RecipeEditor& editor);

} // namespace ql
