#include "ui/files/example.h"

#include "core/base/output_file.h"
#include "core/base/user_folder.h"

namespace ql {
namespace {

constexpr QLatin1StringView examplePlace("/examples/fashion-mnist/");

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

bool belongsToExample(const QString& path)
{
    return path.startsWith(userDataFolder() + examplePlace);
}

Recipe unpackExample()
{
    const QDir folder(userDataFolder() + examplePlace);
    folder.mkpath(u"."_s);
    for (const QFileInfo& builtIn : QDir(u":"_s + examplePlace).entryInfoList(QDir::Files)) {
        const QByteArray bytes = contentsOf(builtIn.filePath());
        // Writing the same bytes again would make a window that shows the example reload it.
        if (const QString copy = folder.filePath(builtIn.fileName()); contentsOf(copy) != bytes)
            writeFileAtomically(copy, bytes);
    }
    return loadRecipe(folder.filePath(u"recipe.json"_s));
}

} // namespace ql
