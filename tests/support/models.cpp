#include "tests/support/models.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <random>

namespace ql::test {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// A test that quantizes must neither read nor change the timings that are cached for the user.
void useOwnDataFolder()
{
    static const QTemporaryDir folder;
    qputenv("QUANTLENS_DATA_DIR", QFile::encodeName(folder.path()));
}
Q_COREAPP_STARTUP_FUNCTION(useOwnDataFolder)

unsigned seedFromName(const std::string& name)
{
    unsigned seed = 0;
    for (const char letter : name)
        seed = seed * 31 + static_cast<unsigned char>(letter);
    return seed;
}

} // namespace

Tensor randomTensor(const Shape& shape, unsigned seed, float low, float high)
{
    std::mt19937 random(seed);
    std::vector<float> values(static_cast<size_t>(elementCount(shape)));
    // The standard's distributions differ between libraries.
    for (float& value : values)
        value = low + (high - low) * static_cast<float>(random() >> 8) * 0x1p-24F;
    return Tensor::from(shape, std::move(values));
}

void setWeight(Model& model, const std::string& name, const Tensor& value)
{
    std::erase(model.graph.inputs, name);
    model.graph.types.erase(name);
    model.graph.initializers[name] = value;
}

void fillWeights(Model& model, const std::vector<std::string>& names, float low, float high)
{
    for (const std::string& name : names) {
        const ValueType type = model.graph.typeOf(name);
        const std::optional<Shape> shape = type.staticShape();
        if (!shape)
            throw std::invalid_argument("no input of fixed shape is called " + name);
        setWeight(model, name, randomTensor(*shape, seedFromName(name), low, high).castTo(type.element));
    }
}

Model modelFromText(std::string_view text, const std::vector<std::string>& weights, int opset)
{
    const bool hasHeader = text.substr(std::min(text.find_first_not_of(" \n"), text.size())).starts_with('<');
    const std::string header =
        R"(<ir_version: 8, opset_import: ["" : )" + std::to_string(opset) + R"(, "com.microsoft" : 1]>)";
    Model model = parseModelText((hasHeader ? std::string() : header) + std::string(text));
    fillWeights(model, weights);
    return model;
}

NamedTensors randomInputs(const Model& model, unsigned seed, std::int64_t openSize)
{
    NamedTensors inputs;
    for (const std::string& name : model.graph.inputs) {
        const ValueType type = model.graph.typeOf(name);
        Shape shape;
        for (const Dimension& dimension : type.dimensions.value_or(std::vector<Dimension>()))
            shape.push_back(dimension.isKnown() ? dimension.size : openSize);
        const unsigned ownSeed = seed + seedFromName(name);
        const Tensor values = isFloating(type.element) ? randomTensor(shape, ownSeed)
                                                       : randomTensor(shape, ownSeed, 0, 2).castTo(DataType::Int64);
        inputs.emplace_back(name, values.castTo(type.element));
    }
    return inputs;
}

std::vector<Tensor> runModel(const Model& model, const NamedTensors& inputs, const SessionOptions& options)
{
    return Session(model, {}, options).run(inputs);
}

double largestDifference(const Tensor& expected, const Tensor& actual)
{
    if (expected.shape() != actual.shape())
        return endless;
    const std::vector<float> left = expected.toFloats();
    const std::vector<float> right = actual.toFloats();
    double largest = 0;
    for (size_t i = 0; i < left.size(); ++i) {
        if (left[i] == right[i] || (std::isnan(left[i]) && std::isnan(right[i])))
            continue;
        const double difference = std::abs(static_cast<double>(left[i]) - right[i]);
        largest = std::isnan(difference) ? endless : std::max(largest, difference);
    }
    return largest;
}

double sqnrOf(const Tensor& expected, const Tensor& actual)
{
    if (largestDifference(expected, actual) == endless)
        return -endless;
    const std::vector<float> left = expected.toFloats();
    const std::vector<float> right = actual.toFloats();
    double signal = 0;
    double noise = 0;
    for (size_t i = 0; i < left.size(); ++i) {
        if (!std::isfinite(left[i]))
            continue;
        signal += std::pow(left[i], 2);
        noise += std::pow(static_cast<double>(left[i]) - right[i], 2);
    }
    return noise == 0 ? endless : 10 * std::log10(signal / noise);
}

OutputDifference compareOutputs(const Model& expected, const Model& actual, const NamedTensors& inputs,
                                const SessionOptions& options)
{
    const NamedTensors fed = inputs.empty() ? randomInputs(expected) : inputs;
    const std::vector<Tensor> left = runModel(expected, fed, options);
    const std::vector<Tensor> right = runModel(actual, fed, options);
    if (left.size() != right.size())
        return {endless, -endless};
    OutputDifference difference{0, endless};
    for (size_t output = 0; output < left.size(); ++output) {
        difference.largest = std::max(difference.largest, largestDifference(left[output], right[output]));
        difference.sqnrDb = std::min(difference.sqnrDb, sqnrOf(left[output], right[output]));
    }
    return difference;
}

std::vector<const Node*> nodesOfType(const Model& model, std::string_view op)
{
    std::vector<const Node*> nodes;
    for (const Node& node : model.graph.nodes) {
        if (node.is(op))
            nodes.push_back(&node);
    }
    return nodes;
}

int countOps(const Model& model, std::string_view op)
{
    int count = 0;
    forEachNode(model.graph, [&](const Node& node, const Graph&) { count += node.op == op ? 1 : 0; });
    return count;
}

const Node& nodeWriting(const Model& model, std::string_view output)
{
    const Node* found = nullptr;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        if (std::ranges::find(node.outputs, output) != node.outputs.end())
            found = &node;
    });
    if (!found)
        throw std::invalid_argument("no node writes " + std::string(output));
    return *found;
}

std::optional<Error> errorFrom(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

} // namespace ql::test
