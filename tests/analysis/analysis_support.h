#pragma once

#include "core/analysis/verify.h"
#include "tests/support/models.h"

#include <algorithm>

/// Small models and look-ups that the tests of verifying and of comparing share.
namespace ql::test {

inline Model linearModel()
{
    return modelFromText(R"(g (float[1,5,64] x, float[64,48] w1, float[48] b1, float[48,64] w2) => (float[1,5,64] y) {
        m1 = MatMul(x, w1) a1 = Add(m1, b1) t = Tanh(a1) m2 = MatMul(t, w2) y = Add(m2, x) })",
                         {"w1", "b1", "w2"});
}

inline Model twoProducts()
{
    return modelFromText(R"(g (float[1,16] x, float[16,64] w1, float[64,64] w2) => (float[1,64] y) {
        m = MatMul(x, w1) r = Relu(m) y = MatMul(r, w2) })",
                         {"w1", "w2"});
}

inline SamplesPtr randomSamples(const Model& model, unsigned count, unsigned seed, float size = 1)
{
    std::vector<NamedTensors> samples;
    for (unsigned at = 0; at < count; ++at)
        samples.push_back({{"x", randomTensor(*model.graph.typeOf("x").staticShape(), seed + at, -size, size)}});
    return samplesFromTensors(samples);
}

inline const LayerFigures& layerOf(const Analysis& analysis, const std::string& tensor)
{
    return analysis.layers.at(std::ranges::find(analysis.layers, tensor, &LayerFigures::tensor)
                              - analysis.layers.begin());
}

inline std::vector<std::string> tensorsOf(const std::vector<LayerFigures>& layers)
{
    std::vector<std::string> tensors;
    std::ranges::transform(layers, std::back_inserter(tensors), &LayerFigures::tensor);
    return tensors;
}

inline const Finding* findingOf(const Analysis& analysis, std::string_view kind)
{
    const auto found =
        std::ranges::find_if(analysis.findings, [&](const Finding& one) { return one.notice.kind == kind; });
    return found == analysis.findings.end() ? nullptr : &*found;
}

} // namespace ql::test
