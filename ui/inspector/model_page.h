#pragma once

#include "ui/common/job.h"
#include "ui/inspector/inspector_page.h"

namespace ql {

struct ShapeBindings;

/// The model as a whole: its file, inputs and outputs, open dimensions, operators and metadata.
class ModelPage : public InspectorPage {
    Q_OBJECT

public:
    ModelPage(Document& document, const std::shared_ptr<const ModelStructure>& structure);

private:
    void addFacts(SettingsForm& form);
    void addInterface();
    void addOpenDimensions();
    /// `bind` gets -1 for a dimension that is open again.
    void addSizeField(SettingsForm& form, const QString& name, std::int64_t size,
                      const std::function<void(ShapeBindings&, std::int64_t)>& bind);

    Job m_job;
};

} // namespace ql
