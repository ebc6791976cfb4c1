#include "core/data/labels/label_file.h"

#include "core/base/error.h"
#include "core/data/labels/label_table.h"
#include "core/data/tables/table_titles.h"

#include <QSet>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace ql {
namespace {

constexpr qsizetype noColumn = -1;

/// The column that says whether a file is in train/ or val/.
qsizetype partColumnOf(const Table& table)
{
    const auto namesPart = [](const QString& cell) { return !dataSetPartNamed(cell).isEmpty(); };
    const qsizetype width = table.width();
    // With two columns, "train" is a vehicle.
    if (width < 3)
        return noColumn;
    for (qsizetype column = 0; column < width; ++column) {
        if (!isLabelTitle(table.titles.value(column)) && std::ranges::all_of(table.column(column), namesPart))
            return column;
    }
    return columnsTitled(table, column_titles::part).value(0, noColumn);
}

/// One label file, and what its columns are to the samples.
class LabelFile {
public:
    LabelFile(const QString& path, const LabelledSamples& samples, const DataOptions& options)
        : m_path(path)
        , m_samples(samples)
        , m_options(options)
        , m_finder(samples.folder, samples.files)
        , m_table(readLabelTable(path, options.labelColumn, m_finder))
        , m_partColumn(partColumnOf(m_table))
    {
    }

    QStringList labels() const
    {
        if (isOneLineOfLabels())
            return inOrderOfSamples(m_table.rows.first().cells);
        const qsizetype files = fileColumn();
        return files == noColumn ? labelsByPosition() : labelsByFile(files);
    }

private:
    [[noreturn]] void refuse(const Message& cause) const
    {
        throw Error(ErrorKind::InvalidData, m_path, cause,
                    Message::tr("Write a table with the columns “file” and “label”, or one label on each line in the "
                                "order of the samples."));
    }

    bool isOneLineOfLabels() const
    {
        return m_table.titles.isEmpty() && m_table.rows.size() == 1 && m_table.width() == m_samples.count
            && std::ranges::none_of(m_table.rows.first().cells, looksLikeSampleFile);
    }

    bool hasTitle(qsizetype column, QStringView titles) const
    {
        return isTitleAmong(m_table.titles.value(column), titles);
    }

    bool isChosen(qsizetype column) const { return isChosenColumn(m_table, column, m_options.labelColumn); }

    /// The cells, each below its part of the data set where another column gives that.
    QStringList pathsIn(qsizetype column) const
    {
        QStringList paths = m_table.column(column);
        for (qsizetype row = 0; m_partColumn != column && row < paths.size(); ++row) {
            if (const QString folder = m_table.rows[row][m_partColumn]; !folder.isEmpty() && !paths[row].isEmpty())
                paths[row].prepend(folder + u'/');
        }
        return paths;
    }

    /// How surely a column names the samples; greater is surer. Absent where it does not.
    std::optional<std::tuple<bool, bool, qsizetype>> claimToNameFiles(qsizetype column) const
    {
        if (isIndexColumn(m_table, column) || isLabelTitle(m_table.titles.value(column)) || isChosen(column))
            return {};
        const QStringList paths = pathsIn(column);
        QSet<qsizetype> found;
        for (const QString& path : paths)
            found << m_finder.find(path);
        found.remove(noSample);
        if (found.isEmpty())
            return {};

        const QStringList cells = m_table.column(column);
        const bool titled = hasTitle(column, column_titles::file);
        const bool suffixed = std::ranges::any_of(cells, looksLikeSampleFile);
        // Any number may happen to be a picture's name, and any class too. Names do not repeat, though, and a count
        // of the rows fits by chance unless it fits all.
        const bool repeats = 2 * distinctCount(paths) <= paths.size()
                          || (holdsWholeNumbers(cells) && distinctCount(paths) < paths.size());
        const bool countsRows = countsUp(cells) && found.size() < m_samples.count;
        if (!titled && !suffixed && (repeats || countsRows || m_table.width() == 1))
            return {};
        return std::tuple(suffixed, titled, found.size());
    }

