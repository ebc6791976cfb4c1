#pragma once

#include "core/runtime/session.h"

namespace ql {

/// As numpy.savez would, with each array under its exact name. The names differ. Numbers are written in
/// typeForNumpy(), and strings as Unicode, so that loading needs no pickle.
void saveNpz(const NamedTensors& arrays, const QString& path, const Progress& progress = {});

/// Whether saveNpz() wrote the file.
bool isOwnNpz(const QString& path);

} // namespace ql
