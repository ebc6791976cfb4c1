#pragma once

#include "ui/document/document.h"
#include "ui/status/banner_model.h"

#include <QPointer>
#include <QWidget>

namespace ql {

/// What every controller of the window works with.
struct ControllerContext {
    Document document;
    BannerModel messages{document};
    /// The parent for dialogs. A change of language replaces it.
    QPointer<QWidget> window;
};

} // namespace ql
