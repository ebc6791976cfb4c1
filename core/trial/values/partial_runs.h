#pragma once

#include "core/data/samples.h"

/// Running a model a part at a time, node by node as the file has it, so that every value exists.
namespace ql {

/// How much of a model's inner values is held at once, besides those that later nodes still need.
inline constexpr std::int64_t heldValueBytes = 256 << 20;

/// The feed's inputs, and the model's defaults for those that it leaves out.
ValueLookup fedValues(const Model& model, const Feed& feed);

/// The size of each node's outputs for this feed. Where a shape is unknown, that of the node's largest input.
std::unordered_map<std::string, std::int64_t> estimateValueBytes(const Model& model, const Feed& feed,
                                                                 const Progress& progress);

/// The part of the model that leads from the `known` values to the `wanted` ones.
Model partBetween(const Model& model, const ValueLookup& known, const std::vector<std::string>& wanted);

/// The part's outputs and the `probes`, without those that are no tensors.
ValueLookup runPart(const Model& part, const ValueLookup& known, std::vector<std::string> probes,
                    RuntimeOptions runtime, const Progress& progress);

} // namespace ql
