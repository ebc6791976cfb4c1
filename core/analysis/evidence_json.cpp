// The part of analysis.json that shows single samples and classes.

#include "core/analysis/analysis_json.h"

#include <QBuffer>
#include <QImageReader>

namespace ql {
namespace {

void linkPicture(JsonLink& link, const char* key, QImage& picture, const char* format)
{
    QBuffer file;
    if (!picture.isNull())
        picture.save(&file, format, qstrcmp(format, "JPEG") == 0 ? 85 : -1);
    QString base64 = QString::fromLatin1(file.data().toBase64());
    link.unlessEmpty(key, base64);
    if (!link.source() || base64.isEmpty())
        return;
    file.setData(QByteArray::fromBase64(base64.toLatin1()));
    QImageReader reader(&file, format);
    constexpr int longestSide = 1024;
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) <= longestSide)
        picture = reader.read();
}

} // namespace

// JsonLink finds these by the types of their arguments, which it would not in an unnamed namespace.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void linkFields(JsonLink& link, Prediction& prediction)
{
    link("class", prediction.index);
    link.unlessEmpty("name", prediction.className);
    link("confidence", prediction.confidence);
}

static void linkFields(JsonLink& link, SeenObject& object)
{
    linkFields(link, object.prediction);
    Range across{object.box.left(), object.box.right()};
    Range down{object.box.top(), object.box.bottom()};
    link("x", across, drawnDigits);
    link("y", down, drawnDigits);
    object.box.setCoords(across.low, down.low, across.high, down.high);
}

static void linkFields(JsonLink& link, ObjectPair& pair)
{
    link.unlessEmpty("float", pair.reference);
    link.unlessEmpty("quantized", pair.quantized);
}

static void linkFields(JsonLink& link, ListedItem& item)
{
    linkFields(link, item.prediction);
    link.unlessEmpty("shown_as", item.text);
    link("changed", item.changed);
}

static void linkFields(JsonLink& link, Disagreement& entry)
{
    link("sample", entry.sample);
    link("name", entry.name);
    link("output", entry.output);
    link("share", entry.share);
    link.unlessEmpty("summary", entry.summary);
    link("float", entry.floatTop);
    link("quantized", entry.quantizedTop);
    link.unlessEmpty("label", entry.label);
    link.unlessEmpty("label_name", entry.labelName);
    link.unlessEmpty("objects", entry.objects);
    link.unlessEmpty("float_items", entry.floatItems);
    link.unlessEmpty("quantized_items", entry.quantizedItems);
    linkPicture(link, "thumbnail_jpeg", entry.thumbnail, "JPEG");
    // Without loss, since they are masks, or are shown for their difference.
    linkPicture(link, "float_png", entry.floatPicture, "PNG");
    linkPicture(link, "quantized_png", entry.quantizedPicture, "PNG");
}

static void linkFields(JsonLink& link, ClassFigure& figure)
{
    link("class", figure.index);
    link.unlessEmpty("name", figure.name);
    link("float_count", figure.floatCount);
    link("quantized_count", figure.quantizedCount);
    link("score", figure.score);
}

// NOLINTEND(misc-use-anonymous-namespace)

void linkEvidence(JsonLink& link, TaskEvidence& evidence)
{
    link("disagreements", evidence.disagreements);
    link("disagreeing_samples", evidence.disagreeingSamples);
    link("classes", evidence.classes);
    link("background_class", evidence.backgroundClass);
    link("classes_named_by_model", evidence.classesNamedByModel);
    link("scores", evidence.scores);
}

} // namespace ql
