#include "core/base/error.h"
#include "core/data/arrays/array_converter.h"
#include "core/data/arrays/array_fitting.h"
#include "core/data/data_folder.h"
#include "core/model/model_io.h"

#include <QDir>

namespace ql {
namespace {

/// One entry for each input, null where the sample has none.
using SampleReader = std::vector<Tensor> (*)(const QString& path, const std::vector<ModelInput>& inputs);

std::vector<Tensor> readArraySample(const QString& path, const std::vector<ModelInput>& inputs)
{
    std::vector<Tensor> stored;
    for (const auto& array : assignArrays(openStoredArrays(path), inputs, path).forInputs)
        stored.push_back(array ? array->readAll() : Tensor());
    return stored;
}

std::vector<Tensor> readTestDataSet(const QString& folder, const std::vector<ModelInput>& inputs)
{
    std::vector<Tensor> stored(inputs.size());
    for (size_t index = 0; QFile::exists(folder + u"/input_%1.pb"_s.arg(index)); ++index) {
        const auto [name, value] = loadTensorFile(folder + u"/input_%1.pb"_s.arg(index));
        const auto named = std::ranges::find(inputs, name, &ModelInput::name);
        if (named != inputs.end())
            stored[named - inputs.begin()] = value;
        else if (index < inputs.size() && stored[index].isNull())
            stored[index] = value;
    }
    if (const auto missing = std::ranges::find_if(stored, &Tensor::isNull);
        missing != stored.end() && inputs[missing - stored.begin()].fallback.isNull()) {
        throw Error(ErrorKind::InvalidData, folder,
                    Message::tr("It has no file for the input “%1”.").arg(inputs[missing - stored.begin()].name),
                    Message::tr("Save one input_K.pb for each input: %1.").arg(inputNamesText(inputs)));
    }
    return stored;
}

class SampleFiles final : public SampleSource {
public:
    SampleFiles(QString folder, QStringList entries, SampleReader read, ArrayConverter converter)
        : m_folder(std::move(folder))
        , m_entries(std::move(entries))
        , m_read(read)
        , m_converter(std::move(converter))
    {
    }

    size_t size() const override { return m_entries.size(); }
    QString name(size_t sample) const override { return m_entries.at(static_cast<qsizetype>(sample)); }

    NamedTensors inputs(size_t sample) const override
    {
        return m_converter.convert(m_read(pathOf(sample), m_converter.inputs()), pathOf(sample));
    }

    QImage picture(size_t sample) const override
    {
        const Tensor first = m_read(pathOf(sample), m_converter.inputs()).front();
        const std::optional<Shape> shape = m_converter.sampleShape(0, first.shape());
        return shape ? tensorAsPicture(first.reshaped(*shape)) : QImage();
    }

private:
    QString pathOf(size_t sample) const { return QDir::cleanPath(m_folder + u'/' + name(sample)); }

    QString m_folder;
    QStringList m_entries;
    SampleReader m_read;
    ArrayConverter m_converter;
};

QStringList sampleFilesOfKind(const DataRequest& request, DataKind kind, Notices& notices)
{
    QStringList files = sampleNamesBelow(request.path, kind, request.progress, notices);
    files.removeIf([](const QString& file) { return file.compare(u"labels.npy", Qt::CaseInsensitive) == 0; });
    return files;
}

OpenedData openSampleFiles(const DataRequest& request, const QStringList& entries, SampleReader read, Notices notices)
{
    OpenedData data{.namedByFile = true, .notices = std::move(notices)};
    if (entries.isEmpty())
        return data;
    const QDir folder(request.path);
    std::vector<DataType> types;
    for (const Tensor& value : read(folder.filePath(entries.front()), request.inputs))
        types.push_back(value.type());
    data.source =
        std::make_shared<SampleFiles>(folder.absolutePath(), entries, read, ArrayConverter(request, types, data));
    for (qsizetype at = 1; !data.missingStates.empty() && at < entries.size(); ++at) {
        if (entries[at].section(u'/', 0, -2) != entries[at - 1].section(u'/', 0, -2))
            data.streamStarts.push_back(at);
    }
    return data;
}

} // namespace

OpenedData openArrayFolder(const DataRequest& request)
{
    Notices notices;
    const QStringList files = sampleFilesOfKind(request, DataKind::ArrayFolder, notices);
    return openSampleFiles(request, files, readArraySample, std::move(notices));
}

OpenedData openTestDataSets(const DataRequest& request)
{
    Notices notices;
    QStringList folders;
    for (const QString& file : sampleFilesOfKind(request, DataKind::TestDataSets, notices))
        folders << QFileInfo(file).path();
    folders.removeDuplicates();
    return openSampleFiles(request, folders, readTestDataSet, std::move(notices));
}

} // namespace ql
