#include "ui/results/verdict_note.h"

#include "core/bundle/bundle.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/confirmed_preprocessing.h"
#include "ui/document/document.h"
#include "ui/results/figure_cells.h"
#include "ui/results/panel_widgets.h"
#include "ui/settings/preprocessing_finder.h"

#include <QPushButton>

namespace ql {

VerdictNote::VerdictNote(Document& document)
    : m_document(document)
    , m_text(narrowable(makePlainLabel()))
    , m_confirm(new QPushButton(lineIcon(u"check"), tr("Confirm this preprocessing")))
    , m_find(new QPushButton(lineIcon(u"search"), tr("Find…")))
{
    setAccessibleName(tr("What would settle the verdict"));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_confirm->setToolTip(plainToolTip(tr("Press this if your application prepares its inputs in just this way. It "
                                          "goes into the recipe, and the model is checked again. Otherwise set the "
                                          "right one in the Data panel.")));
    m_find->setToolTip(plainToolTip(tr("Runs the float model under each convention, and ranks them.")));
    auto* box = new ToneBox(Tone::Warning);
    box->setLayout(makeRow(
        {{new IconLabel(verdictIcon(Verdict::Inconclusive), 18)}, {m_text, 1}, {m_find}, {m_confirm}}, toolRowGaps));
    setLayout(makeColumn({{box}}, {{spacing::normal, 0, spacing::normal, spacing::tight}}));

    connect(m_find, &QPushButton::clicked, this, [this] { findPreprocessing(m_document, this); });
    connect(m_confirm, &QPushButton::clicked, this, &VerdictNote::confirmPreprocessing);
    connect(&document.result, &ResultState::changed, this, &VerdictNote::showResult);
    connect(&document.result, &ResultState::staleChanged, this, &VerdictNote::showResult);
    connect(&document.runner, &Runner::taskChanged, this, &VerdictNote::showResult);
    showResult();
}

void VerdictNote::showResult()
{
    const BundlePtr bundle = m_document.result.bundle();
    const bool refused = bundle && bundle->result.target && !bundle->result.target->runs();
    const bool open = refused || (bundle && bundle->result.judgement.verdict == Verdict::Inconclusive);
    // Without a parent, showing it would make it a window.
    if (!open || parentWidget() != nullptr)
        setVisible(open);
    if (!open)
        return;
    const ParityCheck* doubt = refused ? nullptr : preprocessingDoubtOf(bundle->result);
    QStringList lines{bundle->result.judgement.summary.text()};
    if (doubt != nullptr && !lines.first().contains(doubt->explanation.text()))
        lines << doubt->explanation.text();
    m_text->setText(lines.join(u'\n'));
    const bool atChance = bundle->result.notice(kinds::floatNearChance) && !bundle->result.preprocessing.empty();
    m_find->setVisible(m_document.model.source() && (doubt != nullptr || atChance));
    m_confirm->setVisible(doubt != nullptr);
    m_confirm->setEnabled(m_document.runner.isIdle() && m_document.result.bundleToCheck());
}

void VerdictNote::confirmPreprocessing()
{
    const BundlePtr bundle = m_document.result.bundle();
    m_document.recipe.edit(tr("Confirm Preprocessing"),
                           [&](Recipe& recipe) { recipe = withPreprocessingOf(bundle->result, recipe); });
    if (m_document.result.isStale())
        m_document.runner.startCheck();
}

} // namespace ql
