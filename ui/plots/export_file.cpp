#include "ui/plots/export_file.h"

#include "core/base/error.h"
#include "core/base/json_file.h"
#include "ui/common/replace_question.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace ql {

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
