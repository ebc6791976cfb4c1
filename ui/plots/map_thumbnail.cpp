#include "ui/plots/map_thumbnail.h"

#include "core/analysis/feature_maps.h"
#include "ui/plots/chart_heading.h"

namespace ql {

QImage mapThumbnail(const FeatureMaps& maps, int channel, int side)
{
    const size_t first = static_cast<size_t>(channel) * maps.height * maps.width;
    std::vector<double> picked;
    std::optional<QCPRange> range;
    for (std::int64_t y = 0; y < side; ++y) {
        for (std::int64_t x = 0; x < side; ++x) {
            const double value = maps.reference[first + y * maps.height / side * maps.width + x * maps.width / side];
            picked.push_back(std::isfinite(value) ? value : qQNaN());
            if (std::isfinite(value))
                range = range.value_or(QCPRange(value, value)).expanded(value);
        }
    }
    QCPRange scale = range.value_or(QCPRange());
    if (scale.size() == 0)
        scale.upper += 1 + std::abs(scale.upper);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    imageGradient(ChartImage::Palette::Sequential, PlotColours::light())
        .colorize(picked.data(), scale, reinterpret_cast<QRgb*>(image.bits()), side * side);
    return image;
}

} // namespace ql
