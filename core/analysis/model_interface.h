#pragma once

#include "core/model/model.h"

namespace ql {

class JsonLink;

/// An input or an output, as the file declares it.
struct InterfaceValue {
    std::string name;
    /// "float32", or "sequence<float32 N×3>" for what is no tensor. Empty where unknown.
    std::string type;
    /// For each axis a number, the name of a symbolic size, or "?". Absent where even the rank is unknown.
    std::optional<std::vector<std::string>> sizes;
    /// An input that may be left out.
    bool hasDefault = false;
};

/// What someone must know to call a model. All of it is empty in older bundles.
struct ModelInterface {
    std::vector<InterfaceValue> inputs;
    std::vector<InterfaceValue> outputs;
    /// Of the standard domain, and of those that a node uses.
    Opsets opsets;
};

ModelInterface interfaceOfModel(const Model& model);

void linkFields(JsonLink& link, InterfaceValue& value);
void linkFields(JsonLink& link, ModelInterface& whole);

} // namespace ql
