#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"

#include <unordered_map>

namespace ql {

/// What is needed to word the runtime's complaints about one model.
struct RuntimeErrorContext {
    QString file;
    /// For a model given from memory, whose nodes the runtime knows by id.
    std::unordered_map<NodeId, std::string> nodeLabels;
    /// What it was run on, unless that is our own runtime's CPU.
    Message target;
};

/// Without the places in the runtime's own source, and with the user's names for nodes.
QString readableComplaint(const QString& complaint, const RuntimeErrorContext& context);

/// These throw SessionError, or a plain Error where memory ran out, which is no graph's fault.
[[noreturn]] void throwOpenError(const QString& complaint, const RuntimeErrorContext& context);
[[noreturn]] void throwRunError(const QString& complaint, const RuntimeErrorContext& context);
Error operatorLibraryError(const QString& complaint, const QString& library, const QString& runtimeVersion);
/// `operators` are spelled "domain:Op".
Error missingOperatorsError(const QStringList& operators, const QString& file);

} // namespace ql
