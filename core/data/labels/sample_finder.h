#pragma once

#include <QHash>
#include <QStringList>

namespace ql {

inline constexpr qsizetype noSample = -1;

/// Finds the samples that the cells of a table name: by path, by the end of a path, or by either without the suffix.
class SampleFinder {
public:
    /// `files` are relative to `folder`.
    SampleFinder(const QString& folder, const QStringList& files);

    /// `noSample` too where several have that name.
    qsizetype find(const QString& cell) const;

    /// One entry for each cell. Where cells in several folders end in a sample's name, as in one table for train/ and
    /// val/, those in the sample's own folder name it, and the other folders hold no samples.
    QList<qsizetype> findAll(const QStringList& cells) const;

private:
    /// How many folders above the file the cell has in common with the sample.
    qsizetype sharedFolders(const QString& cell, qsizetype sample) const;

    QString m_folder;
    QStringList m_files;
    QHash<QString, qsizetype> m_exactly;
    QHash<QString, qsizetype> m_loosely;
};

} // namespace ql
