#include "core/data/labels/yolo_labels.h"

#include "core/base/text_file.h"
#include "core/data/tables/table.h"

#include <QPolygonF>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace ql {
namespace {

constexpr size_t valuesOfBox = 4;

struct YoloLine {
    int classIndex = 0;
    std::vector<double> values;

    /// More than a box and its confidence.
    bool hasPoints() const { return values.size() > valuesOfBox + 1; }
    QRectF leadingBox() const { return {values[0] - values[2] / 2, values[1] - values[3] / 2, values[2], values[3]}; }

    /// A value that is left over is the confidence.
    QPolygonF points(size_t first, size_t stride) const
    {
        QPolygonF points;
        for (size_t at = first; at + stride <= values.size(); at += stride)
            points << QPointF(values[at], values[at + 1]);
        return points;
    }
};

/// Absent where it is no class with at least four numbers.
std::optional<YoloLine> parseYoloLine(const QString& line)
{
    static const QRegularExpression separator(uR"(,?[\s;]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QStringList words = line.split(separator, Qt::SkipEmptyParts);
    // Commas part the numbers where nothing else does, and otherwise are decimal.
    if (words.size() == 1)
        words = words.first().split(u',', Qt::SkipEmptyParts);
    const std::optional<int> classIndex = wholeNumberIn(words.value(0).replace(u',', u'.'));
    if (!classIndex || *classIndex < 0 || std::cmp_less_equal(words.size(), valuesOfBox))
        return {};
    YoloLine parsed{*classIndex};
    for (QString& word : words.sliced(1)) {
        bool valid = false;
        parsed.values.push_back(word.replace(u',', u'.').toDouble(&valid));
        if (!valid || !std::isfinite(parsed.values.back()))
            return {};
    }
    return parsed;
}

/// An object may reach somewhat beyond the picture.
bool isInFractions(const YoloLine& line)
{
    const auto isFraction = [](double value) { return value >= -0.5 && value <= 1.5; };
    return std::all_of(line.values.begin(), line.values.begin() + valuesOfBox, isFraction)
        && (line.hasPoints() || (line.values[2] >= 0 && line.values[3] >= 0));
}

std::vector<YoloLine> readYoloLines(const QString& path)
{
    std::vector<YoloLine> lines;
    qsizetype number = 0;
    for (const QString& text : readTextFile(path, ErrorKind::InvalidData).split(u'\n')) {
        ++number;
        const QString content = text.left(text.indexOf(u'#')).trimmed();
        if (content.isEmpty())
            continue;
        std::optional<YoloLine> line = parseYoloLine(content);
        if (!line || !isInFractions(*line)) {
            const Message cause = line ? Message::tr("The box on line %1 is not in fractions of the picture.")
                                       : Message::tr("Line %1 is not a class number and a box.");
            throw Error(ErrorKind::InvalidData, path, cause.arg(number),
                        Message::tr("Write each object as “class x y width height”, with its centre and size from 0 "
                                    "to 1."));
        }
        lines.push_back(std::move(*line));
    }
    return lines;
}

/// Whether every third value after the box says if a keypoint is visible.
bool hasVisibilityFlags(const YoloLine& line)
{
    bool flags = (line.values.size() - valuesOfBox) % 3 != 2;
    for (size_t at = valuesOfBox + 2; at < line.values.size(); at += 3)
        flags = flags && (line.values[at] == 0 || line.values[at] == 1 || line.values[at] == 2);
    return flags;
}

/// Whether the first values are a box in the picture, which the points after them lie in and fill a good part of.
bool boxFramesKeypoints(const YoloLine& line, size_t stride)
{
    const QRectF box = line.leadingBox();
    QPolygonF keypoints = line.points(valuesOfBox, stride);
    keypoints.removeAll(QPointF(0, 0)); // Not visible.
    const QMarginsF slack = QMarginsF(box.width(), box.height(), box.width(), box.height()) / 10;
    const QRectF spread = keypoints.boundingRect();
    return QRectF(-0.02, -0.02, 1.04, 1.04).contains(box)
        && std::ranges::all_of(keypoints, [&](QPointF point) { return (box + slack).contains(point); })
        && (keypoints.size() < 2 || 4 * spread.width() > box.width() || 4 * spread.height() > box.height());
}

/// A pose and an outline may have as many values, so one line cannot tell; but a data set has only one of the kinds,
/// and its poses are all of one length.
bool holdPoses(const std::vector<std::vector<YoloLine>>& files)
{
    size_t length = 0;
    size_t count = 0;
    size_t flagged = 0;
    size_t framed = 0;
    for (const YoloLine& line : files | std::views::join | std::views::filter(&YoloLine::hasPoints)) {
        if (count++ > 0 && line.values.size() != length)
            return false;
        length = line.values.size();
        flagged += hasVisibilityFlags(line) ? 1 : 0;
        framed += boxFramesKeypoints(line, 2) || (length > valuesOfBox + 4 && boxFramesKeypoints(line, 3)) ? 1 : 0;
    }
    return flagged == count || 5 * framed >= 4 * count;
}

} // namespace

PictureBoxes readYoloFiles(const QStringList& paths, const Progress& progress)
{
    std::vector<std::vector<YoloLine>> files;
    for (const QString& path : paths) {
        progress.throwIfCancelled();
        files.push_back(path.isEmpty() ? std::vector<YoloLine>() : readYoloLines(path));
    }
    const bool poses = holdPoses(files);
    PictureBoxes pictures;
    for (const std::vector<YoloLine>& lines : files) {
        std::vector<LabelledBox> boxes;
        for (const YoloLine& line : lines) {
            const bool outline = line.hasPoints() && !poses;
            boxes.push_back({outline ? line.points(0, 2).boundingRect() : line.leadingBox(), line.classIndex});
        }
        pictures.emplace_back(std::move(boxes));
    }
    return pictures;
}

bool looksLikeYoloFile(const QString& path)
{
    const std::optional<YoloLine> line = parseYoloLine(beginningOfTextFile(path).trimmed().section(u'\n', 0, 0));
    // One-hot rows have only whole numbers.
    return line && isInFractions(*line) && line->values[2] > 0 && line->values[3] > 0 && line->values[0] > 0
        && line->values[0] < 1;
}

} // namespace ql
