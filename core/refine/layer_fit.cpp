#include "core/refine/layer_fit.h"

#include "core/base/parallel.h"
#include "core/refine/compensated_rounding.h"
#include "core/refine/mean_errors.h"
#include "core/scheme/reductions.h"
#include "core/weights/block_rounding.h"

#include <atomic>

namespace ql {
namespace {

/// Subtracts each feature's mean over both sets of columns, and returns the means.
std::vector<float> centre(Matrix& fitting, Matrix& checking)
{
    std::vector<float> means;
    const std::vector<float> ones(std::max(fitting.columns(), checking.columns()), 1);
    for (std::int64_t feature = 0; feature < fitting.rows(); ++feature) {
        const double sum = momentsOf(fitting.view().row(feature)).sum + momentsOf(checking.view().row(feature)).sum;
        const auto mean = static_cast<float>(sum / static_cast<double>(fitting.columns() + checking.columns()));
        for (Matrix* matrix : {&fitting, &checking})
            addScaled(std::span(ones).first(matrix->columns()), -mean, matrix->row(feature));
        means.push_back(mean);
    }
    return means;
}

/// One group of a Conv, or the whole of any other layer.
struct GroupInputs {
    std::int64_t firstFeature;
    MatrixView fitting;
    MatrixView fittingError;
    MatrixView checking;
    MatrixView checkingError;
    /// Of all the layer's channels, or none.
    MatrixView fittingShortcut;
    MatrixView checkingShortcut;
    std::vector<CovarianceBlock> blocks;
    std::vector<float> energies;
};

/// What the channels from `first` on lack before any rounding of their own, at the end of their block.
Matrix inheritedError(const Matrix& weights, std::int64_t first, MatrixView inputError, MatrixView shortcutError)
{
    Matrix error = multiply(weights.view(), inputError);
    if (shortcutError.rows > 0)
        addScaled(shortcutError.middleRows(first, weights.rows()).all(), 1, error.row(0));
    return error;
}

class LayerFitter {
public:
    LayerFitter(const WeightSite& site, const QuantizedWeight& nearest, const std::vector<double>& floors,
                const FitOptions& options)
        : m_site(site)
        , m_rows(site)
        , m_nearest(WeightSite{site.plan, site.node, dequantized(nearest), {}})
        , m_floors(floors)
        , m_options(options)
        , m_channels(nearest.channels)
        , m_integers(nearest.values.bytes().begin(), nearest.values.bytes().end())
    {
    }

    FittedLayer fit(LayerInputs& fitting, LayerInputs& checking, const Progress& progress);

private:
    void fitGroup(GroupInputs inputs, std::int64_t firstChannel, std::int64_t channels, int threads,
                  const Progress& progress);
    void fitChannels(const GroupInputs& inputs, std::int64_t first, std::int64_t count);
    static Matrix refitted(const GroupInputs& inputs, std::int64_t first, const Matrix& weights,
                           const Matrix& checkingError);
    std::vector<Affine> scalesFor(const Matrix& byChannel, std::int64_t first, std::span<const float> energies) const;
    void compensate(const GroupInputs& inputs, std::int64_t first, const Matrix& weights, Matrix& chosen);

    const WeightSite& m_site;
    WeightRows m_rows;
    WeightRows m_nearest;
    const std::vector<double>& m_floors;
    FitOptions m_options;

