#include "core/runtime/provider.h"

#include "core/runtime/runtime_errors.h"
#include "core/runtime/runtime_values.h"

#include <QDir>
#include <QLibrary>
#include <QSysInfo>

#include <algorithm>
#include <set>

namespace ql {
namespace {

/// Earlier ones do not tell which nodes a provider took, so that the CPU could pass for it.
constexpr int oldestApiForProviders = 24;
constexpr std::string_view qnnProviderName = "QNNExecutionProvider";

void requirePluginProvider(const QString& path)
{
    const Message remedy = Message::tr("Name the library of a plugin execution provider, such as "
                                       "libonnxruntime_providers_qnn.so, built for this computer.");
    QLibrary library;
    loadNamedLibrary(library, path, remedy);
    if (!library.resolve("CreateEpFactories"))
        throw Error(ErrorKind::CannotRead, path, Message::tr("This library is no plugin execution provider."), remedy);
}

/// Qualcomm's provider goes by whatever it is registered as, and the runtime has rules for its usual name. No name
/// may be used twice.
std::string registrationName(const RuntimeLibrary& ort, const QString& path)
{
    static auto& used = *new std::set<std::pair<const RuntimeLibrary*, std::string>>;
    const QString file = QFileInfo(path).baseName();
    std::string name = file.contains("qnn"_L1, Qt::CaseInsensitive) ? std::string(qnnProviderName) : file.toStdString();
    while (!used.emplace(&ort, name).second)
        name += '+';
    return name;
}

std::vector<const OrtEpDevice*> devicesOfRuntime(const RuntimeLibrary& ort)
{
    const OrtEpDevice* const* devices = nullptr;
    const auto count = ort.get<size_t>(ort->GetEpDevices, ort.environment(), &devices);
    return {devices, devices + count};
}

/// Gives the devices that it brings.
std::vector<const OrtEpDevice*> registerProvider(const RuntimeLibrary& ort, const QString& path)
{
    try {
        const std::vector<const OrtEpDevice*> before = devicesOfRuntime(ort);
        ort.check(ort->RegisterExecutionProviderLibrary(ort.environment(), registrationName(ort, path).c_str(),
                                                        runtimePath(path).c_str()));
        std::vector<const OrtEpDevice*> devices = devicesOfRuntime(ort);
        std::erase_if(devices, [&](const OrtEpDevice* device) { return std::ranges::count(before, device) > 0; });
        return devices;
    } catch (const RuntimeFailure& failure) {
        throw Error(ErrorKind::Unsupported, path,
                    Message::tr("ONNX Runtime %1 cannot use this provider: %2")
                        .arg(Message::literal(ort.version()))
                        .arg(readableComplaint(failure.text(), {})),
                    Message::tr("Name the ONNX Runtime that it was made for too, in the window or with --runtime."));
    }
}

} // namespace

Provider::Provider(const RuntimeLibrary& ort, const QString& path)
    : m_ort(ort)
    , m_path(path)
{
    const std::vector<const OrtEpDevice*> devices = registerProvider(ort, path);
    if (devices.empty()) {
        throw Error(
            ErrorKind::Unsupported, path, Message::tr("This provider finds no device on this computer."),
            Message::tr("Check that its driver is installed, or run QuantLens on a computer with that device."));
    }
    // CPU, GPU and NPU, in that order.
    const auto kindOf = [&](const OrtEpDevice* device) {
        return ort->HardwareDevice_Type(ort->EpDevice_Device(device));
    };
    m_device = *std::ranges::max_element(devices, {}, kindOf);
    const OrtHardwareDevice* hardware = ort->EpDevice_Device(m_device);
    const OrtHardwareDeviceType kind = kindOf(m_device);
    m_facts = {.runtimeVersion = ort.version(),
               .provider = ort->EpDevice_EpName(m_device),
               .device = QStringList{u"CPU"_s, u"GPU"_s, u"NPU"_s}.value(kind),
               .vendor = QString::fromUtf8(ort->EpDevice_EpVendor(m_device))};
    if (m_facts.vendor == "Qualcomm"_L1)
        m_facts.provider = qnnProviderName;
    const char* isVirtual = ort->GetKeyValue(ort->HardwareDevice_Metadata(hardware), "is_virtual");
    m_facts.isEmulator = (isVirtual && std::string_view(isVirtual) == "1")
                      || (m_facts.provider == qnnProviderName && kind == OrtHardwareDeviceType_CPU
                          && QSysInfo::currentCpuArchitecture() == "x86_64"_L1);
}

const Provider* Provider::of(const TargetChoice& target)
{
    if (target.provider.isEmpty())
        return nullptr;
    const RuntimeLibrary& ort = RuntimeLibrary::at(target.runtime);
    if (ort.apiVersion() < oldestApiForProviders) {
        throw Error(ErrorKind::Unsupported, target.runtime,
                    Message::tr("This is ONNX Runtime %1, which is too old for a plugin provider.")
                        .arg(Message::literal(ort.version())),
                    Message::tr("Name version 1.%1 or later, or leave the runtime out.").arg(oldestApiForProviders));
    }
    static auto& providers = *new std::map<std::pair<const RuntimeLibrary*, QString>, const Provider*>;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const Provider*& provider = providers[{&ort, target.provider}];
    if (!provider) {
        requirePluginProvider(target.provider);
        provider = new Provider(ort, target.provider);
    }
    return provider;
}

std::map<std::string, std::string> Provider::optionsFor(const TargetChoice& target) const
{
    std::map<std::string, std::string> options = target.providerOptions;
    // Half of the user's chip and half of the backend's would be no chip at all.
    const auto isNamed = [&](const auto& option) { return options.contains(option.first); };
    if (m_facts.isEmulator && std::ranges::none_of(target.emulatedChip, isNamed)) {
        for (const auto& [key, value] : target.emulatedChip)
            options[key] = std::to_string(value);
    }
    // Without a device of its own it has no default, and the emulator of the NPU lies beside it.
    if (m_facts.provider == qnnProviderName && m_facts.device == "CPU"_L1 && !options.contains("backend_type")) {
        const QString emulator = QSysInfo::kernelType() == "winnt"_L1 ? u"QnnHtp.dll"_s : u"libQnnHtp.so"_s;
        options.emplace("backend_path",
                        QFileInfo(QFileInfo(m_path).canonicalFilePath()).dir().filePath(emulator).toStdString());
    }
    return options;
}

TargetFacts Provider::facts(const TargetChoice& target) const
{
    TargetFacts facts = m_facts;
    for (const auto& [key, value] : optionsFor(target)) {
        bool isNumber = false;
        if (const int number = toQString(value).toInt(&isNumber); isNumber)
            facts.options[key] = number;
    }
    return facts;
}

void Provider::addTo(OrtSessionOptions* settings, const TargetChoice& target) const
{
    std::vector<std::string> keys;
    std::vector<std::string> values;
    for (const auto& [key, value] : optionsFor(target)) {
        keys.push_back(key);
        values.push_back(value);
    }
    m_ort.check(m_ort->AddSessionConfigEntry(settings, "session.record_ep_graph_assignment_info", "1"));
    m_ort.check(m_ort->SessionOptionsAppendExecutionProvider_V2(
        settings, m_ort.environment(), &m_device, 1, cStrings(keys).data(), cStrings(values).data(), keys.size()));
}

std::optional<std::vector<RuntimeNode>> Provider::nodesLeftOnCpu(const OrtSession* session) const
{
    const RuntimeLibrary& ort = m_ort;
    const OrtEpAssignedSubgraph* const* parts = nullptr;
    const auto partCount = ort.get<size_t>(ort->Session_GetEpGraphAssignmentInfo, session, &parts);
    std::vector<RuntimeNode> left;
    bool tookAny = false;
    for (const OrtEpAssignedSubgraph* part : std::span(parts, partCount)) {
        if (std::string_view(ort.get<const char*>(ort->EpAssignedSubgraph_GetEpName, part)) != "CPUExecutionProvider") {
            tookAny = true;
            continue;
        }
        const OrtEpAssignedNode* const* nodes = nullptr;
        const auto nodeCount = ort.get<size_t>(ort->EpAssignedSubgraph_GetNodes, part, &nodes);
        for (const OrtEpAssignedNode* node : std::span(nodes, nodeCount)) {
            left.push_back({ort.get<const char*>(ort->EpAssignedNode_GetName, node),
                            ort.get<const char*>(ort->EpAssignedNode_GetOperatorType, node)});
        }
    }
    return tookAny ? std::optional(left) : std::nullopt;
}

} // namespace ql
