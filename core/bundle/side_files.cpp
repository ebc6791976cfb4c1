#include "core/bundle/side_files.h"

#include "core/base/paths.h"
#include "core/base/text_file.h"
#include "core/bundle/bundle.h"
#include "core/data/beside_model.h"
#include "core/data/pictures/picture_file.h"

#include <QRegularExpression>

namespace ql {
namespace {

constexpr std::array modelCompanions{
    // transformers: configurations, processors and chat templates
    "config.json", "generation_config.json", "preprocessor_config.json", "processor_config.json",
    "video_preprocessor_config.json", "audio_tokenizer_config.json", "chat_template.jinja", "chat_template.json",
    // transformers: tokenizers
    "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "vocab.txt",
    "vocab.json", "merges.txt", "tokenizer.model", "spiece.model", "sentencepiece.model", "sentencepiece.bpe.model",
    "spm.model", "source.spm", "target.spm", "target_vocab.json", "bpe.codes", "normalizer.json", "entity_vocab.json",
    "tekken.json",
    // sentence-transformers
    "modules.json", "sentence_bert_config.json", "config_sentence_transformers.json", "1_Pooling/config.json",
    "2_Dense/config.json", "2_Dense/model.safetensors", "3_Dense/config.json", "3_Dense/model.safetensors",
    // our own
    "detector_layout.json",
    // OpenCLIP, ONNX Runtime GenAI, Triton and sherpa-onnx
    "open_clip_config.json", "genai_config.json", "config.pbtxt", "tokens.txt", "lexicon.txt", "bpe.model"};

constexpr std::array classLists{"labels.txt",
                                "classes.txt",
                                "class_names.txt",
                                "labelmap.txt",
                                "label_map.txt",
                                "classes.names",
                                "coco.names",
                                "synset.txt",
                                "synset_words.txt",
                                "imagenet_classes.txt",
                                "imagenet_class_index.json"};

/// transformers keeps a tokenizer's further templates there, under names of the model's own.
constexpr QLatin1StringView templatesFolder("additional_chat_templates/");

bool isNamedTemplate(const QString& name)
{
    static const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(templatesFolder + uR"([\w.-]+\.jinja)"_s));
    return pattern.match(name).hasMatch();
}

/// Piper looks for a voice's settings under the model's own name.
QString settingsNameOf(const QString& modelName)
{
    return modelName + ".json"_L1;
}

QStringList namesIn(std::span<const char* const> table)
{
    QStringList names;
    for (const char* name : table)
        names.append(QString::fromLatin1(name));
    return names;
}

/// "labels.txt" is as often a table of samples as a list of classes. One that does not read as text may be either.
bool mayNameSamples(const QString& path)
{
    static const QRegularExpression separator(uR"([\s,;:"]+)"_s);
    return std::ranges::any_of(beginningOfTextFile(path).split(separator), [](const QString& word) {
        return word.contains(QChar::Null) || isPictureFile(word) || word.endsWith(".npy"_L1)
            || word.endsWith(".npz"_L1);
    });
}

} // namespace

std::map<QString, QString> sideFilesOf(const Recipe& recipe)
{
    QStringList data{recipe.calibrationPath, recipe.evaluationPath, recipe.data.labelsPath};
    data.removeAll(QString());
    std::ranges::transform(data, data.begin(), physicalPath);

    std::map<QString, QString> files;
    const auto offer = [&](const QString& name, const QString& path) {
        if (const QFileInfo file(path); file.isFile() && file.isReadable() && !data.contains(physicalPath(path)))
            files.try_emplace(name, path);
    };
    offer(settingsNameOf(bundleModelName), settingsNameOf(recipe.modelPath));
    for (const QDir& folder : foldersBesideModel(recipe.modelPath)) {
        for (const QString& name : namesIn(modelCompanions))
            offer(name, folder.filePath(name));
        for (const QString& file : QDir(folder.filePath(templatesFolder)).entryList(QDir::Files)) {
            if (const QString name = templatesFolder + file; isNamedTemplate(name))
                offer(name, folder.filePath(name));
        }
        // Where the model lies among the samples, a list of labels is theirs.
        if (data.contains(physicalPath(folder.path())))
            continue;
        for (const QString& name : namesIn(classLists)) {
            if (!mayNameSamples(folder.filePath(name)))
                offer(name, folder.filePath(name));
        }
    }
    return files;
}

bool isSideFileName(const QString& name)
{
    return name == settingsNameOf(bundleModelName) || isNamedTemplate(name)
        || (namesIn(modelCompanions) + namesIn(classLists)).contains(name);
}

} // namespace ql
