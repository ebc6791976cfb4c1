#pragma once

#include <QStringList>

#include <memory>

namespace ql {

struct Backend;

/// The names of the backends that come with QuantLens, the default first.
QStringList shippedBackendNames();

/// A shipped backend by name, or a user's file by path. Throws Error with the place and cause of each mistake.
std::shared_ptr<const Backend> loadBackend(const QString& nameOrPath);

} // namespace ql
