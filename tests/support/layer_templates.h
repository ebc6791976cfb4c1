#pragma once

#include <QString>

#include <vector>

namespace ql::test {

/// A few nodes in ONNX's text syntax that read values of the shape N×8×6×6.
///
/// | Mark | Stands for |
/// |---|---|
/// | `$`, `?` | The latest value, and any value |
/// | `@`, `@name` | The result, which has that shape again, and an inner value |
/// | `!` | In place of `@`: a result of any shape with four axes, which becomes an output of the graph |
/// | `{8,3}` | A new weight of that shape |
/// | `I(1,2)`, `F(1,2)`, `i(1)`, `f(1)` | A constant: a list of integers or floats, or a scalar |
/// | `‹a¦b›` | One of these |
struct LayerTemplate {
    QString text;
    int firstOpset = 11;
    int lastOpset = 25;
};

/// Every operator that a shipped backend names, with every attribute that ONNX Runtime takes for it.
const std::vector<LayerTemplate>& layerTemplates();

} // namespace ql::test
