#include "ui/report/report.h"

#include "core/base/export_signature.h"
#include "core/base/output_file.h"
#include "core/base/thread_locale.h"
#include "core/base/version.h"
#include "core/bundle/privacy.h"
#include "ui/draw/pdf_text.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_wording.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace ql {
namespace {

void layOutReport(ReportPages& pages, const Bundle& bundle, const ReportOptions& options)
{
    addSummaryPage(pages, bundle);
    addInterfaceSection(pages, bundle);
    addTaskCharts(pages, bundle);
    addSampleSection(pages, bundle, options.samples);
    addOutputSection(pages, bundle);
    addSpeedSection(pages, bundle);
    addLayerCharts(pages, bundle);
    addPatternSection(pages, bundle);
    addFloatSection(pages, bundle);
    addTechniqueSection(pages, bundle.result);
    addSettingsSection(pages, bundle);
    addRepeatSection(pages, bundle);
    addLayerTable(pages, bundle);
}

} // namespace

void writeReport(const Bundle& run, const QString& path, const ReportOptions& options, const Progress& progress)
{
    const Bundle bundle = printableBundle(run, options.samples);
    const LocaleScope language(options.language);
    const QPageSize paper(options.paper);
    ReportPages pages(paper.sizePixels(ReportPages::dotsPerInch), progress);
    layOutReport(pages, bundle, options);

    // The verdict is on every page, so that no page can be passed on without it.
    const QString model = reportedModelName(bundle.result.floatModel.path);
    const QString runningTitle = u"%1  ·  %2  ·  QuantLens %3"_s.arg(
        model, verdictTitle(bundle.result.judgement.verdict).text(), productVersion());
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setPageLayout({paper, QPageLayout::Portrait, {}});
    writer.setResolution(ReportPages::dotsPerInch);
    writer.setTitle(Message::tr("Quantization report: %1").arg(model).text());
    writer.setCreator(pdfCreator(bundle.result.quantizedModel.sha256));
    {
        QPainter painter(&writer);
        pages.paint(painter, runningTitle, [&] { writer.newPage(); }, progress.part(0.3, 0.8));
    }
    restorePdfCharacters(pdf.buffer(), [&](QPaintDevice& device) {
        QPainter painter(&device);
        pages.paint(painter, runningTitle, [] {}, progress.part(0.8, 1));
    });
    writeFileAtomically(path, pdf.data());
}

} // namespace ql
