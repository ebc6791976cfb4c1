#include "core/refine/input_covariance.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

constexpr std::int64_t panelRows = 48;

} // namespace

CovarianceBlock::Triangle CovarianceBlock::Triangle::of(std::int64_t size,
                                                        const std::function<float(std::int64_t, std::int64_t)>& entry)
{
    Triangle triangle;
    for (std::int64_t first = 0; first < size; first += panelRows) {
        const std::int64_t rows = std::min(panelRows, size - first);
        Matrix& before = triangle.beforePanel.emplace_back(rows, first);
        Matrix& within = triangle.withinPanel.emplace_back(rows, rows);
        for (std::int64_t row = 0; row < rows; ++row) {
            for (std::int64_t column = 0; column < first + row; ++column)
                (column < first ? before.row(row)[column] : within.row(row)[column - first]) =
                    entry(first + row, column);
        }
    }
    return triangle;
}

void CovarianceBlock::Triangle::sweep(Matrix& rows, const std::function<void(std::int64_t, float*)>& finish) const
{
    for (size_t panel = 0; panel < withinPanel.size(); ++panel) {
        const std::int64_t first = static_cast<std::int64_t>(panel) * panelRows;
        addScaled(multiply(beforePanel[panel].view(), rows.view().middleRows(0, first)).all(), -1, rows.row(first));
        const Matrix& within = withinPanel[panel];
        for (std::int64_t row = 0; row < within.rows(); ++row) {
            for (std::int64_t earlier = 0; earlier < row; ++earlier)
                addScaled(rows.view().row(first + earlier), -within.row(row)[earlier], rows.row(first + row));
            if (finish)
                finish(first + row, rows.row(first + row));
        }
    }
}

CovarianceBlock::CovarianceBlock(std::int64_t first, const Matrix& covariance, double damping)
    : m_first(first)
    , m_order(covariance.rows())
{
    const std::int64_t count = covariance.rows();
    const std::int64_t last = count - 1;
    for (std::int64_t feature = 0; feature < count; ++feature)
        m_energies.push_back(covariance.row(feature)[feature]);
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::stable_sort(m_order, std::greater(), [&](std::int64_t feature) { return m_energies[feature]; });

    // Half of the damping follows each feature's own energy, so that a few huge ones do not drown the rest.
    const double typical = std::max<double>(m_energies[m_order[count / 2]], 1e-3 * m_energies[m_order[0]]);
    Matrix factor(count, count);
    for (std::int64_t row = 0; row < count; ++row) {
        for (std::int64_t column = 0; column <= row; ++column) {
            const auto [low, high] = std::minmax(m_order[last - row], m_order[last - column]);
            factor.row(row)[column] = covariance.row(high)[low];
        }
        factor.row(row)[row] += static_cast<float>(damping * (typical + factor.row(row)[row]) / 2);
    }
    // Without a usable covariance, nothing is refitted and rounding is to the nearest.
    const bool usable = factorInPlace(factor);
    m_upperReversed = Triangle::of(
        count, [&](std::int64_t row, std::int64_t column) { return usable ? factor.row(row)[column] : 0; });
    m_upperTransposed = Triangle::of(count, [&](std::int64_t row, std::int64_t column) {
        return usable ? factor.row(last - column)[last - row] : 0;
    });
    for (std::int64_t step = 0; step < count; ++step)
        m_diagonal.push_back(usable ? factor.row(last - step)[last - step] : std::numeric_limits<float>::infinity());
}

Matrix CovarianceBlock::solve(const Matrix& right) const
{
    const std::int64_t columns = right.columns();
    const std::int64_t last = size() - 1;
    Matrix reversed(size(), columns);
    for (std::int64_t step = 0; step <= last; ++step)
        std::copy_n(right.row(m_order[step]), columns, reversed.row(last - step));
    m_upperReversed.sweep(reversed, {});

    Matrix ordered(size(), columns);
    for (std::int64_t step = 0; step <= last; ++step)
        addScaled(reversed.view().row(last - step), 1 / m_diagonal[step], ordered.row(step));
    Matrix& solution = reversed;
    m_upperTransposed.sweep(
        ordered, [&](std::int64_t step, const float* row) { std::copy_n(row, columns, solution.row(m_order[step])); });
    return solution;
}

void CovarianceBlock::roundInOrder(MatrixView weights, const std::function<void(std::int64_t, float*)>& round) const
{
    Matrix ordered(size(), weights.columns);
    for (std::int64_t step = 0; step < size(); ++step)
        std::copy_n(weights.row(m_order[step]).data(), weights.columns, ordered.row(step));
    m_upperTransposed.sweep(ordered, [&](std::int64_t step, float* row) {
        round(m_order[step], row);
        // What the later rows must make up for.
        addScaled(weights.row(m_order[step]), -1, row);
    });
}

std::vector<CovarianceBlock> factorCovariance(MatrixView inputs, int threads, const Progress& progress)
{
    constexpr std::int64_t largestBlock = 1152;
    constexpr std::int64_t stripRows = 192;
    const std::int64_t blockCount = (inputs.rows + largestBlock - 1) / largestBlock;
    const auto firstOf = [&](size_t block) { return static_cast<std::int64_t>(block) * inputs.rows / blockCount; };

    std::vector<Matrix> covariances;
    std::vector<std::pair<size_t, std::int64_t>> strips;
    for (size_t block = 0; std::cmp_less(block, blockCount); ++block) {
        const std::int64_t size = firstOf(block + 1) - firstOf(block);
        covariances.emplace_back(size, size);
        for (std::int64_t row = (size - 1) / stripRows * stripRows; row >= 0; row -= stripRows)
            strips.emplace_back(block, row);
    }
    parallelFor(strips.size(), threads, progress, [&](size_t at) {
        const auto [block, first] = strips[at];
        const std::int64_t rows = std::min(stripRows, covariances[block].rows() - first);
        const Matrix strip = multiply(inputs.middleRows(firstOf(block) + first, rows),
                                      inputs.middleRows(firstOf(block), first + rows), Transpose::Right);
        for (std::int64_t row = 0; row < rows; ++row)
            std::copy_n(strip.row(row), strip.columns(), covariances[block].row(first + row));
    });

    std::vector<std::optional<CovarianceBlock>> factored(blockCount);
    parallelFor(factored.size(), threads, progress, [&](size_t block) {
        // The fewer observations there are for each feature, the less their covariance is believed.
        const double scarcity = static_cast<double>(covariances[block].rows()) / static_cast<double>(inputs.columns);
        factored[block].emplace(firstOf(block), std::exchange(covariances[block], {}), 0.003 + 0.2 * scarcity);
    });
    std::vector<CovarianceBlock> blocks;
    for (std::optional<CovarianceBlock>& block : factored) {
        if (block)
            blocks.push_back(std::move(*block));
    }
    return blocks;
}

} // namespace ql
