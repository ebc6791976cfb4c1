#include "app/infer_output.h"

#include "app/text_table.h"
#include "core/analysis/analysis_json.h"
#include "core/analysis/target_record.h"
#include "core/base/format.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/recipe/settings_json.h"

#include <QJsonArray>

namespace ql {
namespace {

void addInferSection(QStringList& lines, const QString& title, const TextRows& rows)
{
    lines << QString() << title;
    if (!rows.empty())
        lines << twoColumns(rows).split(u'\n');
}

TextRows inferSampleRows(const InferReport& report)
{
    const Disagreement& sample = report.reply.answer.drawn;
    TextRows rows{{Message::tr("Sample").text(), sample.name}};
    if (report.samples > 1) {
        rows.emplace_back(Message::tr("Number").text(),
                          Message::tr("%1, of 0 to %2").arg(report.sample).arg(report.samples - 1).text());
    }
    if (sample.label) {
        rows.emplace_back(Message::tr("Label").text(),
                          sample.labelName.isEmpty() ? formatCount(*sample.label) : sample.labelName);
    }
    for (const auto& [input, preprocessing] : report.preprocessing)
        rows.emplace_back(toQString(input), describePreprocessing(preprocessing).text());
    return rows;
}

TextRows inferAnswerRows(const Answer& answer)
{
    TextRows rows;
    for (const AnswerEntry& entry : answer.entries)
        rows.emplace_back(answer.valueText(entry.value).rightJustified(6), answer.placedLineOf(entry).text());
    return rows;
}

TextRows inferValueRows(const std::vector<ValueDigest>& values)
{
    TextRows rows;
    for (const ValueDigest& value : values)
        rows.emplace_back(toQString(value.name), value.text());
    return rows;
}

QJsonObject inferEntryJson(AnswerEntry entry, const Answer& answer)
{
    QJsonObject json{{answer.task == Task::Generation ? u"id"_s : u"class"_s, entry.index},
                     {u"name"_s, entry.name.isEmpty() ? QJsonValue() : entry.name},
                     {answer.task == Task::Segmentation ? u"share"_s : u"score"_s, writeLinked(entry.value)}};
    if (answer.task == Task::Detection)
        json[u"box"] = QJsonArray{entry.box.left(), entry.box.top(), entry.box.right(), entry.box.bottom()};
    if (answer.task == Task::Tagging) {
        json[u"position"] = entry.position;
        json[u"token"] = entry.token.isEmpty() ? QJsonValue() : entry.token;
    }
    return json;
}

QJsonObject inferAnswerJson(const Answer& answer)
{
    QJsonObject json{{u"output"_s, answer.output.empty() ? QJsonValue() : toQString(answer.output)},
                     {u"summary"_s, answer.summary.isEmpty() ? QJsonValue() : answer.summary.english()}};
    QJsonArray entries;
    for (AnswerEntry entry : answer.entries)
        entries.append(answer.givesShares() ? inferEntryJson(entry, answer) : writeLinked(entry.value));
    if (answer.task == Task::Generation) {
        QJsonArray ids;
        for (const ListedItem& token : answer.drawn.floatItems)
            ids.append(token.prediction.index);
        json[u"text"] = continuationText(answer.drawn.floatItems);
        json[u"token_ids"] = ids;
        json[u"next_tokens"] = entries;
    } else if (answer.task == Task::Embedding) {
        json[u"size"] = static_cast<qint64>(answer.vector.size());
        json[u"norm"] = roundedJson(vectorLength(answer.vector), allDigits);
    } else if (answer.givesShares()) {
        json[answer.task == Task::Detection ? u"objects"_s
             : answer.task == Task::Tagging ? u"tags"_s
                                            : u"classes"_s] = entries;
    } else if (!entries.isEmpty()) {
        json[u"values"] = entries;
    }
    return json;
}

QJsonArray inferValuesJson(std::vector<ValueDigest> values)
{
    QJsonArray list;
    for (ValueDigest& value : values) {
        JsonLink link;
        link("name", value.name);
        link.derived("type", std::string(typeName(value.type)));
        link("shape", value.shape);
        link("min", value.lowest);
        link("max", value.highest);
        link("mean", value.mean);
        link("nan_count", value.nans);
        link("inf_count", value.infinities);
        list.append(link.written());
    }
    return list;
}

QJsonObject inferOriginJson(const NonFiniteOrigin& origin, const Model& model)
{
    const Node* node = valueIn(nodesById(model), origin.node);
    return {{u"tensor"_s, toQString(origin.tensor)},
            {u"node"_s, node ? toQString(node->name) : QJsonValue()},
            {u"short_name"_s, node ? toQString(node->label()) : QJsonValue()},
            {u"op"_s, node ? toQString(node->op) : QJsonValue()},
            {u"text"_s, origin.description.english()}};
}

} // namespace

QStringList inferLines(const InferReport& report)
{
    const Answer& answer = report.reply.answer;
    QStringList lines{QDir::toNativeSeparators(report.model->path)};
    TextRows facts = inferSampleRows(report);
    if (report.target)
        facts.emplace_back(Message::tr("Target").text(), report.target->title().text());
    lines << twoColumns(facts).split(u'\n');
    const QString heading = Message::tr("%1: %2").arg(answer.title()).arg(answer.summary).text();
    std::vector<ValueDigest> outputs = report.reply.digests;
    if (answer.task == Task::Generation) {
        lines << QString() << heading;
        for (const QString& line : continuationText(answer.drawn.floatItems).split(u'\n'))
            lines << u"  "_s + line;
        addInferSection(lines, Message::tr("The likeliest first tokens").text(), inferAnswerRows(answer));
        // Dozens of caches would push the text off the screen.
        std::erase_if(outputs, [&](const ValueDigest& one) { return one.name != answer.output && one.isFinite(); });
    } else if (!answer.summary.isEmpty()) {
        addInferSection(lines, heading, inferAnswerRows(answer));
    }
    addInferSection(lines, Message::tr("Outputs").text(), inferValueRows(outputs));
    if (const auto others = static_cast<int>(report.reply.digests.size() - outputs.size()))
        lines << u"  "_s + Message::tr("--json lists the %n other(s).", nullptr, others).text();
    if (!report.tensors.empty())
        addInferSection(lines, Message::tr("Tensors").text(), inferValueRows(report.tensors));
    if (report.firstNonFinite)
        lines << QString() << report.firstNonFinite->description.text();
    if (!report.outputPath.isEmpty())
        lines << QString() << Message::tr("Wrote %1").arg(QDir::toNativeSeparators(report.outputPath)).text();
    return lines;
}

QJsonObject inferJson(const InferReport& report)
{
    const Answer& answer = report.reply.answer;
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    JsonLink link;
    link.derived("format_version", 1);
    link.derived("model", report.model->path);
    link.group("sample", [&](JsonLink& sample) {
        sample.custom("path", textOrNull(report.dataPath));
        sample.derived("index", report.sample);
        sample.derived("count", report.samples);
        sample.derived("name", answer.drawn.name);
        sample.derived("label", answer.drawn.label);
    });
    link.derived("target", report.target);
    link.derived("preprocessing", report.preprocessing);
    link.derived("task", answer.found.task);
    link.group("task_found", [&](JsonLink& found) {
        found.derived("source", answer.found.source);
        found.derived("how", answer.found.how);
        found.custom("layout", textOrNull(answer.found.layout));
    });
    link.custom("answer", inferAnswerJson(answer));
    link.custom("outputs", inferValuesJson(report.reply.digests));
    link.custom("tensors", inferValuesJson(report.tensors));
    link.custom("first_non_finite",
                report.firstNonFinite ? inferOriginJson(*report.firstNonFinite, *report.model) : QJsonValue());
    link.custom("output_path", textOrNull(report.outputPath));
    link.derived("warnings", report.notices);
    return link.written();
}

} // namespace ql
