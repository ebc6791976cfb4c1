#include "core/base/error.h"
#include "core/data/arrays/array_converter.h"
#include "core/data/arrays/array_fitting.h"
#include "core/data/data_limits.h"
#include "core/data/labels/label_table.h"

#include <QSet>

namespace ql {
namespace {

/// How one array is cut into samples.
struct ArrayRows {
    std::shared_ptr<const StoredArray> array;
    Shape sampleShape;
    /// 1 where the array is one value, which then serves every sample.
    std::int64_t count = 1;

    Tensor row(size_t sample) const
    {
        const auto index = static_cast<std::int64_t>(count == 1 ? 0 : sample);
        return array ? array->read(index * elementCount(sampleShape), sampleShape) : Tensor();
    }
};

/// The ways to read an array, likeliest first.
std::vector<ArrayRows> readingsOf(const std::shared_ptr<const StoredArray>& array, const ArrayConverter& converter,
                                  size_t input)
{
    const Shape& shape = array->shape();
    const ModelInput& target = converter.inputs()[input];
    std::vector<ArrayRows> readings;
    if (!shape.empty()) {
        Shape row(shape.begin() + 1, shape.end());
        if (!target.dimensions)
            row.insert(row.begin(), 1);
        // A fixed first axis that the leading input does not share is no batch: a state has its layers there.
        const bool noBatch = target.sizeOf(0) > 1 && target.sizeOf(0) != converter.inputs().front().sizeOf(0);
        const std::optional<Shape> fitted = converter.sampleShape(input, row);
        if (fitted && (!noBatch || target.accepts(*fitted)))
            readings.push_back({array, *fitted, shape.front()});
    }
    if (const std::optional<Shape> fitted = converter.sampleShape(input, shape))
        readings.push_back({array, *fitted, 1});
    return readings;
}

std::vector<ArrayRows> cutIntoSamples(const StoredArrays& arrays, const ArrayConverter& converter, const QString& file)
{
    std::vector<ArrayRows> cuts(arrays.size());
    std::int64_t samples = 1;
    for (size_t input = 0; input < arrays.size(); ++input) {
        if (!arrays[input])
            continue;
        const std::vector<ArrayRows> readings = readingsOf(arrays[input], converter, input);
        if (readings.empty())
            refuseShape(converter.inputs()[input], arrays[input]->shape(), file);
        if (input == 0)
            samples = readings.front().count;
        // A state of 2×1×128 is one value for all, but a mask of 9×16 beside ten rows of tokens is a mistake.
        const auto agreeing = std::ranges::find_if(readings, [&](const ArrayRows& reading) {
            const bool ownBatch = converter.inputs()[input].sizeOf(0) == openSize && reading.sampleShape.size() > 1
                               && reading.sampleShape.front() > 1;
            return reading.count == samples || (reading.count == 1 && !ownBatch);
        });
        if (agreeing == readings.end()) {
            throw Error(ErrorKind::InvalidData, file,
                        Message::tr("The array for “%1” has %2 samples, but the one for “%3” has %4.")
                            .arg(converter.inputs()[input].name)
                            .arg(readings.front().count)
                            .arg(converter.inputs().front().name)
                            .arg(samples),
                        Message::tr("Give every array the same length on its first axis."));
        }
        cuts[input] = *agreeing;
    }
    if (samples > data_limits::samples) {
        throw Error(ErrorKind::LimitExceeded, file,
                    Message::tr("It holds %1 samples, and the limit is %2.").arg(samples).arg(data_limits::samples),
                    Message::tr("Save fewer; a few hundred samples are enough."));
    }
    return cuts;
}

class ArrayFile final : public SampleSource {
public:
    ArrayFile(QString path, ArrayConverter converter, const StoredArrays& arrays)
        : m_path(std::move(path))
        , m_converter(std::move(converter))
        , m_rows(cutIntoSamples(arrays, m_converter, m_path))
    {
    }

    size_t size() const override { return m_rows.front().count; }
    QString name(size_t sample) const override { return u"#%1"_s.arg(sample); }
    QImage picture(size_t sample) const override { return tensorAsPicture(m_rows.front().row(sample)); }

    NamedTensors inputs(size_t sample) const override
    {
        std::vector<Tensor> stored;
        stored.reserve(m_rows.size());
        for (const ArrayRows& rows : m_rows)
            stored.push_back(rows.row(sample));
        return m_converter.convert(stored, m_path);
    }

private:
    QString m_path;
    ArrayConverter m_converter;
    std::vector<ArrayRows> m_rows;
};

std::vector<size_t> streamStartsIn(const StoredArray& array, size_t frames, const QString& file)
{
    QStringList ids = array.readTexts();
    const Tensor numbers = array.type() != DataType::Undefined && std::cmp_equal(elementCount(array.shape()), frames)
                             ? array.readAll()
                             : Tensor();
    for (std::int64_t at = 0; !numbers.isNull() && at < numbers.size(); ++at)
        ids << QString::number(numbers.valueAt(at), 'g', 17);
    std::vector<size_t> starts;
    for (qsizetype at = 1; at < ids.size(); ++at) {
        if (ids[at] != ids[at - 1])
            starts.push_back(at);
    }
    if (std::cmp_not_equal(ids.size(), frames) || QSet(ids.begin(), ids.end()).size() != std::ssize(starts) + 1) {
        throw Error(ErrorKind::InvalidData, file,
                    Message::tr("The array “stream” does not divide the %1 frames into streams.").arg(frames),
                    Message::tr("Give it one number or name for each frame, and keep each stream's frames together."));
    }
    return starts;
}

} // namespace

OpenedData openArrayFile(const DataRequest& request)
{
    const StoredArrays stored = openStoredArrays(request.path, request.progress);
    const AssignedArrays arrays = assignArrays(stored, request.inputs, request.path);
    std::vector<DataType> types;
    for (const auto& array : arrays.forInputs)
        types.push_back(array ? array->type() : DataType::Undefined);

    OpenedData data;
    data.source = std::make_shared<ArrayFile>(request.path, ArrayConverter(request, types, data), arrays.forInputs);
    for (const auto& array : stored) {
        if (request.model.graph.initializer(array->name().toStdString()) && array != arrays.labels
            && std::ranges::count(arrays.forInputs, array) == 0) {
            data.notices.push_back(
                {"weight_not_replaced",
                 Message::tr("The array “%1” is not used: the model keeps its own weight of that name.")
                     .arg(Message::literal(array->name()))});
        }
    }
    if (arrays.streams && !data.missingStates.empty())
        data.streamStarts = streamStartsIn(*arrays.streams, data.source->size(), request.path);
    if (arrays.labels) {
        data.labels = labelsInArray(*arrays.labels);
        if (std::cmp_not_equal(data.labels.size(), data.source->size())) {
            data.labels.clear();
            data.notices.push_back({"labels_unused", Message::tr("The array “%1” does not hold one class number for "
                                                                 "each sample, so accuracy is not measured.")
                                                         .arg(Message::literal(arrays.labels->name()))});
        }
    }
    return data;
}

} // namespace ql
