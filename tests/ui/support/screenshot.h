#pragma once

#include <QString>

class QWidget;

namespace ql::test {

/// Saves a picture of the widget where QUANTLENS_SCREENSHOT_DIR is set, so that a test's state can be looked at.
void saveScreenshot(QWidget& widget, const QString& name);

} // namespace ql::test
