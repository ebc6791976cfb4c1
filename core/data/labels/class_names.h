#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace ql {

/// One name for each class, from a list, a table with or without class numbers, JSON, or what Python prints.
/// `classCount` tells a title from a class called "name" or "label". Throws Error.
QStringList readClassNames(const QString& path, std::optional<int> classCount = {});

/// Likewise for text that was read from `path`. Empty where it holds no names.
QStringList classNamesInText(const QString& text, std::optional<int> classCount, const QString& path);

/// "tench, Tinca tinca" for "n01440764 tench, Tinca tinca".
QString withoutWordNetId(const QString& name);

/// Finds a class by its whole name, its WordNet id or one of its synonyms, whatever the case and spacing.
class ClassLookup {
public:
    explicit ClassLookup(const QStringList& names);

    /// Absent too where several classes go by that name.
    std::optional<int> find(const QString& name) const;

private:
    QHash<QString, int> m_wholeNames;
    QHash<QString, int> m_parts;
};

} // namespace ql
