#include "core/refine/matrix.h"

#include "core/base/simd.h"
#include "core/model/model_io.h"
#include "core/runtime/session.h"

#include <Eigen/Cholesky>

#include <array>

namespace ql {
namespace {

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Tensor borrow(MatrixView matrix)
{
    return {DataType::Float, {matrix.rows, matrix.columns}, std::make_shared<BorrowedFloats>(matrix.all())};
}

Session gemmSession(const std::string& attributes)
{
    const std::string text =
        R"(<ir_version: 8, opset_import: ["" : 13]> product (float[?, ?] a, float[?, ?] b) => (float[?, ?] c) { c = Gemm )"
        + attributes + " (a, b) }";
    return {parseModelText(text), {}, {.useArena = false}};
}

QL_VECTORISED void addScaledValues(const float* values, size_t count, float factor, float* into)
{
#pragma omp simd
    for (size_t at = 0; at < count; ++at)
        into[at] += factor * values[at];
}

QL_VECTORISED double dotOfValues(const float* left, const float* right, size_t count)
{
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t at = 0; at < count; ++at)
        sum += static_cast<double>(left[at]) * right[at];
    return sum;
}

} // namespace

Matrix multiply(MatrixView left, MatrixView right, Transpose transpose)
{
    // Never destroyed: the runtime may be gone by the time that statics are.
    static const auto* const sessions =
        new std::array{gemmSession(""), gemmSession("<transA = 1>"), gemmSession("<transB = 1>")};

    Matrix product(transpose == Transpose::Left ? left.columns : left.rows,
                   transpose == Transpose::Right ? right.rows : right.columns);
    if (left.all().empty() || right.all().empty())
        return product;
    const Tensor result =
        (*sessions)[static_cast<size_t>(transpose)].run({{"a", borrow(left)}, {"b", borrow(right)}}).front();
    std::ranges::copy(result.values<float>(), product.all().begin());
    return product;
}

Matrix transposed(MatrixView matrix)
{
    Matrix result(matrix.columns, matrix.rows);
    Eigen::Map<RowMajor>(result.row(0), result.rows(), result.columns()) =
        Eigen::Map<const RowMajor>(matrix.data, matrix.rows, matrix.columns).transpose();
    return result;
}

void addScaled(std::span<const float> values, float factor, float* into)
{
    addScaledValues(values.data(), values.size(), factor, into);
}

double dot(std::span<const float> left, std::span<const float> right)
{
    return dotOfValues(left.data(), right.data(), left.size());
}

bool factorInPlace(Matrix& symmetric)
{
    Eigen::Map<RowMajor> mapped(symmetric.row(0), symmetric.rows(), symmetric.columns());
    const Eigen::LLT<Eigen::MatrixXf> cholesky(mapped);
    const Eigen::VectorXf roots = cholesky.matrixLLT().diagonal();
    if (cholesky.info() != Eigen::Success || !roots.allFinite())
        return false;
    mapped = cholesky.matrixLLT() * roots.cwiseInverse().asDiagonal();
    mapped.diagonal() = roots.cwiseAbs2();
    return true;
}

} // namespace ql
