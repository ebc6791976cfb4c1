#include "core/data/samples.h"

#include "core/base/error.h"
#include "core/data/data_checks.h"
#include "core/data/data_folder.h"
#include "core/data/decoding/prompts.h"
#include "core/data/feeds.h"
#include "core/data/filler.h"
#include "core/data/labels/labels.h"
#include "core/data/sample_source.h"
#include "core/data/typed_text.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>
#include <mutex>
#include <numeric>

namespace ql {
namespace {

QByteArray digestOfInputs(const NamedTensors& inputs)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const auto& [name, value] : inputs)
        hash.addData(QByteArrayView(value.bytes().data(), std::ssize(value.bytes())));
    return hash.result();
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
    /// Empty where no feed can have filler.
    Model model;
    AxisFollower follower{model};

    QByteArray digest(size_t sample) const
    {
        std::unique_lock lock(digestMutex);
        if (const QByteArray* known = findIn(digests, sample))
            return *known;
        lock.unlock();
        const QByteArray found = opened.source->digest(sample);
        lock.lock();
        return digests[sample] = found;
    }

    std::optional<StreamFrame> streamFrame(size_t sample) const
    {
        if (opened.missingStates.empty() || batchSize > 1)
            return {};
        const std::vector<size_t>& starts = opened.streamStarts;
        return StreamFrame{static_cast<size_t>(std::ranges::upper_bound(starts, sample) - starts.begin()), sample};
    }

    mutable std::mutex digestMutex;
    mutable std::unordered_map<size_t, QByteArray> digests;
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
        feed.frame = streamFrame(first);
        if (!feed.axes.empty() && !m_data->model.graph.outputs.empty()) {
            const std::shared_ptr<const MarkedValues> marks = m_data->follower.marksIn(feed);
            for (const std::string& output : m_data->model.graph.outputs)
                feed.axes[output] = valueIn(*marks, output);
        }
        return feed;
    }

    QString name(size_t sample) const override { return source().name(m_chosen.at(sample)); }
    QImage picture(size_t sample) const override { return source().picture(m_chosen.at(sample)); }
    QImage thumbnail(size_t sample) const override { return source().thumbnail(m_chosen.at(sample)); }
    QStringList tokens(size_t sample) const override { return source().tokens(m_chosen.at(sample)); }
    QRectF pictureArea(size_t sample) const override { return source().pictureArea(m_chosen.at(sample)); }
    QStringList classNames() const override { return m_data->labels.classNames; }
    std::map<std::string, Preprocessing> preprocessing() const override { return m_data->opened.preprocessing; }
    std::vector<std::string> missingStates() const override { return m_data->opened.missingStates; }
    std::shared_ptr<const Prompting> prompting() const override { return m_data->opened.prompting; }
    std::optional<StreamFrame> streamFrame(size_t sample) const override
    {
        return m_data->streamFrame(m_chosen.at(sample));
    }

    QByteArray digest(size_t sample) const override
    {
        const std::optional<StreamFrame> frame = streamFrame(sample);
        if (!frame)
            return m_data->digest(m_chosen.at(sample));
        // One frame says little: a stream of letters has only a few different ones.
        constexpr size_t earlierFrames = 7;
        const size_t start = frame->stream == 0 ? 0 : m_data->opened.streamStarts[frame->stream - 1];
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (size_t at = frame->number - std::min(earlierFrames, frame->number - start); at <= frame->number; ++at)
            hash.addData(m_data->digest(at));
        return hash.result();
    }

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
                hash.addData(m_data->digest(sample));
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

/// Absent where the data is no prompts for this model.
std::optional<OpenedData> openPrompts(const DataRequest& request, DataKind kind)
{
    const std::optional<Decoder> decoder = Decoder::of(request.model, request.options.generates);
    if (kind == DataKind::Text && decoder)
        return openPromptTexts(request, *decoder);
    if (kind == DataKind::Text)
        refuseUnfedDecoder(request);
    if (!decoder || kind == DataKind::Images)
        return {};
    return openPromptArrays(request, *decoder, [&](const DataRequest& lenient) { return openAnyData(lenient, kind); });
}

SamplesPtr allSamplesOf(std::shared_ptr<const WholeData> data)
{
    std::vector<size_t> all(data->opened.source->size());
    std::iota(all.begin(), all.end(), 0);
    return std::make_shared<SelectedSamples>(std::move(data), std::move(all));
}

bool namesInputs(DataKind kind)
{
    return kind != DataKind::Images && kind != DataKind::Text;
}

SamplesPtr samplesOfKind(const DataRequest& request, DataKind kind)
{
    requireFeedableInputs(request);

    const auto whole = std::make_shared<WholeData>();
    WholeData& data = *whole;
    data.path = request.path;
    std::optional<OpenedData> prompts = openPrompts(request, kind);
    data.opened = prompts ? std::move(*prompts) : openAnyData(request, kind);
    data.inputs = request.inputs;
    if (!namesInputs(kind))
        data.defaults.assign(request.model.graph.inputDefaults.begin(), request.model.graph.inputDefaults.end());
    if (!data.opened.source || data.opened.source->size() == 0) {
        throw Error(
            ErrorKind::InvalidData, request.path, Message::tr("No samples were found in it."),
            Message::tr("Give a folder of pictures, an .npy or .npz file or a folder of them, a folder of "
                        "test_data_set_N folders, or text as .txt, .csv, .tsv or .jsonl. Unpack any archive first."));
    }
    noticeOddValues(data.opened);
    if (data.opened.prompting)
        return samplesFromSource(std::move(data.opened));
    data.batchSize = fixedBatchSize(request.inputs, data.opened.source->inputs(0));
    if (data.batchSize > 1 || std::ranges::any_of(request.inputs, marksPadding, &ModelInput::name))
        data.model = request.model;
    data.labels = findLabels(request, data.opened);
    return allSamplesOf(whole);
}

} // namespace

QByteArray SampleSource::digest(size_t sample) const
{
    return digestOfInputs(inputs(sample));
}

QByteArray Samples::digest(size_t sample) const
{
    return digestOfInputs(subset({sample})->feed(0).inputs);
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
    return samplesOfKind({path, model, options, modelInputs(model, options, namesInputs(kind)), progress}, kind);
}

SamplesPtr openTypedText(const QString& text, const Model& model, const DataOptions& options)
{
    return samplesOfKind({model.path, model, options, modelInputs(model, options), {}, text}, DataKind::Text);
}

SamplesPtr samplesFromSource(OpenedData opened)
{
    const auto data = std::make_shared<WholeData>();
    data->opened = std::move(opened);
    return allSamplesOf(data);
}

SamplesPtr samplesFromTensors(std::vector<NamedTensors> samples)
{
    return samplesFromSource({.source = std::make_shared<TensorsInMemory>(std::move(samples))});
}

} // namespace ql
