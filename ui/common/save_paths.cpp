#include "ui/common/save_paths.h"

#include "core/base/text.h"
#include "core/base/user_folder.h"
#include "ui/common/replace_question.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace ql {

QString modelTitle(const QString& modelPath)
{
    const QFileInfo file(modelPath);
    if (file.completeBaseName() != "model"_L1)
        return file.completeBaseName();
    QDir folder = file.absoluteDir();
    if (folder.dirName() == "onnx"_L1)
        folder.cdUp();
    return folder.isRoot() ? file.completeBaseName() : folder.dirName();
}

QString suggestedPath(const QString& modelPath, const QString& ending)
{
    QString folder = QFileInfo(modelPath).absolutePath();
    if (folder.startsWith(userDataFolder()) || !QFileInfo(folder).isWritable())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return (QFileInfo::exists(folder) ? QDir(folder) : QDir::home()).filePath(modelTitle(modelPath) + ending);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter)
{
    QFileDialog dialog(parent, title, suggested, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        if (QString path = dialog.selectedFiles().value(0); mayReplaceFile(parent, path))
            return path;
    }
    return {};
}

} // namespace ql
