#include "ui/report/report_findings.h"

#include "core/analysis/sentence_pattern.h"
#include "core/analysis/speed_wording.h"
#include "core/analysis/target_scope.h"
#include "ui/draw/colours.h"
#include "ui/report/report_wording.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace ql {

std::vector<ReportedFinding> reportedFindings(const Bundle& bundle)
{
    constexpr size_t mostOfAKind = 3;
    const RunResult& result = bundle.result;
    QSet<QString> said{decisiveExplanation(result.judgement).text(), noSpeedNote(result).text()};
    std::vector<Finding> unsaid;
    for (const Finding& finding : bundle.analysis.findings) {
        // A loss of speed stands beside the verdict, where it is more than noise.
        if (const QString text = finding.notice.message.text();
            finding.notice.kind != kinds::slower && !said.contains(text)) {
            said.insert(text);
            unsaid.push_back(finding);
        }
    }

    std::vector<ReportedFinding> reported;
    const auto kindOf = [](const Finding& finding) {
        return std::tuple(finding.notice.severity, finding.notice.kind, sentencePatternOf(finding.notice.message));
    };
    for (const std::vector<const Finding*>& alike : groupedBy(unsaid, kindOf)) {
        const auto shown = std::span(alike).first(std::min(alike.size(), mostOfAKind));
        // Advice that all share is given once, and an expected gain beside its own finding.
        const bool shareRemedy =
            std::ranges::all_of(shown, [&](const Finding* one) { return one->remedy == shown.back()->remedy; });
        for (const Finding* finding : shown) {
            reported.push_back({finding->notice.severity, withShortNames(finding->notice.message.text()),
                                shareRemedy ? QString() : finding->remedy.text()});
        }
        Message note = shown.back()->remedy;
        if (alike.size() > mostOfAKind)
            note =
                Message::tr("Findings like these that are left out: %1. %2").arg(alike.size() - mostOfAKind).arg(note);
        reported.back().note = note.text();
    }
    return reported;
}

size_t addFindings(ReportPages& pages, std::span<const ReportedFinding> findings, int textSize,
                   std::optional<double> reserve)
{
    const double indent = 6.2 * textSize;
    constexpr double gap = 4;
    const std::array labels{std::pair(Message::tr("Note"), ink::muted),
                            std::pair(Message::tr("Warning"), PlotColours::light().warning),
                            std::pair(Message::tr("Failure"), PlotColours::light().bad)};
    size_t added = 0;
    for (const ReportedFinding& finding : findings) {
        const TextBlock text(finding.text, pages.width() - indent, {.size = textSize, .mostLines = 8});
        const TextBlock note(finding.note, pages.width() - indent,
                             {.size = textSize, .colour = ink::muted, .mostLines = 3});
        const double height = text.height() + note.height() + gap;
        if (reserve && pages.roomLeft() - height < *reserve)
            break;
        pages.makeRoom(height);
        const auto& [label, colour] = labels.at(static_cast<size_t>(finding.severity));
        pages.drawText({label.text(), indent - gap, {.size = textSize, .bold = true, .colour = colour, .mostLines = 1}},
                       {0, pages.top()});
        pages.drawText(text, {indent, pages.top()});
        pages.drawText(note, {indent, pages.top() + text.height()});
        pages.advance(height);
        ++added;
    }
    return added;
}

} // namespace ql
