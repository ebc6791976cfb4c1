#include "core/runtime/runtime_errors.h"

#include "core/runtime/session.h"

#include <QRegularExpression>

namespace ql {
namespace {

Error explainOpenFailure(const QString& complaint, const QString& readable, const QString& file)
{
    static const QRegularExpression unregistered(
        uR"((\S*:\S+)\(-?\d+\) is not a registered function/op|No Op registered for (\S+))"_s);
    if (const QRegularExpressionMatch match = unregistered.match(complaint); match.hasMatch())
        return missingOperatorsError({match.captured(match.lastCapturedIndex())}, file);
    if (complaint.contains("only *guarantees* support"_L1)) {
        return {ErrorKind::Unsupported, file,
                Message::tr("The model's opset is not one that ONNX Runtime %1 runs.")
                    .arg(Message::literal(runtimeVersion())),
                Message::tr("Export the model with an opset from 13 to 21.")};
    }
    const Message cause = Message::tr("ONNX Runtime cannot load the model: %1").arg(readable);
    if (complaint.contains("Could not find an implementation"_L1)) {
        return {ErrorKind::Unsupported, file, cause,
                Message::tr("Export the model in float32, with an opset from 13 to 21.")};
    }
    return {ErrorKind::InvalidModel, file, cause,
            Message::tr("Check that the model runs where it was made, and export it again.")};
}

void throwIfOutOfMemory(const QString& complaint, const QString& file)
{
    if (complaint.contains("Failed to allocate memory"_L1) || complaint.contains("bad_alloc"_L1)) {
        throw Error(ErrorKind::LimitExceeded, file, Message::tr("The computer ran out of memory."),
                    Message::tr("Close other programs, or use fewer threads or smaller inputs."));
    }
}

} // namespace

QString readableComplaint(const QString& complaint, const RuntimeErrorContext& context)
{
    static const QRegularExpression sourcePlace(
        uR"(\S+\.(?:cc|cpp|h):\d+ .*?onnxruntime::.*?\)(?: const)?(?: \[with .*?\])? )"_s);
    static const QRegularExpression nodeName(uR"(node#(\d+))"_s);
    static const QRegularExpression loadedFile(uR"(Load model from .*? failed:)"_s);
    const QString text = complaint.simplified().remove(sourcePlace).remove(loadedFile);
    QString readable;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : nodeName.globalMatch(text)) {
        if (const auto label = context.nodeLabels.find(match.captured(1).toInt()); label != context.nodeLabels.end()) {
            readable += text.mid(done, match.capturedStart() - done) + toQString(label->second);
            done = match.capturedEnd();
        }
    }
    readable += text.mid(done);
    return readable.endsWith(u'.') ? readable : readable + u'.';
}

Error missingOperatorsError(const QStringList& operators, const QString& file)
{
    return {ErrorKind::MissingOperator, file,
            Message::tr("The model uses operators that ONNX Runtime does not have: %1.")
                .arg(Message::literal(operators.join(", "_L1))),
            Message::tr("Add the custom-operator library that provides them, in the window or with "
                        "--custom-op-library.")};
}

void throwOpenError(const QString& complaint, const RuntimeErrorContext& context)
{
    throwIfOutOfMemory(complaint, context.file);
    const QString readable = readableComplaint(complaint, context);
    if (!context.target.isEmpty()) {
        throw SessionError({ErrorKind::Unsupported, context.file,
                            Message::tr("The target, %1, cannot load the model: %2").arg(context.target).arg(readable)},
                           readable);
    }
    throw SessionError(explainOpenFailure(complaint, readable, context.file), readable);
}

void throwRunError(const QString& complaint, const RuntimeErrorContext& context)
{
    throwIfOutOfMemory(complaint, context.file);
    const bool refusedInput = complaint.contains("Got invalid dimensions for input"_L1)
                           || complaint.contains("Invalid rank for input"_L1)
                           || complaint.contains("Unexpected input data type"_L1);
    const QString readable = readableComplaint(complaint, context);
    throw SessionError({refusedInput ? ErrorKind::InvalidData : ErrorKind::Runtime, context.file,
                        Message::tr("The model failed to run: %1").arg(readable),
                        Message::tr("Check that the data has the shapes, types and values that the model expects.")},
                       readable);
}

Error operatorLibraryError(const QString& complaint, const QString& library, const QString& runtimeVersion)
{
    return {ErrorKind::CannotRead, library,
            Message::tr("This custom-operator library cannot be loaded: %1").arg(readableComplaint(complaint, {})),
            Message::tr("Choose a library that exports RegisterCustomOps and was built for ONNX Runtime %1 or earlier.")
                .arg(Message::literal(runtimeVersion))};
}

} // namespace ql
