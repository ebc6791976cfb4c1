#pragma once

#include "ui/common/job.h"
#include "ui/inspector/inspector_page.h"

namespace ql {

/// The model as a whole: its file, inputs and outputs, operators and metadata.
class ModelPage : public InspectorPage {
    Q_OBJECT

public:
    ModelPage(Document& document, const std::shared_ptr<const ModelStructure>& structure);

private:
    void addFacts(SettingsForm& form);
    void addInterface();

    Job m_job;
};

} // namespace ql
