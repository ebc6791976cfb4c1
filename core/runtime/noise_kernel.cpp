#include "core/runtime/noise_kernel.h"

#include "core/ops/pinned_noise.h"

#include <onnxruntime_cxx_api.h>

#include <bit>
#include <cmath>
#include <numbers>
#include <random>

namespace ql {
namespace {

std::uint32_t& noiseOfThisThread()
{
    thread_local std::uint32_t seed = 0;
    return seed;
}

class NoiseKernel {
public:
    explicit NoiseKernel(Ort::ConstKernelInfo info)
        : m_normal(info.GetAttribute<std::int64_t>("normal") != 0)
        , m_shift(info.GetAttribute<float>("shift"))
        , m_scale(info.GetAttribute<float>("scale"))
        , m_seed(std::bit_cast<std::uint32_t>(info.GetAttribute<float>("seed")))
    {
    }

    void Compute(OrtKernelContext* given) const
    {
        const Ort::KernelContext context(given);
        const Ort::ConstValue sizes = context.GetInput(0);
        const auto* first = sizes.GetTensorData<std::int64_t>();
        const Shape shape(first, first + sizes.GetTensorTypeAndShapeInfo().GetElementCount());
        // The standard distributions differ between libraries, and a recipe must give the same model everywhere.
        std::mt19937 random(m_seed ^ noiseOfThisThread());
        const auto uniform = [&] { return (static_cast<double>(random() >> 9) + 0.5) / (1 << 23); };
        const auto normal = [&] {
            const double radius = std::sqrt(-2 * std::log(uniform()));
            return radius * std::cos(2 * std::numbers::pi * uniform());
        };
        for (float& value : std::span(context.GetOutput(0, shape).GetTensorMutableData<float>(), elementCount(shape)))
            value = m_shift + m_scale * static_cast<float>(m_normal ? normal() : uniform());
    }

private:
    bool m_normal;
    float m_shift;
    float m_scale;
    std::uint32_t m_seed;
};

struct NoiseOperator : Ort::CustomOpBase<NoiseOperator, NoiseKernel> {
    static void* CreateKernel(const OrtApi& /*api*/, const OrtKernelInfo* info)
    {
        return new NoiseKernel(Ort::ConstKernelInfo(info));
    }
    static const char* GetName() { return pinnedNoiseType; }
    static size_t GetInputTypeCount() { return 1; }
    static ONNXTensorElementDataType GetInputType(size_t /*input*/) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64; }
    static size_t GetOutputTypeCount() { return 1; }
    static ONNXTensorElementDataType GetOutputType(size_t /*output*/) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
};

} // namespace

void chooseNoise(std::uint32_t seed)
{
    noiseOfThisThread() = seed;
}

OrtCustomOpDomain* pinnedNoiseKernels()
{
    static OrtCustomOpDomain* const kernels = [] {
        static const NoiseOperator noise;
        Ort::CustomOpDomain domain(pinnedNoiseDomain);
        domain.Add(&noise);
        return domain.release();
    }();
    return kernels;
}

} // namespace ql
