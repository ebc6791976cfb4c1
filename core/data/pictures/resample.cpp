#include "core/data/pictures/resample.h"

#include "core/base/simd.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <numbers>
#include <numeric>

namespace ql {
namespace {

// Equal pixels need Pillow's fixed point, its rounding to 8 bits between the passes, and its order of passes.
constexpr int weightBits = 22;
constexpr std::int32_t halfStep = 1 << (weightBits - 1);
constexpr qsizetype bytesPerPixel = 4;
/// One pixel is too little to fill a vector register, so several rows are resized together.
constexpr int rowsPerBand = 16;

/// The source pixels that make one output pixel.
struct Taps {
    int first = 0;
    std::vector<std::int32_t> weights;
};

double sinc(double x)
{
    return x == 0 ? 1 : std::sin(x * std::numbers::pi) / (x * std::numbers::pi);
}

double filterReach(Interpolation interpolation)
{
    if (interpolation == Interpolation::Box)
        return 0.5;
    if (interpolation == Interpolation::Lanczos)
        return 3;
    return interpolation == Interpolation::Bicubic ? 2 : 1;
}

double filterWeight(double distance, Interpolation interpolation)
{
    if (interpolation == Interpolation::Box)
        return distance > -0.5 && distance <= 0.5 ? 1 : 0;
    const double x = std::abs(distance);
    if (x >= filterReach(interpolation))
        return 0;
    if (interpolation == Interpolation::Bilinear)
        return 1 - x;
    if (interpolation == Interpolation::Lanczos)
        return sinc(x) * sinc(x / 3);
    if (interpolation == Interpolation::Hamming)
        return sinc(x) * (0.54F + 0.46F * std::cos(x * std::numbers::pi));
    constexpr double a = -0.5;
    return x < 1 ? ((a + 2) * x - (a + 3)) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * a;
}

std::vector<Taps> singleTaps(int from, int to, int begin, int count)
{
    const double step = static_cast<double>(from) / to;
    std::vector<Taps> taps;
    // Summed, not multiplied: the rounding decides ties.
    double position = step / 2;
    for (int index = 0; index < begin + count; ++index, position += step) {
        if (index >= begin)
            taps.push_back({std::min(static_cast<int>(position), from - 1), {1 << weightBits}});
    }
    return taps;
}

/// For output pixels `begin`..`begin + count` of an axis that goes from `from` pixels to `to`.
std::vector<Taps> tapsOf(int from, int to, int begin, int count, Interpolation interpolation)
{
    if (interpolation == Interpolation::Nearest || from == to)
        return singleTaps(from, to, begin, count);
    const double step = static_cast<double>(from) / to;
    const double spread = std::max(step, 1.0);
    const double reach = spread * filterReach(interpolation);
    std::vector<Taps> taps(count);
    std::vector<double> weights;
    for (int index = 0; index < count; ++index) {
        const double centre = (begin + index + 0.5) * step;
        const int first = std::max(static_cast<int>(std::floor(centre - reach + 0.5)), 0);
        const int end = std::min(static_cast<int>(std::floor(centre + reach + 0.5)), from);
        weights.clear();
        for (int source = first; source < end; ++source)
            weights.push_back(filterWeight((source - centre + 0.5) * (1 / spread), interpolation));
        const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
        taps[index].first = first;
        for (const double weight : weights)
            taps[index].weights.push_back(static_cast<std::int32_t>(std::lround(weight / sum * (1 << weightBits))));
    }
    return taps;
}

/// Makes the taps count from the first source pixel that any reads, and returns that pixel and their extent.
std::pair<int, int> rebaseTaps(std::vector<Taps>& taps)
{
    const int first = taps.front().first;
    for (Taps& tap : taps)
        tap.first -= first;
    return {first, taps.back().first + static_cast<int>(taps.back().weights.size())};
}

inline uchar byteOfSum(std::int32_t sum)
{
    return static_cast<uchar>(std::min(std::max(sum >> weightBits, 0), 255));
}

/// `columns` has the pixels of a band's rows side by side for each column, and so has `result` for each tap.
QL_VECTORISED void sumAlongBand(const uchar* columns, const std::vector<Taps>& taps, uchar* result)
{
    constexpr int lanes = rowsPerBand * bytesPerPixel;
    for (const Taps& tap : taps) {
        std::array<std::int32_t, lanes> sums{};
        const uchar* column = columns + qsizetype{tap.first} * lanes;
        for (const std::int32_t weight : tap.weights) {
#pragma omp simd
            for (int lane = 0; lane < lanes; ++lane)
                sums[lane] += column[lane] * weight;
            column += lanes;
        }
#pragma omp simd
        for (int lane = 0; lane < lanes; ++lane)
            result[lane] = byteOfSum(sums[lane] + halfStep);
        result += lanes;
    }
}

QL_VECTORISED void addWeightedRow(const uchar* row, std::int32_t weight, std::int32_t* sums, size_t count)
{
#pragma omp simd
    for (size_t index = 0; index < count; ++index)
        sums[index] += row[index] * weight;
}

QL_VECTORISED void storeSums(const std::int32_t* sums, uchar* row, size_t count)
{
#pragma omp simd
    for (size_t index = 0; index < count; ++index)
        row[index] = byteOfSum(sums[index]);
}

QImage horizontalPass(const QImage& source, const std::vector<Taps>& taps)
{
    QImage result = blankPicture({static_cast<int>(taps.size()), source.height()});
    const size_t width = source.width();
    std::vector<QRgb> columns(width * rowsPerBand);
    std::vector<QRgb> summed(taps.size() * rowsPerBand);
    for (int top = 0; top < source.height(); top += rowsPerBand) {
        const int rows = std::min(rowsPerBand, source.height() - top);
        std::array<const QRgb*, rowsPerBand> band{};
        for (int row = 0; row < rowsPerBand; ++row)
            band[row] = reinterpret_cast<const QRgb*>(source.constScanLine(top + std::min(row, rows - 1)));
        for (size_t x = 0; x < width; ++x) {
#pragma GCC unroll 16
            for (int row = 0; row < rowsPerBand; ++row)
                columns[x * rowsPerBand + row] = band[row][x];
        }
        sumAlongBand(reinterpret_cast<const uchar*>(columns.data()), taps, reinterpret_cast<uchar*>(summed.data()));
        for (int row = 0; row < rows; ++row) {
            auto* target = reinterpret_cast<QRgb*>(result.scanLine(top + row));
            for (size_t x = 0; x < taps.size(); ++x)
                target[x] = summed[x * rowsPerBand + row];
        }
    }
    return result;
}

QImage verticalPass(const QImage& source, const std::vector<Taps>& taps)
{
    QImage result = blankPicture({source.width(), static_cast<int>(taps.size())});
    std::vector<std::int32_t> sums(source.width() * bytesPerPixel);
    for (int y = 0; y < result.height(); ++y) {
        std::ranges::fill(sums, halfStep);
        int row = taps[y].first;
        for (const std::int32_t weight : taps[y].weights)
            addWeightedRow(source.constScanLine(row++), weight, sums.data(), sums.size());
        storeSums(sums.data(), result.scanLine(y), sums.size());
    }
    return result;
}

} // namespace

QImage blankPicture(QSize size)
{
    QImage picture(size, QImage::Format_RGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    return picture;
}

QImage resampled(const QImage& picture, QSize size, QRect window, Interpolation interpolation)
{
    if (interpolation == Interpolation::OpenCv)
        return resampledAsOpenCv(picture, size, window);
    std::vector<Taps> across = tapsOf(picture.width(), size.width(), window.x(), window.width(), interpolation);
    std::vector<Taps> down = tapsOf(picture.height(), size.height(), window.y(), window.height(), interpolation);
    const auto [left, width] = rebaseTaps(across);
    const auto [top, height] = rebaseTaps(down);
    const QImage needed(picture.constScanLine(top) + left * bytesPerPixel, width, height, picture.bytesPerLine(),
                        QImage::Format_RGB32);

    const QSize lost = picture.size() - size;
    if (lost.height() > 0 && lost.height() > 2 * qint64{lost.width()})
        return horizontalPass(verticalPass(needed, down), across);
    return verticalPass(horizontalPass(needed, across), down);
}

} // namespace ql
