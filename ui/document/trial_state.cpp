#include "ui/document/trial_state.h"

#include "ui/document/document.h"

namespace ql {

TrialState::TrialState(Document& document)
    : QObject(&document)
    , m_document(document)
{
}

void TrialState::tryData(const QString& path, size_t sample)
{
    const SamplesPtr one =
        openSamples(path, *m_document.model.source(), m_document.recipe.current().data)->subset({sample});
    m_sample = std::make_shared<const TriedSample>(TriedSample{one, 0, one->feed(0)});
    emit sampleChanged();
}

} // namespace ql
