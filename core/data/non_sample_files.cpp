#include "core/data/non_sample_files.h"

#include "core/base/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ql {
namespace {

/// What the words of a folder's name say that it holds.
struct FolderRole {
    bool samples = false;
    bool companions = false;
    /// The other words, such as "train".
    QString rest;
};

FolderRole roleOfFolder(const QString& name)
{
    static const QRegularExpression separator(u"[-_. ]+"_s);
    static const QStringList sampleWords =
        u"image images img imgs jpegimages pngimages leftimg8bit rgb photos pictures frames inputs originals"_s.split(
            u' ');
    static const QStringList companionWords =
        u"mask masks annotation annotations ann anns label labels gt gts gtfine gtcoarse groundtruth ground truth seg "
        "segs segmentation segmentations segmentationclass segmentationclassaug segmentationobject pedmasks trimap "
        "trimaps depth depths thumbs thumbnails previews"_s.split(u' ');
    FolderRole role;
    for (const QString& word : name.toLower().split(separator)) {
        if (companionWords.contains(word))
            role.companions = true;
        else if (sampleWords.contains(word))
            role.samples = true;
        else
            role.rest += word;
    }
    // As in Carvana's train and train_masks.
    static const QRegularExpression split(u"^(train|val|valid|test)(ing|ation)?[0-9]*$"_s);
    role.samples = !role.companions && (role.samples || role.rest.contains(split));
    return role;
}

/// With its slash; empty at the top.
QString parentOf(const QString& path)
{
    return path.left(path.lastIndexOf(u'/') + 1);
}

QString withoutSuffix(const QString& path)
{
    return path.left(path.lastIndexOf(u'.'));
}

/// The same for namesakes in neighbouring folders.
QString stemInAnyFolder(const QString& path)
{
    const QString folder = parentOf(path);
    return folder.isEmpty() ? QString() : parentOf(folder.chopped(1)) + withoutSuffix(path.sliced(folder.size()));
}

class CompanionFinder {
public:
    explicit CompanionFinder(const std::vector<FolderEntry>& files)
    {
        for (const FolderEntry& file : files) {
            m_stems.insert(withoutSuffix(file.name));
            if (file.name.endsWith(u".jpg", Qt::CaseInsensitive) || file.name.endsWith(u".jpeg", Qt::CaseInsensitive))
                m_jpegsInAnyFolder.insert(stemInAnyFolder(file.name));
            for (QString folder = parentOf(file.name); !folder.isEmpty() && !m_roles.contains(folder);) {
                const QString parent = parentOf(folder.chopped(1));
                const FolderRole role = roleOfFolder(folder.chopped(1).sliced(parent.size()));
                m_roles.insert(folder, role);
                if (role.samples)
                    m_sampleFolders.insert(parent + role.rest);
                folder = parent;
            }
        }
    }

    bool accompaniesOthers(const QString& file) const
    {
        for (QString folder = parentOf(file); !folder.isEmpty(); folder = parentOf(folder.chopped(1))) {
            const FolderRole role = m_roles.value(folder);
            const QString parent = parentOf(folder.chopped(1));
            // masks/ beside images/, or masks/a.png beside a.jpg.
            if (role.companions
                && (m_sampleFolders.contains(parent + role.rest)
                    || (role.rest.isEmpty() && m_stems.contains(parent + withoutSuffix(file.sliced(folder.size()))))))
                return true;
        }
        // masks/a.png beside anything/a.jpg. Classes would not differ in their format.
        static const QRegularExpression inMasks(uR"((^|/)(masks|labels)/[^/]+\.png$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        if (file.contains(inMasks) && m_jpegsInAnyFolder.contains(stemInAnyFolder(file)))
            return true;
        // a_mask.png beside a.jpg. Nobody saves a mask as JPEG, so that would be a picture of someone wearing one.
        static const QRegularExpression marked(
            uR"([-_.]((mask|seg|segmentation|gt|label)\.(?!jpe?g)|(thumb|thumbnail)\.)\w+$)"_s,
            QRegularExpression::CaseInsensitiveOption);
        const qsizetype mark = file.indexOf(marked);
        return mark > 0 && m_stems.contains(file.first(mark));
    }

private:
    QSet<QString> m_stems;
    QSet<QString> m_jpegsInAnyFolder;
    QHash<QString, FolderRole> m_roles;
    /// Each as its parent's path and the rest of its name.
    QSet<QString> m_sampleFolders;
};

} // namespace

QStringList removeCompanions(std::vector<FolderEntry>& files)
{
    const CompanionFinder finder(files);
    const auto companions = std::ranges::stable_partition(
        files, [&](const FolderEntry& file) { return !finder.accompaniesOthers(file.name); });
    QStringList names;
    std::ranges::transform(companions, std::back_inserter(names), &FolderEntry::name);
    files.erase(companions.begin(), companions.end());
    return names;
}

} // namespace ql
