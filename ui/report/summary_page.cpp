#include "core/base/format.h"
#include "core/base/thread_locale.h"
#include "core/parity/metric.h"
#include "core/scheme/setting_titles.h"
#include "ui/draw/colours.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <ranges>

namespace ql {
namespace {

constexpr double signOffHeight = 62;

QColor colourOfVerdict(Verdict verdict)
{
    const PlotColours colours = PlotColours::light();
    if (verdict == Verdict::NotChecked)
        return ink::muted;
    return verdict == Verdict::Passed ? colours.good : verdict == Verdict::Failed ? colours.bad : colours.warning;
}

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
    pages.drawBox({0, 22, pages.width(), 2}, ink::brand);
    pages.advance(36);

    const QString name = reportedModelName(result.floatModel.path);
    const TextBlock title(name, pages.width(), shrunkToFit(name, pages.width(), {.size = 26, .bold = true}));
    pages.drawText(title, {0, pages.top()});
    pages.advance(title.height());
    const Message how = bundle.isComparison()
                          ? Message::tr("Compared with %1").arg(reportedModelName(result.quantizedModel.path))
                          : Message::tr("Mode: %1  ·  Preset: %2  ·  Target: %3")
                                .arg(modeTitle(*result.mode))
                                .arg(presetTitle(result.preset.value_or(Preset::Balanced)))
                                .arg(result.backend);
    pages.addParagraph(how.text(), {.colour = ink::muted, .mostLines = 1});
    pages.advance(8);
}

void addVerdictBanner(ReportPages& pages, const Bundle& bundle)
{
    constexpr double padding = 13;
    constexpr double indent = 22;
    const Judgement& judgement = bundle.result.judgement;
    const QColor colour = colourOfVerdict(judgement.verdict);
    const double width = pages.width() - indent - padding;
    std::vector<TextBlock> blocks{
        {verdictTitle(judgement.verdict).text(), width, {.size = 22, .bold = true, .colour = colour}},
        {judgement.summary.text(), width, {.mostLines = 4}}};
    const Notices& notices = bundle.result.notices;
    if (const auto slower = std::ranges::find(notices, kinds::slower, &Notice::kind); slower != notices.end())
        blocks.emplace_back(slower->message.text(), width, TextStyle{.bold = true, .mostLines = 2});

    double height = 2 * padding;
    for (const TextBlock& block : blocks)
        height += block.height();
    pages.drawBox({0, pages.top(), pages.width(), height}, washOf(colour));
    pages.drawBox({0, pages.top(), 6, height}, colour);
    for (double top = pages.top() + padding - 2; const TextBlock& block : blocks) {
        pages.drawText(block, {indent, top});
        top += block.height();
    }
    pages.advance(height + 12);
}

struct HeadlineTile {
    Message caption;
    QString figure;
    QStringList details;
    bool measured = true;
};

HeadlineTile uncheckedTile(const Message& caption)
{
    return {caption, verdictTitle(Verdict::NotChecked).text(), {}, false};
}

HeadlineTile sizeTile(const RunResult& result)
{
    const std::int64_t before = result.floatModel.sizeBytes;
    const std::int64_t after = result.quantizedModel.sizeBytes;
    return {Message::tr("File size"),
            formatBytes(after),
            {formatCompression(before, after), Message::tr("fp32: %1").arg(formatBytes(before)).text()}};
}

/// The first two metrics that were measured. The second also names those that follow it.
std::array<HeadlineTile, 2> metricTiles(const RunResult& result)
{
    const std::vector<MeasuredMetric> measured = measuredMetrics(result.parity ? result.parity->figures : Figures());
    if (measured.size() < 2)
        return {uncheckedTile(allMetrics()[0].title), uncheckedTile(allMetrics()[1].title)};
    HeadlineTile second{measured[1].metric->title, measured[1].text()};
    for (const MeasuredMetric& further : measured | std::views::drop(2) | std::views::take(2))
        second.details.append(further.titledText());
    const QStringList details{measured[0].metric->detailText(*result.parity), sampleCountText(result.parity->samples)};
    return {HeadlineTile{measured[0].metric->title, measured[0].text(), details}, second};
}

HeadlineTile speedTile(const RunResult& result)
{
    if (!result.latency)
        return uncheckedTile(Message::tr("Speed"));
    return {Message::tr("Speed"),
            formatSpeedup(result.latency->speedup),
            {Message::tr("%1 an inference").arg(formatMilliseconds(result.latency->quantizedModel.medianMs)).text(),
             Message::tr("fp32: %1").arg(formatMilliseconds(result.latency->floatModel.medianMs)).text()}};
}

void addHeadlineTiles(ReportPages& pages, const RunResult& result)
{
    constexpr double height = 98;
    constexpr double gap = 10;
    constexpr double padding = 12;
    const auto [first, second] = metricTiles(result);
    const std::array tiles{sizeTile(result), first, second, speedTile(result)};
    const double step = (pages.width() + gap) / tiles.size();
    const double width = step - gap - 2 * padding;
    for (double left = 0; const HeadlineTile& tile : tiles) {
        pages.drawBox({left, pages.top(), step - gap, height}, ink::wash, 4);
        const auto write = [&](const QString& text, double top, const TextStyle& style) {
            const TextStyle fitted = shrunkToFit(text, width, style);
            const double shift = (style.lineHeight() - fitted.lineHeight()) / 2;
            pages.drawText({text, width, fitted}, {left + padding, pages.top() + top + shift});
        };
        write(tile.caption.text(), 10, {.size = 11, .colour = ink::muted});
        write(tile.figure, 26, {.size = 21, .bold = tile.measured, .colour = tile.measured ? ink::text : ink::muted});
        for (qsizetype line = 0; line < tile.details.size(); ++line)
            write(tile.details[line], 58 + 15 * static_cast<double>(line), {.size = 10, .colour = ink::muted});
        left += step;
    }
    pages.advance(height);
}

void addCheckTable(ReportPages& pages, const RunResult& result)
{
    pages.addHeading(Message::tr("Thresholds"));
    if (result.judgement.checks.empty()) {
        pages.addParagraph(
            Message::tr("No threshold was checked. This report says nothing of how closely the quantized "
                        "model follows the float model.")
                .text(),
            {});
        return;
    }
    ReportTable table(pages, {{Message::tr("Check"), 4, Qt::AlignLeft, 1},
                              {Message::tr("Required"), 2},
                              {Message::tr("Measured"), 2},
                              {Message::tr("Result"), 1.6}});
    for (const ParityCheck& check : result.judgement.checks) {
        table.addRow(
            {{check.title.text()},
             {check.required.text()},
             {check.measured.text()},
             {.text = verdictTitle(check.verdict).text(), .colour = colourOfVerdict(check.verdict), .bold = true}});
    }
    pages.advance(7);
    if (result.parity && result.parity->accuracy) {
        const Accuracy& accuracy = *result.parity->accuracy;
        pages.addParagraph(
            Message::tr("Against the labels of %1 samples, top-1 accuracy is %2 in fp32 and %3 quantized.")
                .arg(accuracy.samples)
                .arg(formatPercent(accuracy.floatRate))
                .arg(formatPercent(accuracy.quantizedRate))
                .text(),
            {.size = 11});
    }
}

bool standsBesideVerdict(const Finding& finding)
{
    return finding.notice.kind == kinds::slower;
}

/// Returns false, and adds nothing, where less than `reserve` would be left on the page.
bool addFinding(ReportPages& pages, const Finding& finding, std::optional<double> reserve)
{
    if (standsBesideVerdict(finding))
        return true;
    constexpr double indent = 76;
    constexpr double gap = 7;
    const TextBlock message(finding.notice.message.text(), pages.width() - indent, {.size = 11, .mostLines = 6});
    const TextBlock remedy(finding.remedy.text(), pages.width() - indent,
                           {.size = 11, .colour = ink::muted, .mostLines = 3});
    const double height = message.height() + remedy.height() + gap;
    if (reserve && pages.roomLeft() - height < *reserve)
        return false;
    pages.makeRoom(height);

    const std::array labels{std::pair(Message::tr("Note"), ink::muted),
                            std::pair(Message::tr("Warning"), PlotColours::light().warning),
                            std::pair(Message::tr("Failure"), PlotColours::light().bad)};
    const auto& [label, colour] = labels.at(static_cast<size_t>(finding.notice.severity));
    pages.drawText({label.text(), indent - gap, {.size = 11, .bold = true, .colour = colour, .mostLines = 1}},
                   {0, pages.top()});
    pages.drawText(message, {indent, pages.top()});
    pages.drawText(remedy, {indent, pages.top() + message.height()});
    pages.advance(height);
    return true;
}

size_t addMainFindings(ReportPages& pages, const Bundle& bundle)
{
    constexpr double lastLine = 30;
    const std::vector<Finding>& findings = bundle.analysis.findings;
    pages.addHeading(Message::tr("Main findings"), lastLine);
    size_t shown = 0;
    while (shown < findings.size() && addFinding(pages, findings[shown], signOffHeight + lastLine))
        ++shown;
    if (shown < findings.size()) {
        pages.addParagraph(
            Message::tr("The next page has %n more finding(s).", nullptr, static_cast<int>(findings.size() - shown))
                .text());
    } else if (std::ranges::all_of(findings, standsBesideVerdict)) {
        const Message none = bundle.result.parity
                               ? Message::tr("There is nothing to add to the verdict.")
                               : Message::tr("There are none, because the outputs were not compared.");
        pages.addParagraph(none.text(), {.size = 11});
    }
    return shown;
}

/// Explains the figures to someone who reads this page alone, where there is room.
void addReadersKey(ReportPages& pages, const RunResult& result)
{
    constexpr double neededRoom = 190;
    if (!result.parity || pages.roomLeft() < neededRoom + signOffHeight)
        return;
    pages.addHeading(Message::tr("How to read these figures"));
    pages.addParagraph(
        Message::tr("The saved file and the original float (fp32) model were given the same samples in ONNX "
                    "Runtime, and their outputs were compared.")
            .text());
    for (const MeasuredMetric& measured : measuredMetrics(result.parity->figures) | std::views::take(2))
        pages.addParagraph(measured.metric->explanation.text());
}

void addSignOff(ReportPages& pages)
{
    pages.makeRoom(signOffHeight);
    const double line = pages.top() + pages.roomLeft() - 16;
    const double step = (pages.width() + 24) / 3;
    for (double left = 0;
         const Message& label : {Message::tr("Reviewed by"), Message::tr("Date"), Message::tr("Signature")}) {
        pages.drawBox({left, line, step - 24, 0.6}, ink::muted);
        pages.drawText({label.text(), step - 24, {.size = 9, .colour = ink::muted}}, {left, line + 3});
        left += step;
    }
}

} // namespace

