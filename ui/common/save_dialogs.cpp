#include "ui/common/save_dialogs.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/base/user_folder.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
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

bool mayReplaceFile(QWidget* parent, const QString& path)
{
    return !QFileInfo::exists(path)
        || confirmReplacing(parent, Message::tr("Replace File").text(),
                            Message::tr("%1 exists already. Replace it?").arg(QDir::toNativeSeparators(path)).text());
}

bool confirmReplacing(QWidget* parent, const QString& title, const QString& question)
{
    // On the heap, since its parent may go while it is open.
    const QPointer box = new QMessageBox(QMessageBox::Warning, title, question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    const QPushButton* replace = box->addButton(Message::tr("Replace").text(), QMessageBox::DestructiveRole);
    box->setDefaultButton(QMessageBox::Cancel);
    box->exec();
    const bool agreed = box && box->clickedButton() == replace;
    delete box;
    return agreed;
}

void askAndExport(QWidget* parent, const QString& title, const QString& filters,
                  const std::function<void(const QString& path)>& write)
{
    auto* dialog = new QFileDialog(parent, Message::tr("Export").text(), {}, filters);
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u"*."_s, 1).section(u')', 0, 0));
    };
    followFilter(filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(
        title.toLower().split(QRegularExpression(uR"([^\p{L}\p{N}]+)"_s), Qt::SkipEmptyParts).join(u'-'));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    const auto writeChosen = [parent, write](const QString& path) {
        try {
            if (mayReplaceFile(parent, path))
                write(path);
        } catch (const Error& error) {
            auto* box = new QMessageBox(QMessageBox::Warning, Message::tr("Export").text(), error.text(),
                                        QMessageBox::Ok, parent);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    };
    // Queued, so that the dialog has closed before a question opens.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, writeChosen, Qt::QueuedConnection);
    dialog->open();
}

void writeCsvFile(const QString& path, const QString& csv)
{
    writeFileAtomically(path, "\xEF\xBB\xBF" + csv.toUtf8());
}

} // namespace ql
