#include "core/data/feeds.h"

#include "core/base/error.h"
#include "core/data/filler.h"
#include "core/runtime/collections.h"

#include <algorithm>

namespace ql {
namespace {

bool isOneRow(const Tensor& value)
{
    return value.rank() > 0 && value.shape().front() == 1;
}

void stackSamples(Feed& feed, const std::vector<NamedTensors>& samples, const std::vector<ModelInput>& inputs,
                  const QString& file)
{
    feed.inputs = samples.front();
    for (size_t input = 0; input < feed.inputs.size(); ++input) {
        auto& [name, value] = feed.inputs[input];
        if (!isOneRow(value) || inputs[input].sizeOf(0) == 1)
            continue;
        std::vector<Tensor> rows;
        for (const NamedTensors& sample : samples) {
            rows.push_back(sample[input].second);
            if (rows.back().shape() != value.shape()) {
                throw Error(ErrorKind::InvalidData, file,
                            Message::tr("The model takes batches of %1, but the samples for “%2” differ in shape.")
                                .arg(samples.size())
                                .arg(name),
                            Message::tr("Give the samples one shape, or export the model with an open batch size."));
            }
        }
        value = joinedElements(rows);
        feed.axes[name].push_back({AxisMark::Batch, 0});
    }
}

std::string symbolOf(const std::vector<ModelInput>& inputs, size_t input, int axis)
{
    return input < inputs.size() && axis < std::ssize(inputs[input].symbols) ? inputs[input].symbols[axis] : "";
}

/// The axis of an input that the mask is for: one with the name of the mask's, or else the second, where the input has
/// the form of token ids, of their embeddings or of a leading signal. A row of features beside a text has none.
std::optional<int> maskedAxisOf(const Feed& feed, const std::vector<ModelInput>& inputs, size_t input, size_t mask)
{
    const auto& [name, value] = feed.inputs[input];
    const auto& [maskName, maskValue] = feed.inputs[mask];
    const std::string symbol = symbolOf(inputs, mask, 1);
    for (int axis = 1; !symbol.empty() && axis < value.rank(); ++axis) {
        if (symbolOf(inputs, input, axis) == symbol && value.shape()[axis] == maskValue.shape()[1])
            return axis;
    }
    const bool sameSide = name.starts_with("decoder_") == maskName.starts_with("decoder_")
                       && name.starts_with("encoder_") == maskName.starts_with("encoder_");
    const bool isText = value.rank() == 3 || (value.rank() == 2 && (!isFloating(value.type()) || input == 0));
    if (input == mask
        || (sameSide && isText && std::ranges::equal(std::span(value.shape()).first(2), maskValue.shape())))
        return 1;
    return {};
}

void markPadding(Feed& feed, const std::vector<ModelInput>& inputs)
{
    const auto mask = std::ranges::find_if(feed.inputs, [&](const auto& input) {
        return marksPadding(input.first) && input.second.rank() == 2 && input.second.shape()[0] == feed.batchSize;
    });
    const std::vector<float> values = mask == feed.inputs.end() ? std::vector<float>() : mask->second.toFloats();
    if (std::ranges::count(values, 0.0F) == 0)
        return;
    for (const float value : values)
        feed.tokenMask.push_back(value != 0 ? 1 : 0);
    for (size_t input = 0; input < feed.inputs.size(); ++input) {
        if (const std::optional<int> axis = maskedAxisOf(feed, inputs, input, mask - feed.inputs.begin()))
            feed.axes[feed.inputs[input].first].push_back({AxisMark::Tokens, *axis});
    }
}

} // namespace

int fixedBatchSize(const std::vector<ModelInput>& inputs, const NamedTensors& sample)
{
    for (size_t input = 0; input < inputs.size(); ++input) {
        if (isOneRow(sample[input].second) && inputs[input].sizeOf(0) > 1)
            return static_cast<int>(std::min<std::int64_t>(inputs[input].sizeOf(0), std::numeric_limits<int>::max()));
    }
    return 1;
}

bool marksPadding(const std::string& inputName)
{
    return isTokenMask(inputName) || isPixelMask(inputName);
}

Feed makeFeed(std::vector<NamedTensors> samples, int batchSize, const std::vector<ModelInput>& inputs,
              const QString& file)
{
    Feed feed{.sampleCount = static_cast<int>(samples.size()), .batchSize = batchSize};
    samples.resize(batchSize, NamedTensors(samples.back()));
    if (batchSize == 1)
        feed.inputs = std::move(samples.front());
    else
        stackSamples(feed, samples, inputs, file);
    markPadding(feed, inputs);
    return feed;
}

void cutPadding(Feed& feed, const std::vector<ModelInput>& inputs)
{
    if (feed.batchSize != 1 || feed.tokenMask.empty() || feed.tokenMask.front() == 0
        || !std::ranges::is_sorted(feed.tokenMask, std::greater()))
        return;
    NamedTensors shorter = feed.inputs;
    for (auto& [name, value] : shorter) {
        if (value.rank() < 2 || value.size() == 0)
            continue;
        // Any other input might depend on the length.
        const AxisMarks marks = valueIn(feed.axes, name);
        const auto input = std::ranges::find(inputs, name, &ModelInput::name);
        if (marks.empty() || input == inputs.end() || input->sizeOf(marks.front().axis) != openSize)
            return;
        value = withoutFiller(value, marks, feed);
    }
    feed.inputs = std::move(shorter);
    feed.tokenMask.clear();
    feed.axes.clear();
}

} // namespace ql
