#include "ui/common/replace_question.h"

#include "core/base/message.h"

#include <QDir>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace ql {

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

} // namespace ql
