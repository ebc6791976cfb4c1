#pragma once

#include "core/base/progress.h"
#include "core/refine/matrix.h"

#include <functional>

namespace ql {

/// The factored covariance H = X·Xᵀ of a run of a layer's input features. It serves both the least-squares refit
/// and error-compensated rounding, which walk the same triangular factor.
///
/// Matrices that are passed in have one row for each feature of the run and one column for each output channel.
class CovarianceBlock {
public:
    /// `covariance` holds the lower half. `damping` is added to the diagonal, as a share of it.
    CovarianceBlock(std::int64_t first, const Matrix& covariance, double damping);

    std::int64_t first() const { return m_first; }
    std::int64_t size() const { return static_cast<std::int64_t>(m_order.size()); }
    /// The diagonal of H, by feature.
    const std::vector<float>& energies() const { return m_energies; }

    /// H⁻¹ · `right`
    Matrix solve(const Matrix& right) const;

    /// Rounds one feature after the other, the most energetic first, and moves the later ones to make up for
    /// each error (the GPTQ update). `round(feature, row)` replaces the wanted values with those that it can have.
    void roundInOrder(MatrixView weights, const std::function<void(std::int64_t, float*)>& round) const;

private:
    /// A strictly lower triangular matrix, cut into panels so that most of a sweep is matrix products.
    struct Triangle {
        std::vector<Matrix> beforePanel;
        std::vector<Matrix> withinPanel;

        static Triangle of(std::int64_t size, const std::function<float(std::int64_t, std::int64_t)>& entry);
        /// From each row subtracts this matrix's row times the rows before it, then calls `finish` on it.
        void sweep(Matrix& rows, const std::function<void(std::int64_t, float*)>& finish) const;
    };

    std::int64_t m_first;
    std::vector<float> m_energies;
    /// Features by falling energy.
    std::vector<std::int64_t> m_order;
    /// In that order H = U·D·Uᵀ, with U upper triangular.
    Triangle m_upperReversed;
    Triangle m_upperTransposed;
    std::vector<float> m_diagonal;
};

/// Cuts the features (the rows of `inputs`) into runs, which keeps time linear in their number.
std::vector<CovarianceBlock> factorCovariance(MatrixView inputs, int threads, const Progress& progress);

} // namespace ql
