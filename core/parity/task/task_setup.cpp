#include "core/parity/task/task_setup.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/quoted_name.h"
#include "core/data/beside_model.h"
#include "core/data/decoding/decoder.h"
#include "core/data/model_inputs.h"
#include "core/parity/task/detector.h"
#include "core/parity/task/generation_task.h"
#include "core/parity/task/output_reading.h"
#include "core/parity/task/stated_task.h"

#include <ranges>

namespace ql {
namespace {

class TaskFinder {
public:
    TaskFinder(const Model& model, std::span<const ProbedFeed> probes, const TaskChoice& choice, const Samples* samples)
        : m_model(model)
        , m_probes(probes)
        , m_choice(choice)
        , m_samples(samples)
        , m_index(model.graph)
    {
        for (size_t at = 0; at < model.graph.outputs.size(); ++at)
            m_outputs.emplace_back(m_index, probes, at);
    }

    TaskSetup find() &&
    {
        readOutputs();
        const bool chosen = m_choice.task || !m_choice.layout.isEmpty();
        const std::optional<FoundTask> stated =
            chosen ? FoundTask{m_choice.task.value_or(Task::Detection), FoundTask::Source::User,
                               Message::tr("You chose this task.")}
                   : statedTask(m_model);
        const bool followed = stated && follow(*stated);
        if (chosen && !followed) {
            throw Error(ErrorKind::InvalidRecipe, m_model.path,
                        Message::tr("The task is set to %1, but no output of the model suits it.")
                            .arg(nameOf(stated->task).toStdString()),
                        Message::tr("Choose another task, or let it be found from the model."));
        }
        if (!followed && !recognizeDetector())
            takeLeadingOutput();

        const std::optional<Pooling> pooling = statedPooling(m_model);
        for (size_t at = 0; at < m_readings.size(); ++at) {
            OutputRole& role = m_setup.roles.emplace_back(std::move(m_readings[at].role));
            role.pooling = pooling.value_or(Pooling::Mean);
            // Sentence Transformers leave the encoder's own pooling head untrained and unused.
            if (pooling && m_outputs.size() > 1 && m_outputs[at].isNamedLike(u"^pooler_output$"))
                role.task.reset();
        }
        if (m_samples && !m_samples->carriedStates().empty())
            m_setup.streamFrames = m_samples->size();
        return std::move(m_setup);
    }

private:
    ReadingContext readingContext() const
    {
        const Feed& feed = m_probes.front().feed;
        const auto holdsTokens = [](const auto& input) {
            return isTokenMask(input.first) || input.first.ends_with("input_ids");
        };
        const auto isLabelled = [&](const ProbedFeed& probe) { return !!m_samples->label(probe.feed.firstSample); };
        const auto holdsBoxes = [](const OutputEvidence& output) {
            return output.longAxes().size() > 1
                && (isNamedAsBoxes(output) || (output.example().rank() == 3 && output.shape()[2] == 4));
        };
        return {.canvas = canvasOf(feed),
                .takesTokens = std::ranges::any_of(feed.inputs, holdsTokens),
                .namedClasses = m_samples ? m_samples->classNames().size() : 0,
                .hasLabels = m_samples && std::ranges::any_of(m_probes, isLabelled),
                .hasMasks = m_samples && !m_samples->labelMask(feed.firstSample).isNull(),
                .oneInput = feed.inputs.size() == 1,
                .hasBoxes = m_outputs.size() > 1 && !canvasOf(feed).size.isEmpty()
                         && std::ranges::any_of(m_outputs, holdsBoxes),
                .oneAnswer = m_probes.size() == 1 && feed.sampleCount == 1};
    }

    std::optional<std::optional<int>> chosenAxisOf(const OutputEvidence& output) const
    {
        const auto found = m_choice.classAxes.find(output.name());
        if (found == m_choice.classAxes.end())
            return std::nullopt;
        const std::optional<int> axis = found->second;
        const int rank = output.example().rank();
        if (axis && (*axis < -rank || *axis >= rank)) {
            throw Error(ErrorKind::InvalidRecipe, m_model.path,
                        Message::tr("The class axis of %1 is set to %2, but that output has %3 axes.")
                            .arg(quotedName(output.name()))
                            .arg(*axis)
                            .arg(rank),
                        Message::tr("Count the axes from 0, or from -1 at the end."));
        }
        return axis && *axis < 0 ? *axis + rank : axis;
    }

