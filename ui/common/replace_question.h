#pragma once

#include <QString>

class QWidget;

namespace ql {

/// True where nothing is at `path`, or the user agrees to replace it. File dialogs are told not to ask, since some
/// would ask about the name as typed, before a suffix is added to it.
bool mayReplaceFile(QWidget* parent, const QString& path);

/// Cancel is the default answer.
bool confirmReplacing(QWidget* parent, const QString& title, const QString& question);

} // namespace ql
