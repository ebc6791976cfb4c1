#include "core/analysis/speed_wording.h"
#include "core/analysis/target_scope.h"
#include "core/base/format.h"
#include "core/base/thread_locale.h"
#include "core/scheme/setting_titles.h"
#include "ui/common/weight_wording.h"
#include "ui/report/report_findings.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_wording.h"
#include "ui/report/summary_figures.h"

#include <algorithm>

namespace ql {
namespace {

constexpr double signOffHeight = 52;
/// For the lines to sign on, and one that points to the next page.
constexpr double footOfPageOne = signOffHeight + 22;
/// At this size page one holds only what it must.
constexpr int smallestOnPageOne = 9;

/// Opaque, since some printers flatten a page that has transparency into a picture.
QColor washOf(const QColor& colour)
{
    const auto pale = [](float part) { return 1 - (1 - part) * 0.09F; };
    return QColor::fromRgbF(pale(colour.redF()), pale(colour.greenF()), pale(colour.blueF()));
}

void addTitleBlock(ReportPages& pages, const Bundle& bundle)
{
    const RunResult& result = bundle.result;
    const TextStyle small{.size = 11, .bold = true, .colour = ink::brand, .mostLines = 1};
    const Message kind =
        bundle.isComparison() ? Message::tr("Model comparison report") : Message::tr("Quantization report");
    pages.drawText({kind.text(), pages.width(), small}, {0, 0});
    pages.drawText({threadLocale().toString(result.created.toUTC().date(), Message::tr("d MMMM yyyy", "a date").text()),
                    pages.width(),
                    {.size = 11, .colour = ink::muted, .alignment = Qt::AlignRight}},
                   {0, 0});
    pages.drawBox({0, 20, pages.width(), 2}, ink::brand);
    pages.advance(28);

    const QString name = reportedModelName(result.floatModel.path);
    const TextBlock title(name, pages.width(), shrunkToFit(name, pages.width(), {.size = 22, .bold = true}));
    pages.drawText(title, {0, pages.top()});
    pages.advance(title.height());
    const Message how = bundle.isComparison()
                          ? Message::tr("Compared with %1").arg(reportedModelName(result.quantizedModel.path))
                          : Message::tr("Mode: %1  ·  Preset: %2  ·  Target: %3")
                                .arg(runModeTitle(bundle))
                                .arg(presetTitle(result.preset.value_or(Preset::Balanced)))
                                .arg(result.backend);
    pages.addParagraph(how.text(), {.size = 11, .colour = ink::muted, .mostLines = 1});
    pages.advance(2);
}

std::vector<TextBlock> verdictBlocks(const Bundle& bundle, double width)
{
    const RunResult& result = bundle.result;
    const Judgement& judgement = result.judgement;
    const QColor colour = colourOfVerdict(judgement.verdict);
    std::vector<TextBlock> blocks;
    const auto add = [&](const Message& message, const TextStyle& style) {
        blocks.emplace_back(withShortNames(message.text()), width, style);
    };
    add(verdictTitle(judgement.verdict), {.size = 22, .bold = true, .colour = colour});
    if (result.parity)
        add(result.parity->sentence, {.size = 14, .bold = true, .mostLines = 4});
    if (judgement.verdict == Verdict::Inconclusive)
        add(Message::tr("Why it is not settled, and the step that settles it:"),
            {.size = 11, .bold = true, .colour = colour});
    add(judgement.summary, {.size = 11, .mostLines = 8});
    const std::vector<Finding>& findings = bundle.analysis.findings;
    const auto cause = std::ranges::find(findings, decisiveExplanation(judgement),
                                         [](const Finding& one) { return one.notice.message; });
    if (cause != findings.end())
        add(cause->remedy, {.size = 11, .mostLines = 3});
    if (const Message noSpeed = noSpeedNote(result); !noSpeed.isEmpty())
        add(noSpeed, {.size = 11, .bold = true, .mostLines = 4});
    const Notice* slower = result.notice(kinds::slower);
    if (slower && result.latency && result.latency->change() == SpeedChange::Slower)
        add(slower->message, {.size = 11, .bold = true, .mostLines = 2});
    return blocks;
}

void addVerdictBanner(ReportPages& pages, const Bundle& bundle)
{
    constexpr double padding = 10;
    constexpr double indent = 20;
    constexpr double gap = 2;
    const std::vector<TextBlock> blocks = verdictBlocks(bundle, pages.width() - indent - padding);
    double height = 2 * padding - gap;
    for (const TextBlock& block : blocks)
        height += block.height() + gap;
    const QColor colour = colourOfVerdict(bundle.result.judgement.verdict);
    pages.drawBox({0, pages.top(), pages.width(), height}, washOf(colour));
    pages.drawBox({0, pages.top(), 6, height}, colour);
    for (double top = pages.top() + padding - gap; const TextBlock& block : blocks) {
        pages.drawText(block, {indent, top});
        top += block.height() + gap;
    }
    pages.advance(height + 8);
}

void addTaskLine(ReportPages& pages, const RunResult& result)
{
    if (!result.parity || !result.parity->task)
        return;
    const FoundTask& found = *result.parity->task;
    pages.addParagraph(withShortNames(Message::tr("Task: %1. %2").arg(taskTitle(found.task)).arg(found.how).text()),
                       {.size = 11, .mostLines = 3});
}

void addTargetLine(ReportPages& pages, const RunResult& result)
{
    if (!result.target)
        return;
    QStringList sentences{Message::tr("Run on %1.").arg(result.target->facts.title()).text(),
                          result.target->placement().text()};
    for (const TargetFigure& figure : result.target->figures) {
        if (const QString text = targetFigureText(figure); !text.isEmpty())
            sentences << text + u'.';
    }
    sentences.removeAll(QString());
    pages.addParagraph(sentences.join(u' '), {.size = 11, .mostLines = 4});
}

/// The part of page one below the tiles, in one size of text. What finds no room stays here.
struct SummaryBody {
    TableContent figures;
    TableContent checks;
    std::vector<ReportedFinding> findings;
    QStringList explanations;
    int textSize = 10;

