#include "tests/ui/support/screenshot.h"

#include <QDir>
#include <QWidget>

namespace ql::test {

void saveScreenshot(QWidget& widget, const QString& name)
{
    const QString folder = qEnvironmentVariable("QUANTLENS_SCREENSHOT_DIR");
    if (!folder.isEmpty())
        widget.grab().save(QDir(folder).filePath(name + QStringLiteral(".png")));
}

} // namespace ql::test
