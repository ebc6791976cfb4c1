#include "core/data/samples.h"

#include "core/base/error.h"
#include "core/data/data_checks.h"
#include "core/data/data_folder.h"
#include "core/data/feeds.h"
#include "core/data/labels/labels.h"
#include "core/data/sample_source.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <random>

namespace ql {
namespace {

std::vector<size_t> firstIndices(size_t count)
{
    std::vector<size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// What all subsets of some data share.
struct WholeData {
    QString path;
    OpenedData opened;
    std::vector<ModelInput> inputs;
    /// For the inputs that this form of data cannot give.
    NamedTensors defaults;
    int batchSize = 1;
    SampleLabels labels;
};

class SelectedSamples final : public Samples {
public:
    SelectedSamples(std::shared_ptr<const WholeData> data, std::vector<size_t> chosen)
        : m_data(std::move(data))
        , m_chosen(std::move(chosen))
    {
    }

    size_t size() const override { return m_chosen.size(); }
    size_t feedCount() const override { return (size() + m_data->batchSize - 1) / m_data->batchSize; }

    Feed feed(size_t index) const override
    {
        const size_t first = index * m_data->batchSize;
        std::vector<NamedTensors> samples{source().inputs(m_chosen.at(first))};
        for (size_t sample = first + 1; sample < std::min(first + m_data->batchSize, size()); ++sample)
            samples.push_back(source().inputs(m_chosen[sample]));
        Feed feed = makeFeed(std::move(samples), m_data->batchSize, m_data->inputs, m_data->path);
        feed.firstSample = first;
        feed.inputs.insert(feed.inputs.end(), m_data->defaults.begin(), m_data->defaults.end());
        return feed;
    }

    QString name(size_t sample) const override { return source().name(m_chosen.at(sample)); }
    QImage picture(size_t sample) const override { return source().picture(m_chosen.at(sample)); }
    QImage thumbnail(size_t sample) const override { return source().thumbnail(m_chosen.at(sample)); }
    QStringList tokens(size_t sample) const override { return source().tokens(m_chosen.at(sample)); }
    QRectF pictureArea(size_t sample) const override { return source().pictureArea(m_chosen.at(sample)); }
    QStringList classNames() const override { return m_data->labels.classNames; }
    std::map<std::string, Preprocessing> preprocessing() const override { return m_data->opened.preprocessing; }

    std::optional<int> label(size_t sample) const override
    {
        return m_data->labels.classes.empty() ? std::nullopt : m_data->labels.classes[m_chosen.at(sample)];
    }

    std::optional<std::vector<LabelledBox>> labelledBoxes(size_t sample) const override
    {
        return m_data->labels.annotations ? m_data->labels.annotations->boxes(m_chosen.at(sample)) : std::nullopt;
    }

    QImage labelMask(size_t sample) const override
    {
        return m_data->labels.annotations ? m_data->labels.annotations->mask(m_chosen.at(sample)) : QImage();
    }

    Notices notices() const override
    {
        Notices notices = m_data->opened.notices;
        if (const size_t left = size() % m_data->batchSize) {
            notices.push_back({"batch_filled",
                               Message::tr("The model takes batches of %1. The last has only %2 of its own, and is "
                                           "filled up with copies that count in no range or figure.")
                                   .arg(m_data->batchSize)
                                   .arg(left),
                               Severity::Information});
        }
        return notices;
    }

    QString fingerprint(const Progress& progress) const override
    {
        const std::scoped_lock lock(m_fingerprintMutex);
        if (m_fingerprint.isEmpty()) {
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (const size_t sample : m_chosen) {
                progress.throwIfCancelled();
                hash.addData(source().digest(sample));
            }
            m_fingerprint = QString::fromLatin1(hash.result().toHex());
        }
        return m_fingerprint;
    }

    SamplesPtr subset(std::vector<size_t> samples) const override
    {
        for (size_t& sample : samples)
            sample = m_chosen.at(sample);
        return std::make_shared<SelectedSamples>(m_data, std::move(samples));
    }

private:
    const SampleSource& source() const { return *m_data->opened.source; }

    std::shared_ptr<const WholeData> m_data;
    std::vector<size_t> m_chosen;
    mutable std::mutex m_fingerprintMutex;
    mutable QString m_fingerprint;
};

class TensorsInMemory final : public SampleSource {
public:
    explicit TensorsInMemory(std::vector<NamedTensors> samples)
        : m_samples(std::move(samples))
    {
    }

    size_t size() const override { return m_samples.size(); }
    NamedTensors inputs(size_t sample) const override { return m_samples.at(sample); }
    QString name(size_t sample) const override { return u"#%1"_s.arg(sample); }

private:
    std::vector<NamedTensors> m_samples;
};

OpenedData openAnyData(const DataRequest& request, DataKind kind)
{
    switch (kind) {
    case DataKind::Images:
        return openPictureFiles(request);
    case DataKind::Arrays:
        return openArrayFile(request);
    case DataKind::ArrayFolder:
        return openArrayFolder(request);
    case DataKind::TestDataSets:
        return openTestDataSets(request);
    case DataKind::Text:
        return openTextFile(request);
    case DataKind::Unknown:
        requireNothingUnreadable(request.path, request.progress);
        break;
    }
    return {};
}

SamplesPtr allSamplesOf(WholeData data)
{
    std::vector<size_t> all = firstIndices(data.opened.source->size());
    return std::make_shared<SelectedSamples>(std::make_shared<WholeData>(std::move(data)), std::move(all));
}

} // namespace

QByteArray SampleSource::digest(size_t sample) const
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const auto& [name, value] : inputs(sample))
        hash.addData(QByteArrayView(value.bytes().data(), std::ssize(value.bytes())));
    return hash.result();
}

