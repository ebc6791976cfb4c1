#include "core/base/error.h"
#include "core/model/graph_index.h"
#include "core/ops/operators.h"
#include "core/parity/axis_split.h"
#include "core/parity/output_comparison.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ql {
namespace {

/// The last node before `value` that computes, and not only moves or converts.
const Node* computingProducer(const GraphIndex& index, const std::string& value)
{
    const Node* node = index.producer(value);
    for (size_t steps = index.graph().nodes.size(); steps > 0; --steps) {
        if (!hasTrait(node, op::Rearranges | op::Casts | op::AnyConversion))
            break;
        node = index.producer(node->input(0));
    }
    return node;
}

/// Whether `value` comes from a linear layer, perhaps through its bias, a pooling or an upsampling.
bool comesFromLinearHead(const GraphIndex& index, const std::string& value)
{
    const Node* node = computingProducer(index, value);
    bool pooled = false;
    constexpr int longestHead = 6;
    for (int step = 0; node && step < longestHead; ++step) {
        if (hasTrait(node, op::MatrixProduct | op::Convolution))
            return true;
        const bool pools = hasTrait(node, op::Averages);
        const bool biases = appliesConstant(*node, op::Adds, index);
        const bool rectifies = hasTrait(node, op::Clamps) && hasTrait(node, op::KeepsScale);
        if (!pools && !biases && !hasTrait(node, op::Resamples) && !(pooled && rectifies))
            return false;
        pooled = pooled || pools;
        node = computingProducer(index, node->input(biases && index.isConstant(node->input(0)) ? 1 : 0));
    }
    return false;
}

bool nameMentions(const std::string& name, const QString& words)
{
    return toQString(name).contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
}

bool namedAsBoxes(const std::string& name)
{
    return nameMentions(name, u"box|(^|[^a-z])(loc|rois?|dets)($|[^a-z])"_s);
}

bool namedAsClasses(const std::string& name)
{
    return nameMentions(name, u"logit|prob|class|label|softmax|seg"_s);
}

bool namedAsOtherValues(const std::string& name)
{
    return namedAsBoxes(name)
        || nameMentions(name, u"emb|hidden|feat|pooler|latent|descriptor|state|present|attention|landmark|kps|"
                              "keypoint|heatmap|offset|coord|regress|depth|flow"_s);
}

/// Embeddings come in round widths, and sets of classes hardly ever do.
bool isEmbeddingWidth(std::int64_t width)
{
    return width >= 64 && width % 32 == 0;
}

/// Whether the values along `axis` are probabilities, or their logarithms, however the graph computes them.
bool sumsToOne(const Tensor& tensor, int axis, bool logarithms)
{
    constexpr double tolerance = 5e-3;
    constexpr size_t mostPositions = 64;
    const AxisSplit split = splitAround(tensor.shape(), axis);
    for (size_t position = 0; position < std::min(split.outer * split.inner, mostPositions); ++position) {
        const size_t first = position / split.inner * split.length * split.inner + position % split.inner;
        double sum = 0;
        for (size_t at = 0; at < split.length; ++at) {
            const double value = tensor.valueAt(static_cast<std::int64_t>(first + at * split.inner));
            if (logarithms ? value > 0 : value < 0)
                return false;
            sum += logarithms ? std::exp(value) : value;
        }
        if (!(std::abs(sum - 1) < tolerance))
            return false;
    }
    return true;
}

/// The axes with more than one entry, the batch aside.
std::vector<int> longAxes(const Shape& shape)
{
    std::vector<int> axes;
    for (int axis = shape.size() == 1 ? 0 : 1; std::cmp_less(axis, shape.size()); ++axis) {
        if (shape[axis] > 1)
            axes.push_back(axis);
    }
    return axes;
}

/// Nearly all of a detector's anchors are background, so agreeing on them would prove nothing.
bool isDetector(const Graph& graph, const std::vector<Tensor>& outputs)
{
    for (size_t at = 0; graph.outputs.size() > 1 && at < graph.outputs.size(); ++at) {
        const Shape& shape = outputs[at].shape();
        if (namedAsBoxes(graph.outputs[at]) || (shape.size() == 3 && shape[2] == 4))
            return true;
    }
    return false;
}

bool isPictureSized(const Graph& graph, std::int64_t height, std::int64_t width)
{
    return std::ranges::any_of(graph.inputs, [&](const std::string& input) {
        const std::vector<Dimension> sizes = graph.typeOf(input).dimensions.value_or(std::vector<Dimension>{});
        const auto fits = [&](size_t at, std::int64_t size) {
            constexpr std::int64_t smallestPicture = 64;
            return sizes[at].isKnown() ? sizes[at].size == size : size >= smallestPicture;
        };
        return sizes.size() == 4 && ((fits(2, height) && fits(3, width)) || (fits(1, height) && fits(2, width)));
    });
}

/// Scores for each token or pixel, where no Softmax gives them away.
std::optional<int> positionwiseClassAxis(const GraphIndex& index, const std::string& name, const Shape& shape)
{
    if (!comesFromLinearHead(index, name))
        return std::nullopt;
    if (shape.size() == 3)
        return namedAsClasses(name) && shape[2] > 1 ? std::optional(2) : std::nullopt;
    const std::optional<int> axis = findChannelAxis(index, name, shape);
    if (shape.size() != 4 || !axis || shape[*axis] < 2)
        return std::nullopt;
    // Up to four channels are as likely colours or a flow field, and a round number of them features.
    const bool mayBePicture = shape[*axis] <= 4 || isEmbeddingWidth(shape[*axis]);
    const bool fullSize = isPictureSized(index.graph(), shape[*axis == 1 ? 2 : 1], shape[*axis == 1 ? 3 : 2]);
    const bool shuffled = hasTrait(index.producer(name), op::TakesShape);
    return namedAsClasses(name) || (fullSize && !mayBePicture && !shuffled) ? axis : std::nullopt;
}

std::optional<int> detectClassAxis(const GraphIndex& index, const std::string& name, const Tensor& value, bool detector)
{
    const std::vector<int> axes = longAxes(value.shape());
    if (!holdsNumbers(value) || !isFloating(value.type()) || axes.empty() || value.size() == 0)
        return std::nullopt;
    if ((axes.size() > 1 && detector) || (namedAsOtherValues(name) && !namedAsClasses(name)))
        return std::nullopt;

    const Node* producer = computingProducer(index, name);
    const bool normalizes = hasTrait(producer, op::MayEndSoftmax);
    for (const int axis : axes | std::views::reverse) {
        if (normalizes && (sumsToOne(value, axis, false) || sumsToOne(value, axis, true)))
            return axis;
    }
    if (axes.size() > 1)
        return positionwiseClassAxis(index, name, value.shape());
    // Each Sigmoid score stands alone, so the best one says little of the rest.
    if (hasTrait(producer, op::SquashesScores))
        return std::nullopt;
    // One score for each token, as in [batch, tokens, 1].
    if (value.rank() == 3 && axes[0] == 1 && !namedAsClasses(name))
        return std::nullopt;
    const bool likely = comesFromLinearHead(index, name) && !isEmbeddingWidth(value.shape()[axes[0]]);
    return namedAsClasses(name) || likely ? std::optional(axes[0]) : std::nullopt;
}

std::optional<int> checkedClassAxis(const Model& model, const std::string& name, std::optional<int> axis, int rank)
{
    if (axis && (*axis < -rank || *axis >= rank)) {
        throw Error(ErrorKind::InvalidRecipe, model.path,
                    Message::tr("The class axis of %1 is set to %2, but that output has %3 axes.")
                        .arg(name)
                        .arg(*axis)
                        .arg(rank),
                    Message::tr("Count the axes from 0, or from -1 at the end."));
    }
    return axis && *axis < 0 ? *axis + rank : axis;
}

} // namespace