    void readOutputs()
    {
        for (const std::string& name : m_choice.classAxes | std::views::keys) {
            if (std::ranges::count(m_model.graph.outputs, name) == 0) {
                throw Error(
                    ErrorKind::InvalidRecipe, m_model.path,
                    Message::tr("A class axis is set for %1, but the model has no such output.").arg(quotedName(name)),
                    Message::tr("Correct the name in the recipe, or remove the entry."));
            }
        }
        m_context = readingContext();
        const std::vector<CarriedState> states = m_samples ? m_samples->carriedStates() : std::vector<CarriedState>();
        const std::optional<Decoder> decoder = Decoder::of(m_model);
        for (const OutputEvidence& output : m_outputs) {
            m_readings.push_back(readOutput(output, m_context, chosenAxisOf(output)));
            // The errors of a state or a cache show in the other outputs of later steps.
            const bool isState = states.size() < m_outputs.size()
                              && std::ranges::count(states, output.name(), &CarriedState::output) > 0;
            if (isState || (decoder && output.name() != decoder->logits()))
                m_readings.back().role.task.reset();
        }
        // The scores of the best few classes go with the classes, as a classifier's scores do.
        const bool choosesBestFew =
            std::ranges::any_of(m_readings, [](const OutputReading& one) { return one.role.holdsBestFew; });
        for (size_t at = 0; choosesBestFew && at < m_outputs.size(); ++at) {
            if (m_outputs[at].origin().ranked && m_outputs[at].holdsFloats())
                m_readings[at].role.task.reset();
        }
    }

    /// False where no output suits the task.
    bool follow(const FoundTask& stated)
    {
        m_setup.found = stated;
        if (stated.task == Task::Detection)
            return useLayout() || matchPlaceByPlace();
        bool found = false;
        for (OutputReading& reading : m_readings) {
            if (reading.role.task == stated.task) {
                reading.role.guessed = false;
                found = true;
            }
        }
        // Side files may be those of a model with another head, so they overrule only what is open to doubt.
        const bool chosen = stated.source == FoundTask::Source::User;
        for (size_t at = 0; at < m_readings.size() && (!found || stated.task == Task::Regression); ++at) {
            OutputRole& read = m_readings[at].role;
            const bool keepsClasses = read.classAxis && m_choice.classAxes.contains(read.name);
            std::optional<OutputRole> role = roleInTask(m_outputs[at], stated.task);
            if (!role || !read.task || (!chosen && !mayBecome(m_readings[at], stated.task)))
                continue;
            if (keepsClasses && role->classAxis)
                read.task = stated.task;
            else
                read = std::move(*role);
            found = true;
        }
        return found;
    }

    static bool mayBecome(const OutputReading& reading, Task task)
    {
        const bool wantsScores = task != Task::Embedding && task != Task::Image;
        const bool hasScores = reading.role.task != Task::Embedding && reading.role.task != Task::Image;
        const bool sumsToOne = reading.source == FoundTask::Source::Outputs && reading.role.classAxis;
        if (reading.source == FoundTask::Source::User || (sumsToOne && task > Task::Classification))
            return false;
        return reading.role.guessed || (wantsScores && hasScores);
    }

    std::vector<DetectorLayout> candidateLayouts() const
    {
        const QString named =
            m_choice.layout.isEmpty() ? fileBesideModel(m_model.path, layoutBesideModel) : m_choice.layout;
        return named.isEmpty() ? shippedLayouts() : std::vector{loadLayout(named)};
    }

    bool useLayout()
    {
        const std::vector<DetectorLayout> layouts = candidateLayouts();
        std::optional<Detector> detector = Detector::fitting(layouts, m_model.graph.outputs, m_probes);
        if (!detector && layouts.size() == 1) {
            throw Error(
                ErrorKind::InvalidRecipe, m_model.path,
                Message::tr("The model's outputs do not fit the layout “%1”.").arg(layouts[0].title.toStdString()),
                Message::tr("Check the layout's outputs, fields and units, or let it be found from the model."));
        }
        if (!detector)
            return false;
        for (size_t at = 0; at < m_readings.size(); ++at) {
            const bool countsObjects = m_outputs[at].longAxes().empty() && !m_outputs[at].holdsFloats();
            if (detector->reads(at) || countsObjects) {
                m_readings[at].role = roleInTask(m_outputs[at], Task::Regression).value_or(m_readings[at].role);
                m_readings[at].role.task = Task::Detection;
            }
        }
        const DetectorLayout& layout = detector->layout();
        const Message counting = layout.nmsIou
                                   ? Message::tr("%1 Objects count from a score of %2, after NMS at an IoU of %3.")
                                   : Message::tr("%1 Objects count from a score of %2.");
        m_setup.found.how = counting.arg(m_setup.found.how).arg(layout.threshold).arg(layout.nmsIou.value_or(0));
        m_setup.found.layout = layout.title;
        m_setup.detector = std::make_shared<const Detector>(std::move(*detector));
        return true;
    }

