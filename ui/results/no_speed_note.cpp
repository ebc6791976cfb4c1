#include "ui/results/no_speed_note.h"

#include "core/analysis/speed_wording.h"
#include "core/bundle/bundle.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/results/panel_widgets.h"

namespace ql {

NoSpeedNote::NoSpeedNote(Document& document)
    : m_document(document)
    , m_text(narrowable(makePlainLabel()))
{
    setAccessibleName(tr("Why only the weights were quantized"));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* box = new ToneBox(Tone::Accent);
    box->setLayout(makeRow({{new IconLabel(severityIcon(Severity::Information), 18)}, {m_text, 1}}, toolRowGaps));
    setLayout(makeColumn({{box}}, {{spacing::normal, 0, spacing::normal, spacing::tight}}));

    connect(&document.result, &ResultState::changed, this, &NoSpeedNote::showResult);
    showResult();
}

void NoSpeedNote::showResult()
{
    const BundlePtr bundle = m_document.result.bundle();
    m_text->setText(bundle ? noSpeedNote(bundle->result).text() : QString());
    // Without a parent, showing it would make it a window.
    if (m_text->text().isEmpty() || parentWidget() != nullptr)
        setHidden(m_text->text().isEmpty());
}

} // namespace ql
