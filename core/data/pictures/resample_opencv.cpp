#include "core/data/pictures/resample.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ql {
namespace {

/// The two source pixels between which one output pixel lies, with weights of 11 bits.
struct Neighbours {
    int first = 0;
    int second = 0;
    int firstWeight = 0;
    int secondWeight = 0;
};

std::vector<Neighbours> neighboursOf(int from, int to, int begin, int count)
{
    const double step = 1 / (static_cast<double>(to) / from);
    const auto weightOf = [](float share) { return static_cast<int>(std::nearbyint(share * 2048)); };
    std::vector<Neighbours> neighbours;
    for (int index = begin; index < begin + count; ++index) {
        const auto position = static_cast<float>((index + 0.5) * step - 0.5);
        const auto first = static_cast<int>(std::floor(position));
        const float past = position - std::floor(position);
        neighbours.push_back(
            {std::clamp(first, 0, from - 1), std::clamp(first + 1, 0, from - 1), weightOf(1 - past), weightOf(past)});
    }
    return neighbours;
}

} // namespace

QImage resampledAsOpenCv(const QImage& picture, QSize size, QRect window)
{
    constexpr int pixelBytes = 4;
    const std::vector<Neighbours> across = neighboursOf(picture.width(), size.width(), window.x(), window.width());
    const std::vector<Neighbours> down = neighboursOf(picture.height(), size.height(), window.y(), window.height());
    QImage result = blankPicture(window.size());
    for (int y = 0; y < result.height(); ++y) {
        const Neighbours& rows = down[y];
        const uchar* upper = picture.constScanLine(rows.first);
        const uchar* lower = picture.constScanLine(rows.second);
        uchar* target = result.scanLine(y);
        for (const Neighbours& columns : across) {
            // Equal pixels need these very shifts, each of which drops bits.
            const auto part = [&](const uchar* row, int weight) {
                const int sum = row[columns.first * pixelBytes] * columns.firstWeight
                              + row[columns.second * pixelBytes] * columns.secondWeight;
                return (weight * (sum >> 4)) >> 16;
            };
            for (int byte = 0; byte < pixelBytes; ++byte) {
                *target++ = static_cast<uchar>(
                    (part(upper + byte, rows.firstWeight) + part(lower + byte, rows.secondWeight) + 2) >> 2);
            }
        }
    }
    return result;
}

} // namespace ql
