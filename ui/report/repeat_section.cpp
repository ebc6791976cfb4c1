#include "core/base/format.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"

#include "core/recipe/command_line.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ql {
namespace {

/// Enough to keep a short table on one page.
double heightOfFacts(qsizetype rows)
{
    constexpr double rowHeight = 23;
    return static_cast<double>(rows) * rowHeight;
}

ReportTable factTable(ReportPages& pages)
{
    return {pages, {{{}, 1}, {{}, 3.4, Qt::AlignLeft, 12}}, 10};
}

void addFact(ReportTable& table, const QString& title, const QString& text, const QString& note = {})
{
    table.addRow({{.text = title, .colour = ink::muted}, {text, note}});
}

void addFileFact(ReportTable& table, const Message& title, const ModelFileFacts& file, const QString& name)
{
    addFact(table, title.text(), Message::tr("%1, %2 bytes").arg(name).arg(file.sizeBytes).text(),
            u"SHA-256 "_s + file.sha256);
}

void addDataFacts(ReportTable& table, const RunResult& result)
{
    const auto add = [&](const Message& title, const DataFacts& data, bool heldOut) {
        const QString count = sampleCountText(data.samples);
        if (data.samples > 0) {
            addFact(table, title.text(),
                    heldOut ? Message::tr("%1, held out from the calibration data").arg(count).text() : count,
                    Message::tr("Fingerprint %1").arg(data.fingerprint).text());
        }
    };
    add(Message::tr("Calibration data"), result.calibration, false);
    add(Message::tr("Evaluation data"), result.evaluation, result.heldOut);
    if (result.parity) {
        const Message caution = Message::tr("Settings chosen by looking at those runs may flatter this result.");
        addFact(table, Message::tr("Earlier runs on this evaluation data").text(),
                result.earlierRuns ? formatCount(*result.earlierRuns) : Message::tr("Not known").text(),
                result.earlierRuns > 0 ? caution.text() : QString());
    }
    for (const auto& [input, preprocessing] : result.preprocessing)
        addFact(table, Message::tr("Preprocessing of %1").arg(input).text(),
                describePreprocessing(preprocessing).text());
}

void addMachineFacts(ReportTable& table, const RunResult& result)
{
    addFact(table, Message::tr("Versions").text(),
            u"QuantLens %1, ONNX Runtime %2, ONNX %3"_s.arg(result.quantLensVersion, result.onnxRuntimeVersion,
                                                            result.onnxVersion));
    addFact(table, Message::tr("CPU").text(), result.cpu.name, result.cpu.features.join(u", "_s));
    addFact(table, Message::tr("Run").text(),
            Message::tr("%1 UTC, taking %2")
                .arg(result.created.toUTC().toString(u"yyyy-MM-dd HH:mm"_s))
                .arg(formatMilliseconds(result.seconds * 1000))
                .text());
}

void addTechniqueTable(ReportPages& pages, const RunResult& result)
{
    if (result.techniques.empty())
        return;
    pages.addHeading(Message::tr("Techniques"), heightOfFacts(std::ssize(result.techniques) + 2));
    ReportTable table(
        pages, {{Message::tr("Name in the recipe"), 1}, {Message::tr("Applied"), 0.5}, {Message::tr("Outcome"), 2.9}},
        10);
    for (const TechniqueOutcome& outcome : result.techniques) {
        table.addRow({{toQString(outcome.technique)},
                      {(outcome.applied ? Message::tr("Yes") : Message::tr("No")).text()},
                      {outcome.detail.text()}});
    }
}

QString compactJsonText(const QJsonValue& value)
{
    const QString wrapped = QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    return wrapped.sliced(1, wrapped.size() - 2);
}

QString repeatingCommand(const Bundle& bundle)
{
    if (!bundle.isComparison())
        return u"quantlens quantize --recipe recipe.json --output again"_s;
    const auto operand = [](const ModelFileFacts& file) {
        const QString name = QFileInfo(file.path).fileName();
        return name.startsWith(u'-') ? u"./"_s + name : name;
    };
    return shellCommand({u"compare"_s, operand(bundle.result.floatModel), operand(bundle.result.quantizedModel),
                         u"--recipe"_s, u"recipe.json"_s});
}

void addRecipeTable(ReportPages& pages, const Bundle& bundle)
{
    const QJsonObject json = recipeToJson(bundle.recipe, QDir::root());
    pages.addHeading(Message::tr("Recipe"), heightOfFacts(json.size() + 1));
    pages.addParagraph(Message::tr("Every setting of the run, as in the bundle's recipe.json, with files named without "
                                   "their folders.")
                           .text());
    ReportTable table = factTable(pages);
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QJsonValue value = entry.value();
        if (value == QJsonValue(QJsonObject()))
            continue;
        // A list of rules can be longer than a page, so each has a row.
        for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value})
            addFact(table, entry.key(), compactJsonText(item));
    }
}

} // namespace

void addRepeatSection(ReportPages& pages, const Bundle& bundle)
{
    const RunResult& result = bundle.result;
    pages.addHeading(Message::tr("Repeating this run"), 330);
    ReportTable table = factTable(pages);
    addFileFact(table, Message::tr("Float model"), result.floatModel, reportedModelName(result.floatModel.path));
    addFileFact(table, Message::tr("Quantized model"), result.quantizedModel,
                QFileInfo(result.quantizedModel.path).fileName());
    if (QStringList copies; !result.copiedFiles.empty()) {
        for (const auto& [name, hash] : result.copiedFiles)
            copies.append(toQString(name));
        addFact(table, Message::tr("Copied into the bundle").text(), copies.join(u", "_s));
    }
    addDataFacts(table, result);
    addMachineFacts(table, result);
    addFact(table, Message::tr("Command").text(), repeatingCommand(bundle));
    addTechniqueTable(pages, result);
    addRecipeTable(pages, bundle);
}

} // namespace ql
