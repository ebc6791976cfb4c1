#include "ui/shell/example.h"

#include "core/base/json_file.h"
#include "core/base/user_folder.h"

namespace ql {
namespace {

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

Recipe unpackExample()
{
    const QString place = u"/examples/fashion-mnist"_s;
    const QDir folder(userDataFolder() + place);
    folder.mkpath(u"."_s);
    for (const QFileInfo& builtIn : QDir(u':' + place).entryInfoList(QDir::Files)) {
        const QByteArray bytes = contentsOf(builtIn.filePath());
        // Writing the same bytes again would make a window that shows the example reload it.
        if (const QString copy = folder.filePath(builtIn.fileName()); contentsOf(copy) != bytes)
            writeFileAtomically(copy, bytes);
    }
    return loadRecipe(folder.filePath(u"recipe.json"_s));
}

} // namespace ql