    qsizetype fileColumn() const
    {
        QList<qsizetype> best;
        std::optional<std::tuple<bool, bool, qsizetype>> bestClaim;
        for (qsizetype column = 0, width = m_table.width(); !m_samples.files.isEmpty() && column < width; ++column) {
            const auto claim = claimToNameFiles(column);
            if (claim > bestClaim)
                best.clear();
            if (claim && claim >= bestClaim) {
                best << column;
                bestClaim = claim;
            }
        }
        if (best.size() > 1 && m_table.width() > 2 && countsUp(m_table.column(best.first())))
            best.removeFirst();
        for (const qsizetype other : best.mid(1)) {
            if (m_finder.findAll(pathsIn(other)) != m_finder.findAll(pathsIn(best.first())))
                refuse(Message::tr("Several columns could name the files: %1.").arg(columnsText(m_table, best)));
        }
        return best.value(0, noColumn);
    }

    /// The columns that are not known to hold something else.
    QList<qsizetype> remainingColumns(qsizetype files) const
    {
        QList<qsizetype> columns;
        for (qsizetype column = 0, width = m_table.width(); column < width; ++column) {
            const QStringList cells = m_table.column(column);
            if (column != files && !isIndexColumn(m_table, column) && column != m_partColumn
                && !hasTitle(column, column_titles::notLabel) && !std::ranges::all_of(cells, &QString::isEmpty)
                && !std::ranges::all_of(cells, looksLikeSampleFile))
                columns << column;
        }
        // A count of the rows stands first. Labels may count up too, so they must be the only other column.
        if (columns.size() > 1 && columns.first() == 0 && countsUp(m_table.column(0)))
            columns.removeFirst();
        for (const qsizetype column : columnsTitled(m_table, u"id index idx")) {
            if (columns.size() > 1 && distinctCount(m_table.column(column)) == m_table.rows.size())
                columns.removeOne(column);
        }
        if (columns.size() == 2) {
            const QStringList first = m_table.column(columns.first());
            const QStringList last = m_table.column(columns.last());
            const bool numberAndName = holdsWholeNumbers(first) != holdsWholeNumbers(last) && distinctCount(first) > 1
                                    && distinctCount(first) < first.size() && groupAlike(first, last);
            if (numberAndName)
                return {holdsWholeNumbers(first) ? columns.first() : columns.last()};
        }
        return columns;
    }

    qsizetype labelColumn(qsizetype files) const
    {
        if (!m_options.labelColumn.isEmpty())
            return chosenColumn(m_table, m_options.labelColumn, m_path);
        QList<qsizetype> columns = titledLabelColumns(m_table);
        if (columns.isEmpty())
            columns = remainingColumns(files);
        if (columns.size() > 1) {
            throw Error(
                ErrorKind::InvalidData, m_path,
                Message::tr("It is not clear which column holds the labels: %1.").arg(columnsText(m_table, columns)),
                Message::tr("Choose one with --label-column, or under “Labels and text” in the window."));
        }
        return columns.value(0, noColumn);
    }

    QStringList labelsByFile(qsizetype files) const
    {
        const qsizetype column = labelColumn(files);
        const QList<qsizetype> samples = m_finder.findAll(pathsIn(files));
        QStringList labels(m_samples.count);
        for (qsizetype row = 0; row < samples.size(); ++row) {
            const QString given = m_table.rows[row][column];
            if (samples[row] == noSample || given.isEmpty())
                continue;
            QString& label = labels[samples[row]];
            if (!label.isEmpty() && label != given) {
                throw Error(
                    ErrorKind::InvalidData, m_path,
                    Message::tr("%1 has two labels: %2 and %3.").arg(m_table.rows[row][files]).arg(label).arg(given),
                    Message::tr("Keep one row for each sample. In a table for several folders, start each "
                                "file's name with its folder."));
            }
            label = given;
        }
        if (std::ranges::all_of(labels, &QString::isEmpty))
            refuse(Message::tr("It names the samples, but gives them no labels."));
        return labels;
    }

    /// Whether the column differs in every row, and is titled as names or stands first beside classes.
    bool identifiesRows(qsizetype column) const
    {
        const auto differs = [&](qsizetype other) {
            return distinctCount(m_table.column(other)) == m_table.rows.size();
        };
        if (m_table.width() < 2 || !differs(column))
            return false;
        return hasTitle(column, column_titles::identifier)
            || (column == 0 && !isLabelTitle(m_table.titles.value(0)) && !isIndexColumn(m_table, 0) && !differs(1));
    }

