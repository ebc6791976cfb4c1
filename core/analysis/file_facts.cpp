#include "core/analysis/file_facts.h"

#include "core/base/error.h"

#include <nettle/sha2.h>

#include <QFile>
#include <QFileInfo>

namespace ql {

ModelFileFacts factsOfFiles(const QStringList& paths, const Progress& progress)
{
    ModelFileFacts facts{.path = QFileInfo(paths.front()).absoluteFilePath()};
    sha256_ctx hash{};
    sha256_init(&hash);
    QByteArray piece(qsizetype(1) << 20, Qt::Uninitialized);
    for (const QString& path : paths) {
        QFile file(path);
        qint64 length = file.open(QIODevice::ReadOnly) ? 1 : -1;
        while (length > 0) {
            progress.throwIfCancelled();
            length = file.read(piece.data(), piece.size());
            sha256_update(&hash, std::max<qint64>(length, 0), reinterpret_cast<const std::uint8_t*>(piece.constData()));
        }
        if (length < 0) {
            throw Error(ErrorKind::CannotRead, path, Message::literal(file.errorString()),
                        Message::tr("Leave the model's files in place until the run has ended."));
        }
        facts.sizeBytes += file.size();
    }
    QByteArray digest(SHA256_DIGEST_SIZE, Qt::Uninitialized);
    sha256_digest(&hash, SHA256_DIGEST_SIZE, reinterpret_cast<std::uint8_t*>(digest.data()));
    facts.sha256 = QString::fromLatin1(digest.toHex());
    return facts;
}

QStringList filesOfModel(const Model& model)
{
    return QStringList{model.path} + model.externalFiles;
}

} // namespace ql
