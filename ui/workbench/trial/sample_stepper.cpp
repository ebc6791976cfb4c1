#include "ui/workbench/trial/sample_stepper.h"

#include "core/base/format.h"
#include "ui/common/icons.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"

#include <QComboBox>
#include <QSpinBox>

namespace ql {

SampleStepper::SampleStepper(Document& document)
    : m_document(document)
    , m_source(new QComboBox)
    , m_number(new QSpinBox)
    , m_previous(makeIconButton(lineIcon(u"left"), tr("Previous sample")))
    , m_next(makeIconButton(lineIcon(u"right"), tr("Next sample")))
{
    m_source->setAccessibleName(tr("Samples to try"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->setMinimumContentsLength(6);
    m_number->setAccessibleName(tr("Sample number"));
    m_number->setKeyboardTracking(false);
    m_number->setWrapping(true);
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setAlignment(Qt::AlignCenter);
    setLayout(makeRow({{m_source, 1}, {m_previous}, {m_number}, {m_next}}, {.spacing = spacing::tight}));

    TrialState& trial = document.part<TrialState>();
    connect(m_source, &QComboBox::activated, this,
            [this, &trial] { trial.goTo(static_cast<TrialState::Source>(m_source->currentData().toInt())); });
    connect(m_number, &QSpinBox::valueChanged, this, [&trial](int number) { trial.goTo(trial.source(), number - 1); });
    connect(m_previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { step(1); });
    connect(&trial, &TrialState::changed, this, &SampleStepper::refresh);
    refresh();
}

void SampleStepper::step(int samples)
{
    m_number->stepBy(samples);
}

QString SampleStepper::ownTitle() const
{
    const QStringList& paths = m_document.part<TrialState>().ownPaths();
    if (paths.size() > 1)
        return tr("%n file(s)", nullptr, static_cast<int>(paths.size()));
    return paths.isEmpty() ? tr("Your text") : QDir(paths.first()).dirName();
}

void SampleStepper::refresh()
{
    using Source = TrialState::Source;
    const TrialState& trial = m_document.part<TrialState>();
    m_source->clear();
    const auto offer = [&](Source source, bool exists, const QString& title) {
        if (exists || source == trial.source())
            m_source->addItem(title, static_cast<int>(source));
    };
    offer(Source::Own, !trial.ownPaths().isEmpty() || !trial.ownText().isEmpty(), ownTitle());
    offer(Source::Calibration, m_document.samples.calibration() != nullptr, tr("Calibration data"));
    offer(Source::Evaluation, m_document.samples.evaluation() != nullptr, tr("Evaluation data"));
    m_source->setCurrentIndex(m_source->findData(static_cast<int>(trial.source())));

    const int count = std::max(static_cast<int>(trial.count()), 1);
    const QSignalBlocker quiet(m_number);
    m_number->setRange(1, count);
    m_number->setSuffix(u" / "_s + formatCount(count));
    m_number->setValue(static_cast<int>(trial.index()) + 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_previous, m_number, m_next})
        control->setEnabled(count > 1);
    // Before it has a parent, showing it would make it a window.
    if (const bool hasChoice = m_source->count() > 1 || count > 1; !hasChoice || parentWidget() != nullptr)
        setVisible(hasChoice);
}

} // namespace ql
