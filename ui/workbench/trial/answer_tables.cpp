#include "ui/workbench/trial/answer_tables.h"

#include "core/base/format.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/draw/sample_drawing.h"
#include "ui/results/figure_cells.h"

namespace ql {
namespace {

/// Of the entries, and of their values.
std::pair<Message, Message> answerColumnTitles(Task task)
{
    switch (task) {
    case Task::Generation:
        return {Message::tr("First token"), Message::tr("Probability")};
    case Task::Detection:
        return {Message::tr("Object"), Message::tr("Score")};
    case Task::Segmentation:
        return {Message::tr("Class"), Message::tr("Area")};
    case Task::Tagging:
        return {Message::tr("Tag"), Message::tr("Probability")};
    case Task::Classification:
    case Task::Multilabel:
        return {Message::tr("Class"), Message::tr("Probability")};
    case Task::Embedding:
        return {Message::tr("Tried before"), Message::tr("Cosine")};
    default:
        return {Message::tr("Position"), Message::tr("Value")};
    }
}

FigureCell answerNameCell(const Answer& answer, const AnswerEntry& entry)
{
    FigureCell cell{.text = answer.lineOf(entry).text().simplified()};
    cell.toolTip = plainToolTip(answer.task == Task::Detection ? answer.placedLineOf(entry).text() : cell.text);
    const bool coloured = answer.task == Task::Detection ? !answer.compared : isDrawnOnSample(answer.task);
    if (coloured) {
        const bool isMarked = entry.index != answer.backgroundClass;
        cell.icon = swatchIcon(isMarked ? colourOfClass(entry.index) : QColor(Qt::transparent), Qt::NoPen);
    }
    return cell;
}

FigureColumn answerValueColumn(const std::shared_ptr<const ShownAnswer>& shown, const QString& title,
                               std::optional<double> AnswerEntry::* side, const QColor& colour)
{
    const bool hasBars = shown->answer.givesShares();
    return {title, hasBars ? FigureColumn::Kind::Bar : FigureColumn::Kind::Number, {}, [=](size_t row) {
                const std::optional<double> value = shown->answer.entries[row].*side;
                FigureCell cell{.text = shown->answer.valueText(value), .barColour = colour};
                if (value && !std::isnan(*value)) {
                    cell.value = value;
                    cell.bar = hasBars ? value : std::nullopt;
                }
                return cell;
            }};
}

} // namespace

std::vector<FigureColumn> answerEntryColumns(const std::shared_ptr<const ShownAnswer>& shown, const QPalette& palette)
{
    const PlotColours colours = PlotColours::of(palette);
    const auto [entries, values] = answerColumnTitles(shown->answer.task);
    const bool compared = shown->answer.compared;
    std::vector<FigureColumn> columns{
        {entries.text(),
         FigureColumn::Kind::Name,
         {},
         [shown](size_t row) { return answerNameCell(shown->answer, shown->answer.entries[row]); }},
        answerValueColumn(shown, compared ? u"fp32"_s : values.text(), &AnswerEntry::value, colours.reference)};
    if (compared) {
        columns.push_back(
            answerValueColumn(shown, shown->otherName.text(), &AnswerEntry::otherValue, colours.quantized));
        columns[1].toolTip = columns[2].toolTip = values.text();
    }
    return columns;
}

std::vector<FigureColumn> answerOutputColumns(const std::shared_ptr<const ShownAnswer>& shown)
{
    using Kind = FigureColumn::Kind;
    std::vector<FigureColumn> columns;
    const auto add = [&](const Message& title, Kind kind, auto cellOf, const QString& toolTip = {}) {
        columns.push_back({title.text(), kind, toolTip, [=](size_t row) { return cellOf(shown->digests[row]); }});
    };
    const auto figure = [](std::optional<double> ValueDigest::* field) {
        return [field](const ValueDigest& digest) {
            const std::optional<double> value = digest.*field;
            return value ? numberCell(*value) : FigureCell{noFigure()};
        };
    };
    add(Message::tr("Output"), Kind::Name, [](const ValueDigest& digest) {
        FigureCell cell = textCell(digest.name);
        cell.toolTip = plainToolTip(cell.text + u": "_s + digest.text());
        cell.icon = digest.isFinite() ? QIcon() : severityIcon(Severity::Failure);
        return cell;
    });
    add(Message::tr("Shape"), Kind::Text, [](const ValueDigest& digest) { return textCell(shapeText(digest.shape)); });
    if (!std::ranges::all_of(shown->digests, &ValueDigest::isFinite)) {
        add(Message::tr("NaN or ∞"), Kind::Number,
            [](const ValueDigest& digest) { return countCell(digest.nans + digest.infinities); });
    }
    if (shown->answer.compared) {
        const auto sqnr = [](const ValueDigest& digest) {
            FigureCell cell = digest.error ? sqnrCell(digest.error->sqnrDb) : FigureCell{noFigure()};
            cell.bar.reset();
            return cell;
        };
        add(Message::tr("SQNR"), Kind::Number, sqnr, sqnrExplanation());
    }
    add(Message::tr("Min."), Kind::Number, figure(&ValueDigest::lowest));
    add(Message::tr("Max."), Kind::Number, figure(&ValueDigest::highest));
    return columns;
}

} // namespace ql
