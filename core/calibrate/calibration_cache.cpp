#include "core/calibrate/calibration_cache.h"

#include "core/data/pictures/preprocessing_presets.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QHash>

namespace ql {
namespace {

class KeyMaker {
public:
    void add(std::int64_t number) { m_hash.addData(QByteArray::number(number) + ' '); }
    void add(const std::string& text) { m_hash.addData(QByteArrayView(text.c_str(), std::ssize(text) + 1)); }
    void add(const Tensor& tensor)
    {
        add(shapeText(tensor.shape()));
        // A quick hash first, since there may be gigabytes.
        if (tensor.type() != DataType::String)
            add(static_cast<std::int64_t>(qHashBits(tensor.bytes().data(), tensor.bytes().size(), 1)));
    }
    QByteArray result() const { return m_hash.result(); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

} // namespace

QByteArray CalibrationCache::keyOf(const Model& model, const Observations& observations, const CalibrationData& data,
                                   const Progress& progress)
{
    KeyMaker key;
    // The file stands for the attributes; the rest tells what preparation and rescaling did.
    key.add(model.path.toStdString());
    key.add(QFileInfo(model.path).lastModified().toMSecsSinceEpoch());
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        key.add(node.op);
        key.add(node.output(0));
    });
    for (const auto& [name, tensor] : model.graph.initializers)
        key.add(tensor);
    for (const auto& [name, observation] : observations) {
        key.add(name);
        key.add(observation.histogram ? 1 : 0);
        key.add(observation.channelAxis ? std::to_string(*observation.channelAxis) : std::string());
    }

    key.add(data.samples->fingerprint(progress).toStdString());
    for (const size_t feed : data.feeds)
        key.add(static_cast<std::int64_t>(feed));
    for (const auto& [input, preprocessing] : data.samples->preprocessing()) {
        key.add(describePreprocessing(preprocessing).english().toStdString());
        key.add(preprocessing.alpha == AlphaHandling::White ? 1 : 0);
    }
    // Real feeds tell the finer differences between one preparation and another.
    for (const size_t feed : data.thinnedTo(4).feeds) {
        for (const auto& [name, tensor] : data.samples->feed(feed).inputs)
            key.add(tensor);
    }
    key.add(data.runtime.customOpLibraries.join(u'\n').toStdString());
    return key.result();
}

std::optional<Statistics> CalibrationCache::find(const QByteArray& key) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_passes, key, &std::pair<QByteArray, Statistics>::first);
    return found == m_passes.end() ? std::nullopt : std::optional(found->second);
}

void CalibrationCache::keep(const QByteArray& key, const Statistics& statistics)
{
    constexpr size_t passesKept = 6;
    const std::scoped_lock lock(m_mutex);
    m_passes.emplace_back(key, statistics);
    if (m_passes.size() > passesKept)
        m_passes.pop_front();
}

} // namespace ql
