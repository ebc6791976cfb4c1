// A runtime that is too old to use. Its version tells what the switch for telemetry was when it was loaded.

#include <onnxruntime_c_api.h>

#include <cstdlib>
#include <string>

namespace {

std::string describeVersion()
{
    const char* value = std::getenv("ORT_DISABLE_TELEMETRY");
    return std::string("1.2.0+telemetry_disabled=") + (value != nullptr ? value : "unset");
}

const std::string versionAtLoad = describeVersion();

} // namespace

extern "C" const OrtApiBase* ORT_API_CALL OrtGetApiBase() noexcept
{
    static const OrtApiBase base{[](uint32_t) noexcept -> const OrtApi* { return nullptr; },
                                 []() noexcept { return versionAtLoad.c_str(); }};
    return &base;
}
