#include "core/data/data_checks.h"

#include "core/base/error.h"
#include "core/data/pictures/picture_inputs.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ql {
namespace {

struct ValueSurvey {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();
    bool wholeNumbers = true;
    bool picture = false;
    QString firstNonFinite;

    void add(const Tensor& value, const QString& sample)
    {
        picture = isFloating(value.type()) && value.rank() == 4 && pictureLayoutOf(value.shape());
        for (const float element : value.toFloats()) {
            if (std::isfinite(element)) {
                low = std::min(low, element);
                high = std::max(high, element);
                wholeNumbers = wholeNumbers && element == std::trunc(element);
            } else if (firstNonFinite.isEmpty()) {
                firstNonFinite = sample;
            }
        }
    }
};

} // namespace

void requireFeedableInputs(const DataRequest& request)
{
    const Message remedy =
        Message::tr("Quantize it without data. That takes a backend with float layers, such as ort-cpu.");
    if (request.inputs.empty()) {
        throw Error(ErrorKind::InvalidData, request.model.path, Message::tr("The model has no inputs."), remedy);
    }
    for (const ModelInput& input : request.inputs) {
        if (!isFloating(input.type) && !isInteger(input.type) && input.type != DataType::Bool) {
            throw Error(ErrorKind::Unsupported, request.model.path,
                        Message::tr("The input “%1” is not a tensor of numbers, so no data can be given to it.")
                            .arg(input.name),
                        remedy);
        }
    }
}

void noticeOddValues(OpenedData& data)
{
    // Preprocessed pictures are finite and in the range that was asked for.
    if (!data.preprocessing.empty())
        return;
    const SampleSource& source = *data.source;
    const size_t count = std::min<size_t>(source.size(), 8);
    std::map<std::string, ValueSurvey> surveys;
    std::set<QByteArray> digests;
    for (size_t index = 0; index < count; ++index) {
        const size_t sample = index * source.size() / count;
        for (const auto& [name, value] : source.inputs(sample))
            surveys[name].add(value, source.name(sample));
        digests.insert(source.digest(sample));
    }

    if (count > 2 && digests.size() == 1) {
        data.notices.push_back({"identical_samples", Message::tr("The %1 samples that were looked at are all the same. "
                                                                 "Ranges and figures need varied, real data.")
                                                         .arg(count)});
    }
    for (const auto& [name, survey] : surveys) {
        if (!survey.firstNonFinite.isEmpty()) {
            data.notices.push_back(
                {"non_finite_data",
                 Message::tr("Sample %1 holds NaN or infinity for “%2”.").arg(survey.firstNonFinite).arg(name)});
        }
        const bool rawPixels = survey.picture && survey.wholeNumbers && survey.low >= 0 && survey.high > 127;
        if (rawPixels && survey.high <= 255
            && std::ranges::count(data.notices, kinds::bytesNotPreprocessed, &Notice::kind) == 0) {
            data.notices.push_back({"raw_pixels", Message::tr("The values for “%1” look like raw pixels from 0 to 255. "
                                                              "Check that the model does not expect normalized ones.")
                                                      .arg(name)});
        }
    }
}

} // namespace ql
