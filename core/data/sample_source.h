#pragma once

#include "core/data/model_inputs.h"

namespace ql {

/// One form of data. It yields single samples; batches, subsets and labels are added on top.
/// Every method may be called from several threads at once.
class SampleSource {
public:
    SampleSource() = default;
    Q_DISABLE_COPY_MOVE(SampleSource)
    virtual ~SampleSource() = default;

    virtual size_t size() const = 0;
    /// In the model's types, with a batch axis of one where the input has such an axis.
    virtual NamedTensors inputs(size_t sample) const = 0;
    virtual QString name(size_t sample) const = 0;
    virtual QImage picture(size_t /*sample*/) const { return {}; }
    virtual QImage thumbnail(size_t sample) const { return picture(sample); }
    /// These two are as in Samples.
    virtual QStringList tokens(size_t /*sample*/) const { return {}; }
    virtual QRectF pictureArea(size_t /*sample*/) const { return {0, 0, 1, 1}; }
    /// Tells the sample from others. The default is the bytes of its inputs.
    virtual QByteArray digest(size_t sample) const;
};

/// A source, and what was learned while opening it.
struct OpenedData {
    std::shared_ptr<const SampleSource> source;
    std::map<std::string, Preprocessing> preprocessing;
    /// Labels that came with the samples, as numbers or class names: none, or one for each sample.
    QStringList labels;
    /// Whether SampleSource::name gives relative paths, by which a label file can refer to samples.
    bool namedByFile = false;
    std::vector<std::string> missingStates;
    /// The samples after the first at which a new stream begins, in order.
    std::vector<size_t> streamStarts;
    std::shared_ptr<const Prompting> prompting;
    Notices notices;
};

struct DataRequest {
    QString path;
    const Model& model;
    const DataOptions& options;
    std::vector<ModelInput> inputs;
    Progress progress;
    /// Stands in for the content of a text file.
    std::optional<QString> typedText;
};

/// One sample a feed, without labels.
SamplesPtr samplesFromSource(OpenedData opened);

OpenedData openPictureFiles(const DataRequest& request);
OpenedData openArrayFile(const DataRequest& request);
OpenedData openArrayFolder(const DataRequest& request);
OpenedData openTestDataSets(const DataRequest& request);
OpenedData openTextFile(const DataRequest& request);

} // namespace ql
