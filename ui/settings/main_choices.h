#pragma once

class QComboBox;

/// The choices that both the tool bar and the Settings panel offer.
namespace ql {

class Document;

QComboBox* makeBackendField(Document& document);
QComboBox* makePresetField(Document& document);

} // namespace ql
