#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace ql {

using namespace Qt::StringLiterals;

/// Names inside a model are UTF-8 bytes; text for people is QString.
inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace ql
