#include "ui/draw/graph_export.h"

#include "core/base/export_signature.h"
#include "core/base/format.h"
#include "core/base/output_file.h"
#include "core/base/version.h"
#include "ui/draw/graph_sheets.h"
#include "ui/draw/pdf_text.h"
#include "ui/draw/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace ql {
namespace {

/// QPainter draws nothing beyond 32,767.
constexpr double longestPngSide = 32'000;
constexpr double mostPngPixels = 120e6;
constexpr double bestPngScale = 2;
constexpr double leastPngScale = 0.5;

/// Points for one unit of the picture, which makes titles 7 points high.
constexpr double pdfScale = 0.6;
constexpr QSizeF a4Points(595, 842);
/// What readers accept.
constexpr double longestPdfSide = 14'000;

constexpr double unlimited = 1e12;

QString formatOfGraphFile(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

GraphSheets sheetForPng(const ScenePicture& picture)
{
    const GraphSheets whole(picture, unlimited, unlimited);
    const QSizeF size = whole.size();
    const double length = picture.scene->flow == Flow::Down ? size.height() : size.width();
    const double square = std::max(std::sqrt(size.width() * size.height()), 4000.0);
    return length <= longestPngSide ? whole : GraphSheets(picture, square, unlimited);
}

GraphSheets sheetForSvg(const ScenePicture& picture)
{
    return {picture, unlimited, unlimited};
}

/// A graph too broad for A4 gets a larger page of the same shape.
GraphSheets sheetsForPdf(const ScenePicture& picture)
{
    const QSizeF a4 = a4Points / pdfScale;
    const QSizeF whole = GraphSheets(picture, unlimited, unlimited).size();
    const double breadth = picture.scene->flow == Flow::Down ? whole.width() : whole.height();
    const QSizeF page = a4 * std::max(1.0, breadth / a4.width());
    return {picture, page.height(), page.width()};
}

std::vector<GraphSheets> sheetsOfEach(ScenePictures pictures, GraphSheets (*make)(const ScenePicture&))
{
    std::vector<GraphSheets> graphs;
    std::ranges::transform(pictures, std::back_inserter(graphs), make);
    return graphs;
}

/// A PNG's pixels for each unit.
double pngScaleOf(const GraphPoster& poster)
{
    const auto [width, height] = std::pair(poster.size().width(), poster.size().height());
    return std::min(
        {bestPngScale, longestPngSide / std::max(width, height), std::sqrt(mostPngPixels / width / height)});
}

void writeGraphPng(ScenePictures pictures, QBuffer& buffer, const QString& path, const Progress& progress)
{
    const GraphPoster poster(sheetsOfEach(pictures, sheetForPng));
    const double scale = pngScaleOf(poster);
    QImage image((poster.size() * scale).toSize(), QImage::Format_RGB32);
    if (!image.isNull()) {
        image.fill(pictures.front().marks->style.canvas);
        QPainter painter(&image);
        painter.scale(scale, scale);
        poster.paint(painter, progress.part(0, 0.5));
    }
    // The quality sets how hard a PNG is compressed: this is lightly, and so quickly.
    if (!image.save(&buffer, "PNG", 70)) {
        throw Error(ErrorKind::LimitExceeded, path, Message::tr("There is not enough memory for this picture."),
                    Message::tr("Export it as SVG or PDF."));
    }
}

void writeGraphSvg(ScenePictures pictures, QBuffer& buffer, const Progress& progress)
{
    const GraphPoster poster(sheetsOfEach(pictures, sheetForSvg));
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(poster.size().toSize());
    svg.setViewBox(QRect({}, svg.size()));
    // Qt 6.4 does not escape the title, so it holds nothing from the model.
    svg.setTitle(Message::tr("Model graph").text());
    svg.setDescription(u"QuantLens "_s + productVersion());
    QPainter painter(&svg);
    painter.fillRect(svg.viewBox(), pictures.front().marks->style.canvas);
    poster.paint(painter, progress);
}

void writeGraphPdf(ScenePictures pictures, QBuffer& buffer, const Progress& progress)
{
    const std::vector<GraphSheets> graphs = sheetsOfEach(pictures, sheetsForPdf);
    QSizeF size = (pictures.front().scene->flow == Flow::Down ? a4Points : a4Points.transposed()) / pdfScale;
    for (const GraphSheets& graph : graphs)
        size = size.expandedTo(graph.size());
    const double scale = std::min(pdfScale, longestPdfSide / std::max(size.width(), size.height()));

    QPdfWriter pdf(&buffer);
    pdf.setTitle(graphs.front().title());
    pdf.setCreator(pdfCreator());
    pdf.setResolution(72);
    pdf.setPageLayout(
        {QPageSize(size * scale, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    const auto paintPages = [&](QPaintDevice& device, const Progress& part) {
        QPainter painter(&device);
        painter.scale(scale, scale);
        for (const GraphSheets& graph : graphs) {
            for (int sheet = 0; sheet < graph.count(); ++sheet) {
                if (&device == &pdf && (sheet > 0 || &graph != &graphs.front()))
                    pdf.newPage();
                graph.paint(painter, sheet, part);
            }
        }
    };
    paintPages(pdf, progress.part(0, 0.8));
    restorePdfCharacters(buffer.buffer(), [&](QPaintDevice& device) { paintPages(device, progress.part(0.8, 1)); });
}

} // namespace

ScenePicture pictureForExport(ScenePtr scene, ColourMode mode, const ColourSources& sources)
{
    auto marks = std::make_shared<const GraphMarks>(GraphStyle::of(lightPalette()));
    auto colouring = std::make_shared<const Colouring>(colourScene(*scene, mode, sources, marks->style));
    return {std::move(scene), std::move(marks), std::move(colouring)};
}

void requireGraphFormat(const QString& path)
{
    if (!QStringList{u"svg"_s, u"png"_s, u"pdf"_s}.contains(formatOfGraphFile(path))) {
        throw Error(ErrorKind::Usage, path, Message::tr("The graph cannot be written in this format."),
                    Message::tr("End the name in .svg, .png or .pdf."));
    }
}

Message graphExportWarning(ScenePictures pictures, const QString& path)
{
    const double scale =
        formatOfGraphFile(path) == u"png" ? pngScaleOf(GraphPoster(sheetsOfEach(pictures, sheetForPng))) : 1;
    if (scale < leastPngScale) {
        throw Error(ErrorKind::LimitExceeded, path, Message::tr("This graph is too large to be read in one PNG."),
                    Message::tr("Export it as SVG or PDF."));
    }
    if (scale >= 1)
        return {};
    return Message::tr("The graph fits into a PNG only at %1 of its size, so its text is less sharp. SVG and PDF keep "
                       "it sharp.")
        .arg(formatPercent(scale, 0));
}

void exportGraph(ScenePictures pictures, const QString& path, const Progress& progress)
{
    requireGraphFormat(path);
    graphExportWarning(pictures, path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QByteArray bytes;
    if (const QString format = formatOfGraphFile(path); format == u"png") {
        writeGraphPng(pictures, buffer, path, progress);
        bytes = markedAsOwnPng(buffer.data());
    } else if (format == u"svg") {
        writeGraphSvg(pictures, buffer, progress);
        bytes = markedAsOwnSvg(buffer.data());
    } else {
        writeGraphPdf(pictures, buffer, progress);
        bytes = buffer.data();
    }
    progress.throwIfCancelled();
    writeFileAtomically(path, bytes);
}

} // namespace ql