QString reportedModelName(const QString& path)
{
    const QFileInfo file(path);
    const QString folder = file.dir().dirName();
    const bool saysNothing = file.completeBaseName().startsWith("model"_L1) && file.completeBaseName().size() <= 16;
    return saysNothing && folder.size() > 1 && folder != "onnx"_L1 ? folder + u'/' + file.fileName() : file.fileName();
}

QString sampleCountText(std::int64_t samples)
{
    return Message::tr("%1 sample(s)", nullptr, static_cast<int>(samples)).arg(samples).text();
}

size_t addSummaryPage(ReportPages& pages, const Bundle& bundle)
{
    addTitleBlock(pages, bundle);
    addVerdictBanner(pages, bundle);
    addHeadlineTiles(pages, bundle.result);
    addCheckTable(pages, bundle.result);
    const size_t shown = addMainFindings(pages, bundle);
    addReadersKey(pages, bundle.result);
    addSignOff(pages);
    pages.newPage();
    return shown;
}

void addOtherFindings(ReportPages& pages, const Analysis& analysis, size_t first)
{
    if (first < analysis.findings.size())
        pages.addHeading(Message::tr("Other findings"));
    for (const Finding& finding : std::span(analysis.findings).subspan(first))
        addFinding(pages, finding, std::nullopt);
}

} // namespace ql