    bool matchPlaceByPlace()
    {
        bool found = false;
        for (size_t at = 0; at < m_readings.size(); ++at) {
            if (std::optional<OutputRole> role = roleInTask(m_outputs[at], Task::Detection)) {
                m_readings[at].role = std::move(*role);
                found = true;
            }
        }
        m_setup.found.how =
            Message::tr("%1 %2")
                .arg(m_setup.found.how)
                .arg(Message::tr("No layout fits its outputs, so their scores are matched place by place."));
        return found;
    }

    bool recognizeDetector()
    {
        const bool mayDetect = !m_context.canvas.size.isEmpty() || std::ranges::any_of(m_outputs, isNamedAsBoxes);
        if (!mayDetect || !m_choice.classAxes.empty())
            return false;
        m_setup.found = {Task::Detection, FoundTask::Source::Outputs,
                         Message::tr("The outputs hold boxes with scores.")};
        return useLayout() || (m_context.hasBoxes && matchPlaceByPlace());
    }

    void takeLeadingOutput()
    {
        const auto leading = std::ranges::min_element(m_readings, {}, [](const OutputReading& reading) {
            return std::tuple(!reading.role.task, reading.role.guessed, reading.role.task);
        });
        m_setup.found = leading == m_readings.end()
                          ? FoundTask()
                          : FoundTask{leading->role.task.value_or(Task::Regression), leading->source, leading->how};
    }

    const Model& m_model;
    std::span<const ProbedFeed> m_probes;
    const TaskChoice& m_choice;
    const Samples* m_samples;
    GraphIndex m_index;
    std::vector<OutputEvidence> m_outputs;
    ReadingContext m_context;
    std::vector<OutputReading> m_readings;
    TaskSetup m_setup;
};

constexpr size_t mostProbes = 24;

} // namespace

TaskSetup findTask(const Model& model, std::span<const ProbedFeed> probes, const TaskChoice& choice,
                   const Samples* samples)
{
    std::optional<TaskSetup> generation = generationSetup(model, samples, choice);
    return generation ? std::move(*generation) : TaskFinder(model, probes, choice, samples).find();
}

std::map<size_t, std::vector<Tensor>> probeAnswers(const Session& floatModel, const Samples& samples, int threads,
                                                   const Progress& progress)
{
    constexpr std::int64_t budget = 64 << 20;
    const Feed first = samples.feed(0);
    std::map<size_t, std::vector<Tensor>> answers{{0, floatModel.run(first.inputs)}};
    std::int64_t bytes = 1;
    for (const Tensor& value : answers[0])
        bytes += value.isNull() ? 0 : value.byteSize();
    for (const auto& [name, value] : first.inputs)
        bytes += value.byteSize();
    const size_t count = std::clamp<size_t>(budget / bytes, 1, std::min(mostProbes, samples.feedCount()));
    const auto feedAt = [&](size_t at) { return (at + 1) * samples.feedCount() / count; };
    mapInOrder(
        count - 1, threads, progress, [&](size_t at) { return floatModel.run(samples.feed(feedAt(at)).inputs); },
        [&](size_t at, std::vector<Tensor> answer) { answers[feedAt(at)] = std::move(answer); });
    return answers;
}

TaskSetup findTask(const Model& model, const Samples& samples, const std::map<size_t, std::vector<Tensor>>& answers,
                   const TaskChoice& choice)
{
    std::vector<ProbedFeed> probes;
    const size_t step = (answers.size() + mostProbes - 1) / mostProbes;
    for (size_t at = 0; const auto& [feed, outputs] : answers) {
        if (at++ % step == 0)
            probes.push_back({samples.feed(feed), outputs});
    }
    return findTask(model, probes, choice, &samples);
}

} // namespace ql
