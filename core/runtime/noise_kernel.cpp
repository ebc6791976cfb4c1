#include "core/runtime/noise_kernel.h"

#include "core/ops/pinned_noise.h"
#include "core/runtime/runtime_values.h"

#include <bit>
#include <cmath>
#include <map>
#include <mutex>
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
    NoiseKernel(const RuntimeLibrary& ort, const OrtKernelInfo* info)
        : m_ort(ort)
        , m_normal(ort.get<std::int64_t>(ort->KernelInfoGetAttribute_int64, info, "normal") != 0)
        , m_shift(ort.get<float>(ort->KernelInfoGetAttribute_float, info, "shift"))
        , m_scale(ort.get<float>(ort->KernelInfoGetAttribute_float, info, "scale"))
        , m_seed(std::bit_cast<std::uint32_t>(ort.get<float>(ort->KernelInfoGetAttribute_float, info, "seed")))
    {
    }

    void compute(OrtKernelContext* context) const
    {
        const RuntimeLibrary& ort = m_ort;
        auto* sizes = const_cast<OrtValue*>(ort.get<const OrtValue*>(ort->KernelContext_GetInput, context, 0));
        const auto info = ort.make(ort->ReleaseTensorTypeAndShapeInfo, ort->GetTensorTypeAndShape, sizes);
        const auto* first = static_cast<const std::int64_t*>(ort.get<void*>(ort->GetTensorMutableData, sizes));
        const Shape shape(first, first + ort.get<size_t>(ort->GetTensorShapeElementCount, info.get()));
        auto* output = ort.get<OrtValue*>(ort->KernelContext_GetOutput, context, 0, shape.data(), shape.size());
        auto* values = static_cast<float*>(ort.get<void*>(ort->GetTensorMutableData, output));
        // The standard distributions differ between libraries, and a recipe must give the same model everywhere.
        std::mt19937 random(m_seed ^ noiseOfThisThread());
        const auto uniform = [&] { return (static_cast<double>(random() >> 9) + 0.5) / (1 << 23); };
        const auto normal = [&] {
            const double radius = std::sqrt(-2 * std::log(uniform()));
            return radius * std::cos(2 * std::numbers::pi * uniform());
        };
        for (float& value : std::span(values, elementCount(shape)))
            value = m_shift + m_scale * static_cast<float>(m_normal ? normal() : uniform());
    }

private:
    const RuntimeLibrary& m_ort;
    bool m_normal;
    float m_shift;
    float m_scale;
    std::uint32_t m_seed;
};

struct NoiseOperator : OrtCustomOp {
    explicit NoiseOperator(const RuntimeLibrary& library)
        : OrtCustomOp{}
        , ort(library)
    {
        // Every runtime that we load has this version, whose operators need no more than these functions.
        version = 13;
        GetInputCharacteristic =
            GetOutputCharacteristic = [](const OrtCustomOp*, size_t) { return INPUT_OUTPUT_REQUIRED; };
        GetInputMemoryType = [](const OrtCustomOp*, size_t) { return OrtMemTypeDefault; };
        GetName = [](const OrtCustomOp*) -> const char* { return pinnedNoiseType; };
        GetExecutionProviderType = [](const OrtCustomOp*) -> const char* { return nullptr; };
        GetInputTypeCount = GetOutputTypeCount = [](const OrtCustomOp*) -> size_t { return 1; };
        GetInputType = [](const OrtCustomOp*, size_t) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64; };
        GetOutputType = [](const OrtCustomOp*, size_t) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; };
        CreateKernel = [](const OrtCustomOp* self, const OrtApi*, const OrtKernelInfo* info) -> void* {
            return new NoiseKernel(static_cast<const NoiseOperator*>(self)->ort, info);
        };
        KernelCompute = [](void* kernel, OrtKernelContext* context) {
            static_cast<NoiseKernel*>(kernel)->compute(context);
        };
        KernelDestroy = [](void* kernel) { delete static_cast<NoiseKernel*>(kernel); };
    }

    const RuntimeLibrary& ort;
};

} // namespace

void chooseNoise(std::uint32_t seed)
{
    noiseOfThisThread() = seed;
}

OrtCustomOpDomain* pinnedNoiseKernels(const RuntimeLibrary& ort)
{
    static auto& domains = *new std::map<const RuntimeLibrary*, OrtCustomOpDomain*>;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    OrtCustomOpDomain*& domain = domains[&ort];
    if (!domain) {
        domain = ort.get<OrtCustomOpDomain*>(ort->CreateCustomOpDomain, pinnedNoiseDomain);
        ort.check(ort->CustomOpDomain_Add(domain, new NoiseOperator(ort)));
    }
    return domain;
}

} // namespace ql
