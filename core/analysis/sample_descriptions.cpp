#include "core/analysis/sample_descriptions.h"

#include "core/base/parallel.h"
#include "core/data/labels/known_classes.h"
#include "core/data/text/token_spelling.h"
#include "core/parity/metrics/task_tally.h"

namespace ql {
namespace {

bool listsSamples(Task task)
{
    return task == Task::Embedding || task == Task::Ranking;
}

const Tensor* tokenIdsIn(const Feed& feed)
{
    const auto ids = std::ranges::find_if(
        feed.inputs, [](const auto& input) { return input.first == "input_ids" && input.second.rank() == 2; });
    return ids == feed.inputs.end() ? nullptr : &ids->second;
}

template <typename Visit> void forEachPrediction(Disagreement& entry, const Visit& visit)
{
    visit(entry.floatTop);
    visit(entry.quantizedTop);
    for (ObjectPair& pair : entry.objects) {
        for (std::optional<SeenObject>* object : {&pair.reference, &pair.quantized}) {
            if (*object)
                visit((*object)->prediction);
        }
    }
    for (std::vector<ListedItem>* items : {&entry.floatItems, &entry.quantizedItems}) {
        for (ListedItem& item : *items)
            visit(item.prediction);
    }
}

class SampleDescriber {
public:
    SampleDescriber(Task task, const Model& model, const Samples& samples)
        : m_task(task)
        , m_samples(samples)
        , m_classes(listsSamples(task) || task == Task::Generation ? QStringList() : samples.classNames())
        , m_spellsIds(!samples.prompting() && tokenIdsIn(samples.feed(0)) && samples.tokens(0).isEmpty())
        , m_tokens(m_spellsIds ? TokenSpelling::besideModel(model.path) : TokenSpelling())
    {
    }

    const QStringList& classes() const { return m_classes; }

    void describe(Disagreement& entry) const
    {
        entry.name = nameOf(entry.sample);
        entry.thumbnail = fitToShow(m_samples.picture(entry.sample));
        entry.labelName = m_classes.value(entry.label.value_or(-1));
        forEachPrediction(entry, [&](Prediction& one) { one.className = m_classes.value(one.index); });
        const QStringList tokens = m_task == Task::Tagging ? tokensOf(entry.sample) : QStringList();
        for (std::vector<ListedItem>* items : {&entry.floatItems, &entry.quantizedItems}) {
            for (qsizetype at = 0; ListedItem & item : *items) {
                if (item.text.isEmpty())
                    item.text = listsSamples(m_task) ? nameOf(item.prediction.index) : tokens.value(at);
                ++at;
            }
        }
    }

private:
    /// Token ids that come as arrays are spelled out by the tokenizer beside the model.
    QStringList tokensInArrays(size_t sample) const
    {
        if (!m_spellsIds)
            return {};
        const Feed feed = m_samples.subset({sample})->feed(0);
        std::vector<std::int64_t> ids;
        for (size_t at = 0; const std::int64_t id : tokenIdsIn(feed)->rows(0, 1).toIntegers()) {
            if (feed.tokenMask.empty() || feed.tokenMask.at(at++) != 0)
                ids.push_back(id);
        }
        return m_tokens.asWordPieces(ids);
    }

    QStringList tokensOf(size_t sample) const
    {
        return m_spellsIds ? tokensInArrays(sample) : m_samples.tokens(sample);
    }

    QString nameOf(size_t sample) const
    {
        const QString text = tokensInArrays(sample).join(u' ').remove(" ##"_L1);
        return text.isEmpty() ? m_samples.name(sample) : m_samples.name(sample) + u' ' + text;
    }

    Task m_task;
    const Samples& m_samples;
    QStringList m_classes;
    bool m_spellsIds;
    TokenSpelling m_tokens;
};

} // namespace

void describeSamples(TaskEvidence& evidence, const TaskSetup& setup, const Model& model, const Samples& samples,
                     int threads, const Progress& progress)
{
    const SampleDescriber describer(setup.found.task, model, samples);
    evidence.classesNamedByModel = !describer.classes().isEmpty() && describer.classes() == modelsOwnClassNames(model);
    for (ClassFigure& figure : evidence.classes)
        figure.name = describer.classes().value(figure.index);
    parallelFor(evidence.disagreements.size(), threads, progress,
                [&](size_t at) { describer.describe(evidence.disagreements[at]); });
}

void forgetSamples(TaskEvidence& evidence, const std::optional<FoundTask>& task)
{
    for (Disagreement& entry : evidence.disagreements) {
        entry.name.clear();
        entry.thumbnail = entry.floatPicture = entry.quantizedPicture = {};
        for (std::vector<ListedItem>* items : {&entry.floatItems, &entry.quantizedItems}) {
            for (ListedItem& item : *items)
                item.text.clear();
        }
        // With the tokenizer beside them, the ids of tokens are as good as the text.
        if (task && task->task == Task::Generation)
            forEachPrediction(entry, [](Prediction& one) { one.index = 0; });
        if (!evidence.classesNamedByModel) {
            entry.labelName.clear();
            forEachPrediction(entry, [](Prediction& one) { one.className.clear(); });
        }
    }
    for (ClassFigure& figure : evidence.classes) {
        if (!evidence.classesNamedByModel)
            figure.name.clear();
    }
}

} // namespace ql
