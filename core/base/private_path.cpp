#include "core/base/private_path.h"

#include "core/base/output_file.h"
#include "core/base/user_folder.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>
#include <QUuid>

namespace ql {
namespace {

QString placeNotePath(const QString& name)
{
    return userDataFolder() + "/places/"_L1 + name;
}

QByteArray readPlaceNote(const QString& name)
{
    QFile note(placeNotePath(name));
    return note.open(QIODevice::ReadOnly) ? note.readAll() : QByteArray();
}

void writePlaceNote(const QString& name, const QByteArray& content)
{
    if (readPlaceNote(name) == content)
        return;
    try {
        makePrivateFolder(placeNotePath({}));
        writeFileAtomically(placeNotePath(name), content);
    } catch (const Error& error) {
        qWarning("A bundle's recipe will need its files named again: %s", error.what());
    }
}

QRegularExpressionMatch matchStandIn(const QString& path)
{
    static const QRegularExpression standIn(uR"(\A<private-([0-9a-f]{12})>)"_s);
    return standIn.match(path);
}

} // namespace

QString standInFor(const QString& place)
{
    // Without a secret key, a reader could confirm a guess at the names.
    QByteArray key = readPlaceNote(u"key"_s);
    if (key.isEmpty()) {
        key = QUuid::createUuid().toByteArray();
        writePlaceNote(u"key"_s, key);
    }
    const QString name = QString::fromLatin1(
        QMessageAuthenticationCode::hash(place.toUtf8(), key, QCryptographicHash::Sha256).toHex().first(12));
    writePlaceNote(name, place.toUtf8());
    return u"<private-%1>"_s.arg(name);
}

bool beginsWithStandIn(const QString& path)
{
    return matchStandIn(path).hasMatch();
}

QString recalledPath(const QString& path)
{
    const QRegularExpressionMatch match = matchStandIn(path);
    const QString place = match.hasMatch() ? QString::fromUtf8(readPlaceNote(match.captured(1))) : QString();
    return place.isEmpty() ? path : QDir::cleanPath(place + path.sliced(match.capturedLength()));
}

void requireKnownPlace(const QString& path, QLatin1StringView option)
{
    if (beginsWithStandIn(path)) {
        throw Error(ErrorKind::CannotRead, path,
                    Message::tr("A bundle leaves out the names of private folders, so only the user who made it, on "
                                "that computer, can find this from its recipe."),
                    Message::tr("Give its path as %1, or choose it in the window.").arg(Message::literal(option)));
    }
}

} // namespace ql
