#include "ui/shell/application.h"

#include "ui/common/icons.h"
#include "ui/shell/workbench.h"

#include <QApplication>

namespace ql {

int runWindow(const QStringList& files)
{
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName(u"org.quantlens.QuantLens"_s);
    Workbench workbench;
    workbench.appearance.followSystem();
    workbench.opener.open(files);
    return QApplication::exec();
}

} // namespace ql