    /// The order of the rows means nothing where a column says which sample each is for.
    void refuseUnmatchedNames() const
    {
        const bool files = !m_samples.files.isEmpty();
        for (qsizetype column = 0, width = m_table.width(); column < width; ++column) {
            const QStringList cells = m_table.column(column);
            if (countsUp(cells) || isChosen(column))
                continue;
            if (files && hasTitle(column, column_titles::file) && !cells.isEmpty() && cells.last().isEmpty())
                refuse(Message::tr("The column %1 names none of the samples.").arg(columnsText(m_table, {column})));
            const bool identifies = identifiesRows(column);
            if (files && !cells.isEmpty()
                && (identifies || hasTitle(column, column_titles::file) || looksLikeSampleFile(cells.last()))) {
                throw Error(ErrorKind::InvalidData, m_path,
                            Message::tr("It names files such as %1, but none of the samples, such as %2.")
                                .arg(cells.last())
                                .arg(m_samples.files.first()),
                            Message::tr("Give the labels of the evaluation data. Where files in several folders share "
                                        "a name, start it with the folder."));
            }
            const bool shuffled =
                (identifies || (files && isIndexColumn(m_table, column))) && countsUpInAnyOrder(cells);
            if (shuffled || (identifies && hasTitle(column, u"key"))) {
                throw Error(ErrorKind::InvalidData, m_path,
                            Message::tr("The column %1 does not count the rows in order, so it is not clear which "
                                        "sample a row is for.")
                                .arg(columnsText(m_table, {column})),
                            Message::tr("Put the rows in the order of the samples, and remove that column."));
            }
        }
    }

    QStringList labelsByPosition() const
    {
        refuseUnmatchedNames();
        const qsizetype column = labelColumn(noColumn);
        if (m_table.rows.size() == m_samples.count)
            return inOrderOfSamples(m_table.column(column));
        // An empty line stands for a sample without a label only where the lines then add up.
        if (m_table.rows.isEmpty() || m_table.lineCount - m_table.titleLine != m_samples.count)
            refuse(Message::tr("It has %1 labels for %2 samples.").arg(m_table.rows.size()).arg(m_samples.count));
        QStringList labels(m_samples.count);
        for (const TableRow& row : m_table.rows)
            labels[row.line - m_table.titleLine - 1] = row[column];
        return inOrderOfSamples(labels);
    }

    QStringList inOrderOfSamples(const QStringList& listed) const
    {
        const QStringList& files = m_samples.files;
        if (files.isEmpty() || m_options.labelOrder == LabelOrder::Natural)
            return listed;
        QList<qsizetype> plain(files.size());
        std::iota(plain.begin(), plain.end(), 0);
        std::ranges::sort(plain, {}, [&](qsizetype sample) -> const QString& { return files[sample]; });
        QStringList labels(files.size());
        for (qsizetype place = 0; place < plain.size(); ++place)
            labels[plain[place]] = listed[place];
        if (m_options.labelOrder == LabelOrder::Plain || labels == listed)
            return labels;

        const qsizetype parting = std::ranges::mismatch(plain, std::views::iota(qsizetype{0})).in1 - plain.begin();
        throw Error(ErrorKind::InvalidData, m_path,
                    Message::tr("It names no files, and they can be sorted in two ways: in natural order %1 comes "
                                "before %2, and in plain order after it.")
                        .arg(files[parting])
                        .arg(files[plain[parting]]),
                    Message::tr("Give --label-order natural, or --label-order plain for a list made with Python's "
                                "sorted(). In the window, it is under “Labels and text”."));
    }

    const QString& m_path;
    const LabelledSamples& m_samples;
    const DataOptions& m_options;
    SampleFinder m_finder;
    Table m_table;
    qsizetype m_partColumn;
};

} // namespace

QStringList readLabelFile(const QString& path, const LabelledSamples& samples, const DataOptions& options)
{
    return LabelFile(path, samples, options).labels();
}

} // namespace ql
