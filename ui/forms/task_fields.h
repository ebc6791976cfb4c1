#pragma once

#include "core/scheme/task.h"

class QLineEdit;

/// The fields that say what a model is judged by. They show what the result on show has found by itself.
namespace ql {

class Document;
class SettingsForm;

/// The user's choice, or else what was found. Absent before the first check.
std::optional<Task> judgedTask(const Document& document);

/// The task, and the layout of a detector.
void addTaskFields(Document& document, SettingsForm& form);
/// In the unit of the task's main figure.
QLineEdit* makeMinScoreField(Document& document);

} // namespace ql
