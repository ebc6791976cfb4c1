#include "ui/draw/graph_export.h"

#include "core/base/export_signature.h"
#include "core/base/format.h"
#include "core/base/output_file.h"
#include "core/base/version.h"
#include "core/browse/captions.h"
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

constexpr double sheetMargin = 24;
constexpr double partLabel = 20;
constexpr double narrowestSheet = 420;
/// A cut moves back by at most this much to pass between nodes.
constexpr double cutSearch = 400;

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

/// The graph cut into parts along its flow, and these set side by side on sheets of one size.
class GraphSheets {
public:
    /// `length` and `breadth` are the most that a sheet may measure along the flow and across it. A sheet holds at
    /// least one part.
    GraphSheets(const ScenePicture& picture, double length, double breadth)
        : m_picture(picture)
        , m_down(picture.scene->flow == Flow::Down)
        , m_bounds(turned(picture.scene->layout.bounds.adjusted(-10, -10, 10, 10)))
    {
        const double legendHeight = picture.colouring->legend.size(*picture.marks, narrowestSheet).height();
        m_heading = box::header + legendHeight + sheetMargin / 2;
        m_pitch = m_bounds.width() + (m_down ? sheetMargin : sheetMargin + partLabel);
        const QSizeF extra = turned({0, 0, 2 * sheetMargin, 2 * sheetMargin + m_heading + partLabel}).size();

        cut(length - extra.height());
        m_partsPerSheet =
            static_cast<int>(std::clamp((breadth - extra.width() + sheetMargin) / m_pitch, 1.0, 1.0 * parts()));
        const double partLength = parts() == 1 ? m_bounds.height() : length - extra.height();
        m_size =
            turned({0, 0, m_partsPerSheet * m_pitch - sheetMargin + extra.width(), partLength + extra.height()}).size();
        m_size.setWidth(std::max(m_size.width(), narrowestSheet + 2 * sheetMargin));
    }

    QSizeF size() const { return m_size; }
    int parts() const { return static_cast<int>(m_cuts.size()) - 1; }
    int count() const { return (parts() + m_partsPerSheet - 1) / m_partsPerSheet; }

    void paint(QPainter& painter, int sheet, const Progress& progress) const
    {
        const GraphMarks& marks = *m_picture.marks;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRectF({}, m_size), marks.style.canvas);
        const QRectF title(sheetMargin, sheetMargin, m_size.width() - 2 * sheetMargin, box::header);
        GraphMarks::drawText(painter, marks.title, title, titleOf(*m_picture.scene), marks.style.text);
        m_picture.colouring->legend.paint(painter, marks, title.bottomLeft(), title.width());

        const int first = sheet * m_partsPerSheet;
        for (int part = first; part < std::min(first + m_partsPerSheet, parts()); ++part) {
            progress.report(static_cast<double>(part) / parts());
            const QPointF offset = turned({(part - first) * m_pitch, 0, 0, 0}).topLeft();
            paintPart(painter, part, QPointF(sheetMargin, sheetMargin + m_heading + partLabel) + offset);
        }
    }

    static QString titleOf(const GraphScene& scene)
    {
        const QString name = displayText(QFileInfo(scene.structure->model().path).fileName().toStdString());
        return scene.options.body == mainBody ? name : name + u" › "_s + scene.body().title;
    }

private:
    /// To and from coordinates in which the flow is downwards.
    QRectF turned(const QRectF& rect) const
    {
        return m_down ? rect : QRectF(rect.topLeft().transposed(), rect.size().transposed());
    }

    void cut(double length)
    {
        const auto isFree = [this](double place) {
            return m_picture.scene->itemIndex.find(turned({m_bounds.left(), place - 2, m_bounds.width(), 4})).empty();
        };
        m_cuts = {m_bounds.top()};
        while (m_bounds.bottom() - m_cuts.back() > length) {
            const double ideal = m_cuts.back() + length;
            int back = 0;
            while (back < cutSearch && !isFree(ideal - back))
                back += 3;
            m_cuts.push_back(back < std::min(cutSearch, length / 2) ? ideal - back : ideal);
        }
        m_cuts.push_back(m_bounds.bottom());
    }

    void paintPart(QPainter& painter, int part, const QPointF& corner) const
    {
        const QRectF area = turned({m_bounds.left(), m_cuts[part], m_bounds.width(), m_cuts[part + 1] - m_cuts[part]});
        painter.save();
        if (parts() > 1) {
            const QRectF label(corner - QPointF(0, partLabel), QSizeF(area.width(), partLabel));
            GraphMarks::drawText(painter, m_picture.marks->smallBold, label,
                                 Message::tr("Part %1 of %2").arg(part + 1).arg(parts()).text(),
                                 m_picture.marks->style.muted);
            painter.setClipRect(QRectF(corner, area.size()));
        }
        painter.translate(corner - area.topLeft());
        paintScene(painter, m_picture, area, 1);
        painter.restore();
    }

    const ScenePicture& m_picture;
    bool m_down;
    QRectF m_bounds;
    double m_heading = 0;
    double m_pitch = 0;
    std::vector<double> m_cuts;
    int m_partsPerSheet = 1;
    QSizeF m_size;
};

