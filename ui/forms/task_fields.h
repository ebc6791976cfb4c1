#pragma once

#include "core/scheme/task.h"

/// The fields that say what a model is judged by. They show what the result on show has found by itself.
namespace ql {

class Document;
class SettingsForm;
struct Metric;

/// The user's choice, or else what was found. Absent before the first check, unless the model is a decoder.
std::optional<Task> judgedTask(const Document& document);

/// The task, and the layout of a detector.
void addTaskFields(Document& document, SettingsForm& form);
/// The limit on the task's main figure, in its unit.
void addScoreLimitField(Document& document, SettingsForm& form);
/// What holds where that field is empty.
std::optional<double> defaultScoreLimit(const Document& document, const Metric& main);

} // namespace ql
