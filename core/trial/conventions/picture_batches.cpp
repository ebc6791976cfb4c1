#include "core/trial/conventions/picture_batches.h"

#include "core/data/streams.h"
#include "core/runtime/collections.h"

#include <algorithm>

namespace ql {

PictureBatch::PictureBatch(Feed pattern, size_t first, std::vector<QImage> pictures)
    : m_pattern(std::move(pattern))
    , m_pictures(std::move(pictures))
{
    m_pattern.firstSample = first;
    m_pattern.sampleCount = static_cast<int>(m_pictures.size());
}

PictureBatch PictureBatch::closeUps() const
{
    std::vector<QImage> parts;
    for (const QImage& picture : m_pictures) {
        const QRect part = QTransform::fromScale(picture.width(), picture.height()).mapRect(closeUpPart).toRect();
        parts.push_back(picture.copy(part));
    }
    return {m_pattern, m_pattern.firstSample, std::move(parts)};
}

const std::vector<FittedPicture>& PictureBatch::fittedFor(const Preprocessing& preprocessing)
{
    const Preprocessing fitting = fittingPartOf(preprocessing);
    for (const auto& [way, fitted] : m_fitted) {
        if (way == fitting)
            return fitted;
    }
    std::vector<FittedPicture> fitted;
    for (const QImage& picture : m_pictures)
        fitted.push_back(fittedPicture(picture, preprocessing));
    return m_fitted.emplace_back(fitting, std::move(fitted)).second;
}

Feed PictureBatch::feedFor(const PreprocessingCandidate& candidate)
{
    Feed feed = m_pattern;
    const auto give = [&](const std::string& input, const Preprocessing& preprocessing, const auto& tensorOf) {
        std::vector<Tensor> rows;
        std::ranges::transform(fittedFor(preprocessing), std::back_inserter(rows), tensorOf);
        rows.resize(feed.batchSize, Tensor(rows.back()));
        replaceInput(feed, input, rows.size() == 1 ? rows.front() : joinedElements(rows));
    };
    for (const PictureInput& own : candidate.inputs)
        give(own.input.name, own.preprocessing, [&](const FittedPicture& fitted) { return own.tensorOf(fitted); });
    for (const ModelInput& mask : candidate.masks)
        give(mask.name, candidate.lead(),
             [&](const FittedPicture& fitted) { return pixelMaskFor(mask, fitted.geometry); });
    return feed;
}

QRectF PictureBatch::areaOf(size_t row, const PreprocessingCandidate& candidate) const
{
    return pictureAreaOf(m_pictures.at(row).size(), candidate.lead());
}

DecodedPictures::DecodedPictures(SamplesPtr samples)
    : m_samples(std::move(samples))
    , m_pattern(m_samples->feed(0))
    , m_kept(m_samples->size())
{
}

QImage DecodedPictures::picture(size_t sample)
{
    constexpr qsizetype budget = qsizetype{256} << 20;
    std::unique_lock lock(m_mutex);
    if (!m_kept.at(sample).isNull())
        return m_kept[sample];
    lock.unlock();
    QImage decoded = m_samples->picture(sample);
    lock.lock();
    if (m_keptBytes + decoded.sizeInBytes() <= budget) {
        m_keptBytes += decoded.sizeInBytes();
        m_kept[sample] = decoded;
    }
    return decoded;
}

PictureBatch DecodedPictures::batchAt(size_t first)
{
    std::vector<QImage> pictures;
    for (size_t sample = first; sample < std::min(first + batchSize(), m_samples->size()); ++sample)
        pictures.push_back(picture(sample));
    return {m_pattern, first, std::move(pictures)};
}

} // namespace ql
