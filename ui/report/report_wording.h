#pragma once

#include "core/base/message.h"

#include <QStringList>

#include <map>
#include <vector>

/// How the report names things, and keeps short what is long or repeats.
namespace ql {

/// The model's file name, with its folder where the name alone says nothing.
QString reportedModelName(const QString& path);
QString sampleCountText(std::int64_t samples);

/// Each very long name in `text` loses its middle.
QString withShortNames(const QString& text);
/// "a, b, c and 56 more"
QString firstOfList(const QStringList& items, qsizetype most = 3);

/// Pointers to the items that have equal keys, in the order in which each key is first met.
template <typename Items, typename KeyOf> auto groupedBy(const Items& items, const KeyOf& keyOf)
{
    using Item = typename Items::value_type;
    std::vector<std::vector<const Item*>> groups;
    std::map<std::invoke_result_t<KeyOf, const Item&>, size_t> places;
    for (const Item& item : items) {
        const auto [place, isNew] = places.try_emplace(keyOf(item), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[place->second].push_back(&item);
    }
    return groups;
}

} // namespace ql
