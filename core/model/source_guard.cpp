#include "core/model/source_guard.h"

#include "core/base/error.h"

#include <QFileInfo>

namespace ql {

void requireNotSource(const Model& model, const QString& target)
{
    const QString canonical = QFileInfo(target).canonicalFilePath();
    for (const QString& source : model.externalFiles + QStringList{model.path}) {
        if (!canonical.isEmpty() && QFileInfo(source).canonicalFilePath() == canonical) {
            throw Error(ErrorKind::CannotWrite, target,
                        Message::tr("The source model reads this file, so it is not overwritten."),
                        Message::tr("Choose another name or folder."));
        }
    }
}

} // namespace ql
