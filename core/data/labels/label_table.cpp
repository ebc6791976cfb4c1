#include "core/data/labels/label_table.h"

#include "core/base/text_file.h"
#include "core/data/data_folder.h"
#include "core/data/data_limits.h"
#include "core/data/tables/json_table.h"
#include "core/data/tables/table_titles.h"

#include <QJsonObject>

#include <algorithm>

namespace ql {
namespace {

Table labelTableOfArrays(const QString& path, const QString& choice)
{
    const StoredArrays arrays = openStoredArrays(path);
    QJsonObject columns;
    for (const auto& array : arrays) {
        if (const QStringList labels = labelsInArray(*array); !labels.isEmpty())
            columns.insert(arrays.size() == 1 && choice.isEmpty() ? u"label"_s : array->name(),
                           QJsonValue::fromVariant(labels));
    }
    if (columns.isEmpty()) {
        throw Error(ErrorKind::InvalidData, path,
                    Message::tr("It holds no class numbers, class names or one-hot rows."),
                    Message::tr("Save an array with one class number for each sample."));
    }
    return tableInJson(columns, choice, path);
}

/// "my picture.jpg sea lion", as in Caffe's lists. A line that is only a class name, such as "type 2", stays whole.
QStringList cellsBetweenBlanks(const QString& line, const SampleFinder& finder)
{
    const auto numbersIn = [](const QString& text) {
        const QStringList words = text.simplified().split(u' ');
        return holdsWholeNumbers(words) ? words : QStringList();
    };
    if (QStringList numbers = numbersIn(line); !numbers.isEmpty())
        return numbers;
    constexpr qsizetype longestPath = 4096;
    if (looksLikeSampleFile(line) && finder.find(line) != noSample)
        return {line};
    for (qsizetype blank = line.indexOf(u' '); blank > 0 && blank < longestPath;
         blank = line.indexOf(u' ', blank + 1)) {
        const QString name = line.first(blank);
        const QString rest = line.sliced(blank).trimmed();
        const bool namesSample = !wholeNumberIn(name) && finder.find(name) != noSample;
        if (looksLikeSampleFile(name) || (namesSample && (wholeNumberIn(rest) || !rest.contains(u' '))))
            return QStringList{name} + (numbersIn(rest).isEmpty() ? QStringList{rest} : numbersIn(rest));
    }
    const QStringList words = line.simplified().split(u' ');
    const bool titles =
        words.size() == 2 && isLabelTitle(words.last())
        && (isTitleAmong(words.first(), column_titles::file) || isTitleAmong(words.first(), column_titles::identifier));
    return titles && !isLabelTitle(line) ? words : QStringList{line};
}

bool hasKnownLabelTitle(const Table& table, qsizetype row, const QString& choice)
{
    const QStringList& cells = table.rows[row].cells;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QString& cell = cells[column];
        const bool known = isLabelTitle(cell) || isChosenTitle(cell, choice)
                        || (cells.size() > 1 && isTitleAmong(cell, column_titles::file));
        // Alone, "y" is as likely a letter or a yes.
        if (known && (cells.size() > 1 || cell.size() > 1) && !recursBelow(table, row, column))
            return true;
    }
    return false;
}

void takeLabelTitles(Table& table, const QString& choice, const SampleFinder& finder)
{
    const auto namesSample = [&](const QString& cell) {
        return looksLikeSampleFile(cell)
            || (!wholeNumberIn(cell) && !isLabelTitle(cell) && finder.find(cell) != noSample);
    };
    const bool list = table.width() == 1;
    qsizetype titles = -1;
    for (qsizetype row = 0; row < std::min(table.rows.size(), mostTitleRows); ++row) {
        const TableRow& candidate = table.rows[row];
        if (std::ranges::any_of(candidate.cells, namesSample)) {
            // A heading may name a file, but a row of the table has a label too.
            if (candidate.cells.size() > 1)
                break;
            continue;
        }
        const bool mayHead = list ? table.followsHeading(row) : candidate.cells.size() > 1;
        if (mayHead && std::ranges::none_of(candidate.cells, isWholeNumber) && hasKnownLabelTitle(table, row, choice)) {
            titles = row;
            break;
        }
        const bool headsFiles = !list && candidate.cells.size() == table.width()
                             && std::ranges::none_of(candidate.cells, isWholeNumber)
                             && std::ranges::any_of(table.rows.value(row + 1).cells, looksLikeSampleFile);
        if (headsFiles || headsNumbers(table, row))
            titles = row;
    }
    if (titles >= 0)
        table.takeTitles(titles);
}

} // namespace

Table readLabelTable(const QString& path, const QString& choice, const SampleFinder& finder)
{
    if (kindOfFolderEntry(path) == DataKind::ArrayFolder)
        return labelTableOfArrays(path, choice);
    Table table;
    if (isJsonFile(path)) {
        table = tableInJson(readJsonOrLines(path), choice, path);
    } else {
        table = parseTable(readTextFile(path, ErrorKind::InvalidData));
        if (table.separator == u'\n') {
            for (TableRow& row : table.rows)
                row.cells = cellsBetweenBlanks(row[0], finder);
        }
    }
    if (table.titles.isEmpty())
        takeLabelTitles(table, choice, finder);
    return table;
}

QStringList labelsInArray(const StoredArray& array)
{
    const Shape& shape = array.shape();
    if (shape.empty() || shape.size() > 2 || elementCount(shape) == 0 || shape.front() > data_limits::samples)
        return {};
    const std::int64_t width = shape.size() == 2 ? shape.back() : 1;
    if (array.type() == DataType::Undefined)
        return width == 1 ? array.readTexts() : QStringList();
    QStringList labels;
    for (std::int64_t row = 0; row < shape.front(); ++row) {
        const std::vector<float> values = array.read(row * width, {width}).toFloats();
        const auto hot = std::ranges::find(values, 1.0F);
        const std::int64_t zeros = std::ranges::count(values, 0.0F);
        if (width == 1)
            labels << QString::number(values.front(), 'g', 10);
        else if (zeros == width)
            labels << QString();
        else if (zeros == width - 1 && hot != values.end())
            labels << QString::number(hot - values.begin());
        else
            return {};
    }
    return labels;
}

bool looksLikeSampleFile(const QString& cell)
{
    return cell.contains(u'.') && kindOfFolderEntry(cell) != DataKind::Unknown;
}

} // namespace ql
