#include "core/base/thread_locale.h"
#include "core/scheme/setting_titles.h"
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
constexpr TextStyle pageOneSmallPrint{.size = 10, .colour = ink::muted, .mostLines = 5};
constexpr TextStyle pageOneHeading{.size = 12, .bold = true, .colour = ink::brand};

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
                                .arg(modeTitle(*result.mode))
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
        add(Message::tr("Why it is not settled, and the step that settles it:"), {.size = 11, .bold = true, .colour = colour});
    add(judgement.summary, {.size = 11, .mostLines = 8});
    const std::vector<Finding>& findings = bundle.analysis.findings;
    const auto cause = std::ranges::find(findings, judgement.summary, [](const Finding& one) { return one.notice.message; });
    if (cause != findings.end())
        add(cause->remedy, {.size = 11, .mostLines = 3});
    const auto slower = std::ranges::find(result.notices, kinds::slower, &Notice::kind);
    if (slower != result.notices.end() && result.latency && result.latency->change() == SpeedChange::Slower)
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

/// What page one has no room for.
struct SummaryOverflow {
    TableContent figures;
    TableContent checks;
    std::vector<ReportedFinding> findings;
    QStringList explanations;
};

void addFiguresAndChecks(ReportPages& pages, const RunResult& result, SummaryOverflow& rest)
{
    // The checks matter more, so that the figures leave room for some, and for the note on near ties.
    constexpr double belowFigures = 190;
    addRowsThatFit(pages, rest.figures, footOfPageOne + belowFigures);
    pages.advance(5);
    pages.addParagraph(nearTieNote(result), pageOneSmallPrint);
    pages.advance(5);
    if (rest.checks.rows.empty()) {
        pages.addParagraph(Message::tr("No threshold was checked. This report says nothing of how closely the "
                                       "quantized model follows the float model.")
                               .text(),
                           {.size = 11});
    }
    addRowsThatFit(pages, rest.checks, footOfPageOne);
    pages.advance(12);
}

void addMainFindings(ReportPages& pages, SummaryOverflow& rest)
{
    ReportPages tried = pages;
    tried.addParagraph(Message::tr("Main findings").text(), pageOneHeading);
    if (const size_t shown = addFindings(tried, rest.findings, footOfPageOne); shown > 0) {
        pages = std::move(tried);
        rest.findings.erase(rest.findings.begin(), rest.findings.begin() + static_cast<std::ptrdiff_t>(shown));
    }
}

/// For someone who reads this page alone.
void addReadersKeyIfRoom(ReportPages& pages, SummaryOverflow& rest)
{
    if (rest.explanations.isEmpty())
        return;
    ReportPages tried = pages;
    tried.advance(8);
    tried.addParagraph(Message::tr("How to read these figures").text(), pageOneHeading);
    for (const QString& line : rest.explanations)
        tried.addParagraph(line, pageOneSmallPrint);
    if (tried.pageCount() == 1 && tried.roomLeft() >= signOffHeight) {
        pages = std::move(tried);
        rest.explanations.clear();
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

void addOverflow(ReportPages& pages, const SummaryOverflow& rest)
{
    for (const TableContent* table : {&rest.checks, &rest.figures}) {
        if (!table->rows.empty()) {
            addTable(pages, *table);
            pages.advance(12);
        }
    }
    if (!rest.findings.empty())
        pages.addHeading(Message::tr("Other findings"), 40);
    addFindings(pages, rest.findings);
    if (!rest.explanations.isEmpty())
        pages.addHeading(Message::tr("How to read these figures"), 60);
    for (const QString& line : rest.explanations)
        pages.addParagraph(line, pageOneSmallPrint);
}

} // namespace

void addSummaryPage(ReportPages& pages, const Bundle& bundle)
{
    const RunResult& result = bundle.result;
    SummaryOverflow rest{otherFigureTable(result), checkTable(result.judgement), reportedFindings(bundle),
                         figureExplanations(result)};
    addTitleBlock(pages, bundle);
    addVerdictBanner(pages, bundle);
    addTaskLine(pages, result);
    addHeadlineTiles(pages, result);
    addFiguresAndChecks(pages, result, rest);
    if (rest.checks.rows.empty())
        addMainFindings(pages, rest);

    Message pointer;
    if (!rest.checks.rows.empty() || !rest.figures.rows.empty())
        pointer = Message::tr("The tables and the findings go on overleaf.");
    else if (const auto count = static_cast<int>(rest.findings.size()); count > 0)
        pointer = Message::tr("The next page has %n more finding(s).", nullptr, count);
    else
        addReadersKeyIfRoom(pages, rest);
    pages.addParagraph(pointer.text(), pageOneSmallPrint);
    addSignOff(pages);
    pages.newPage();
    addOverflow(pages, rest);
}

} // namespace ql
