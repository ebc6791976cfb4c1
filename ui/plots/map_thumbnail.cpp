#include "ui/plots/map_thumbnail.h"

#include "core/analysis/feature_maps.h"
#include "ui/plots/chart_heading.h"

namespace ql {
namespace {

/// Without the few extremes, as along a padded border, that would leave the rest in one colour.
QCPRange thumbnailScale(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty())
        return {0, 1};
    std::ranges::sort(values);
    for (const size_t skipped : {values.size() / 50, size_t{0}}) {
        if (const QCPRange scale(values[skipped], values[values.size() - 1 - skipped]); scale.size() > 0)
            return scale;
    }
    return {values.front(), values.front() + 1 + std::abs(values.front())};
}

} // namespace

QImage mapThumbnail(const FeatureMaps& maps, int channel, int side)
{
    const size_t first = static_cast<size_t>(channel) * maps.height * maps.width;
    std::vector<double> picked;
    for (std::int64_t y = 0; y < side; ++y) {
        for (std::int64_t x = 0; x < side; ++x) {
            const double value = maps.reference[first + y * maps.height / side * maps.width + x * maps.width / side];
            picked.push_back(std::isfinite(value) ? value : qQNaN());
        }
    }
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    imageGradient(ChartImage::Palette::Sequential, PlotColours::light())
        .colorize(picked.data(), thumbnailScale(picked), reinterpret_cast<QRgb*>(image.bits()), side * side);
    return image;
}

} // namespace ql
