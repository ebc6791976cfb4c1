#pragma once

#include "tests/support/models.h"

namespace ql::test {

inline Tensor transposedFloats(const Tensor& matrix)
{
    const std::int64_t rows = matrix.shape()[0];
    const std::int64_t columns = matrix.shape()[1];
    const std::span<const float> given = matrix.values<float>();
    std::vector<float> values(given.size());
    for (std::int64_t at = 0; at < rows * columns; ++at)
        values[at % columns * rows + at / columns] = given[at];
    return Tensor::from({columns, rows}, std::move(values));
}

inline constexpr std::int64_t tiedRows = 300;

/// A table and an output layer with the same values, by the way in which exporters tie them.
inline std::map<std::string, Model> tiedModels(int width)
{
    const auto withHead = [&](const QString& head) {
        const QString text = uR"(g (int64[1,4] ids, float[%1,%2] table) => (float[4,%1] y) {
            e = Gather(table, ids) f = Flatten<axis=2>(e) %3 })"_s;
        return modelFromText(text.arg(tiedRows).arg(width).arg(head).toStdString(), {"table"});
    };
    const auto withCopy = [&](const QString& head, bool transposed) {
        Model model = withHead(head);
        const Tensor& table = *model.graph.initializer("table");
        setWeight(model, "copy", transposed ? transposedFloats(table) : Tensor::from(table.shape(), table.toFloats()));
        return model;
    };
    return {{"a Transpose", withHead(u"t = Transpose(table) y = MatMul(f, t)"_s)},
            {"one initializer", withHead(u"y = Gemm<transB=1>(f, table)"_s)},
            {"a copy", withCopy(u"y = Gemm<transB=1>(f, copy)"_s, false)},
            {"a copy and a Transpose", withCopy(u"t = Transpose(copy) y = MatMul(f, t)"_s, false)},
            {"a transposed copy", withCopy(u"y = MatMul(f, copy)"_s, true)}};
}

} // namespace ql::test
