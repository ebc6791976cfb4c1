#include "core/data/model_folder.h"

#include "core/base/error.h"

#include <QDir>

#include <algorithm>

namespace ql {
namespace {

bool holdsExportFiles(const QDir& folder)
{
    return std::ranges::any_of(std::array{u"config.json"_s, u"genai_config.json"_s, u"tokenizer.json"_s},
                               [&](const QString& name) { return folder.exists(name); });
}

/// Empty where the files are different models, as an encoder and its decoder are.
QString leadingModelName(const QStringList& names)
{
    if (names.contains(u"model.onnx"))
        return u"model.onnx"_s;
    if (!std::ranges::all_of(names, [](const QString& name) { return name.startsWith(u"decoder_"); }))
        return {};
    for (const QString& name : {u"decoder_model_merged.onnx"_s, u"decoder_model.onnx"_s}) {
        if (names.contains(name))
            return name;
    }
    return {};
}

} // namespace

QStringList modelsInFolder(const QString& folder)
{
    QDir place(folder);
    const bool isExport = holdsExportFiles(place);
    const auto modelNames = [&] { return place.entryList({u"*.onnx"_s}, QDir::Files, QDir::Name); };
    QStringList names = modelNames();
    if (names.isEmpty() && place.cd(u"onnx"_s)) {
        // Below a folder of samples, only the usual name marks a model as the folder's own.
        names = modelNames();
        names.removeIf([&](const QString& name) { return !isExport && name != u"model.onnx"; });
    }
    if (const QString leading = leadingModelName(names); !leading.isEmpty() && (isExport || holdsExportFiles(place)))
        names = QStringList{leading};
    for (QString& name : names)
        name = QDir::cleanPath(place.absoluteFilePath(name));
    return names;
}

bool isExportFolder(const QString& path)
{
    return QFileInfo(path).isDir() && holdsExportFiles(path) && !modelsInFolder(path).isEmpty();
}

QString modelFileAt(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return path;
    QStringList models = modelsInFolder(path);
    if (models.size() == 1)
        return models.first();
    if (models.isEmpty()) {
        throw Error(ErrorKind::NotAModel, path, Message::tr("This folder holds no .onnx file."),
                    Message::tr("Name the model's file or folder. Export other kinds of model to ONNX first."));
    }
    for (QString& model : models)
        model = QDir(path).relativeFilePath(model);
    throw Error(ErrorKind::Usage, path, Message::tr("This folder holds several models: %1.").arg(models.join(u", ")),
                Message::tr("Choose the file of the one that you mean."));
}

} // namespace ql
