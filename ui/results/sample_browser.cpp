#include "ui/results/sample_browser.h"

#include "core/base/format.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/save_dialogs.h"
#include "ui/document/document.h"
#include "ui/results/sample_strip.h"
#include "ui/results/sample_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QtMath>

namespace ql {

SampleBrowser::SampleBrowser(Document& document)
    : m_document(document)
    , m_samples(new DisagreementModel(this))
    , m_strip(new SampleStrip(*m_samples))
    , m_view(new SampleView)
    , m_title(new ElidedLabel)
    , m_summary(new ElidedLabel)
    , m_place(makeHintLabel())
    , m_previous(makeIconButton(lineIcon(u"left"), tr("Previous sample")))
    , m_next(makeIconButton(lineIcon(u"right"), tr("Next sample")))
    , m_makeAgain(new QPushButton(lineIcon(u"run"), {}))
    , m_empty(new EmptyState(u"compare", {}, {}))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    addWidget(m_empty);
    addWidget(makeSamplePage());

    for (const auto& [button, key] : {std::pair(m_previous, Qt::Key_Left), std::pair(m_next, Qt::Key_Right)}) {
        button->setShortcut(Qt::ALT | key);
        button->setToolTip(
            u"%1 (%2)"_s.arg(button->accessibleName(), button->shortcut().toString(QKeySequence::NativeText)));
    }
    connect(m_previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { step(1); });
    connect(m_makeAgain, &QPushButton::clicked, &document.runner, &Runner::startCheck);
    connect(m_strip->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            showSample(index.row());
    });
}

QWidget* SampleBrowser::makeSamplePage()
{
    m_title->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_summary->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    m_place->setWordWrap(false);
    QHBoxLayout* heading =
        makeRow({{m_title}, {m_summary}, {Stretch(), 1}, {m_makeAgain}, {m_place}, {m_previous}, {m_next}},
                {.spacing = spacing::normal});
    QWidget* page = makePane(makeColumn({{heading}, {m_view, 1}, {m_strip}},
                                        {{spacing::normal, spacing::tight, spacing::normal, 0}, spacing::tight}));
    page->setContextMenuPolicy(Qt::ActionsContextMenu);
    page->addAction(lineIcon(u"export"), tr("Export table as CSV…"), this, [this] {
        askAndExport(this, m_strip->accessibleName(), tr("CSV table (*.csv)"),
                     [this](const QString& path) { writeCsvFile(path, m_samples->csv(m_style.otherName)); });
    });
    return page;
}

void SampleBrowser::showEvidence(const RunResult& result, const TaskEvidence& evidence)
{
    const std::vector<Disagreement>& rows = evidence.disagreements;
    const int before = m_strip->currentIndex().row();
    const bool stays = before >= 0 && before < std::ssize(rows) && rows[before].sample == m_samples->at(before).sample;
    m_task = shownTask(*result.parity);
    m_style = sampleStyleOf(result, evidence, {}, {});
    m_disagreeing = evidence.disagreeingSamples;
    m_samples->setDisagreements(rows);
    setCurrentIndex(rows.empty() ? 0 : 1);
    if (rows.empty())
        showNothingListed(*result.parity);
    else
        m_strip->setCurrentIndex(m_samples->index(stays ? before : 0));
}

void SampleBrowser::showNothingListed(const Parity& parity)
{
    if (!parity.task && !parity.agreement) {
        m_empty->setText(tr("This result lists no samples"),
                         tr("An earlier release made it. Run it again to have the model judged by its task."));
    } else if (parity.task && parity.sentence.isEmpty()) {
        m_empty->setText(tr("There is nothing to compare"),
                         tr("The float model shows too little of this task on these samples."));
    } else {
        m_empty->setText(tr("No sample differs"),
                         tr("Apart from near ties, both models give the same answer on %n sample(s).", nullptr,
                            static_cast<int>(parity.samples)));
    }
}

void SampleBrowser::step(int rows)
{
    const QModelIndex index = m_samples->index(m_strip->currentIndex().row() + rows);
    if (index.isValid())
        m_strip->setCurrentIndex(index);
}

void SampleBrowser::showSample(int row)
{
    const Disagreement& sample = m_samples->at(row);
    const int listed = m_samples->rowCount();
    m_view->setSample(sample, m_task, m_style);
    m_title->setText(sampleHeading(sample, m_task));
    m_title->setToolTip(plainToolTip(m_title->text()));
    m_summary->setText(sample.summary.text());
    m_place->setText(m_disagreeing == 0 ? tr("%1 of %2 (none differ)").arg(row + 1).arg(listed)
                     : listed < m_disagreeing
                         ? tr("%1 of the worst %2 (%3 differ)").arg(row + 1).arg(listed).arg(formatCount(m_disagreeing))
                         : tr("%1 of the %2 that differ").arg(row + 1).arg(listed));
    m_previous->setEnabled(row > 0);
    m_next->setEnabled(row + 1 < listed);
    followDocument();
}

void SampleBrowser::followDocument()
{
    const bool lacksWords = m_task == Task::Generation && !keepsWords(m_view->sample());
    const bool lacksPictures = hasDifferenceView(m_task) && m_view->sample().floatPicture.isNull();
    m_makeAgain->setText(lacksWords ? tr("Generate again") : tr("Make the pictures again"));
    m_makeAgain->setToolTip(plainToolTip(
        lacksWords ? tr("This bundle keeps no texts. Checking its model again on the same data makes them.")
                   : tr("This bundle keeps no pictures. Checking its model again on the same data makes them.")));
    m_makeAgain->setVisible((lacksWords || lacksPictures) && m_document.result.bundleToCheck());
    m_makeAgain->setEnabled(m_document.runner.isIdle());
}

std::optional<int> SampleBrowser::heightWithin(int width, int most) const
{
    if (m_samples->rowCount() == 0)
        return m_empty->sizeHint().height() + 2 * spacing::wide;
    const int around = m_next->sizeHint().height() + m_strip->height() + 2 * spacing::wide;
    double needed = m_view->minimumSizeHint().height();
    QPixmap device(1, 1);
    QPainter painter(&device);
    SampleStyle style = m_style;
    style.font = font();
    for (int row = 0; row < m_samples->rowCount() && around + needed <= most; ++row) {
        const Disagreement& sample = m_samples->at(row);
        // A picture gains from all the room that there is.
        if (!sample.thumbnail.isNull())
            return {};
        needed = std::max(needed, sampleHeight(painter, width - 2 * spacing::wide, sample, m_task, style));
    }
    return around + needed <= most ? std::optional(around + qCeil(needed)) : std::nullopt;
}

void SampleBrowser::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        step(event->key() == Qt::Key_Left ? -1 : 1);
    else
        QStackedWidget::keyPressEvent(event);
}

void SampleBrowser::resizeEvent(QResizeEvent* event)
{
    // In a low dock the sample needs all the height, and the buttons still step.
    m_strip->setVisible(height() > 4 * m_strip->height() || height() == maximumHeight());
    QStackedWidget::resizeEvent(event);
}

} // namespace ql
