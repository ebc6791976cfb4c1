#pragma once

#include "ui/forms/settings_form.h"

#include <string>
#include <vector>

class QLabel;

namespace ql {

class Document;
class SamplePreview;

/// The samples, their labels, and how they become the model's inputs.
class DataPanel : public SettingsPage {
    Q_OBJECT

public:
    explicit DataPanel(Document& document);

private:
    void addLabels(SettingsForm& form);
    void addTextFields(SettingsForm& form);
    void rebuildPreprocessing();
    void showInputShapes();
    void showSamples();
    QString describeSamples() const;

    Document& m_document;
    std::vector<std::string> m_pictureInputs;
    QLabel* m_summary;
    QLabel* m_shapesText;
    SamplePreview* m_preview;
    SettingsForm* m_notices = nullptr;
    SettingsForm* m_preprocessing = nullptr;
    SettingsForm* m_inputShapes = nullptr;
};

} // namespace ql
