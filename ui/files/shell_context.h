#pragma once

#include "ui/document/document.h"
#include "ui/status/message_board.h"

#include <QPointer>
#include <QWidget>

namespace ql {

/// What every controller of the window works with.
struct ShellContext {
    Document document;
    MessageBoard messages{document};
    /// The parent for dialogs. A change of language replaces it.
    QPointer<QWidget> window;
};

} // namespace ql
