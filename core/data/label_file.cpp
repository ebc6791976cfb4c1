#include "core/data/label_file.h"

#include "core/base/json_file.h"
#include "core/data/data_folder.h"
#include "core/data/data_limits.h"
#include "core/data/table.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace ql {
namespace {

constexpr qsizetype noSample = -1;

[[noreturn]] void refuseLabels(const QString& path, const Message& cause)
{
    throw Error(ErrorKind::InvalidData, path, cause,
                Message::tr("Write a table with the columns “file” and “label”, or one label on each line in the "
                            "order of the samples."));
}

/// Finds a sample by its path, by the end of its path, or by either without the suffix.
class SampleFinder {
public:
    explicit SampleFinder(const QStringList& files)
    {
        for (qsizetype sample = 0; sample < files.size(); ++sample) {
            const QString path = comparablePath(files[sample]);
            const QString name = path.section(u'/', -1);
            for (const QString& key : {path, name, path.section(u'.', 0, -2), name.section(u'.', 0, -2)})
                m_samples[key] = m_samples.value(key, sample) == sample ? sample : noSample;
        }
        m_samples.remove({});
    }

    qsizetype find(const QString& cell) const
    {
        QString path = comparablePath(cell);
        while (!m_samples.contains(path) && path.contains(u'/'))
            path = path.section(u'/', 1);
        return m_samples.value(path, noSample);
    }

private:
    static QString comparablePath(QString path)
    {
        return path.replace(u'\\', u'/').normalized(QString::NormalizationForm_C).toCaseFolded();
    }

    QHash<QString, qsizetype> m_samples;
};

QStringList cellsInJson(const QJsonValue& json)
{
    QStringList cells;
    for (const QVariant& value : json.isObject()  ? json.toObject().toVariantMap().values()
                                 : json.isArray() ? json.toArray().toVariantList()
                                                  : QVariantList{json.toVariant()})
        cells << value.toString();
    return cells;
}

TextTable labelTableInJson(const QJsonValue& json)
{
    if (json[u"labels"].isArray() || json[u"labels"].isObject())
        return labelTableInJson(json[u"labels"]);
    TextTable table;
    const QJsonObject object = json.toObject();
    QStringList keys = object.keys();
    std::ranges::sort(keys, naturallyBefore);
    for (const QString& key : keys)
        table << QStringList{key} + cellsInJson(object[key]);

    const QJsonArray rows = json.toArray();
    if (!rows.isEmpty() && rows.first().isObject())
        table << rows.first().toObject().keys();
    for (const QJsonValue row : rows)
        table << cellsInJson(row);
    return table;
}

TextTable readLabelTable(const QString& path)
{
    if (path.endsWith(u".json", Qt::CaseInsensitive)) {
        const QJsonDocument json = readJsonFile(path, ErrorKind::InvalidData);
        return labelTableInJson(json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object()));
    }
    if (kindOfFolderEntry(path) == DataKind::ArrayFolder) {
        const StoredArrays arrays = openStoredArrays(path);
        TextTable table;
        for (const QString& label : arrays.size() == 1 ? labelsInArray(*arrays.front()) : QStringList())
            table << QStringList{label};
        return table;
    }
    const QString text = readTextFile(path, ErrorKind::InvalidData, data_limits::textFileBytes);
    TextTable table = parseTable(text);
    if (commonWidth(table) > 1)
        return table;
    // "my picture.jpg 3", as in Caffe's lists. A class name of several words stays whole.
    for (QStringList& row : table) {
        const qsizetype blank = row.first().lastIndexOf(u' ');
        const QString before = row.first().left(blank).trimmed();
        const bool namesFile = kindOfFolderEntry(before) != DataKind::Unknown;
        if (blank > 0 && (namesFile || wholeNumberIn(row.first().sliced(blank + 1))))
            row = {before, row.first().sliced(blank + 1)};
    }
    return table;
}

/// The column that names the most different samples, or -1.
qsizetype fileColumnOf(const TextTable& table, const SampleFinder& finder)
{
    const qsizetype width = commonWidth(table);
    qsizetype best = -1;
    qsizetype mostFound = 0;
    for (qsizetype column = 0; width > 1 && column < width; ++column) {
        QSet<qsizetype> found;
        for (const QStringList& row : table)
            found << finder.find(row.value(column));
        found.remove(noSample);
        if (found.size() > mostFound) {
            best = column;
            mostFound = found.size();
        }
    }
    return best;
}

/// Removes the titles, and whatever stands above them. Returns the column that they call the labels, or -1.
qsizetype takeLabelTitles(TextTable& table, qsizetype fileColumn, const SampleFinder& finder)
{
    constexpr qsizetype mostTitleRows = 10;
    for (qsizetype row = 0; row < std::min(table.size(), mostTitleRows); ++row) {
        if (finder.find(table[row].value(fileColumn)) != noSample)
            break;
        if (const qsizetype column = columnTitled(table[row], labelColumnTitles); column >= 0) {
            table.remove(0, row + 1);
            return column;
        }
    }
    return -1;
}

