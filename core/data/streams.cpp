#include "core/data/streams.h"

#include "core/base/scratch_folder.h"
#include "core/data/amended_samples.h"
#include "core/data/data_limits.h"
#include "core/data/state_pairs.h"

#include <QFile>

#include <algorithm>
#include <mutex>

namespace ql {
namespace {

/// The states that enter each frame. They lie on disk, since a long stream's would not fit in memory.
class RecordedStates {
public:
    RecordedStates()
        : m_file(m_folder.filePath(u"states"_s))
    {
        requireThat(m_file.open(QIODevice::ReadWrite));
    }

    /// Frames come in the order of their numbers.
    void add(size_t frame, const std::vector<Tensor>& states)
    {
        const auto sameForm = [](const Tensor& state, const Tensor& form) { return state.shape() == form.shape(); };
        if (m_forms.empty() || !std::ranges::equal(states, m_forms.back(), sameForm)) {
            std::vector<Tensor>& forms = m_forms.emplace_back();
            for (const Tensor& state : states)
                forms.emplace_back(state.type(), state.shape(), nullptr);
        }
        m_frames.resize(frame + 1);
        m_frames.back() = {m_file.pos(), m_forms.size() - 1};
        for (const Tensor& state : states) {
            requireThat(m_file.write(reinterpret_cast<const char*>(state.bytes().data()), state.byteSize())
                        == state.byteSize());
        }
        if (m_file.pos() > data_limits::recordedStateBytes) {
            throw Error(ErrorKind::LimitExceeded, {},
                        Message::tr("The model's states for these frames take more than the limit of %1 GiB.")
                            .arg(data_limits::recordedStateBytes >> 30),
                        Message::tr("Save fewer; a few hundred samples are enough."));
        }
    }

    std::vector<Tensor> of(size_t frame)
    {
        const std::scoped_lock lock(m_mutex);
        requireThat(m_file.seek(m_frames.at(frame).offset));
        std::vector<Tensor> states;
        for (const Tensor& form : m_forms[m_frames[frame].form]) {
            std::vector<char> bytes(form.byteSize());
            requireThat(m_file.read(bytes.data(), form.byteSize()) == form.byteSize());
            states.push_back(Tensor::fromVector(form.type(), form.shape(), std::move(bytes)));
        }
        return states;
    }

private:
    struct Place {
        std::int64_t offset = 0;
        size_t form = 0;
    };

    void requireThat(bool succeeded) const
    {
        if (succeeded)
            return;
        m_folder.requireRoom();
        throw Error(ErrorKind::CannotWrite, m_file.fileName(), Message::literal(m_file.errorString()));
    }

    ScratchFolder m_folder;
    QFile m_file;
    std::mutex m_mutex;
    std::vector<Place> m_frames;
    /// Types and shapes without values, which most frames share.
    std::vector<std::vector<Tensor>> m_forms;
};

std::vector<CarriedState> findCarriedStates(const Samples& samples, const Model& model, const DataOptions& options,
                                            const Session& session)
{
    const std::vector<std::string> missing = samples.missingStates();
    std::vector<ModelInput> states = modelInputs(model, options);
    std::erase_if(states, [&](const ModelInput& input) { return std::ranges::count(missing, input.name) == 0; });
    const NamedTensors inputs = samples.feed(0).inputs;
    ValueLookup values(inputs.begin(), inputs.end());
    for (size_t at = 0; const Tensor& output : session.run(inputs))
        values[session.outputNames()[at++]] = output;
    // A sequence comes back as a tensor, but cannot be fed as one.
    std::vector<std::string> outputs = session.outputNames();
    std::erase_if(outputs, [&](const std::string& output) { return !model.graph.typeOf(output).compound.empty(); });
    return pairStates(states, outputs, values);
}

std::shared_ptr<RecordedStates> recordStates(const Samples& samples, const std::vector<CarriedState>& pairs,
                                             const Session& session, const Progress& progress)
{
    std::vector<std::string> outputs;
    std::ranges::transform(pairs, std::back_inserter(outputs), &CarriedState::output);
    auto recorded = std::make_shared<RecordedStates>();
    std::vector<Tensor> states(pairs.size());
    std::optional<StreamFrame> previous;
    for (size_t sample = 0; sample < samples.size(); ++sample) {
        progress.report(static_cast<double>(sample) / static_cast<double>(samples.size()));
        Feed feed = samples.feed(sample);
        for (size_t at = 0; at < pairs.size(); ++at) {
            if (feed.frame->follows(previous))
                replaceInput(feed, pairs[at].input, states[at]);
            else
                states[at] = std::ranges::find(feed.inputs, pairs[at].input, &NamedTensors::value_type::first)->second;
        }
        recorded->add(feed.frame->number, states);
        states = session.run(feed.inputs, outputs);
        previous = feed.frame;
    }
    return recorded;
}

Notice carriedStatesNotice(const std::vector<CarriedState>& pairs, size_t streams)
{
    constexpr size_t mostNamed = 4;
    QStringList names;
    for (const CarriedState& pair : std::span(pairs).first(std::min(pairs.size(), mostNamed)))
        names << u"%1 → %2"_s.arg(toQString(pair.output), toQString(pair.input));
    if (pairs.size() > mostNamed)
        names << u"…"_s;
    return {"state_carried",
            Message::tr("The samples were taken as consecutive frames of %n stream(s), and each model carries its own "
                        "state from frame to frame: %1.",
                        nullptr, static_cast<int>(streams))
                .arg(Message::literal(names.join(u", "))),
            Severity::Information};
}

} // namespace

SamplesPtr withCarriedStates(SamplesPtr samples, const Model& model, const DataOptions& options,
                             const RuntimeOptions& runtime, const Progress& progress)
{
    const std::optional<StreamFrame> last = samples->streamFrame(samples->size() - 1);
    // Where every stream is one frame, no state but the first would ever be seen.
    if (!last || last->stream + 1 == samples->size())
        return samples;
    try {
        const Session session(model, runtime, {.useArena = false});
        const std::vector<CarriedState> pairs = findCarriedStates(*samples, model, options, session);
        if (pairs.empty())
            return samples;
        Amendment amendment{.added = {carriedStatesNotice(pairs, last->stream + 1)}, .carriedStates = pairs};
        for (const CarriedState& pair : pairs)
            amendment.withdrawn.push_back(inputFilledNotice(pair.input));
        amendment.editFeed = [pairs, recorded = recordStates(*samples, pairs, session, progress)](Feed& feed) {
            for (size_t at = 0; Tensor & state : recorded->of(feed.frame->number))
                replaceInput(feed, pairs[at++].input, std::move(state));
        };
        return amended(std::move(samples), std::move(amendment));
    } catch (const SessionError& error) {
        // A fault of the model or the data comes up again in the run, which words it for the user.
        qInfo("Leaving the states at zero: %s", error.what());
        return samples;
    }
}

void replaceInput(Feed& feed, const std::string& input, Tensor value)
{
    std::ranges::find(feed.inputs, input, &NamedTensors::value_type::first)->second = std::move(value);
}

} // namespace ql