    std::vector<float> m_inputMeans;
    std::vector<float> m_errorMeans;
    std::vector<Affine> m_channels;
    std::vector<std::byte> m_integers;
    std::vector<float> m_bias;
    std::vector<float> m_inherited;
    std::atomic<bool> m_compensated = false;
};

FittedLayer LayerFitter::fit(LayerInputs& fitting, LayerInputs& checking, const Progress& progress)
{
    if (m_options.biasCorrection && canCorrectBias(m_site)) {
        // The bias will take the mean, so the weights need only follow the variation.
        parallelFor(2, m_options.threads, progress.part(0, 0), [&](size_t which) {
            if (which == 0)
                m_inputMeans = centre(fitting.rounded, checking.rounded);
            else
                m_errorMeans = centre(fitting.error, checking.error);
        });
        m_bias = m_site.bias.isNull() ? std::vector<float>(m_rows.count()) : m_site.bias.toFloats();
        m_inherited = centre(fitting.shortcutError, checking.shortcutError);
        m_inherited.resize(m_bias.size());
    }

    const std::int64_t groups = m_site.node->integer("group", 1);
    const std::int64_t channels = m_rows.count() / groups;
    parallelFor(groups, m_options.threads, progress, [&](size_t group) {
        const std::int64_t first = static_cast<std::int64_t>(group) * m_rows.length();
        const auto own = [&](const Matrix& matrix) { return matrix.view().middleRows(first, m_rows.length()); };
        fitGroup({first, own(fitting.rounded), own(fitting.error), own(checking.rounded), own(checking.error),
                  fitting.shortcutError.view(), checking.shortcutError.view()},
                 static_cast<std::int64_t>(group) * channels, channels, groups == 1 ? m_options.threads : 1,
                 progress.part(0, 0));
    });

    QuantizedWeight weight{Tensor::fromVector(m_site.plan->spec.type, m_site.weight.shape(), std::move(m_integers)),
                           std::move(m_channels),
                           m_site.plan->axis,
                           {},
                           m_site.plan->blocks};
    if (m_bias.empty())
        return {std::move(weight), m_compensated};
    addScaled(m_bias, 1, m_inherited.data());
    weight.bias = Tensor::from({m_rows.count()}, std::move(m_bias));
    return {std::move(weight), m_compensated, Tensor::from({m_rows.count()}, std::move(m_inherited))};
}

void LayerFitter::fitGroup(GroupInputs inputs, std::int64_t firstChannel, std::int64_t channels, int threads,
                           const Progress& progress)
{
    if (m_options.errorCompensation)
        inputs.blocks = factorCovariance(inputs.fitting, threads, progress);
    for (const CovarianceBlock& block : inputs.blocks)
        inputs.energies.insert(inputs.energies.end(), block.energies().begin(), block.energies().end());

    // The tiles are the same at any thread count, and so are the results.
    const std::int64_t tile = std::clamp<std::int64_t>((channels + 1) / 2, 16, 256);
    parallelFor((channels + tile - 1) / tile, threads, progress, [&](size_t at) {
        const std::int64_t first = static_cast<std::int64_t>(at) * tile;
        fitChannels(inputs, firstChannel + first, std::min(tile, channels - first));
    });
}

void LayerFitter::fitChannels(const GroupInputs& inputs, std::int64_t first, std::int64_t count)
{
    Matrix weights(count, m_rows.length());
    Matrix chosen(count, m_rows.length());
    m_rows.read(first, count, weights.row(0));
    m_nearest.read(first, count, chosen.row(0));
    if (m_options.errorCompensation)
        compensate(inputs, first, weights, chosen);

    for (std::int64_t channel = 0; channel < count && !m_bias.empty(); ++channel) {
        const auto means = std::span(m_inputMeans).subspan(inputs.firstFeature);
        const auto exact = weights.view().row(channel);
        m_bias[first + channel] += static_cast<float>(dot(exact, means) - dot(chosen.view().row(channel), means));
        m_inherited[first + channel] +=
            static_cast<float>(dot(exact, std::span(m_errorMeans).subspan(inputs.firstFeature)));
    }
}

/// Returns features × channels.
Matrix LayerFitter::refitted(const GroupInputs& inputs, std::int64_t first, const Matrix& weights,
                             const Matrix& checkingError)
{
    Matrix residual = inheritedError(weights, first, inputs.fittingError, inputs.fittingShortcut);
    Matrix change(weights.columns(), weights.rows());
    for (const CovarianceBlock& block : inputs.blocks) {
        const MatrixView features = inputs.fitting.middleRows(block.first(), block.size());
        Matrix step = block.solve(multiply(features, residual.view(), Transpose::Right));
        std::ranges::copy(step.all(), change.row(block.first()));
        if (&block != &inputs.blocks.back())
            addScaled(multiply(step.view(), features, Transpose::Left).all(), -1, residual.row(0));
    }

    const Matrix effect = multiply(change.view(), inputs.checking, Transpose::Left);
    const double trust =
        dot(effect.view().all(), checkingError.view().all()) / dot(effect.view().all(), effect.view().all());
    Matrix result = transposed(weights.view());
    if (trust > 0)
        addScaled(change.all(), static_cast<float>(std::min(trust, 1.0)), result.row(0));
    return result;
}

std::vector<Affine> LayerFitter::scalesFor(const Matrix& byChannel, std::int64_t first,
                                           std::span<const float> energies) const
{
    const WeightPlan& plan = *m_site.plan;
    std::vector<Affine> scales;
    for (std::int64_t channel = 0; channel < byChannel.rows(); ++channel) {
        const std::span<const float> row = byChannel.view().row(channel);
        if (!plan.blocks) {
            scales.push_back(plan.axis ? leastErrorAffine(row, energies, m_rows, plan.spec, m_floors[first + channel])
                                       : m_channels.front());
            continue;
        }
        for (size_t start = 0; start < row.size(); start += plan.blocks->size) {
            const size_t size = std::min<size_t>(plan.blocks->size, row.size() - start);
            scales.push_back(
                {blockScale(row.subspan(start, size), energies.subspan(start, size), *plan.blocks, plan.spec.range)});
        }
    }
    return scales;
}

void LayerFitter::compensate(const GroupInputs& inputs, std::int64_t first, const Matrix& weights, Matrix& chosen)
{
    const WeightPlan& plan = *m_site.plan;
    const std::int64_t count = weights.rows();
    const Matrix inherited = inheritedError(weights, first, inputs.checkingError, inputs.checkingShortcut);
    const Matrix wanted = m_options.refits ? refitted(inputs, first, weights, inherited) : transposed(weights.view());

    const std::vector<Affine> channels = scalesFor(transposed(wanted.view()), first, inputs.energies);
    const std::int64_t scalesInChannel = std::ssize(channels) / count;
    const std::int64_t featuresOfScale = plan.blocks ? plan.blocks->size : weights.columns();
    Matrix integers = transposed(roundWithCompensation(wanted, channels, inputs.blocks, m_rows, plan).view());
    Matrix rounded(count, weights.columns());
    for (std::int64_t at = 0; const Affine affine : channels) {
        const std::int64_t channel = at / scalesInChannel;
        const std::int64_t start = at++ % scalesInChannel * featuresOfScale;
        const std::span run(integers.row(channel) + start, std::min(featuresOfScale, weights.columns() - start));
        addScaled(run, affine.scale, rounded.row(channel) + start);
        for (float& value : run)
            value += static_cast<float>(affine.zeroPoint);
    }

    const auto errorOnChecking = [&](Matrix candidate) {
        addScaled(weights.view().all(), -1, candidate.row(0));
        return squaredDistance(multiply(candidate.view(), inputs.checking).all(), inherited.view().all());
    };
    if (!(errorOnChecking(rounded) < errorOnChecking(chosen)))
        return;
    m_rows.write(first, count, integers.row(0), m_integers);
    if (plan.axis)
        std::ranges::copy(channels, m_channels.begin() + first * scalesInChannel);
    chosen = std::move(rounded);
    m_compensated = true;
}

} // namespace

FittedLayer fitLayer(const WeightSite& site, const QuantizedWeight& nearest, LayerInputs fitting, LayerInputs checking,
                     const std::vector<double>& scaleFloors, const FitOptions& options, const Progress& progress)
{
    const auto isUsable = [](const LayerInputs& inputs) {
        return inputs.rounded.columns() > 0 && extremesOf(inputs.error.view().all()).nonFinite == 0
            && extremesOf(inputs.shortcutError.view().all()).nonFinite == 0;
    };
    if (!isUsable(fitting) || !isUsable(checking) || fitting.shortcutError.rows() != checking.shortcutError.rows())
        return {nearest};
    return LayerFitter(site, nearest, scaleFloors, options).fit(fitting, checking, progress);
}

} // namespace ql
