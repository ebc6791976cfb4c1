#include "core/analysis/final_verdict.h"
#include "core/base/format.h"
#include "core/base/lookup.h"
#include "core/data/decoding/decoder_inputs.h"
#include "core/data/model_inputs.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/parity/task/generation_task.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"
#include "ui/report/report_wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace ql {
namespace {

/// An older bundle knows the names of the outputs, and of the inputs that took pictures.
ModelInterface knownInterface(const Bundle& bundle)
{
    ModelInterface known = bundle.analysis.modelInterface;
    if (!known.outputs.empty())
        return known;
    for (const auto& [name, preprocessing] : bundle.result.preprocessing)
        known.inputs.push_back({name});
    for (const OutputFigures& output : bundle.analysis.outputs)
        known.outputs.push_back({output.name});
    return known;
}

QString declaredShapeText(const InterfaceValue& value)
{
    if (!value.sizes)
        return noFigure();
    QStringList sizes;
    for (const std::string& size : *value.sizes)
        sizes.append(toQString(size));
    return sizes.isEmpty() ? Message::tr("A single value").text() : sizes.join(u" × ");
}

ReportRow interfaceRow(const InterfaceValue& value, const Message& words)
{
    return {{toQString(value.name)},
            {value.type.empty() ? noFigure() : toQString(value.type)},
            {declaredShapeText(value)},
            {words.text()}};
}

ReportRow inputRow(const InterfaceValue& input, const RunResult& result)
{
    if (const Preprocessing* preprocessing = findIn(result.preprocessing, input.name))
        return interfaceRow(input, Message::tr("A picture: %1").arg(describePreprocessing(*preprocessing)));
    if (input.name.ends_with("input_ids"))
        return interfaceRow(input, Message::tr("Token numbers from the model's tokenizer"));
    if (input.name == "position_ids")
        return interfaceRow(input, Message::tr("Each token's place in the text"));
    if (input.name == "use_cache_branch")
        return interfaceRow(input, Message::tr("False for the prompt, and true for each later token"));
    if (input.sizes && isCacheInput({.name = input.name, .dimensions = Shape(input.sizes->size(), openSize)}))
        return interfaceRow(input, Message::tr("A cache: empty for the prompt, and then what the last step gave"));
    if (isTokenMask(input.name) || isPixelMask(input.name))
        return interfaceRow(input, Message::tr("1 where there is data, and 0 for padding"));
    return interfaceRow(input, input.hasDefault ? Message::tr("It may be left out.") : Message());
}

Message soleOutputContents(Task task)
{
    switch (task) {
    case Task::Detection:
        return Message::tr("Boxes and their scores");
    case Task::Segmentation:
        return Message::tr("A mask");
    case Task::Multilabel:
        return Message::tr("A score for each label");
    case Task::Image:
        return Message::tr("A picture");
    case Task::Ranking:
        return Message::tr("Scores to sort by");
    case Task::Embedding:
        return Message::tr("Embeddings");
    case Task::Generation:
    case Task::Tagging:
    case Task::Classification:
    case Task::Regression:
        break;
    }
    return {};
}

Message outputContents(const OutputParity& output, const Parity& parity)
{
    if (isOfGeneration(parity))
        return Message::tr("Logits of the next token, for a vocabulary of %1").arg(output.classCount);
    if (output.classAxis && output.classCount > 0)
        return Message::tr("Scores of %1 classes along axis %2, counted from 0")
            .arg(output.classCount)
            .arg(*output.classAxis);
    if (output.holdsDecisions())
        return Message::tr("The chosen classes");
    return parity.task && parity.outputs.size() == 1 ? soleOutputContents(parity.task->task) : Message();
}

/// The measured outputs are in the order of the declared ones.
ReportRow outputRow(const InterfaceValue& output, size_t position, const Bundle& bundle)
{
    if (output.name.starts_with("present"))
        return interfaceRow(output, Message::tr("A cache for the next step"));
    const auto isAmong = [&](const auto& list) { return position < list.size() && list[position].name == output.name; };
    const std::optional<Parity>& parity = bundle.result.parity;
    ReportRow row = interfaceRow(
        output, parity && isAmong(parity->outputs) ? outputContents(parity->outputs[position], *parity) : Message());
    QStringList seen;
    for (const std::int64_t size : isAmong(bundle.analysis.outputs) ? bundle.analysis.outputs[position].shape : Shape())
        seen.append(QString::number(size));
    if (const QString shape = seen.join(u" × "); !shape.isEmpty() && shape != row[2].text)
        row[2].note = Message::tr("%1 in the first sample").arg(shape).text();
    return row;
}

/// Values that differ only in the numbers in their names, as the layers of a cache do, share a row.
void addValueTable(ReportPages& pages, const Message& title, const Message& wordsTitle,
                   const std::vector<ReportRow>& rows)
{
    constexpr size_t fewestJoined = 4;
    constexpr size_t mostRows = 24;
    const QRegularExpression number(uR"(\d+)"_s);
    // An exporter names an open size after its value.
    const QRegularExpression numberInSymbol(uR"((?<=[[:alpha:]_.])\d+)"_s);
    const auto likeness = [&](const ReportRow& row) {
        return QStringList{QString(row[0].text).remove(number), row[1].text,
                           QString(row[2].text).remove(numberInSymbol), row[2].note, row[3].text};
    };
    TableContent table{{{title, 2.6, Qt::AlignLeft, 5},
                        {Message::tr("Type"), 1.1},
                        {Message::tr("Shape"), 3.1, Qt::AlignLeft, 4},
                        {wordsTitle, 4.2, Qt::AlignLeft, 8}}};
    size_t listed = 0;
    for (const std::vector<const ReportRow*>& alike : groupedBy(rows, likeness)) {
        if (table.rows.size() >= mostRows)
            break;
        const bool joined = alike.size() >= fewestJoined;
        for (const ReportRow* row : std::span(alike).first(joined ? 1 : alike.size()))
            table.rows.push_back(*row);
        if (joined) {
            table.rows.back()[0].note = Message::tr("and %1 more like it, up to %2")
                                            .arg(alike.size() - 1)
                                            .arg(alike.back()->front().text)
                                            .text();
        }
        listed += alike.size();
    }
    if (listed < rows.size())
        table.rows.push_back(
            {{.text = Message::tr("%1 others").arg(rows.size() - listed).text(), .colour = ink::muted}});
    addTable(pages, table);
    pages.advance(rows.empty() ? 0 : 8);
}

void addInterfaceNotes(ReportPages& pages, const RunResult& result, const Opsets& opsets)
{
    const auto add = [&](const Message& sentence) { pages.addParagraph(sentence.text(), {.size = 10}); };
    if (std::ranges::any_of(result.notices, doubtsPreprocessing, &Notice::kind)) {
        pages.addParagraph(Message::tr("This preprocessing is not confirmed. Check it against the model's source "
                                       "before you use it.")
                               .text(),
                           {.size = 10, .bold = true});
    }
    if (!result.preprocessing.empty())
        add(Message::tr("A picture's values run from 0 to 255. Subtract the mean, and then divide by the deviation."));
    if (const FoundTask* found = result.parity && result.parity->task ? &*result.parity->task : nullptr) {
        if (!found->layout.isEmpty())
            add(Message::tr("The boxes and scores were read in the layout “%1”.").arg(found->layout));
        if (found->source == FoundTask::Source::Guess)
            add(Message::tr("What the outputs hold is a guess from their shapes."));
    }
    QStringList versions;
    for (const auto& [domain, version] : opsets)
        versions.append(u"%1 %2"_s.arg(domain.empty() ? u"ONNX"_s : toQString(domain), QString::number(version)));
    if (!versions.isEmpty())
        add(Message::tr("The runtime must support these opsets: %1.").arg(firstOfList(versions, 8)));
}

} // namespace

void addInterfaceSection(ReportPages& pages, const Bundle& bundle)
{
    const ModelInterface known = knownInterface(bundle);
    std::vector<ReportRow> inputs;
    for (const InterfaceValue& input : known.inputs)
        inputs.push_back(inputRow(input, bundle.result));
    std::vector<ReportRow> outputs;
    for (const InterfaceValue& output : known.outputs)
        outputs.push_back(outputRow(output, outputs.size(), bundle));
    if (inputs.empty() && outputs.empty())
        return;

    pages.addHeading(Message::tr("Inputs and outputs"));
    if (bundle.analysis.modelInterface.outputs.empty())
        pages.addParagraph(
            Message::tr("This bundle is from an earlier release, which kept only part of these facts.").text());
    addValueTable(pages, Message::tr("Input"), Message::tr("What it takes"), inputs);
    addValueTable(pages, Message::tr("Output"), Message::tr("What it holds"), outputs);
    addInterfaceNotes(pages, bundle.result, known.opsets);
}

} // namespace ql