SamplesPtr openSamples(const QString& path, const Model& model, const DataOptions& options, const Progress& progress)
{
    if (const QFileInfo place(path); !place.isReadable()) {
        throw Error(ErrorKind::CannotRead, path,
                    place.exists() ? Message::tr("You may not read it.")
                                   : Message::tr("There is no such file or folder."),
                    Message::tr("Check the path and its permissions."));
    }
    const DataKind kind = dataKindOf(path);
    const bool namesInputs = kind != DataKind::Images && kind != DataKind::Text;
    const DataRequest request{path, model, options, modelInputs(model, options, namesInputs), progress};
    requireFeedableInputs(request);

    WholeData data{path, openAnyData(request, kind), request.inputs};
    if (!namesInputs)
        data.defaults.assign(model.graph.inputDefaults.begin(), model.graph.inputDefaults.end());
    if (!data.opened.source || data.opened.source->size() == 0) {
        throw Error(
            ErrorKind::InvalidData, path, Message::tr("No samples were found in it."),
            Message::tr("Give a folder of pictures, an .npy or .npz file or a folder of them, a folder of "
                        "test_data_set_N folders, or text as .txt, .csv, .tsv or .jsonl. Unpack any archive first."));
    }
    data.batchSize = fixedBatchSize(request.inputs, data.opened.source->inputs(0));
    noticeOddValues(data.opened);
    data.labels = findLabels(request, data.opened);
    return allSamplesOf(std::move(data));
}

SamplesPtr samplesFromTensors(std::vector<NamedTensors> samples)
{
    return allSamplesOf({.opened = {std::make_shared<TensorsInMemory>(std::move(samples))}});
}

HeldOutSplit holdOut(const SamplesPtr& samples, double share, std::uint32_t seed)
{
    const size_t count = samples->size();
    if (count < 2) {
        throw Error(ErrorKind::InvalidData, {}, Message::tr("One sample cannot serve both calibration and evaluation."),
                    Message::tr("Give more samples or separate evaluation data, or switch verification off."));
    }
    // std::shuffle differs between standard libraries, and a recipe must split alike everywhere.
    std::vector<size_t> order = firstIndices(count);
    std::mt19937 random(seed);
    for (size_t left = count; left > 1; --left)
        std::swap(order[left - 1], order[random() % left]);

    const auto held =
        std::clamp<std::int64_t>(std::llround(share * static_cast<double>(count)), 1, std::ssize(order) - 1);
    std::vector<size_t> evaluation(order.begin(), order.begin() + held);
    std::vector<size_t> calibration(order.begin() + held, order.end());
    std::ranges::sort(evaluation);
    std::ranges::sort(calibration);
    return {samples->subset(std::move(calibration)), samples->subset(std::move(evaluation))};
}

} // namespace ql
