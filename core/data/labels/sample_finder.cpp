#include "core/data/labels/sample_finder.h"

#include "core/data/tables/table_titles.h"

#include <QDir>

#include <algorithm>

namespace ql {
namespace {

QString comparablePath(QString path)
{
    return QDir::cleanPath(path.replace(u'\\', u'/')).normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// Spreadsheets and pandas turn the name 007 into 7 or 7.0.
QString comparableStem(const QString& stem)
{
    const bool digits = std::ranges::all_of(stem, [](QChar c) { return c.isDigit() || c == u'.'; });
    const std::optional<int> number = digits ? wholeNumberIn(stem) : std::nullopt;
    return number ? QString::number(*number) : stem;
}

QString folderOfCell(const QString& cell)
{
    const QString path = comparablePath(cell);
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

bool isSameFolderName(const QString& left, const QString& right)
{
    return left == right || (!dataSetPartNamed(left).isEmpty() && dataSetPartNamed(left) == dataSetPartNamed(right));
}

} // namespace

SampleFinder::SampleFinder(const QString& folder, const QStringList& files)
    : m_folder(QDir(folder).absolutePath())
    , m_files(files)
{
    for (qsizetype sample = 0; sample < files.size(); ++sample) {
        m_exactly.insert(files[sample], sample);
        const QString path = comparablePath(files[sample]);
        const QString name = path.section(u'/', -1);
        const QString stem = name.contains(u'.') ? name.first(name.lastIndexOf(u'.')) : name;
        for (const QString& key : {path, name, path.chopped(name.size()) + stem, stem, comparableStem(stem)})
            m_loosely[key] = m_loosely.value(key, sample) == sample ? sample : noSample;
    }
    m_loosely.remove({});
}

qsizetype SampleFinder::find(const QString& cell) const
{
    if (m_exactly.contains(cell))
        return m_exactly[cell];
    QString path = comparablePath(cell);
    while (!m_loosely.contains(path) && path.contains(u'/'))
        path = path.sliced(path.indexOf(u'/') + 1);
    return m_loosely.value(m_loosely.contains(path) ? path : comparableStem(path), noSample);
}

qsizetype SampleFinder::sharedFolders(const QString& cell, qsizetype sample) const
{
    const QStringList given = folderOfCell(cell).split(u'/', Qt::SkipEmptyParts);
    const QStringList own = folderOfCell(m_folder + u'/' + m_files[sample]).split(u'/', Qt::SkipEmptyParts);
    return std::mismatch(given.rbegin(), given.rend(), own.rbegin(), own.rend(), isSameFolderName).first
         - given.rbegin();
}

QList<qsizetype> SampleFinder::findAll(const QStringList& cells) const
{
    QList<qsizetype> samples;
    QList<qsizetype> shared;
    QList<qsizetype> mostShared(m_files.size());
    for (const QString& cell : cells) {
        samples << find(cell);
        shared << (samples.last() == noSample ? 0 : sharedFolders(cell, samples.last()));
        if (samples.last() != noSample)
            mostShared[samples.last()] = std::max(mostShared[samples.last()], shared.last());
    }
    // For each folder, the best match that was still beaten.
    QHash<QString, qsizetype> beaten;
    for (qsizetype row = 0; row < cells.size(); ++row) {
        if (samples[row] != noSample && shared[row] < mostShared[samples[row]]) {
            qsizetype& best = beaten[folderOfCell(cells[row])];
            best = std::max(best, shared[row]);
        }
    }
    for (qsizetype row = 0; row < cells.size(); ++row) {
        if (shared[row] <= beaten.value(folderOfCell(cells[row]), -1))
            samples[row] = noSample;
    }
    return samples;
}

} // namespace ql
