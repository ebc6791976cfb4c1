#include "core/base/format.h"
#include "core/recipe/command_line.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"
#include "ui/report/report_wording.h"

#include <QFileInfo>

namespace ql {
namespace {

void addFileFacts(ReportTable& table, const RunResult& result)
{
    const auto add = [&](const Message& title, const ModelFileFacts& file, const QString& name) {
        table.addRow(factRow(title, Message::tr("%1, %2 bytes").arg(name).arg(file.sizeBytes).text(),
                             u"SHA-256 "_s + file.sha256));
    };
    add(Message::tr("Float model"), {.sizeBytes = result.floatFileBytes(), .sha256 = result.floatModel.sha256},
        reportedModelName(result.floatModel.path));
    add(result.otherIsQuantized() ? Message::tr("Quantized model") : Message::tr("Other model"), result.quantizedModel,
        QFileInfo(result.quantizedModel.path).fileName());
    QStringList copies;
    for (const auto& [name, hash] : result.copiedFiles)
        copies.append(toQString(name));
    if (!copies.isEmpty())
        table.addRow(factRow(Message::tr("Copied into the bundle"), copies.join(u", ")));
}

void addDataFacts(ReportTable& table, const RunResult& result)
{
    const auto add = [&](const Message& title, const DataFacts& data, bool heldOut) {
        const QString count = sampleCountText(data.samples);
        if (data.samples > 0) {
            table.addRow(factRow(
                title, heldOut ? Message::tr("%1, held out from the calibration data").arg(count).text() : count,
                Message::tr("Fingerprint %1").arg(data.fingerprint).text()));
        }
    };
    add(Message::tr("Calibration data"), result.calibration, false);
    add(Message::tr("Evaluation data"), result.evaluation, result.heldOut);
    if (result.parity) {
        const Message caution = Message::tr("Settings chosen by looking at those runs may flatter this result.");
        table.addRow(factRow(Message::tr("Earlier runs on this evaluation data"),
                             result.earlierRuns ? formatCount(*result.earlierRuns) : Message::tr("Not known").text(),
                             result.earlierRuns > 0 ? caution.text() : QString()));
    }
}

void addMachineFacts(ReportTable& table, const RunResult& result)
{
    table.addRow(
        factRow(Message::tr("Versions"), u"QuantLens %1, ONNX Runtime %2, ONNX %3"_s.arg(
                                             result.quantLensVersion, result.onnxRuntimeVersion, result.onnxVersion)));
    table.addRow(
        factRow(Message::tr("CPU"), result.cpu.name, result.cpu.features.join(u", ").toUpper().replace(u'_', u'-')));
    if (result.target)
        table.addRow(
            factRow(Message::tr("Target"), result.target->facts.title().text(), result.target->placement().text()));
    table.addRow(factRow(Message::tr("Run"), Message::tr("%1 UTC, taking %2")
                                                 .arg(result.created.toUTC().toString(u"yyyy-MM-dd HH:mm"_s))
                                                 .arg(formatMilliseconds(result.seconds * 1000))
                                                 .text()));
}

QString repeatingCommand(const Bundle& bundle)
{
    // A recipe never loads them. The report knows their names, and not their folders.
    Recipe named = bundle.recipe;
    changePaths(named, [](const QString& path) { return path.startsWith(u'/') ? "FOLDER"_L1 + path : path; });
    const QStringList target = targetArguments(named.mentionedTarget);
    if (!bundle.isComparison())
        return shellCommand(QStringList{u"quantize"_s, u"--recipe"_s, u"recipe.json"_s, u"--output"_s, u"again"_s}
                            + target);
    const auto operand = [](const ModelFileFacts& file) {
        const QString name = QFileInfo(file.path).fileName();
        return name.startsWith(u'-') ? u"./"_s + name : name;
    };
    const QString other = operand(bundle.result.quantizedModel);
    QString reference = operand(bundle.result.floatModel);
    if (reference == other)
        reference.prepend("FLOAT_FOLDER/"_L1);
    return shellCommand(QStringList{u"compare"_s, reference, other, u"--recipe"_s, u"recipe.json"_s} + target);
}

} // namespace

void addRepeatSection(ReportPages& pages, const Bundle& bundle)
{
    pages.addHeading(Message::tr("Repeating this run"), 140);
    ReportTable table(pages, factColumns());
    table.addRow(factRow(Message::tr("Command"), repeatingCommand(bundle),
                         Message::tr("The bundle's recipe.json holds every setting.").text()));
    addFileFacts(table, bundle.result);
    addDataFacts(table, bundle.result);
    addMachineFacts(table, bundle.result);
}

} // namespace ql
