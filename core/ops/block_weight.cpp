#include "core/ops/block_weight.h"

#include "core/base/error.h"
#include "core/base/quoted_name.h"
#include "core/base/simd.h"
#include "core/model/computed_floats.h"

#include <algorithm>

namespace ql {
namespace {

QL_VECTORISED void applyScaleToEach(std::span<float> values, const float* scales, const float* zeroPoints)
{
#pragma omp simd
    for (size_t at = 0; at < values.size(); ++at)
        values[at] = (values[at] - zeroPoints[at]) * scales[at];
}

/// Computes run by run, where a run is as many values as lie at even steps in all of the stored tensors.
class RealBlockValues final : public ComputedFloats {
public:
    explicit RealBlockValues(BlockWeight weight)
        : ComputedFloats(elementCount(weight.shape))
        , m_weight(std::move(weight))
        , m_length(m_weight.shape[m_weight.axis])
        , m_inner(elementCount({m_weight.shape.begin() + m_weight.axis + 1, m_weight.shape.end()}))
    {
    }

    void compute(std::int64_t first, std::span<float> into) const override
    {
        Buffers buffers;
        while (!into.empty()) {
            const Place place{first / m_inner / m_length, first / m_inner % m_length, first % m_inner};
            const std::int64_t left = runsAlongBlocks() ? m_length - place.along : m_inner - place.inner;
            const std::span run = into.first(std::min(into.size(), static_cast<size_t>(left)));
            readPart(m_weight.integers, place, run);
            if (runsAlongBlocks())
                scaleAlongBlocks(place, run, buffers);
            else
                scaleAcrossBlocks(place, run, buffers);
            first += std::ssize(run);
            into = into.subspan(run.size());
        }
    }

    void releasePages() const override
    {
        for (const Tensor& tensor : m_weight.storedTensors())
            tensor.storage()->releasePages();
    }

private:
    struct Place {
        std::int64_t outer = 0;
        std::int64_t along = 0;
        std::int64_t inner = 0;
    };
    struct Buffers {
        std::vector<float> scales;
        std::vector<float> zeroPoints;
        std::vector<float> groups;
    };

    bool runsAlongBlocks() const { return m_inner == 1; }

    void readPart(const BlockWeight::Part& part, Place place, std::span<float> into) const
    {
        readSpacedFloats(part.numbers,
                         place.outer * part.outerStep + place.along * part.step + place.inner * part.innerStep,
                         runsAlongBlocks() ? part.step : part.innerStep, into);
    }

    void readScales(Place place, std::int64_t count, Buffers& buffers) const
    {
        buffers.scales.resize(count);
        buffers.zeroPoints.resize(count, m_weight.commonZeroPoint);
        readPart(m_weight.scales, place, buffers.scales);
        if (!m_weight.zeroPoints.numbers.isNull())
            readPart(m_weight.zeroPoints, place, buffers.zeroPoints);
    }

    std::int64_t checkedBlock(double stated) const
    {
        if (stated >= 0 && stated < static_cast<double>(m_weight.blocksPerChannel()))
            return static_cast<std::int64_t>(stated);
        throw Error(ErrorKind::InvalidModel, {},
                    Message::tr("The group index of the weight %1 names a block that it does not have.")
                        .arg(quotedName(m_weight.name)));
    }

    void scaleAcrossBlocks(Place place, std::span<float> run, Buffers& buffers) const
    {
        place.along = m_weight.groups.isNull() ? place.along / m_weight.format.size
                                               : checkedBlock(m_weight.groups.valueAt(place.along));
        readScales(place, std::ssize(run), buffers);
        applyScaleToEach(run, buffers.scales.data(), buffers.zeroPoints.data());
    }

    void scaleAlongBlocks(Place place, std::span<float> run, Buffers& buffers) const
    {
        const auto scale = [&](std::span<float> values, std::int64_t block) {
            for (float& value : values)
                value = (value - buffers.zeroPoints[block]) * buffers.scales[block];
        };
        if (!m_weight.groups.isNull()) {
            readScales({.outer = place.outer}, m_weight.blocksPerChannel(), buffers);
            buffers.groups.resize(run.size());
            m_weight.groups.readFloats(place.along, buffers.groups);
            for (size_t at = 0; at < run.size(); ++at)
                scale(run.subspan(at, 1), checkedBlock(buffers.groups[at]));
            return;
        }
        const std::int64_t size = m_weight.format.size;
        std::int64_t skipped = place.along % size;
        readScales({place.outer, place.along / size}, (skipped + std::ssize(run) - 1) / size + 1, buffers);
        for (std::int64_t block = 0; !run.empty(); ++block, skipped = 0) {
            const size_t count = std::min(run.size(), static_cast<size_t>(size - skipped));
            scale(run.first(count), block);
            run = run.subspan(count);
        }
    }

    BlockWeight m_weight;
    std::int64_t m_length;
    std::int64_t m_inner;
};

} // namespace

Message BlockFormat::title() const
{
    return Message::tr("%1-bit blocks of %2").arg(bits()).arg(size);
}

std::optional<int> BlockWeight::channelAxis() const
{
    return shape.size() > 1 ? std::optional(axis == 0 ? 1 : 0) : std::nullopt;
}

std::vector<Tensor> BlockWeight::storedTensors() const
{
    std::vector tensors{integers.numbers, scales.numbers, zeroPoints.numbers, groups};
    std::erase_if(tensors, [](const Tensor& tensor) { return tensor.isNull(); });
    return tensors;
}

bool BlockWeight::isHeldIn(const Tensor& tensor) const
{
    return std::ranges::count(storedTensors(), tensor.storage(), &Tensor::storage) > 0;
}

Tensor BlockWeight::realValues() const
{
    return {DataType::Float, shape, std::make_shared<RealBlockValues>(*this)};
}

BlockWeight BlockWeight::transposed() const
{
    BlockWeight turned = *this;
    std::ranges::reverse(turned.shape);
    turned.axis = 1 - axis;
    for (Part* part : {&turned.integers, &turned.scales, &turned.zeroPoints})
        std::swap(part->outerStep, part->innerStep);
    return turned;
}

} // namespace ql