bool countsTheRows(const TextTable& rows, qsizetype column)
{
    const int first = wholeNumberIn(rows.first().value(column)).value_or(-1);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (wholeNumberIn(rows[row].value(column)) != first + row)
            return false;
    }
    return first == 0 || first == 1;
}

qsizetype untitledLabelColumn(const TextTable& rows, qsizetype fileColumn, const QString& path)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < commonWidth(rows); ++column) {
        if (column != fileColumn && !rows.last().value(column).isEmpty())
            columns << column;
    }
    if (columns.size() > 1 && countsTheRows(rows, columns.first()))
        columns.removeFirst();
    if (columns.size() > 1)
        columns.removeIf([&](qsizetype column) { return !wholeNumberIn(rows.last().value(column)); });
    if (columns.size() != 1)
        refuseLabels(path, Message::tr("It is not clear which column holds the labels."));
    return columns.first();
}

QStringList labelsByFile(TextTable table, qsizetype fileColumn, qsizetype labelColumn, const SampleFinder& finder,
                         qsizetype sampleCount, const QString& path)
{
    table.removeIf([&](const QStringList& row) { return finder.find(row.value(fileColumn)) == noSample; });
    if (labelColumn < 0)
        labelColumn = untitledLabelColumn(table, fileColumn, path);
    QStringList labels(sampleCount);
    for (const QStringList& row : table) {
        QString& label = labels[finder.find(row.value(fileColumn))];
        if (!label.isEmpty() && label != row.value(labelColumn)) {
            refuseLabels(path, Message::tr("%1 has two labels: %2 and %3.")
                                   .arg(row.value(fileColumn))
                                   .arg(label)
                                   .arg(row.value(labelColumn)));
        }
        label = row.value(labelColumn);
    }
    return labels;
}

QStringList labelsInOrder(TextTable table, qsizetype labelColumn, qsizetype sampleCount, const QString& path)
{
    if (table.size() == 1 && table.first().size() == sampleCount)
        return table.first();
    const auto holdsNumber = [](const QStringList& row) {
        return std::ranges::any_of(row, [](const QString& cell) { return wholeNumberIn(cell).has_value(); });
    };
    // Titles that we do not know, above numbers.
    while (table.size() > sampleCount && !holdsNumber(table.first()) && holdsNumber(table.last()))
        table.removeFirst();
    if (table.size() != sampleCount)
        refuseLabels(path, Message::tr("It has %1 labels for %2 samples.").arg(table.size()).arg(sampleCount));
    if (labelColumn < 0)
        labelColumn = untitledLabelColumn(table, -1, path);
    QStringList labels;
    for (const QStringList& row : table)
        labels << row.value(labelColumn);
    return labels;
}

} // namespace

QStringList readLabelFile(const QString& path, const QStringList& sampleFiles, qsizetype sampleCount)
{
    TextTable table = readLabelTable(path);
    const SampleFinder finder(sampleFiles);
    const qsizetype fileColumn = table.size() == 1 && sampleCount > 2 ? -1 : fileColumnOf(table, finder);
    const qsizetype labelColumn = takeLabelTitles(table, fileColumn, finder);
    if (fileColumn >= 0)
        return labelsByFile(std::move(table), fileColumn, labelColumn, finder, sampleCount, path);

    for (QString cell : sampleFiles.isEmpty() ? QStringList() : table.value(table.size() - 1)) {
        // A table whose other columns are empty is read as whole lines.
        while (cell.endsWith(u',') || cell.endsWith(u';'))
            cell.chop(1);
        if (kindOfFolderEntry(cell) != DataKind::Unknown) {
            if (finder.find(cell) != noSample)
                refuseLabels(path, Message::tr("It names the samples, but gives them no labels."));
            throw Error(ErrorKind::InvalidData, path,
                        Message::tr("It names files such as %1, but none of the samples, such as %2.")
                            .arg(cell)
                            .arg(sampleFiles.first()),
                        Message::tr("Give the labels of the evaluation data."));
        }
    }
    return labelsInOrder(std::move(table), labelColumn, sampleCount, path);
}

QStringList labelsInArray(const StoredArray& array)
{
    const Shape& shape = array.shape();
    if (array.type() == DataType::Undefined || shape.empty() || shape.size() > 2 || elementCount(shape) == 0
        || shape.front() > data_limits::samples)
        return {};
    QStringList labels;
    const std::int64_t width = shape.size() == 2 ? shape.back() : 1;
    for (std::int64_t row = 0; row < shape.front(); ++row) {
        const std::vector<float> values = array.read(row * width, {width}).toFloats();
        const auto hot = std::ranges::find(values, 1.0F);
        if (width > 1 && (hot == values.end() || std::ranges::count(values, 0.0F) != width - 1))
            return {};
        labels << (width > 1 ? QString::number(hot - values.begin()) : QString::number(values.front(), 'g', 10));
    }
    return labels;
}

} // namespace ql
