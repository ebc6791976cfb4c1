// An ONNX Runtime operator library with one operator: example.ops::SoftClip, y = limit × tanh(x / limit).

// The library takes the runtime's functions from whoever loads it, and so links to no runtime of its own.
#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <cmath>

#ifdef _WIN32
#define EXAMPLE_EXPORT __declspec(dllexport)
#else
#define EXAMPLE_EXPORT __attribute__((visibility("default")))
#endif

namespace {

/// Several inferences may call Compute() at once, so it changes nothing.
class SoftClipKernel {
public:
    explicit SoftClipKernel(const OrtKernelInfo* info)
        : m_limit(Ort::ConstKernelInfo(info).GetAttribute<float>("limit"))
    {
    }

    void Compute(OrtKernelContext* rawContext) const // NOLINT(readability-identifier-naming): the runtime's name
    {
        const Ort::KernelContext context(rawContext);
        const Ort::ConstValue input = context.GetInput(0);
        const Ort::TensorTypeAndShapeInfo type = input.GetTensorTypeAndShapeInfo();
        const auto* x = input.GetTensorData<float>();
        auto* y = context.GetOutput(0, type.GetShape()).GetTensorMutableData<float>();
        std::transform(x, x + type.GetElementCount(), y,
                       [this](float value) { return m_limit * std::tanh(value / m_limit); });
    }

private:
    float m_limit;
};

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): the runtime's interface
struct SoftClip : Ort::CustomOpBase<SoftClip, SoftClipKernel> {
    const char* GetName() const { return "SoftClip"; }
    size_t GetInputTypeCount() const { return 1; }
    ONNXTensorElementDataType GetInputType(size_t /*index*/) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
    size_t GetOutputTypeCount() const { return 1; }
    ONNXTensorElementDataType GetOutputType(size_t /*index*/) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
    void* CreateKernel(const OrtApi& /*api*/, const OrtKernelInfo* info) const { return new SoftClipKernel(info); }
};
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

/// Sessions keep pointers to the domain and its operators, so these live as long as the library.
struct ExampleDomain {
    explicit ExampleDomain(const OrtApi* api)
    {
        Ort::InitApi(api);
        domain = Ort::CustomOpDomain("example.ops");
        domain.Add(&softClip);
    }

    SoftClip softClip;
    Ort::CustomOpDomain domain{nullptr};
};

} // namespace

/// The runtime calls this once for each session.
// NOLINTNEXTLINE(readability-identifier-naming): the runtime's name
extern "C" EXAMPLE_EXPORT OrtStatus* ORT_API_CALL RegisterCustomOps(OrtSessionOptions* options, const OrtApiBase* base)
{
    const OrtApi* api = base->GetApi(ORT_API_VERSION);
    if (!api)
        return base->GetApi(1)->CreateStatus(ORT_FAIL, "The library was built for a newer ONNX Runtime.");
    static const ExampleDomain example(api);
    return api->AddCustomOpDomain(options, example.domain);
}
