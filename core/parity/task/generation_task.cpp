#include "core/parity/task/generation_task.h"

#include "core/data/decoding/prompting.h"
#include "core/parity/parity.h"

namespace ql {
namespace {

constexpr int vocabularyAxis = 2;

/// Empty where there are none.
std::string nextTokenLogits(const Model& model, const Samples* samples, bool chosen)
{
    if (const std::shared_ptr<const Prompting> prompting = samples ? samples->prompting() : nullptr)
        return prompting->decoder.logits();
    if (const std::optional<Decoder> decoder = Decoder::of(model, chosen))
        return decoder->logits();
    // The decoder of a translator or a recognizer takes its encoder's states too, which arrays can give.
    const std::string usual = "logits";
    const auto dimensions = model.graph.typeOf(usual).dimensions;
    const bool fits =
        std::ranges::count(model.graph.outputs, usual) > 0 && dimensions && dimensions->size() == vocabularyAxis + 1;
    return chosen && fits ? usual : std::string();
}

} // namespace

std::optional<TaskSetup> generationSetup(const Model& model, const Samples* samples, const TaskChoice& choice)
{
    const bool chosen = choice.task == Task::Generation;
    if (!chosen && choice != TaskChoice())
        return std::nullopt;
    const std::string logits = nextTokenLogits(model, samples, chosen);
    if (logits.empty() && chosen) {
        throw Error(ErrorKind::InvalidRecipe, model.path,
                    Message::tr("The task is set to generation, but the model does not give the logits of a next "
                                "token, as batch × tokens × vocabulary."),
                    Message::tr("Choose another task, or let it be found from the model."));
    }
    if (logits.empty())
        return std::nullopt;
    const FoundTask found =
        chosen ? FoundTask{Task::Generation, FoundTask::Source::User, Message::tr("You chose this task.")}
               : FoundTask{Task::Generation, FoundTask::Source::Graph,
                           Message::tr("The model takes tokens, and gives the logits of the next one.")};
    return TaskSetup{.roles = {{.name = logits, .classAxis = vocabularyAxis, .task = Task::Generation}},
                     .found = found};
}

bool isOfGeneration(const Parity& parity)
{
    return parity.task && parity.task->task == Task::Generation;
}

} // namespace ql