std::optional<int> findChannelAxis(const GraphIndex& index, const std::string& value, const Shape& shape)
{
    const int last = static_cast<int>(shape.size()) - 1;
    if (last < 1)
        return std::nullopt;
    const Node* producer = index.producer(value);
    while (hasTrait(producer, op::Clamps | op::SquashesScores | op::AffinePerChannel | op::Adds | op::Scales))
        producer = index.producer(producer->input(index.isConstant(producer->input(0)) ? 1 : 0));
    if (last == 1 || hasTrait(producer, op::Convolution | op::Pools))
        return 1;
    if (hasTrait(producer, op::ChannelsLast))
        return last == 3 && shape[1] < shape[2] && !index.isConstant(producer->input(1)) ? 1 : last;

    if (last == 3) {
        const bool squareFirst = shape[1] == shape[2] && shape[2] != shape[3];
        const bool coloursLast = shape[3] <= 4 && shape[1] > 4 && shape[2] > 4;
        return squareFirst || coloursLast ? 3 : 1;
    }
    if (last > 3)
        return 1;
    const std::optional<std::vector<Dimension>> declared = index.typeOf(value).dimensions;
    if (declared && declared->size() == 3 && (*declared)[1].isKnown() != (*declared)[2].isKnown())
        return (*declared)[1].isKnown() ? 1 : 2;
    // Anchors outnumber their fields; a transformer's features may outnumber its tokens.
    const bool features = isEmbeddingWidth(shape[2]) && !hasTrait(producer, op::Joins | op::TakesShape);
    return shape[1] > 1 && shape[1] < shape[2] && !features ? 1 : 2;
}

std::vector<OutputRole> findOutputRoles(const Model& model, const std::vector<Tensor>& outputs, const ClassAxes& chosen)
{
    const std::vector<std::string>& names = model.graph.outputs;
    for (const auto& [name, axis] : chosen) {
        if (std::ranges::find(names, name) == names.end()) {
            throw Error(ErrorKind::InvalidRecipe, model.path,
                        Message::tr("A class axis is set for %1, but the model has no such output.").arg(name),
                        Message::tr("Correct the name in the recipe, or remove the entry."));
        }
    }

    const GraphIndex index(model.graph);
    const bool detector = isDetector(model.graph, outputs);
    std::vector<OutputRole> roles;
    for (size_t at = 0; at < names.size(); ++at) {
        OutputRole role{.name = names[at]};
        const Tensor& value = outputs.at(at);
        if (const auto found = chosen.find(role.name); found != chosen.end()) {
            role.classAxis = checkedClassAxis(model, role.name, found->second, value.rank());
        } else {
            role.classAxis = detectClassAxis(index, role.name, value, detector);
            role.holdsDecisions = !detector && hasTrait(computingProducer(index, role.name), op::ChoosesBest);
        }
        role.channelAxis = role.classAxis ? role.classAxis : findChannelAxis(index, role.name, value.shape());
        roles.push_back(std::move(role));
    }
    return roles;
}

} // namespace ql
