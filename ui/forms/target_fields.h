#pragma once

class QLineEdit;

/// The fields that both the Settings panel and "Meet my target" offer.
namespace ql {

class Document;
class SettingsForm;

void addThresholdFields(Document& document, SettingsForm& form);
QLineEdit* makeSearchTimeField(Document& document);

} // namespace ql
