#include "ui/inspector/value_state.h"

#include "core/runtime/background_call.h"
#include "core/trial/values/value_report.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"

namespace ql {

struct ValueState::Readers {
    std::optional<ValueReader> own;
    std::optional<QuantizedValues> quantized;

    /// A failure of the run's model must not take the float value away.
    QuantizedValue readQuantized(const BundlePtr& bundle, const std::string& name, const Progress& progress)
    {
        try {
            if (!quantized || quantized->bundle() != bundle)
                quantized.emplace(bundle, own.value(), progress.part(0, 0.2));
            return quantized->read(name, progress.part(0.2, 1));
        } catch (const Error& error) {
            return {.note = Message::tr("The %1 model could not be run. %2")
                                .arg(bundle->result.otherName())
                                .arg(error.cause())};
        }
    }
};

ValueState::ValueState(Document& document)
    : QObject(&document)
    , m_document(document)
    , m_readers(std::make_shared<Readers>())
{
    m_document.reporter.watchProgress(m_job);
    const auto renew = [this] {
        startOver();
        emit outdated();
    };
    connect(&document.model, &ModelState::changed, this, &ValueState::startOver);
    connect(&document.part<TrialState>(), &TrialState::sampleChanged, this, renew);
    connect(&document.runtime, &RuntimeState::librariesChanged, this, renew);
    connect(&document.result, &ResultState::changed, this, &ValueState::outdated);
}

void ValueState::startOver()
{
    m_job.cancel();
    releaseInBackground(std::exchange(m_readers, std::make_shared<Readers>()));
}

void ValueState::request(const std::string& name, std::optional<int> mapAxis)
{
    m_job.start(
        [this, name, mapAxis, readers = m_readers, model = m_document.model.source(),
         tried = m_document.part<TrialState>().sample(), bundle = m_document.result.bundle(),
         runtime = m_document.runtime.options()](const Progress& whole) {
            const Progress progress = whole.stage(Message::tr("Computing the value"), 0, 1);
            const double share = bundle ? 0.5 : 1;
            if (!readers->own) {
                readers->own.emplace(model, tried->feed, tried->row(), runtime, progress);
            }
            ValueReport report = reportValue(*readers->own, name, mapAxis, progress.part(0, share));
            if (bundle && canCompareValue(report, *readers->own)) {
                m_job.post(progress, [this, alone = std::make_shared<const ValueReport>(report)] {
                    emit reported(alone, false);
                });
                addQuantizedValue(report, *readers->own,
                                  readers->readQuantized(bundle, name, progress.part(share, 0.9)),
                                  progress.part(0.9, 1));
            }
            return std::make_shared<const ValueReport>(std::move(report));
        },
        [this](const ValueReportPtr& report) { emit reported(report, true); });
}

} // namespace ql
