#pragma once

namespace ql {

/// The value under `key`, or null.
template <typename Map, typename Key> const typename Map::mapped_type* findIn(const Map& map, const Key& key)
{
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

/// A copy of the value under `key`, or `fallback`.
template <typename Map, typename Key>
typename Map::mapped_type valueIn(const Map& map, const Key& key, const typename Map::mapped_type& fallback = {})
{
    const auto* found = findIn(map, key);
    return found ? *found : fallback;
}

} // namespace ql
