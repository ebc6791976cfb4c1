#pragma once

class QLineEdit;

/// The fields that both the Settings panel and "Meet my target" offer.
namespace ql {

class RecipeEditor;
class SettingsForm;

void addThresholdFields(RecipeEditor& editor, SettingsForm& form);
QLineEdit* makeSearchTimeField(RecipeEditor& editor);

} // namespace ql
