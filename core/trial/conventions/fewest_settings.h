#pragma once

#include "core/data/samples.h"

namespace ql {

/// What to put in place of `options.preprocessing` so that it resolves to `wanted`, and the verdict has no doubt about
/// it. It names a convention where one has those values, and leaves out what follows from that or from the model, so
/// that pictures still follow the input's size. It is empty where the model's files say it all.
std::map<std::string, Preprocessing> fewestSettings(const Model& model, DataOptions options,
                                                    const std::map<std::string, Preprocessing>& wanted);

} // namespace ql
