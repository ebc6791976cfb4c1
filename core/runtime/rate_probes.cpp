// Each kind of layer is timed as a short chain and as a long one. The difference is the time of the added layers alone,
// without the call into the runtime and the changes of layout at both ends.

#include "core/runtime/rate_probes.h"

#include "core/base/json_link.h"
#include "core/model/graph_edit.h"
#include "core/runtime/kernels.h"
#include "core/runtime/run_times.h"

#include <QSysInfo>

#include <algorithm>

namespace ql {
namespace {

/// One link of a chain. Its nodes read the value before as "", and the chain's input as "x".
struct RateProbe {
    DataType type = DataType::Float;
    Shape shape;
    std::vector<Node> nodes;
    /// "w", where it has one.
    Tensor weight;
    int addedLinks = 4;
    /// Convolutions get their fast kernels from the optimizer, which would remove or merge some of the other links.
    bool optimized = false;
};

/// Of both signs, and neither so small that floats turn denormal along a chain nor so large that they overflow.
Tensor probeValues(DataType type, const Shape& shape, float size)
{
    std::vector<float> values(elementCount(shape));
    for (size_t at = 0; at < values.size(); ++at)
        values[at] = size * (static_cast<float>(at * 7 % 11) - (type == DataType::UInt8 ? 0.0F : 4.5F));
    return Tensor::from(shape, std::move(values)).castTo(type);
}

Model probeChain(const RateProbe& probe, int links)
{
    Model model{.opsets = {{"", 13}, {"com.microsoft", 1}}, .irVersion = 8};
    Graph& graph = model.graph;
    graph.name = "probe";
    graph.inputs = {"x"};
    graph.initializers = {
        {"s", Tensor::scalar(0.02F)}, {"z", Tensor::scalar<std::uint8_t>(128)}, {"wz", Tensor::scalar<std::int8_t>(0)}};
    if (!probe.weight.isNull())
        graph.initializers["w"] = probe.weight;
    std::string last = "x";
    for (int link = 0; link < links; ++link) {
        for (Node node : probe.nodes) {
            node.id = model.newNodeId();
            std::ranges::replace(node.inputs, std::string(), last);
            last = "v" + std::to_string(node.id);
            node.outputs = {last};
            graph.nodes.push_back(std::move(node));
        }
    }
    graph.outputs = {last};
    graph.types["x"] = graph.types[last] = typeOfTensor(probeValues(probe.type, probe.shape, 1));
    removeUnused(graph);
    return model;
}

RateProbe convolutionProbe(DataType type, std::int64_t channels, std::int64_t side, bool depthwise)
{
    const bool isFloat = type == DataType::Float;
    Node node{.op = "Conv", .inputs = {"", "w"}};
    if (!isFloat)
        node = {.op = "QLinearConv", .inputs = {"", "s", "z", "w", "s", "wz", "s", "z"}};
    if (depthwise)
        node.attributes = {{"group", channels}, {"pads", std::vector<std::int64_t>(4, 1)}};
    const Shape weight = depthwise ? Shape{channels, 1, 3, 3} : Shape{channels, channels, 1, 1};
    return {.type = type,
            .shape = {1, channels, side, side},
            .nodes = {node},
            .weight = isFloat ? probeValues(type, weight, 0.1F) : probeValues(DataType::Int8, weight, 2),
            .optimized = true};
}

RateProbe productProbe(DataType type, std::int64_t rows, std::int64_t width)
{
    const bool isFloat = type == DataType::Float;
    return {.type = type,
            .shape = {rows, width},
            .nodes = {isFloat ? Node{.op = "MatMul", .inputs = {"", "w"}}
                              : Node{.op = "QLinearMatMul", .inputs = {"", "s", "z", "w", "s", "wz", "s", "z"}}},
            .weight = probeValues(isFloat ? type : DataType::Int8, {width, width}, isFloat ? 0.01F : 2),
            .addedLinks = 2};
}

/// Gathers probes, and then gives the nanoseconds that one link of each takes for one of its values.
class RateBench {
public:
    explicit RateBench(const Progress& progress)
        : m_runtime{.threads = 1, .job = progress}
    {
    }

    size_t add(const RateProbe& probe)
    {
        using enum SessionOptions::Optimization;
        for (const int links : {1, 1 + probe.addedLinks}) {
            m_runtime.job.throwIfCancelled();
            m_sessions.emplace_back(probeChain(probe, links), m_runtime,
                                    SessionOptions{.optimization = probe.optimized ? Full : None});
        }
        m_inputs.push_back({{"x", probeValues(probe.type, probe.shape, probe.type == DataType::Float ? 0.25F : 20)}});
        m_addedLinks.push_back(probe.addedLinks);
        return m_inputs.size() - 1;
    }

