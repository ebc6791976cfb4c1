#pragma once

#include "core/runtime/session.h"

namespace ql {

/// What the libraries of a TargetChoice turn out to be.
struct TargetFacts {
    QString runtimeVersion;
    /// As ONNX Runtime names it. Empty for the runtime's CPU.
    std::string provider;
    /// "CPU", "GPU" or "NPU", and its maker.
    QString device;
    QString vendor;
    /// It computes what a device would, on this CPU, so its time says nothing.
    bool isEmulator = false;
    /// The provider's options that are whole numbers, such as an emulator's chip. Any other may hold a path.
    std::map<std::string, int> options;

    /// "ONNX Runtime 1.32.0 on this CPU"
    Message title() const;
};

/// Loads the libraries, the first time, which may take a second. Throws Error, naming the file.
TargetFacts describeTarget(const TargetChoice& target);

} // namespace ql
