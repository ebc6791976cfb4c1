#include "core/data/labels/picture_annotations.h"

#include "core/data/labels/coco_file.h"
#include "core/data/labels/label_folder.h"
#include "core/data/labels/label_masks.h"
#include "core/data/labels/label_notices.h"
#include "core/data/labels/yolo_labels.h"
#include "core/data/pictures/picture_file.h"

#include <QDir>

#include <algorithm>
#include <limits>

namespace ql {
namespace {

class BoxesAndMasks final : public Annotations {
public:
    BoxesAndMasks(PictureBoxes boxes, std::optional<LabelMasks> masks)
        : m_boxes(std::move(boxes))
        , m_masks(std::move(masks))
    {
    }

    std::optional<std::vector<LabelledBox>> boxes(size_t sample) const override
    {
        return m_boxes.empty() ? std::nullopt : m_boxes.at(sample);
    }
    QImage mask(size_t sample) const override { return m_masks ? m_masks->mask(sample) : QImage(); }

private:
    PictureBoxes m_boxes;
    std::optional<LabelMasks> m_masks;
};

class AnnotationReader {
public:
    AnnotationReader(const LabelledSamples& pictures, const QStringList& classNames, OpenedData& data,
                     const Progress& progress)
        : m_pictures(pictures)
        , m_classNames(classNames)
        , m_data(data)
        , m_progress(progress)
    {
    }

    /// False where `path` is neither boxes nor masks.
    bool readNamed(const QString& path)
    {
        if (QFileInfo(path).isDir()) {
            requirePictures(path, Message::tr("A folder of labels is for pictures, and these samples are none."));
            readNamedFolder(path);
        } else if (const std::optional<CocoFile> coco = CocoFile::read(path)) {
            requirePictures(path, Message::tr("It has boxes for pictures, and these samples are none."));
            if (!readCoco(*coco, path)) {
                throw Error(ErrorKind::InvalidData, path,
                            Message::tr("It lists none of the pictures, such as %1.").arg(m_pictures.files.first()),
                            Message::tr("Give the labels of the evaluation data. Where files in several folders share "
                                        "a name, start it with the folder."));
            }
        } else if (looksLikeYoloFile(path)) {
            requirePictures(path, Message::tr("It has boxes for pictures, and these samples are none."));
            if (m_pictures.count > 1) {
                throw Error(ErrorKind::InvalidData, path, Message::tr("It has the boxes of one picture."),
                            Message::tr("Give the folder that holds such a file for each picture."));
            }
            readYolo({path});
        } else {
            return false;
        }
        return true;
    }

    void readNearby()
    {
        for (const QString& path : cocoFilesNearby(m_pictures)) {
            tryUnasked(path, [&] {
                const std::optional<CocoFile> coco = m_boxes.empty() ? CocoFile::read(path) : std::nullopt;
                return coco && readCoco(*coco, path);
            });
        }
        for (const QString& path : labelFoldersNearby(m_pictures.folder)) {
            tryUnasked(path, [&] {
                const LabelFolder folder = matchLabelFolder(path, m_pictures, m_progress);
                const bool boxes = m_boxes.empty() && !folder.texts.isEmpty() && readYolo(folder.texts);
                // A few namesakes may be chance.
                const bool masks = !m_masks && 2 * folder.masks.count(QString()) < folder.masks.size();
                if (masks)
                    readMasks(folder.masks);
                return boxes || masks;
            });
        }
    }

    bool foundAny() const { return !m_boxes.empty() || m_masks; }
    std::shared_ptr<const Annotations> take()
    {
        return std::make_shared<BoxesAndMasks>(std::move(m_boxes), std::move(m_masks));
    }

private:
    void requirePictures(const QString& path, const Message& otherwise) const
    {
        if (!isPictureFile(m_pictures.files.value(0))) {
            throw Error(ErrorKind::InvalidData, path, otherwise,
                        Message::tr("Give the pictures themselves as the data, or leave the labels out."));
        }
    }

