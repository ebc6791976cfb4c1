#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ql {

/// Rows of floats that lie one after the other and belong to someone else.
struct MatrixView {
    const float* data = nullptr;
    std::int64_t rows = 0;
    std::int64_t columns = 0;

    MatrixView middleRows(std::int64_t first, std::int64_t count) const
    {
        return {data + first * columns, count, columns};
    }
    std::span<const float> row(std::int64_t at) const { return {data + at * columns, static_cast<size_t>(columns)}; }
    std::span<const float> all() const { return {data, static_cast<size_t>(rows * columns)}; }
};

/// Row-major. It keeps Eigen out of the headers; the files that compute map it.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::int64_t rows, std::int64_t columns)
        : m_rows(rows)
        , m_columns(columns)
        , m_values(rows * columns)
    {
    }

    std::int64_t rows() const { return m_rows; }
    std::int64_t columns() const { return m_columns; }
    float* row(std::int64_t at) { return m_values.data() + at * m_columns; }
    const float* row(std::int64_t at) const { return m_values.data() + at * m_columns; }
    std::span<float> all() { return m_values; }
    MatrixView view() const { return {m_values.data(), m_rows, m_columns}; }

private:
    std::int64_t m_rows = 0;
    std::int64_t m_columns = 0;
    std::vector<float> m_values;
};

enum class Transpose : std::uint8_t { None, Left, Right };

/// Large products go through ONNX Runtime, whose kernels suit the CPU at run time, while Eigen's are fixed when
/// it is compiled. Single-threaded, so the result never depends on the thread count.
Matrix multiply(MatrixView left, MatrixView right, Transpose transpose = Transpose::None);
Matrix transposed(MatrixView matrix);

/// into += factor × values
void addScaled(std::span<const float> values, float factor, float* into);
double dot(std::span<const float> left, std::span<const float> right);

/// Factors a symmetric matrix, given by its lower half, as L·D·Lᵀ. It leaves L, whose diagonal is all ones, below
/// the diagonal and D on it. False where the matrix is not positive definite.
bool factorInPlace(Matrix& symmetric);

} // namespace ql
