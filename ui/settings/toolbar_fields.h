#pragma once

class QComboBox;

/// The choices that both the tool bar and the Settings panel offer.
namespace ql {

class RecipeEditor;

QComboBox* makeBackendField(RecipeEditor& editor);
QComboBox* makePresetField(RecipeEditor& editor);

} // namespace ql
