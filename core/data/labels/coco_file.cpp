#include "core/data/labels/coco_file.h"

#include "core/base/error.h"
#include "core/data/labels/sample_finder.h"
#include "core/data/tables/json_table.h"

#include <QDir>
#include <QJsonArray>
#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>

namespace ql {
namespace {

/// Converters write numbers as text too. NaN where it is neither.
double numberInCoco(const QJsonValue& value)
{
    bool valid = value.isDouble();
    const double number = valid ? value.toDouble() : value.toString().toDouble(&valid);
    return valid ? number : std::nan("");
}

std::optional<int> cocoCategoryId(const QJsonValue& value)
{
    const double id = numberInCoco(value);
    return id >= 0 && id <= 1e9 && id == std::trunc(id) ? std::optional(static_cast<int>(id)) : std::nullopt;
}

/// A number or any text.
QString cocoPictureId(const QJsonValue& value)
{
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

std::optional<QRectF> cocoBox(const QJsonArray& numbers, QSizeF picture)
{
    std::array<double, 4> values{};
    for (qsizetype index = 0; index < std::ssize(values); ++index)
        values[index] = numberInCoco(numbers.at(index));
    const auto [left, top, width, height] = values;
    if (numbers.size() != 4 || !std::isfinite(left + top + width + height))
        return {};
    return QRectF(left / picture.width(), top / picture.height(), std::max(width, 0.0) / picture.width(),
                  std::max(height, 0.0) / picture.height());
}

/// The folder that holds all the pictures, at any depth.
QString innermostSharedFolder(const LabelledSamples& pictures)
{
    QString shared = pictures.files.first();
    do {
        shared = shared.first(shared.chopped(1).lastIndexOf(u'/') + 1);
    } while (!std::ranges::all_of(pictures.files, [&](const QString& file) { return file.startsWith(shared); }));
    return QDir::cleanPath(pictures.folder + u'/' + shared);
}

} // namespace

std::optional<CocoFile> CocoFile::read(const QString& path)
{
    if (!isJsonFile(path))
        return {};
    const QJsonValue json = readJsonOrLines(path);
    const QJsonArray annotations = (json.isArray() ? json : json[u"annotations"]).toArray();
    const bool hasObjects = std::ranges::any_of(annotations, [](const QJsonValue& entry) {
        return !entry[u"image_id"].isUndefined() && (entry[u"bbox"].isArray() || !entry[u"segmentation"].isUndefined());
    });
    if (json[u"images"].isArray() && json[u"annotations"].isArray() && (hasObjects || annotations.isEmpty()))
        return CocoFile(path, json.toObject());
    if (hasObjects) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("It lists boxes, but not the pictures that they are in."),
                    Message::tr("Give a COCO file with “images”, “annotations” and “categories”."));
    }
    return {};
}

CocoFile::CocoFile(QString path, QJsonObject json)
    : m_path(std::move(path))
    , m_json(std::move(json))
{
    const QJsonArray categories = m_json.value(u"categories").toArray();
    for (const QJsonValue category : categories) {
        const std::optional<int> id = cocoCategoryId(category[u"id"]);
        if (!id || !m_categories.emplace(*id, category[u"name"].toString().trimmed()).second)
            refuse(Message::tr("The category “%1” has no id of its own.").arg(category[u"name"].toString()));
    }
    // Roboflow lists the group of all categories first, as one without objects.
    const auto inFirstGroup = [&](const QJsonValue& category) {
        return cocoCategoryId(category[u"id"]) == 0 || category[u"supercategory"].toString() == m_categories.at(0);
    };
    const auto isOfFirst = [](const QJsonValue& entry) { return cocoCategoryId(entry[u"category_id"]) == 0; };
    if (m_categories.size() > 1 && m_categories.contains(0) && std::ranges::all_of(categories, inFirstGroup)) {
        const QJsonArray annotations = m_json.value(u"annotations").toArray();
        if (std::ranges::none_of(annotations, isOfFirst))
            m_categories.erase(0);
    }
}

PictureBoxes CocoFile::boxesOf(const LabelledSamples& pictures, const SampleSource& source,
                               const Progress& progress) const
{
    const QJsonArray images = m_json[u"images"].toArray();
    QStringList names;
    for (const QJsonValue image : images)
        names << image[u"file_name"].toString(image[u"coco_url"].toString()).trimmed();
    const QList<qsizetype> samples = SampleFinder(pictures.folder, pictures.files).findAll(names);

    PictureBoxes boxes(pictures.count);
    QSet<QString> ids;
    QHash<QString, std::pair<qsizetype, QSizeF>> listed;
    for (qsizetype row = 0; row < images.size(); ++row) {
        progress.throwIfCancelled();
        const QJsonValue image = images[row];
        const QString id = cocoPictureId(image[u"id"]);
        if (id.isEmpty() || ids.contains(id))
            refuse(Message::tr("The picture %1 has no id of its own.").arg(names[row]));
        ids << id;
        const qsizetype sample = samples[row];
        if (sample == noSample)
            continue;
        if (boxes[sample])
            refuse(Message::tr("It lists the picture %1 twice.").arg(pictures.files[sample]));
        boxes[sample].emplace();
        const QSizeF size(numberInCoco(image[u"width"]), numberInCoco(image[u"height"]));
        listed[id] = {sample, size.width() > 0 && size.height() > 0 ? size : QSizeF(source.picture(sample).size())};
    }

    const QJsonArray annotations = m_json[u"annotations"].toArray();
    for (qsizetype row = 0; row < annotations.size(); ++row) {
        progress.throwIfCancelled();
        const QJsonValue annotation = annotations[row];
        const QString id = cocoPictureId(annotation[u"image_id"]);
        if (id.isEmpty())
            refuse(Message::tr("Annotation %1 has no “image_id”.").arg(row + 1));
        const auto picture = listed.constFind(id);
        if (picture == listed.constEnd())
            continue;
        const std::optional<QRectF> box = cocoBox(annotation[u"bbox"].toArray(), picture->second);
        const std::optional<int> category = cocoCategoryId(annotation[u"category_id"]);
        if (!box)
            refuse(Message::tr("Annotation %1 has no “bbox” of four numbers.").arg(row + 1));
        if (!category || !m_categories.contains(*category))
            refuse(Message::tr("The “category_id” of annotation %1 is not among the “categories”.").arg(row + 1));
        const QJsonValue crowd = annotation[u"iscrowd"];
        boxes[picture->first]->push_back({*box, *category, crowd.toBool() || numberInCoco(crowd) > 0});
    }
    return boxes;
}

void CocoFile::refuse(const Message& cause) const
{
    throw Error(ErrorKind::InvalidData, m_path, cause, Message::tr("Correct the JSON there."));
}

QStringList cocoFilesNearby(const LabelledSamples& pictures)
{
    QStringList paths;
    for (const QString& folder : {innermostSharedFolder(pictures), pictures.folder}) {
        const QString name = QFileInfo(folder).fileName();
        const QString instances = u"annotations/instances_%1.json"_s.arg(name);
        QStringList places{
            u"_annotations.coco.json"_s,      u"annotations.json"_s, u"labels.json"_s, u"../%1-labels.json"_s.arg(name),
            u"../%1_labels.json"_s.arg(name), u"../"_s + instances};
        if (name == u"images")
            places << u"../annotations.json"_s << u"../_annotations.coco.json"_s;
        if (QFileInfo(folder).dir().dirName() == u"images")
            places << u"../../"_s + instances;
        for (const QString& place : std::as_const(places))
            paths << QDir::cleanPath(folder + u'/' + place);
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

} // namespace ql
