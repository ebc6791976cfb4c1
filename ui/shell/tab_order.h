#pragma once

class QWidget;

namespace ql {

/// Moves the focus to the next control of `window` in reading order, or to the one before. Qt's own chain follows the
/// order in which controls were made, which puts the rows that panels add later at the end of the window.
bool focusInReadingOrder(QWidget& window, bool forward);

} // namespace ql
