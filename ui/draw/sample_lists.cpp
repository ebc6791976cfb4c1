// What a model says in words and numbers: a class, labels, neighbours, an order or values.

#include "ui/draw/sample_canvas.h"

#include "core/base/format.h"

#include <algorithm>

namespace ql {
namespace {

constexpr double listRowLines = 1.45;

struct ListRow {
    QString text;
    QString value;
    /// A word for what became of it, so that the colour need not say it.
    QString mark;
    /// Invalid for a row that does not stand out.
    QColor tone;
    bool faint = false;
};

const std::vector<ListedItem>& itemsOfSide(const Disagreement& sample, Side side)
{
    return side == Side::Float ? sample.floatItems : sample.quantizedItems;
}

QString listedSampleTitle(const ListedItem& item)
{
    return sampleTitle({.sample = static_cast<size_t>(item.prediction.index), .name = item.text});
}

ListRow labelRow(const ListedItem& item, Side side, const PlotColours& colours)
{
    const Prediction& label = item.prediction;
    const bool on = label.confidence > 0.5;
    ListRow row{
        .text = classTitle(label.index, label.className), .value = formatPercent(label.confidence), .faint = !on};
    if (item.changed) {
        const bool lost = on == (side == Side::Float);
        row.tone = lost ? colours.bad : colours.warning;
        row.mark = (side == Side::Float ? (on ? Message::tr("on") : Message::tr("off"))
                                        : (lost ? Message::tr("lost") : Message::tr("gained")))
                       .text();
    }
    return row;
}

ListRow listRow(const Disagreement& sample, size_t at, Task task, Side side, const PlotColours& colours)
{
    const ListedItem& item = itemsOfSide(sample, side)[at];
    if (task == Task::Multilabel)
        return labelRow(item, side, colours);
    const double value = item.prediction.confidence;
    if (task == Task::Regression) {
        ListRow row{Message::tr("Channel %1").arg(item.prediction.index).text(), formatNumber(value, 5)};
        if (side == Side::Other && at < sample.floatItems.size()) {
            const double error = value - sample.floatItems[at].prediction.confidence;
            row.mark = Message::tr("off by %1").arg((error > 0 ? u"+"_s : QString()) + formatNumber(error)).text();
        }
        return row;
    }
    ListRow row{listedSampleTitle(item), formatNumber(value, 4)};
    if (item.changed && task == Task::Ranking) {
        row.mark = Message::tr("this one").text();
        row.tone = colours.accent;
    } else if (item.changed) {
        row.mark = (side == Side::Float ? Message::tr("lost") : Message::tr("new")).text();
        row.tone = side == Side::Float ? colours.bad : colours.warning;
    }
    return row;
}

void drawListRow(const SampleCanvas& canvas, const QRectF& area, const ListRow& row, double valueWidth)
{
    const PlotColours& colours = canvas.style.colours;
    const double gap = canvas.line / 2;
    if (row.tone.isValid()) {
        canvas.fill(area.adjusted(0, gap / 8, 0, -gap / 8), canvas.wash(row.tone));
    } else {
        canvas.painter.setPen(QPen(colours.grid, canvas.line / 18));
        canvas.painter.drawLine(area.bottomLeft(), area.bottomRight());
    }
    const QColor text = row.faint ? colours.mutedText : colours.text;
    const QFont markFont = canvas.font(0.9, QFont::DemiBold);
    QRectF rest = area.adjusted(gap, 0, -gap, 0);
    canvas.write(rest, row.value, text, canvas.font(), Qt::AlignRight);
    rest.setRight(rest.right() - valueWidth - gap);
    canvas.write(rest, row.mark, row.tone.isValid() ? row.tone : colours.mutedText, markFont, Qt::AlignRight);
    rest.setRight(rest.right() - canvas.widthOf(row.mark, markFont) - gap);
    canvas.write(rest, row.text, text, canvas.font());
}

} // namespace

void drawList(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Task task, Side side)
{
    std::vector<ListRow> rows;
    double valueWidth = 0;
    for (size_t at = 0; at < itemsOfSide(sample, side).size(); ++at) {
        rows.push_back(listRow(sample, at, task, side, canvas.style.colours));
        valueWidth = std::max(valueWidth, canvas.widthOf(rows.back().value, canvas.font()));
    }
    if (rows.empty())
        return;
    // Rows move closer before any gives way, and those that did not change give way first.
    const double height =
        std::clamp(area.height() / static_cast<double>(rows.size()), 1.1 * canvas.line, listRowLines * canvas.line);
    const size_t all = rows.size();
    const auto room = static_cast<size_t>(std::max(area.height() / height + 0.01, 2.0));
    while (all > room && rows.size() >= room) {
        const auto plain =
            std::find_if(rows.rbegin(), rows.rend(), [](const ListRow& row) { return !row.tone.isValid(); });
        rows.erase(plain == rows.rend() ? rows.end() - 1 : std::next(plain).base());
    }
    if (rows.size() < all)
        rows.push_back({.text = Message::tr("%1 others").arg(all - rows.size()).text(), .faint = true});
    for (QRectF place(area.topLeft(), QSizeF(area.width(), height)); const ListRow& row : rows) {
        drawListRow(canvas, place, row, valueWidth);
        place.translate(0, height);
    }
}

double listHeight(const SampleCanvas& canvas, const Disagreement& sample)
{
    return listRowLines * canvas.line
         * static_cast<double>(std::max(sample.floatItems.size(), sample.quantizedItems.size()));
}

void drawPrediction(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side)
{
    const PlotColours& colours = canvas.style.colours;
    const Prediction& chosen = side == Side::Float ? sample.floatTop : sample.quantizedTop;
    const auto row = [&](double fromLine, double lines) {
        return QRectF(area.left(), area.top() + fromLine * canvas.line, area.width(), lines * canvas.line);
    };
    canvas.write(row(0, 2), classTitle(chosen.index, chosen.className), colours.text,
                 canvas.font(1.4, QFont::DemiBold));
    QRectF bar = row(2.2, 0.45);
    canvas.fill(bar, colours.grid);
    bar.setWidth(bar.width() * std::clamp(chosen.confidence, 0.0, 1.0));
    canvas.fill(bar, side == Side::Float ? colours.reference : colours.quantized);
    canvas.write(row(2.9, 1.2), Message::tr("Confidence: %1").arg(formatPercent(chosen.confidence)).text(),
                 colours.mutedText, canvas.font());
    if (!sample.label)
        return;
    const bool right = *sample.label == chosen.index;
    const Message judged = right
                             ? Message::tr("Right: it is the label.")
                             : Message::tr("Wrong: the label is %1.").arg(classTitle(*sample.label, sample.labelName));
    canvas.write(row(4.4, 1.2), judged.text(), right ? colours.good : colours.bad, canvas.font(1, QFont::DemiBold));
}

} // namespace ql
