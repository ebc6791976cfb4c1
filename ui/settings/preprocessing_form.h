#pragma once

#include "ui/forms/setting_fields.h"
#include "ui/forms/settings_form.h"

namespace ql {

class Document;

/// How pictures become one input. An empty field shows, greyed, the value that is in force.
class PreprocessingForm : public SettingsForm {
    Q_OBJECT

public:
    /// With `shared`, it edits the settings that serve every input, unless the recipe has some for this one.
    PreprocessingForm(Document& document, std::string input, bool shared);

private:
    template <typename T> Setting<T> setting(const QString& label, const QString& tip, T Preprocessing::* member) const;
    template <typename T>
    QWidget* addText(const QString& label, const QString& tip, T Preprocessing::* member, const FieldFormat<T>& text);
    template <typename T>
    QWidget* addChoice(const QString& label, const QString& tip, std::optional<T> Preprocessing::* member,
                       Choices<std::optional<T>> choices);
    void addFinder();
    void addPreset();
    void addSize();
    void addGeometry();
    void addDetails();

    Document& m_document;
    std::string m_input;
    bool m_shared;
    Preprocessing m_inForce;
};

} // namespace ql
