#include "core/data/amended_samples.h"

#include <algorithm>

namespace ql {
namespace {

class AmendedSamples final : public Samples {
public:
    AmendedSamples(SamplesPtr inner, Amendment amendment)
        : m_inner(std::move(inner))
        , m_amendment(std::move(amendment))
    {
    }

    Feed feed(size_t index) const override
    {
        Feed feed = m_inner->feed(index);
        if (m_amendment.editFeed)
            m_amendment.editFeed(feed);
        return feed;
    }

    std::vector<CarriedState> carriedStates() const override
    {
        return m_amendment.carriedStates.empty() ? m_inner->carriedStates() : m_amendment.carriedStates;
    }

    Notices notices() const override
    {
        Notices notices = m_inner->notices();
        for (const Notice& notice : m_amendment.withdrawn)
            std::erase(notices, notice);
        std::ranges::copy(m_amendment.added, std::back_inserter(notices));
        return notices;
    }

    SamplesPtr subset(std::vector<size_t> samples) const override
    {
        return amended(m_inner->subset(std::move(samples)), m_amendment);
    }

    size_t size() const override { return m_inner->size(); }
    size_t feedCount() const override { return m_inner->feedCount(); }
    QString name(size_t sample) const override { return m_inner->name(sample); }
    std::optional<int> label(size_t sample) const override { return m_inner->label(sample); }
    std::optional<std::vector<LabelledBox>> labelledBoxes(size_t sample) const override
    {
        return m_inner->labelledBoxes(sample);
    }
    QImage labelMask(size_t sample) const override { return m_inner->labelMask(sample); }
    QStringList tokens(size_t sample) const override { return m_inner->tokens(sample); }
    QRectF pictureArea(size_t sample) const override
    {
        return m_amendment.pictureArea ? *m_amendment.pictureArea : m_inner->pictureArea(sample);
    }
    QImage picture(size_t sample) const override { return m_inner->picture(sample); }
    QImage thumbnail(size_t sample) const override { return m_inner->thumbnail(sample); }
    QStringList classNames() const override { return m_inner->classNames(); }
    std::map<std::string, Preprocessing> preprocessing() const override { return m_inner->preprocessing(); }
    std::vector<std::string> missingStates() const override { return m_inner->missingStates(); }
    std::optional<StreamFrame> streamFrame(size_t sample) const override { return m_inner->streamFrame(sample); }
    std::shared_ptr<const Prompting> prompting() const override { return m_inner->prompting(); }
    QByteArray digest(size_t sample) const override { return m_inner->digest(sample); }
    QString fingerprint(const Progress& progress) const override { return m_inner->fingerprint(progress); }

private:
    SamplesPtr m_inner;
    Amendment m_amendment;
};

} // namespace

SamplesPtr amended(SamplesPtr samples, Amendment amendment)
{
    return std::make_shared<AmendedSamples>(std::move(samples), std::move(amendment));
}

} // namespace ql