constexpr double unlimited = 1e12;

QString formatOfGraphFile(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

/// The one sheet of a PNG, and its pixels for each unit.
std::pair<GraphSheets, double> planPng(const ScenePicture& picture)
{
    const GraphSheets whole(picture, unlimited, unlimited);
    const QSizeF size = whole.size();
    const double length = picture.scene->flow == Flow::Down ? size.height() : size.width();
    const double square = std::max(std::sqrt(size.width() * size.height()), 4000.0);
    const GraphSheets sheets = length <= longestPngSide ? whole : GraphSheets(picture, square, unlimited);
    const auto [width, height] = std::pair(sheets.size().width(), sheets.size().height());
    return {sheets, std::min({bestPngScale, longestPngSide / std::max(width, height),
                              std::sqrt(mostPngPixels / width / height)})};
}

void writeGraphPng(const ScenePicture& picture, QBuffer& buffer, const QString& path, const Progress& progress)
{
    const auto [sheets, scale] = planPng(picture);
    QImage image((sheets.size() * scale).toSize(), QImage::Format_RGB32);
    if (!image.isNull()) {
        image.fill(picture.marks->style.canvas);
        QPainter painter(&image);
        painter.scale(scale, scale);
        sheets.paint(painter, 0, progress.part(0, 0.5));
    }
    // The quality sets how hard a PNG is compressed: this is lightly, and so quickly.
    if (!image.save(&buffer, "PNG", 70)) {
        throw Error(ErrorKind::LimitExceeded, path, Message::tr("There is not enough memory for this picture."),
                    Message::tr("Export it as SVG or PDF."));
    }
}

void writeGraphSvg(const ScenePicture& picture, QBuffer& buffer, const Progress& progress)
{
    const GraphSheets sheets(picture, unlimited, unlimited);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(sheets.size().toSize());
    svg.setViewBox(QRect({}, svg.size()));
    // Qt 6.4 does not escape the title, so it holds nothing from the model.
    svg.setTitle(Message::tr("Model graph").text());
    svg.setDescription(u"QuantLens "_s + productVersion());
    QPainter painter(&svg);
    sheets.paint(painter, 0, progress);
}

void writeGraphPdf(const ScenePicture& picture, QBuffer& buffer, const Progress& progress)
{
    const bool down = picture.scene->flow == Flow::Down;
    const QSizeF a4 = a4Points / pdfScale;
    // A graph too broad for A4 gets a larger page of the same shape.
    const QSizeF whole = GraphSheets(picture, unlimited, unlimited).size();
    const QSizeF page = a4 * std::max(1.0, (down ? whole.width() : whole.height()) / a4.width());
    const GraphSheets sheets(picture, page.height(), page.width());
    const QSizeF size = sheets.size().expandedTo(down ? a4 : a4.transposed());
    const double scale = std::min(pdfScale, longestPdfSide / std::max(size.width(), size.height()));

    QPdfWriter pdf(&buffer);
    pdf.setTitle(GraphSheets::titleOf(*picture.scene));
    pdf.setCreator(pdfCreator());
    pdf.setResolution(72);
    pdf.setPageLayout(
        {QPageSize(size * scale, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&pdf);
    painter.scale(scale, scale);
    for (int sheet = 0; sheet < sheets.count(); ++sheet) {
        if (sheet > 0)
            pdf.newPage();
        sheets.paint(painter, sheet, progress.part(0, 0.8));
    }
    painter.end();
    restorePdfCharacters(buffer.buffer(), [&](QPaintDevice& device) {
        QPainter again(&device);
        again.scale(scale, scale);
        for (int sheet = 0; sheet < sheets.count(); ++sheet)
            sheets.paint(again, sheet, progress.part(0.8, 1));
    });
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

Message graphExportWarning(const ScenePicture& picture, const QString& path)
{
    const double scale = formatOfGraphFile(path) == u"png" ? planPng(picture).second : 1;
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

void exportGraph(const ScenePicture& picture, const QString& path, const Progress& progress)
{
    requireGraphFormat(path);
    graphExportWarning(picture, path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QByteArray bytes;
    if (const QString format = formatOfGraphFile(path); format == u"png") {
        writeGraphPng(picture, buffer, path, progress);
        bytes = markedAsOwnPng(buffer.data());
    } else if (format == u"svg") {
        writeGraphSvg(picture, buffer, progress);
        bytes = markedAsOwnSvg(buffer.data());
    } else {
        writeGraphPdf(picture, buffer, progress);
        bytes = buffer.data();
    }
    progress.throwIfCancelled();
    writeFileAtomically(path, bytes);
}

} // namespace ql