    bool tablesFitted() const { return figures.rows.empty() && checks.rows.empty(); }
    bool allFitted() const { return tablesFitted() && findings.empty() && explanations.isEmpty(); }
    TextStyle smallPrint() const { return {.size = std::min(textSize, 11), .colour = ink::muted, .mostLines = 5}; }
    TextStyle heading() const { return {.size = textSize + 2, .bold = true, .colour = ink::brand}; }
};

std::vector<Message> speedLines(const RunResult& result)
{
    const std::optional<GenerationCosts>& costs = result.generation;
    const auto stages = [&](const Latency& latency) { return speedStagesText(latency, result.otherName()); };
    std::vector<Message> lines;
    for (const Latency* latency : latenciesOf(result)) {
        const Message line = costs ? Message::tr("A new token on %1: %2") : Message::tr("Speed on %1: %2");
        lines.push_back(line.arg(threadsText(*latency)).arg(stages(*latency)));
    }
    if (!costs)
        return lines;
    const Message titled = Message::tr("%1: %2");
    lines.push_back(
        titled.arg(Message::tr("Prefill, %n token(s)", nullptr, costs->promptTokens)).arg(stages(costs->prefill)));
    if (costs->floatMemoryBytes && costs->quantizedMemoryBytes) {
        lines.push_back(titled.arg(Message::tr("Memory"))
                            .arg(formatSizeChange(*costs->floatMemoryBytes, *costs->quantizedMemoryBytes)));
    }
    return lines;
}

void addFiguresAndChecks(ReportPages& pages, const RunResult& result, SummaryBody& body)
{
    if (result.parity && body.textSize > smallestOnPageOne)
        pages.addParagraph(body.explanations.takeFirst(), body.smallPrint());
    for (const Message& line : speedLines(result))
        pages.addParagraph(line.text(), body.smallPrint());
    pages.advance(4);
    // The checks matter more, so the figures leave room for some, and for the note on near ties.
    constexpr double belowFigures = 190;
    addRowsThatFit(pages, body.figures, body.textSize, footOfPageOne + belowFigures);
    pages.advance(5);
    pages.addParagraph(nearTieNote(result), body.smallPrint());
    pages.advance(5);
    if (body.checks.rows.empty()) {
        pages.addParagraph(Message::tr("No threshold was checked. This report says nothing of how closely the "
                                       "quantized model follows the float model.")
                               .text(),
                           {.size = body.textSize});
    }
    addRowsThatFit(pages, body.checks, body.textSize, footOfPageOne);
    pages.advance(4);
}

void addMainFindings(ReportPages& pages, SummaryBody& body)
{
    ReportPages tried = pages;
    tried.advance(10);
    tried.addParagraph(Message::tr("Main findings").text(), body.heading());
    if (const size_t shown = addFindings(tried, body.findings, body.textSize, footOfPageOne); shown > 0) {
        pages = std::move(tried);
        body.findings.erase(body.findings.begin(), body.findings.begin() + static_cast<std::ptrdiff_t>(shown));
    }
}

/// For someone who reads this page alone.
void addReadersKeyIfRoom(ReportPages& pages, SummaryBody& body)
{
    if (body.explanations.isEmpty())
        return;
    ReportPages tried = pages;
    tried.advance(10);
    tried.addParagraph(Message::tr("How to read these figures").text(), body.heading());
    for (const QString& line : body.explanations)
        tried.addParagraph(line, body.smallPrint());
    if (tried.pageCount() == 1 && tried.roomLeft() >= signOffHeight) {
        pages = std::move(tried);
        body.explanations.clear();
    }
}

void addSummaryBody(ReportPages& pages, const RunResult& result, SummaryBody& body)
{
    addFiguresAndChecks(pages, result, body);
    if (!body.tablesFitted()) {
        pages.addParagraph(Message::tr("The tables and the findings go on overleaf.").text(), body.smallPrint());
        return;
    }
    addMainFindings(pages, body);
    if (const auto count = static_cast<int>(body.findings.size()); count > 0)
        pages.addParagraph(Message::tr("The next page has %n more finding(s).", nullptr, count).text(),
                           body.smallPrint());
    else
        addReadersKeyIfRoom(pages, body);
}

/// Large text must leave nothing over, and the smallest serves only to keep the tables whole. Returns what is left.
SummaryBody addBodyInLargestText(ReportPages& pages, const Bundle& bundle)
{
    const RunResult& result = bundle.result;
    const SummaryBody whole{otherFigureTable(result), checkTable(result.judgement), reportedFindings(bundle),
                            figureExplanations(result)};
    for (int size = 12;; --size) {
        ReportPages tried = pages;
        SummaryBody body = whole;
        body.textSize = size;
        addSummaryBody(tried, result, body);
        if (body.allFitted() || (size <= whole.textSize && body.tablesFitted()) || size == smallestOnPageOne) {
            pages = std::move(tried);
            return body;
        }
    }
}

void addSignOff(ReportPages& pages)
{
    const double line = pages.top() + pages.roomLeft() - 12;
    const double step = (pages.width() + 24) / 3;
    for (double left = 0;
         const Message& label : {Message::tr("Reviewed by"), Message::tr("Date"), Message::tr("Signature")}) {
        pages.drawBox({left, line, step - 24, 0.6}, ink::muted);
        pages.drawText({label.text(), step - 24, {.size = 9, .colour = ink::muted}}, {left, line + 3});
        left += step;
    }
}

void addOverflow(ReportPages& pages, const SummaryBody& rest)
{
    for (const TableContent* table : {&rest.checks, &rest.figures}) {
        if (!table->rows.empty()) {
            addTable(pages, *table);
            pages.advance(12);
        }
    }
    if (!rest.findings.empty())
        pages.addHeading(Message::tr("Other findings"), 40);
    addFindings(pages, rest.findings, 10);
    if (!rest.explanations.isEmpty())
        pages.addHeading(Message::tr("How to read these figures"), 60);
    for (const QString& line : rest.explanations)
        pages.addParagraph(line);
}

} // namespace

void addSummaryPage(ReportPages& pages, const Bundle& bundle)
{
    addTitleBlock(pages, bundle);
    addVerdictBanner(pages, bundle);
    addTaskLine(pages, bundle.result);
    addTargetLine(pages, bundle.result);
    addHeadlineTiles(pages, bundle.result);
    const SummaryBody rest = addBodyInLargestText(pages, bundle);
    addSignOff(pages);
    pages.newPage();
    addOverflow(pages, rest);
}

} // namespace ql
