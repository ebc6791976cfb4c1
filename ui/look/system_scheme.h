#pragma once

#include <functional>
#include <optional>

class QObject;

namespace ql {

/// Calls `changed` with whether the desktop is dark, soon and then at each change, for as long as `owner` lives.
/// The value is absent where the desktop has no preference. One that cannot be asked causes no call.
void watchSystemScheme(QObject* owner, std::function<void(std::optional<bool> dark)> changed);

} // namespace ql
