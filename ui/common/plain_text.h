#pragma once

#include <QString>

class QLabel;
class QWidget;

namespace ql {

/// A label that never takes its text for markup, as Qt's default would with a name such as "<img src=…>".
QLabel* makePlainLabel(const QString& text = {}, QWidget* parent = nullptr);

/// `text` as a tooltip that shows it literally, and wraps.
QString plainToolTip(const QString& text);

} // namespace ql
