#include "core/data/beside_model.h"

#include "core/base/json_file.h"

namespace ql {

std::vector<QDir> foldersBesideModel(const QString& modelPath)
{
    if (modelPath.isEmpty())
        return {};
    std::vector<QDir> folders{QFileInfo(modelPath).absoluteDir()};
    if (QDir above = folders.front(); above.dirName() == u"onnx" && above.cdUp())
        folders.push_back(above);
    return folders;
}

QString fileBesideModel(const QString& modelPath, const QString& fileName)
{
    for (const QDir& folder : foldersBesideModel(modelPath)) {
        if (QFileInfo(folder, fileName).isFile())
            return folder.filePath(fileName);
    }
    return {};
}

JsonField jsonBesideModel(const QString& modelPath, const QString& fileName)
{
    const QString path = fileBesideModel(modelPath, fileName);
    return {path.isEmpty() ? QJsonValue() : readJsonObject(path, ErrorKind::InvalidData), path, ErrorKind::InvalidData};
}

} // namespace ql