    template <typename Read> void tryUnasked(const QString& path, const Read& read)
    {
        try {
            const auto before = std::ssize(m_data.notices);
            if (read())
                m_data.notices.insert(m_data.notices.begin() + before, labelsFoundNotice(path));
        } catch (const Error& error) {
            m_data.notices.push_back(labelsUnusedNotice(error.file(), error));
        }
    }

    void readNamedFolder(const QString& path)
    {
        const LabelFolder folder = matchLabelFolder(path, m_pictures, m_progress);
        if (folder.texts.isEmpty() && folder.masks.isEmpty()) {
            throw Error(ErrorKind::InvalidData, path,
                        Message::tr("No .txt or .png file in it is named after one of the pictures, such as %1.")
                            .arg(m_pictures.files.first()),
                        Message::tr("Give the folder with the evaluation pictures' YOLO files or masks, or a COCO "
                                    "file itself."));
        }
        if (!folder.texts.isEmpty())
            readYolo(folder.texts);
        if (!folder.masks.isEmpty())
            readMasks(folder.masks);
    }

    /// False where it lists none of the pictures.
    bool readCoco(const CocoFile& coco, const QString& path)
    {
        PictureBoxes boxes = coco.boxesOf(m_pictures, *m_data.source, m_progress);
        const auto missing = std::ranges::count_if(boxes, [](const auto& ofPicture) { return !ofPicture; });
        if (missing == m_pictures.count)
            return false;
        assignModelClasses(boxes, coco.categories(), m_classNames, QFileInfo(path).fileName(), m_data.notices);
        noticeMissing(missing);
        m_boxes = std::move(boxes);
        return true;
    }

    /// False where the classes are not the model's.
    bool readYolo(const QStringList& paths)
    {
        PictureBoxes boxes = readYoloFiles(paths, m_progress);
        int lowest = std::numeric_limits<int>::max();
        int highest = -1;
        for (const auto& ofPicture : boxes) {
            for (const LabelledBox& box : *ofPicture) {
                lowest = std::min(lowest, box.classIndex);
                highest = std::max(highest, box.classIndex);
            }
        }
        if (!m_classNames.isEmpty() && highest >= m_classNames.size()) {
            m_data.notices.push_back(labelsDoNotFitNotice(lowest, highest, static_cast<int>(m_classNames.size())));
            return false;
        }
        if (const qsizetype without = paths.count(QString()); without > 0) {
            m_data.notices.push_back(
                {"pictures_without_objects",
                 Message::tr("Pictures without a label file, which are taken to show no object: %1 of %2.")
                     .arg(without)
                     .arg(paths.size()),
                 Severity::Information});
        }
        m_boxes = std::move(boxes);
        return true;
    }

    void readMasks(const QStringList& paths)
    {
        m_masks.emplace(paths, m_classNames.size(), m_progress, m_data.notices);
        noticeMissing(paths.count(QString()));
    }

    void noticeMissing(qsizetype missing)
    {
        if (missing > 0)
            m_data.notices.push_back(missingLabelsNotice(missing, m_pictures.count));
    }

    const LabelledSamples& m_pictures;
    const QStringList& m_classNames;
    OpenedData& m_data;
    const Progress& m_progress;
    PictureBoxes m_boxes;
    std::optional<LabelMasks> m_masks;
};

} // namespace

std::shared_ptr<const Annotations> findAnnotations(const DataRequest& request, LabelledSamples samples,
                                                   const KnownClasses& classes, OpenedData& data)
{
    const QFileInfo place(QDir::cleanPath(QDir(request.path).absolutePath()));
    samples.folder = place.isDir() ? place.filePath() : place.path();
    AnnotationReader reader(samples, classes.names, data, request.progress);
    if (!request.options.labelsPath.isEmpty())
        return reader.readNamed(request.options.labelsPath) ? reader.take() : nullptr;
    if (classes.mayLocate && place.isDir() && isPictureFile(samples.files.value(0)))
        reader.readNearby();
    return reader.foundAny() ? reader.take() : nullptr;
}

bool holdsBoxes(const QString& path)
{
    return CocoFile::read(path) || looksLikeYoloFile(path);
}

} // namespace ql
