#include "core/analysis/weight_gains.h"

#include "core/analysis/channel_gains.h"
#include "core/analysis/stored_weights.h"
#include "core/ops/operator_table.h"

#include <utility>

namespace ql {

WeightGains::WeightGains(const Node& layer, const Shape& shape)
{
    const bool convolves = hasTrait(layer, op::Convolution);
    const size_t rowAxis = convolves ? 0 : shape.size() - 2;
    const auto rows = static_cast<size_t>(shape[rowAxis]);
    const std::int64_t stated = convolves ? layer.integer("group", 1) : 1;
    const size_t groups = stated > 0 && shape[rowAxis] % stated == 0 ? static_cast<size_t>(stated) : 1;
    m_columnsPerRow = static_cast<size_t>(shape[rowAxis + 1]);
    m_taps = convolves ? static_cast<size_t>(elementCount(shape)) / rows / m_columnsPerRow : 1;
    m_rowsPerGroup = rows / groups;
    m_rows.assign(rows, 1);
    m_columns.assign(groups * m_columnsPerRow, 1);
}

bool WeightGains::canAllBeFound(const Node& layer, const Shape& shape)
{
    if (shape.size() < 2)
        return false;
    const WeightGains gains(layer, shape);
    return (gains.fitsColumns() || gains.m_columnsPerRow == 1)
        && static_cast<double>(elementCount(shape)) >= 2 * gains.unknowns();
}

std::optional<WeightGains> WeightGains::between(const Node& layer, const Tensor& original, const QuantizedWeight& other,
                                                double leastImprovement, const Progress& progress)
{
    if (!canAllBeFound(layer, original.shape()))
        return std::nullopt;
    WeightGains gains(layer, original.shape());
    constexpr int mostRounds = 20;
    constexpr double settled = 0.95;
    const Errors first = gains.fit(true, original, other, progress);
    double error = first.after;
    for (int round = 0; gains.fitsColumns() && round < mostRounds; ++round) {
        const double before = std::exchange(error, gains.fit(round % 2 == 1, original, other, progress).after);
        if (!(error < settled * before))
            break;
    }
    // Gains take up some of any noise, the more the fewer values each has.
    const auto values = static_cast<double>(original.size());
    const bool explains = first.before > leastImprovement * error * values / (values - gains.unknowns());
    return explains ? std::optional(std::move(gains)) : std::nullopt;
}

WeightGains::Errors WeightGains::fit(bool rows, const Tensor& original, const QuantizedWeight& other,
                                     const Progress& progress)
{
    std::vector<double>& fitted = rows ? m_rows : m_columns;
    std::vector<GainSums> sums(fitted.size());
    std::vector<float> expected(m_columnsPerRow * m_taps);
    std::vector<float> actual(expected.size());
    for (std::int64_t first = 0; first < original.size(); first += std::ssize(expected)) {
        progress.throwIfCancelled();
        original.readFloats(first, expected);
        readRealValues(other, first, actual);
        const size_t row = static_cast<size_t>(first) / expected.size() % m_rows.size();
        for (size_t at = 0, column = firstColumnOf(row); at < expected.size(); ++column) {
            GainSums& into = sums[rows ? row : column];
            const double held = rows ? m_columns[column] : m_rows[row];
            for (const size_t end = at + m_taps; at < end; ++at)
                into.add(held * expected[at], actual[at]);
        }
    }
    Errors errors;
    for (size_t at = 0; at < sums.size(); ++at) {
        errors.before += sums[at].errorAt(fitted[at]);
        fitted[at] = sums[at].gain();
        errors.after += sums[at].errorAt(fitted[at]);
    }
    return errors;
}

void WeightGains::apply(size_t first, std::span<float> values) const
{
    for (size_t at = 0; at < values.size(); ++at) {
        const size_t entry = (first + at) / m_taps;
        const size_t row = entry / m_columnsPerRow % m_rows.size();
        values[at] *= static_cast<float>(m_rows[row] * m_columns[firstColumnOf(row) + entry % m_columnsPerRow]);
    }
}

} // namespace ql