    std::vector<double> nanosecondsPerValue() const
    {
        constexpr double timingSeconds = 0.15;
        std::vector<TimedRun> runs;
        for (size_t at = 0; at < m_sessions.size(); ++at)
            runs.push_back({&m_sessions[at], &m_inputs[at / 2]});
        const std::vector<double> seconds = fastestRunSeconds(runs, timingSeconds, m_runtime.job);
        std::vector<double> nanoseconds;
        for (size_t at = 0; at < m_inputs.size(); ++at) {
            const double longChain = seconds[2 * at + 1];
            // However the clock erred, the added links took a fair part of the long chain.
            const double added = std::max(longChain - seconds[2 * at], longChain / 4);
            nanoseconds.push_back(1e9 * added / m_addedLinks[at]
                                  / static_cast<double>(m_inputs[at].front().second.size()));
        }
        return nanoseconds;
    }

private:
    RuntimeOptions m_runtime;
    /// Two for each probe.
    std::vector<Session> m_sessions;
    std::vector<NamedTensors> m_inputs;
    std::vector<int> m_addedLinks;
};

int channelBlockOfThisCpu()
{
    if (!QSysInfo::currentCpuArchitecture().startsWith("x86"_L1))
        return 1;
    return cpuInfo().features.contains("avx512bw"_L1) ? 16 : 8;
}

} // namespace

KernelRates measureKernelRates(const Progress& progress)
{
    using enum DataType;
    constexpr std::int64_t wide = 192;
    constexpr std::int64_t narrow = 16;
    constexpr double taps = 9;
    // As large as the values of a small network, which do not fit the innermost caches.
    const Shape cube{1, 48, 48, 48};
    const std::string vendor = "com.microsoft";

    RateBench bench(progress);
    const size_t floatConv = bench.add(convolutionProbe(Float, wide, 12, false));
    const size_t floatDepthwise = bench.add(convolutionProbe(Float, 32, 56, true));
    const size_t floatProduct = bench.add(productProbe(Float, 48, 2 * wide));
    const size_t wideConv = bench.add(convolutionProbe(UInt8, wide, 12, false));
    const size_t narrowConv = bench.add(convolutionProbe(UInt8, narrow, 64, false));
    const size_t integerDepthwise = bench.add(convolutionProbe(UInt8, wide, 20, true));
    const size_t integerProduct = bench.add(productProbe(UInt8, 48, 2 * wide));
    const size_t floatArithmetic = bench.add({Float, cube, {{.op = "Mul", .inputs = {"", "x"}}}});
    const size_t floatFunction = bench.add({Float, cube, {{.op = "Sigmoid", .inputs = {""}}}});
    const size_t integerArithmetic = bench.add(
        {UInt8, cube, {{.op = "QLinearMul", .domain = vendor, .inputs = {"", "s", "z", "x", "s", "z", "s", "z"}}}});
    const size_t integerFunction =
        bench.add({UInt8, cube, {{.op = "QLinearSigmoid", .domain = vendor, .inputs = {"", "s", "z", "s", "z"}}}});
    const size_t roundTrip = bench.add(
        {UInt8,
         cube,
         {{.op = "DequantizeLinear", .inputs = {"", "s", "z"}}, {.op = "QuantizeLinear", .inputs = {"", "s", "z"}}}});
    const size_t transposition =
        bench.add({UInt8, cube, {{.op = "Transpose", .inputs = {""}, .attributes = {{"perm", Shape{0, 2, 3, 1}}}}}});
    const size_t call = bench.add({.shape = {1}, .nodes = {{.op = "Mul", .inputs = {"", "x"}}}, .addedLinks = 16});
    const std::vector<double> taken = bench.nanosecondsPerValue();

    // A value of an integer layer takes its MACs and its scaling. Two widths tell those apart.
    const double convMac = std::max(taken[wideConv] - taken[narrowConv], taken[wideConv] / 4) / (wide - narrow);
    const double output = std::max(taken[narrowConv] - narrow * convMac, taken[narrowConv] / 4);
    const auto withoutOutput = [&](size_t probe) { return std::max(taken[probe] - output, taken[probe] / 4); };
    KernelRates exact{.floatConvMac = taken[floatConv] / wide,
                      .floatDepthwiseMac = taken[floatDepthwise] / taps,
                      .floatProductMac = taken[floatProduct] / (2 * wide),
                      .integerConvMac = convMac,
                      .integerDepthwiseMac = withoutOutput(integerDepthwise) / taps,
                      .integerProductMac = withoutOutput(integerProduct) / (2 * wide),
                      .integerOutput = output,
                      .floatArithmetic = taken[floatArithmetic],
                      .integerArithmetic = taken[integerArithmetic],
                      .floatFunction = taken[floatFunction],
                      .integerFunction = taken[integerFunction],
                      .conversion = taken[roundTrip] / 2,
                      .transposition = taken[transposition],
                      .call = taken[call],
                      .channelBlock = channelBlockOfThisCpu()};
    KernelRates rounded;
    readLinked(JsonField(writeLinked(exact, 2), {}, ErrorKind::Internal), rounded);
    return rounded;
}

} // namespace ql
