#include "core/data/labels/known_classes.h"

#include "core/base/error.h"
#include "core/data/beside_model.h"
#include "core/data/labels/class_names.h"
#include "core/data/model_statements.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace ql {
namespace {

/// For each output whose rank is declared, its sizes.
std::vector<Shape> declaredOutputSizes(const Model& model, bool onlyFloats)
{
    std::vector<Shape> shapes;
    for (const std::string& output : model.graph.outputs) {
        const ValueType type = model.graph.typeOf(output);
        if (!type.dimensions || (onlyFloats && !isFloating(type.element)))
            continue;
        Shape& shape = shapes.emplace_back();
        for (const Dimension& axis : *type.dimensions)
            shape.push_back(axis.isKnown() ? axis.size : openSize);
    }
    return shapes;
}

/// Boxes beside their scores, either of which looks like the scores of classes.
bool declaresBoxes(const Model& model)
{
    const auto namesBoxes = [](const std::string& name) {
        return toQString(name).contains(u"boxes", Qt::CaseInsensitive);
    };
    const std::vector<Shape> shapes = declaredOutputSizes(model, true);
    return std::ranges::any_of(model.graph.outputs, namesBoxes) || std::ranges::any_of(shapes, [&](const Shape& boxes) {
               return boxes.size() > 1 && boxes.back() == 4
                   && std::ranges::count(shapes, Shape(boxes.begin(), boxes.end() - 1)) > 0;
           });
}

/// Values for each token, box or pixel. A classifier may leave the sides of its 1 × 1 map open, so those do not count.
bool hasValuesForParts(const Shape& shape)
{
    const auto axes = std::span(shape).subspan(std::min<size_t>(shape.size(), 1));
    return std::ranges::count_if(axes,
                                 [&](std::int64_t size) { return size > 1 || (size == openSize && shape.size() == 3); })
         > 1;
}

/// Rows of a box, a score, a class and perhaps a picture's number, whose count is not the batch's.
bool mayListBoxes(const DataRequest& request)
{
    return std::ranges::any_of(declaredOutputSizes(request.model, true), [&](const Shape& shape) {
        return shape.size() == 2 && (shape[1] == 6 || shape[1] == 7) && !request.inputs.empty()
            && shape[0] != request.inputs.front().sizeOf(0) && shape[0] != 1;
    });
}

/// Whether the classes could be those of a map or a sequence that the model gives beside other scores.
bool fitsValuesForParts(const Model& model, qsizetype classCount)
{
    return std::ranges::any_of(declaredOutputSizes(model, true), [&](const Shape& shape) {
        return shape.size() > 2 && (shape[1] == classCount || shape.back() == classCount);
    });
}

KnownClasses declaredClasses(const DataRequest& request, const QJsonValue& config)
{
    static const QRegularExpression headForParts(u"For(\\w*Detection|\\w*Segmentation|TokenClassification|CTC)$"_s);
    static const QStringList tasksForParts = u"detect segment semantic pose obb"_s.split(u' ');
    const Model& model = request.model;
    const std::optional<int> count = declaredClassCount(model);
    if (declaresBoxes(model) || tasksForParts.contains(metadataEntry(model, "task"))
        || config[u"architectures"][0].toString().contains(headForParts)
        || (!count && std::ranges::any_of(declaredOutputSizes(model, false), hasValuesForParts)))
        return {.oneForSample = false};
    return {.count = count,
            .oneForSample = config[u"problem_type"].toString() != u"multi_label_classification",
            .mayLocate = !count || mayListBoxes(request)};
}

QStringList namesInUnaskedFile(const QString& path, std::optional<int> count)
{
    try {
        return QFileInfo(path).isFile() ? readClassNames(path, count) : QStringList();
    } catch (const Error&) {
        return {}; // Nobody asked for this file, and it is something else.
    }
}

/// Only a list that is as long as the model's output is taken unasked.
QStringList classNamesNearby(const DataRequest& request, int count)
{
    QStringList paths;
    const QDir besideData = QFileInfo(QDir::cleanPath(request.path)).dir();
    for (const QString& name : u"config.json classes.txt class_names.txt labels.txt synset.txt"_s.split(u' '))
        paths << fileBesideModel(request.model.path, name);
    paths << QDir(request.path).filePath(u"classes.txt"_s) << besideData.filePath(u"classes.txt"_s);
    for (const QString& path : paths) {
        if (QStringList names = namesInUnaskedFile(path, count); names.size() == count)
            return names;
    }
    return {};
}

/// Ultralytics writes them as Python prints a dictionary, and YOLOv5 once wrote a list.
QStringList classNamesInMetadata(const Model& model)
{
    const QString text = metadataEntry(model, "names").trimmed();
    try {
        return text.startsWith(u'{') || text.startsWith(u'[') ? classNamesInText(text, {}, model.path) : QStringList();
    } catch (const Error&) {
        return {}; // Another tool's entry of that name.
    }
}

} // namespace

QStringList modelsOwnClassNames(const Model& model)
{
    const QStringList names = classNamesInMetadata(model);
    const QJsonValue first = modelConfigOf(model.path).value()[u"id2label"][u"0"];
    const bool inConfig = names.isEmpty() && first.isString() && first.toString() != u"LABEL_0";
    return inConfig ? namesInUnaskedFile(fileBesideModel(model.path, u"config.json"_s), {}) : names;
}

KnownClasses findKnownClasses(const DataRequest& request, Notices& notices)
{
    const QJsonValue config = modelConfigOf(request.model.path).value();
    KnownClasses classes = declaredClasses(request, config);
    const QString& path = request.options.classNamesPath;
    classes.names = path.isEmpty() ? classNamesInMetadata(request.model) : readClassNames(path, classes.count);

    if (classes.count && !classes.names.isEmpty() && classes.count != classes.names.size()) {
        if (mayListBoxes(request) || fitsValuesForParts(request.model, classes.names.size()))
            return {.names = classes.names, .oneForSample = false};
        if (!path.isEmpty()) {
            notices.push_back({"class_names_do_not_fit",
                               Message::tr("%1 has %2 class names, but the model has %3 classes, so they are not used.")
                                   .arg(QFileInfo(path).fileName())
                                   .arg(classes.names.size())
                                   .arg(*classes.count)});
        }
        classes.names.clear();
    }
    if (path.isEmpty() && classes.names.isEmpty())
        classes.names = classes.count ? classNamesNearby(request, *classes.count) : modelsOwnClassNames(request.model);
    return classes;
}

} // namespace ql
