// A plugin provider that takes only Neg. Like Qualcomm's, it goes by the name that it is registered as, and prints to
// standard output. With "absent" in that name it has no device. The option `gain` scales its results, and `refuse`
// makes it fail to compile.

#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <span>
#include <string>

namespace {

struct Negation : OrtNodeComputeInfo {
    explicit Negation(float factor)
        : OrtNodeComputeInfo{}
        , gain(factor)
    {
        ort_version_supported = ORT_API_VERSION;
        CreateState = [](OrtNodeComputeInfo*, OrtNodeComputeContext*, void**) -> OrtStatus* { return nullptr; };
        ReleaseState = [](OrtNodeComputeInfo*, void*) {};
        Compute = [](OrtNodeComputeInfo* self, void*, OrtKernelContext* given) -> OrtStatus* {
            const Ort::KernelContext context(given);
            const Ort::ConstValue input = context.GetInput(0);
            const auto info = input.GetTensorTypeAndShapeInfo();
            std::ranges::transform(std::span(input.GetTensorData<float>(), info.GetElementCount()),
                                   context.GetOutput(0, info.GetShape()).GetTensorMutableData<float>(),
                                   [&](float value) { return -value * static_cast<Negation*>(self)->gain; });
            return nullptr;
        };
    }

    float gain;
};

struct MockProvider : OrtEp {
    MockProvider(const std::string& ownName, Ort::ConstSessionOptions options)
        : OrtEp{}
        , name(ownName)
    {
        std::string prefix = "ep." + ownName + '.';
        std::ranges::transform(prefix, prefix.begin(), [](unsigned char letter) { return std::tolower(letter); });
        negation.gain = std::stof(options.GetConfigEntryOrDefault((prefix + "gain").c_str(), "1"));
        if (options.HasConfigEntry((prefix + "refuse").c_str()))
            refusal = "No room on chip " + options.GetConfigEntryOrDefault((prefix + "soc_model").c_str(), "unknown")
                    + ": " + options.GetConfigEntry((prefix + "refuse").c_str());

        ort_version_supported = ORT_API_VERSION;
        GetName = [](const OrtEp* self) noexcept { return static_cast<const MockProvider*>(self)->name.c_str(); };
        GetCapability = takeNegations;
        Compile = compile;
        ReleaseNodeComputeInfos = [](OrtEp*, OrtNodeComputeInfo**, size_t) noexcept {};
    }

    static OrtStatus* takeNegations(OrtEp* /*self*/, const OrtGraph* graph, OrtEpGraphSupportInfo* support) noexcept
    {
        for (const Ort::ConstNode& node : Ort::ConstGraph(graph).GetNodes()) {
            const OrtNode* taken = node;
            if (node.GetOperatorType() != "Neg")
                continue;
            if (OrtStatus* failure = Ort::GetEpApi().EpGraphSupportInfo_AddNodesToFuse(support, &taken, 1, nullptr))
                return failure;
        }
        return nullptr;
    }

    static OrtStatus* compile(OrtEp* self, const OrtGraph** /*graphs*/, const OrtNode** /*fused*/, size_t count,
                              OrtNodeComputeInfo** kernels, OrtNode** /*contexts*/) noexcept
    {
        auto& provider = *static_cast<MockProvider*>(self);
        std::puts("Compiling the graph");
        std::fill_n(kernels, count, &provider.negation);
        return provider.refusal.empty() ? nullptr : Ort::GetApi().CreateStatus(ORT_FAIL, provider.refusal.c_str());
    }

    std::string name;
    std::string refusal;
    Negation negation{1};
};

struct MockFactory : OrtEpFactory {
    explicit MockFactory(const char* registeredName)
        : OrtEpFactory{}
        , name(registeredName)
    {
        ort_version_supported = ORT_API_VERSION;
        GetName = [](const OrtEpFactory* self) noexcept { return static_cast<const MockFactory*>(self)->name.c_str(); };
        GetVendor = [](const OrtEpFactory*) noexcept { return "Mock"; };
        GetVendorId = [](const OrtEpFactory*) noexcept { return 0U; };
        GetVersion = [](const OrtEpFactory*) noexcept { return "1.0.0"; };
        IsStreamAware = [](const OrtEpFactory*) noexcept { return false; };
        CreateDataTransfer = [](OrtEpFactory*, OrtDataTransferImpl** transfer) noexcept -> OrtStatus* {
            *transfer = nullptr;
            return nullptr;
        };
        GetSupportedDevices = offerCpu;
        CreateEp = [](OrtEpFactory* self, const OrtHardwareDevice* const*, const OrtKeyValuePairs* const*, size_t,
                      const OrtSessionOptions* options, const OrtLogger*, OrtEp** made) noexcept -> OrtStatus* {
            *made = new (std::nothrow)
                MockProvider(static_cast<MockFactory*>(self)->name, Ort::ConstSessionOptions(options));
            return nullptr;
        };
        ReleaseEp = [](OrtEpFactory*, OrtEp* provider) noexcept { delete static_cast<MockProvider*>(provider); };
    }

    static OrtStatus* offerCpu(OrtEpFactory* self, const OrtHardwareDevice* const* hardware, size_t count,
                               OrtEpDevice** offered, size_t /*room*/, size_t* offeredCount) noexcept
    {
        *offeredCount = 0;
        for (const OrtHardwareDevice* device : std::span(hardware, count)) {
            if (Ort::GetApi().HardwareDevice_Type(device) == OrtHardwareDeviceType_CPU
                && static_cast<MockFactory*>(self)->name.find("absent") == std::string::npos) {
                *offeredCount = 1;
                return Ort::GetEpApi().CreateEpDevice(self, device, nullptr, nullptr, offered);
            }
        }
        return nullptr;
    }

    std::string name;
};

} // namespace

extern "C" OrtStatus* CreateEpFactories(const char* name, const OrtApiBase* base, const OrtLogger* /*logger*/,
                                        OrtEpFactory** factories, size_t /*room*/, size_t* count)
{
    Ort::InitApi(base->GetApi(ORT_API_VERSION));
    *factories = new MockFactory(name);
    *count = 1;
    return nullptr;
}

extern "C" OrtStatus* ReleaseEpFactory(OrtEpFactory* factory)
{
    delete static_cast<MockFactory*>(factory);
    return nullptr;
}
