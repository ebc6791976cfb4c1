#pragma once

#include "ui/document/document.h"

namespace ql {

/// Calls `then` once no model is opening, whether or not it could be opened: at once where none is.
inline void afterOpening(Document& document, QObject* owner, const std::function<void()>& then)
{
    if (!document.isOpening()) {
        then();
        return;
    }
    QObject::connect(
        &document, &Document::openingChanged, owner, [&document, owner, then] { afterOpening(document, owner, then); },
        Qt::SingleShotConnection);
}

} // namespace ql
