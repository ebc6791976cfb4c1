#include "core/backend/backend_files.h"

#include "core/backend/backend_names.h"
#include "core/backend/pattern_parser.h"
#include "core/base/json_field.h"
#include "core/base/json_file.h"
#include "core/base/json_link.h"
#include "core/base/text_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <bit>

namespace ql {
namespace {

constexpr int newestBackendFormat = 1;
constexpr qint64 mostBackendBytes = qint64(1) << 20;
constexpr qsizetype mostExtendedFiles = 16;
constexpr size_t mostMistakesShown = 10;

/// A backend's files are read onto this one by one, the most general first.
struct BackendDraft {
    Backend backend;
    KernelFormats formats;
    /// The files being read, each of which extends the next.
    QStringList chain;
};

QString shippedBackendPath(const QString& name)
{
    return u":/backends/"_s + name + u".json"_s;
}

Error backendMistakes(const QString& path, const std::vector<Message>& mistakes)
{
    Message all = mistakes.front();
    const Message lines = Message::tr("%1\n%2");
    for (size_t index = 1; index < std::min(mistakes.size(), mostMistakesShown); ++index)
        all = lines.arg(all).arg(mistakes[index]);
    if (mistakes.size() > mostMistakesShown) {
        const auto rest = static_cast<int>(mistakes.size() - mostMistakesShown);
        all = lines.arg(all).arg(Message::tr("The list leaves out %n more mistake(s).", nullptr, rest));
    }
    return {ErrorKind::InvalidBackend, path, all,
            Message::tr("Correct the backend file; the manual’s page on backends describes each key.")};
}

void readTargetFacts(const JsonField& json, Backend& backend)
{
    json["runtime"].read(backend.runtime);
    json["untested"].read(backend.untested);
    json["runs_on_onnxruntime_cpu"].read(backend.runsOnOnnxRuntimeCpu);
    json["provider"].read(backend.provider);
    for (const JsonField chip = json["emulated_chip"]; const QString& option : chip.keys())
        chip[option].read(backend.emulatedChip[option.toStdString()]);
    json["float_layers"].read(backend.floatLayers);
    json["saturates"].read(backend.saturates);
    json["drops_activations"].read(backend.dropsActivations);
    json["quantizes_enclosed_nodes"].read(backend.quantizesEnclosedNodes);
    json["needs_static_shapes"].read(backend.needsStaticShapes);
    json["runs_control_flow"].read(backend.runsControlFlow);
    json["gains_from_8_bit_weights"].read(backend.gainsFrom8BitWeights);
    json["moves_integer_constants"].read(backend.movesIntegerConstants);
    json["weights_only_form"].read(backend.weightsOnlyForm);
    json["dynamic_form"].read(backend.dynamicForm);
    if (const JsonField rates = json["rates"]; rates.isPresent())
        readLinked(rates, *(backend.rates = backend.rates.value_or(KernelRates())));
}

void readBlockFacts(const JsonField& json, Backend& backend)
{
    json["block_form"].read(backend.blockForm);
    json["takes_8_bit_blocks"].read(backend.takes8BitBlocks);
    json["needs_whole_blocks"].read(backend.needsWholeBlocks);
    json["dequantizes_gathered_rows"].read(backend.dequantizesGatheredRows);
    const JsonField size = json["block_size"];
    size.read(backend.blockSize);

    // ONNX Runtime loads larger blocks too, and then computes nonsense.
    const auto [least, most] =
        backend.blockForm == BlockForm::RuntimeOperators ? std::pair(16, 256) : std::pair(2, 4096);
    if (backend.blockSize < least || backend.blockSize > most
        || !std::has_single_bit(static_cast<unsigned>(backend.blockSize))) {
        (size.isPresent() ? size : json["block_form"])
            .complain(
                Message::tr("This form needs a block size that is a power of two from %1 to %2.").arg(least).arg(most));
    }
}

void readIdentity(const JsonField& json, Backend& backend)
{
    json.required("name").read(backend.name);
    backend.title = toQString(backend.name);
    json["title"].read(backend.title);
    backend.description.clear();
    json["description"].read(backend.description);
}

void removePatterns(const JsonField& json, std::vector<Pattern>& patterns)
{
    for (const JsonField& item : json.items()) {
        std::string name;
        if (item.read(name) && std::erase_if(patterns, [&](const Pattern& each) { return each.name == name; }) == 0)
            item.complain(Message::tr("The extended backend has no pattern called “%1”.").arg(name));
    }
}

/// Empty where the file extends nothing, or nothing that can be read.
QString extendedPath(const JsonField& json, const QStringList& chain)
{
    QString name;
    if (!json.read(name))
        return {};
    QString path = shippedBackendPath(name);
    if (!QFileInfo::exists(path))
        path = QDir::cleanPath(QFileInfo(chain.back()).dir().absoluteFilePath(QString(name).replace(u'\\', u'/')));

    if (!QFileInfo(path).isFile()) {
        json.complain(
            Message::tr("“%1” is neither a file nor one of: %2.").arg(name).arg(shippedBackendNames().join(u", ")));
    } else if (chain.contains(path)) {
        json.complain(Message::tr("These files extend each other in a circle."));
    } else if (chain.size() >= mostExtendedFiles) {
        json.complain(Message::tr("At most %1 files may extend one another.").arg(mostExtendedFiles));
    } else {
        return path;
    }
    return {};
}

void readBackendFile(const QString& path, BackendDraft& draft)
{
    constexpr ErrorKind kind = ErrorKind::InvalidBackend;
    const QJsonObject object = parseJson(readTextFile(path, kind, mostBackendBytes), path, kind).object();
    requireFormatVersion(object, newestBackendFormat, path, kind);
    draft.chain.append(path);

    std::vector<Message> mistakes;
    const JsonField json(object, mistakes);
    const QString extended = extendedPath(json["extends"], draft.chain);
    // Without the extended file, every name taken from it would count as a further mistake.
    if (!mistakes.empty())
        throw backendMistakes(path, mistakes);
    if (!extended.isEmpty())
        readBackendFile(extended, draft);

    json.isObjectWith({u"$schema"_s,
                       u"format_version"_s,
                       u"name"_s,
                       u"title"_s,
                       u"description"_s,
                       u"extends"_s,
                       u"runtime"_s,
                       u"runs_on_onnxruntime_cpu"_s,
                       u"provider"_s,
                       u"emulated_chip"_s,
                       u"float_layers"_s,
                       u"saturates"_s,
                       u"drops_activations"_s,
                       u"quantizes_enclosed_nodes"_s,
                       u"needs_static_shapes"_s,
                       u"runs_control_flow"_s,
                       u"untested"_s,
                       u"gains_from_8_bit_weights"_s,
                       u"moves_integer_constants"_s,
                       u"weights_only_form"_s,
                       u"dynamic_form"_s,
                       u"block_form"_s,
                       u"block_size"_s,
                       u"takes_8_bit_blocks"_s,
                       u"needs_whole_blocks"_s,
                       u"dequantizes_gathered_rows"_s,
                       u"rates"_s,
                       u"formats"_s,
                       u"remove"_s,
                       u"patterns"_s});
    readIdentity(json, draft.backend);
    readTargetFacts(json, draft.backend);
    readBlockFacts(json, draft.backend);
    readKernelFormats(json["formats"], draft.formats);
    removePatterns(json["remove"], draft.backend.patterns);
    readPatterns(extended.isEmpty() ? json.required("patterns") : json["patterns"], draft.formats,
                 draft.backend.patterns);
    if (!mistakes.empty())
        throw backendMistakes(path, mistakes);
}

} // namespace

QStringList shippedBackendNames()
{
    return {u"ort-cpu"_s,  u"ort-cpu-vnni"_s, u"ort-arm64"_s, u"tensorrt"_s,
            u"openvino"_s, u"qnn"_s,          u"qnn-fp16"_s,  u"xnnpack"_s};
}

std::shared_ptr<const Backend> loadBackend(const QString& nameOrPath)
{
    const bool isShipped = shippedBackendNames().contains(nameOrPath);
    if (!isShipped && !QFileInfo(nameOrPath).isFile()) {
        throw Error(
            ErrorKind::InvalidBackend, nameOrPath, Message::tr("There is no such backend or file."),
            Message::tr("Give the path of a backend file, or one of: %1.").arg(shippedBackendNames().join(u", ")));
    }

    BackendDraft draft;
    readBackendFile(isShipped ? shippedBackendPath(nameOrPath) : QFileInfo(nameOrPath).absoluteFilePath(), draft);
    Backend& backend = draft.backend;
    for (Pattern& pattern : backend.patterns) {
        for (KernelFormat& format : pattern.formats)
            format = draft.formats.at(format.name);
    }
    if (backend.runtime.isEmpty())
        backend.runtime = backend.title;
    backend.files = draft.chain;
    backend.files.removeIf([](const QString& path) { return path.startsWith(u':'); });
    return std::make_shared<const Backend>(std::move(backend));
}

} // namespace ql
