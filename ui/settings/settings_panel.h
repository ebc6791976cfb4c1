#pragma once

#include "ui/forms/settings_form.h"

namespace ql {

class Document;

/// How the model is quantized and judged. The choices that most people need come first.
class SettingsPanel : public SettingsPage {
    Q_OBJECT

public:
    explicit SettingsPanel(Document& document);

private:
    void addBasics(SettingsForm& form);
    void addNodeDefaults(SettingsForm& form);
    void addTechniques(SettingsForm& form);
    void addRunOptions(SettingsForm& form);

    Document& m_document;
};

} // namespace ql
