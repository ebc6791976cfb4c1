// The libFuzzer targets, chosen with --target=NAME. A parser may refuse its input with an Error; any other
// exception, a crash, a hang or a sanitizer's report is a fault.

#include "core/backend/backend_files.h"
#include "core/base/error.h"
#include "core/base/json_file.h"
#include "core/base/text_file.h"
#include "core/data/arrays/stored_array.h"
#include "core/data/labels/class_names.h"
#include "core/data/labels/label_file.h"
#include "core/data/labels/label_table.h"
#include "core/data/text/long_text_file.h"
#include "core/data/text/text_rows.h"
#include "core/data/text/tokenizer.h"
#include "core/model/model_io.h"
#include "core/ops/costs.h"
#include "core/ops/existing_quantization.h"
#include "core/recipe/recipe.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <array>

namespace ql {
namespace {

/// A file may honestly declare more than a fuzzer has memory for.
constexpr std::int64_t mostElementsRead = 1 << 16;

void attempt(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& refusal) {
        std::ignore = refusal.text();
    }
}

void fuzzModel(const QString& path)
{
    attempt([&] { loadTensorFile(path); });
    const Model model = loadModel(path);
    graphCost(model.graph);
    existingQuantization(model);
    forEachTensor(model, [](const Tensor& tensor) {
        if (tensor.size() <= mostElementsRead)
            attempt([&] { tensor.toFloats(); });
    });
    serializeModel(model);
}

void fuzzArrays(const QString& path)
{
    for (const auto& array : openStoredArrays(path)) {
        if (elementCount(array->shape()) > mostElementsRead)
            continue;
        attempt([&] { array->readAll().toFloats(); });
        attempt([&] { labelsInArray(*array); });
    }
}

void fuzzLabels(const QString& path)
{
    attempt([&] { readLabelFile(path, {3, {u"2.jpg"_s, u"10.jpg"_s, u"cats/c.png"_s}, u"val"_s}); });
    attempt([&] { readLabelFile(path, {3}); });
    ClassLookup(readClassNames(path)).find(u"cat"_s);
}

void fuzzTexts(const QString& path)
{
    Notices notices;
    for (const PairUse use : {PairUse::Never, PairUse::Expected})
        attempt([&] { readTextRows(path, {}, notices, use); });
    attempt([&] { readTextRows(path, {.pairColumn = u"2"_s}, notices, PairUse::OnRequest); });
    readSpreadRows(path, notices, {}, {.keptBytes = 16, .scannedBytes = 256});
}

void fuzzTokenizer(const QString& path)
{
    const QString text = readTextFile(path, ErrorKind::InvalidData);
    const Tokenizer tokenizer(readJsonObject(path, ErrorKind::InvalidData), path);
    // The file's own text holds every token that it defines.
    const QString sample = u"Héllo, 世界! e\u0301ª™  👍🏽 aab's 111\n"_s;
    const EncodedText encoded = tokenizer.encode(sample + text);
    tokenizer.spell(encoded.ids);
    tokenizer.wordPieces(encoded.ids);
    for (const TokenLimit limit : {TokenLimit{1}, TokenLimit{8}, TokenLimit{9, true}}) {
        if (tokenizer.encode(sample, limit).ids.size() > limit.most
            || tokenizer.encode(sample, limit, text.right(40)).ids.size() > limit.most)
            qFatal("A text is longer than its limit.");
    }
}

void fuzzRecipe(const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    recipeToJson(loadRecipe(path), folder);
}

void fuzzBackend(const QString& path)
{
    loadBackend(path);
}

struct FuzzTarget {
    std::string_view name;
    void (*parse)(const QString& path);
    /// Each input is tried under each suffix, since parsers go by it.
    QStringList suffixes;
};

const FuzzTarget* chosenTarget = nullptr;

void chooseTarget(std::span<char*> arguments)
{
    static const std::array targets{
        FuzzTarget{"model", fuzzModel, {u"onnx"_s}},
        FuzzTarget{"array", fuzzArrays, {u"npy"_s, u"npz"_s}},
        FuzzTarget{"labels", fuzzLabels, {u"csv"_s, u"tsv"_s, u"txt"_s, u"json"_s, u"jsonl"_s}},
        FuzzTarget{"texts", fuzzTexts, {u"csv"_s, u"tsv"_s, u"txt"_s, u"json"_s, u"jsonl"_s}},
        FuzzTarget{"tokenizer", fuzzTokenizer, {u"json"_s}},
        FuzzTarget{"recipe", fuzzRecipe, {u"json"_s}},
        FuzzTarget{"backend", fuzzBackend, {u"json"_s}},
    };
    for (const FuzzTarget& target : targets) {
        if (std::ranges::find(arguments, "--target=" + std::string(target.name)) != arguments.end())
            chosenTarget = &target;
    }
    if (!chosenTarget)
        qFatal("Give --target=model, array, labels, texts, tokenizer, recipe or backend.");
}

void fuzzOne(QByteArrayView content)
{
    static const QTemporaryDir folder;
    for (const QString& suffix : chosenTarget->suffixes) {
        QFile file(folder.filePath("input."_L1 + suffix));
        if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), content.size()) != content.size())
            qFatal("The input cannot be written to a temporary file.");
        file.close();
        attempt([&] { chosenTarget->parse(file.fileName()); });
    }
}

} // namespace
} // namespace ql

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's interface

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    ql::chooseTarget({*arguments, static_cast<size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    ql::fuzzOne({data, static_cast<qsizetype>(size)});
    return 0;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
