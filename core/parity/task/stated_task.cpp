#include "core/parity/task/stated_task.h"

#include "core/data/beside_model.h"
#include "core/data/model_statements.h"

#include <QRegularExpression>

namespace ql {
namespace {

struct TaskWords {
    const char* pattern;
    Task task;
};

std::optional<Task> taskNamedIn(const QString& text, std::span<const TaskWords> table)
{
    for (const auto& [pattern, task] : table) {
        if (text.contains(QRegularExpression(QString::fromLatin1(pattern))))
            return task;
    }
    return std::nullopt;
}

std::optional<FoundTask> taskInMetadata(const Model& model)
{
    // Ultralytics' words, of which "segment" means objects with masks, and Hugging Face's.
    static constexpr std::array<TaskWords, 6> words{{
        {"^(detect|segment|pose|obb|object-detection)$", Task::Detection},
        {"^(classify|(image|text|audio)-classification)$", Task::Classification},
        {"^(semantic|semantic-segmentation)$", Task::Segmentation},
        {"^token-classification$", Task::Tagging},
        {"^image-to-image$", Task::Image},
        {"^(feature-extraction|sentence-similarity)$", Task::Embedding},
    }};
    const QString word = metadataEntry(model, "task").trimmed().toLower();
    const std::optional<Task> task = enumFromName<Task>(word) ? enumFromName<Task>(word) : taskNamedIn(word, words);
    if (!task)
        return std::nullopt;
    return FoundTask{*task, FoundTask::Source::Metadata,
                     Message::tr("The model's metadata gives its task as “%1”.").arg(Message::literal(word))};
}

std::optional<FoundTask> taskInConfig(const Model& model)
{
    static constexpr std::array<TaskWords, 5> heads{{
        {"ForObjectDetection$", Task::Detection},
        {"ForSemanticSegmentation$", Task::Segmentation},
        {"For(TokenClassification|AudioFrameClassification|CTC)$", Task::Tagging},
        {"ForImage(SuperResolution|ToImage)$", Task::Image},
        {"For(\\w+Classification\\w*|QuestionAnswering|MultipleChoice)$", Task::Classification},
    }};
    const QJsonValue config = modelConfigOf(model.path).value();
    const QString head = config[u"architectures"][0].toString();
    const QString problem = config[u"problem_type"].toString();
    std::optional<Task> task = taskNamedIn(head, heads);
    if (task == Task::Classification) {
        const bool oneScore = config[u"id2label"].toObject().size() == 1 || config[u"num_labels"].toInt() == 1;
        task = problem == u"multi_label_classification" ? Task::Multilabel
             : problem == u"regression"                 ? Task::Regression
             : oneScore                                 ? Task::Ranking
                                                        : Task::Classification;
    }
    if (!task)
        return std::nullopt;
    return FoundTask{*task, FoundTask::Source::SideFile,
                     Message::tr("config.json describes the model as %1.").arg(Message::literal(head))};
}

} // namespace

std::optional<FoundTask> statedTask(const Model& model)
{
    if (std::optional<FoundTask> found = taskInMetadata(model))
        return found;
    if (statedPooling(model)) {
        return FoundTask{Task::Embedding, FoundTask::Source::SideFile,
                         Message::tr("The files of a Sentence Transformers model lie beside it.")};
    }
    return taskInConfig(model);
}

std::optional<Pooling> statedPooling(const Model& model)
{
    const QJsonValue config = jsonBesideModel(model.path, u"1_Pooling/config.json"_s).value();
    if (!config.isObject())
        return std::nullopt;
    const auto uses = [&](QStringView flag, QStringView mode) {
        return config[u"pooling_mode_"_s + flag.toString()].toBool() || config[u"pooling_mode"].toString() == mode;
    };
    return uses(u"cls_token", u"cls")       ? Pooling::First
         : uses(u"lasttoken", u"lasttoken") ? Pooling::Last
         : uses(u"max_tokens", u"max")      ? Pooling::Largest
                                            : Pooling::Mean;
}

} // namespace ql
