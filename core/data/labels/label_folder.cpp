#include "core/data/labels/label_folder.h"

#include "core/base/paths.h"
#include "core/data/data_folder.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ql {
namespace {

bool isTextOrMaskFile(const QString& name)
{
    return name.endsWith(u".txt", Qt::CaseInsensitive) || name.endsWith(u".png", Qt::CaseInsensitive);
}

/// Without what tells the pictures' folders from the labels': "train/images" and "train_masks" both give "train".
QStringList foldersWithoutRoles(const QString& path)
{
    static const QRegularExpression role(u"(^|[-_])(images?|imgs?|labels?|masks?)$"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList folders = path.split(u'/');
    for (QString& folder : folders)
        folder.remove(role);
    folders.removeAll(QString());
    return folders;
}

/// A file's place, as far as a picture and its labels share it.
struct SharedName {
    /// macOS and Linux spell accents and Hangul differently.
    explicit SharedName(const QString& path)
        : SharedName(QFileInfo(path.normalized(QString::NormalizationForm_C)))
    {
    }
    explicit SharedName(const QFileInfo& file)
        : folders(file.filePath().contains(u'/') ? foldersWithoutRoles(file.path()) : QStringList())
        , name(file.fileName())
        , stem(file.completeBaseName())
    {
    }

    QStringList folders;
    QString name;
    QString stem;
};

QString placeKey(const QStringList& folders, const QString& stem)
{
    return folders.join(u'/') + u'/' + stem;
}

/// The files of one suffix, by their places.
class LabelFileIndex {
public:
    explicit LabelFileIndex(const QStringList& files)
    {
        static const QRegularExpression mark(
            u"^(mask|seg|gt|label)[-_]|[-_.](masks?|seg|segmentation|gt|labels?|gtFine_labelTrainIds)$"_s,
            QRegularExpression::CaseInsensitiveOption);
        for (const QString& file : files) {
            const SharedName own(file);
            m_files.insert(placeKey(own.folders, own.stem), file);
            if (own.stem.contains(mark))
                m_markedFiles.insert(placeKey(own.folders, QString(own.stem).remove(mark)), file);
        }
    }

    QString find(const QStringList& folders, const SharedName& picture) const
    {
        static const QRegularExpression mark(u"^(image|img)[-_]|[-_.](image|img|leftImg8bit)$"_s,
                                             QRegularExpression::CaseInsensitiveOption);
        for (const QString& stem : {picture.name, picture.stem, QString(picture.stem).remove(mark)}) {
            const QString key = placeKey(folders, stem);
            if (QString file = m_files.value(key, m_markedFiles.value(key)); !file.isEmpty())
                return file;
        }
        return {};
    }

private:
    QHash<QString, QString> m_files;
    QHash<QString, QString> m_markedFiles;
};

/// One layout serves all pictures, so that one without a file never gets its namesake's from another folder.
QStringList filesOfPictures(const QDir& folder, const QStringList& files, const LabelledSamples& samples,
                            const Progress& progress)
{
    if (files.isEmpty())
        return {};
    constexpr qsizetype mostFoldersAbove = 2;
    const QStringList above = foldersWithoutRoles(samples.folder.normalized(QString::NormalizationForm_C));
    const LabelFileIndex index(files);
    std::vector<SharedName> pictures;
    qsizetype deepest = 0;
    for (const QString& file : samples.files) {
        SharedName& picture = pictures.emplace_back(file);
        picture.folders = above.last(std::min(above.size(), mostFoldersAbove)) + picture.folders;
        deepest = std::max(deepest, picture.folders.size());
    }

    QStringList best;
    qsizetype mostFound = 0;
    for (qsizetype skipped = 0; skipped <= deepest; ++skipped) {
        QStringList found;
        QSet<QString> distinct;
        for (const SharedName& picture : pictures) {
            progress.throwIfCancelled();
            const QString file = index.find(picture.folders.mid(skipped), picture);
            found << (file.isEmpty() ? file : folder.filePath(file));
            if (!file.isEmpty())
                distinct << file;
        }
        if (distinct.size() > mostFound) {
            mostFound = distinct.size();
            best = found;
        }
    }
    return best;
}

} // namespace

LabelFolder matchLabelFolder(const QString& folder, const LabelledSamples& pictures, const Progress& progress)
{
    const QDir physical(physicalPath(folder));
    const QDir pictureFolder(physicalPath(pictures.folder));
    QSet<QString> samples;
    for (const QString& file : pictures.files)
        samples << pictureFolder.filePath(file);

    QStringList texts;
    QStringList masks;
    for (const FolderEntry& file : filesBelow(folder, isTextOrMaskFile, progress)) {
        if (!samples.contains(physical.filePath(file.name)))
            (file.name.endsWith(u".txt", Qt::CaseInsensitive) ? texts : masks) << file.name;
    }
    return {filesOfPictures(folder, texts, pictures, progress), filesOfPictures(folder, masks, pictures, progress)};
}

QStringList labelFoldersNearby(const QString& pictureFolder)
{
    QStringList folders{pictureFolder};
    const QStringList parts = pictureFolder.split(u'/');
    if (const qsizetype images = parts.lastIndexOf(u"images"_s); images >= 0) {
        for (const QString& role : {u"labels"_s, u"masks"_s})
            folders << (parts.first(images) + QStringList{role} + parts.sliced(images + 1)).join(u'/');
    }
    folders << pictureFolder + u"_masks"_s << QFileInfo(pictureFolder).dir().filePath(u"masks"_s);
    folders.removeDuplicates();
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders;
}

} // namespace ql
