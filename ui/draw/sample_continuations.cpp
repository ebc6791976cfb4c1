// A prompt, and what each model writes after it.

#include "core/base/format.h"
#include "ui/draw/running_text.h"

#include <algorithm>

namespace ql {
namespace {

constexpr double choiceLines = 1.6;
constexpr QChar tokenDot(u'•');

/// One side's tokens as a text.
struct ShownContinuation {
    QString text;
    RunningText::Marks marks;
    /// Says which token is the first to differ, and how sure the model was of it.
    QString choice;
};

ShownContinuation continuationOf(const Disagreement& sample, Side side)
{
    const bool hasWords = keepsWords(sample);
    ShownContinuation shown;
    const ListedItem* first = nullptr;
    QString differing;
    for (const ListedItem& item : side == Side::Float ? sample.floatItems : sample.quantizedItems) {
        QString piece = hasWords ? withVisibleControls(item.text) : u" %1 "_s.arg(tokenDot);
        // A character of several tokens is in the last of them.
        if (item.changed && differing.isEmpty()) {
            first = first ? first : &item;
            differing = piece.trimmed().isEmpty() ? piece.fill(u'␣') : piece;
            const QString framed = differing.trimmed();
            shown.marks = {shown.text.size() + differing.indexOf(framed), framed.size()};
        }
        shown.text += piece;
    }
    if (differing.isEmpty())
        shown.marks.frameStart = shown.text.size();
    if (first) {
        const Message sentence = hasWords ? Message::tr("It gives “%2” a probability of %1.")
                                          : Message::tr("It gives its own token a probability of %1.");
        // The isolate keeps a right-to-left token from turning the sentence around it.
        const QString token = differing.isRightToLeft() ? u'\u2068' + differing + u'\u2069' : differing;
        shown.choice = sentence.arg(formatPercent(first->prediction.confidence)).arg(token).text();
    }
    return shown;
}

Qt::LayoutDirection writingDirectionOf(const QString& text)
{
    return text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
}

/// The same for both sides, so that their common start looks the same.
Qt::LayoutDirection continuationDirection(const Disagreement& sample)
{
    return writingDirectionOf(continuationOf(sample, Side::Float).text);
}

/// Its end is what the models continue.
QString shownPrompt(const Disagreement& sample)
{
    constexpr qsizetype longest = 2000;
    return withVisibleControls(QStringView(sample.name).right(longest));
}

} // namespace

bool keepsWords(const Disagreement& sample)
{
    return !std::ranges::all_of(sample.floatItems, &QString::isEmpty, &ListedItem::text)
        || !std::ranges::all_of(sample.quantizedItems, &QString::isEmpty, &ListedItem::text);
}

void drawPrompt(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample)
{
    const QString text = shownPrompt(sample);
    RunningText(canvas, text, area.width(), writingDirectionOf(text)).draw(area, {text.size()});
}

double promptHeight(const SampleCanvas& canvas, double width, const Disagreement& sample)
{
    const QString text = shownPrompt(sample);
    return RunningText(canvas, text, width, writingDirectionOf(text)).height();
}

void drawContinuation(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side)
{
    const ShownContinuation shown = continuationOf(sample, side);
    const bool hasRoomForChoice = area.height() >= (choiceLines + 1) * canvas.line;
    const double textEnd = area.bottom() - (hasRoomForChoice ? choiceLines * canvas.line : 0);
    RunningText(canvas, shown.text, area.width(), continuationDirection(sample))
        .draw({area.topLeft(), QPointF(area.right(), textEnd)}, shown.marks);
    if (hasRoomForChoice) {
        canvas.write({QPointF(area.left(), textEnd), area.bottomRight()}, shown.choice, canvas.style.colours.mutedText,
                     canvas.font());
    }
}

double continuationHeight(const SampleCanvas& canvas, double width, const Disagreement& sample)
{
    const auto heightOf = [&](Side side) {
        return RunningText(canvas, continuationOf(sample, side).text, width, continuationDirection(sample)).height();
    };
    return std::max(heightOf(Side::Float), heightOf(Side::Other)) + choiceLines * canvas.line;
}

SampleKeys continuationKeys(const SampleCanvas& canvas, const Disagreement& sample)
{
    SampleKeys keys;
    if (!keepsWords(sample))
        keys.push_back({Message::tr("A token, whose text the bundle leaves out").text(), Qt::NoPen, {}, tokenDot});
    if (std::ranges::any_of(sample.floatItems, &ListedItem::changed)) {
        keys.push_back({Message::tr("The first difference").text(), canvas.changePen(), RunningText::washOf(canvas)});
        keys.push_back(
            {.text = Message::tr("Each model's own text from there on").text(), .brush = RunningText::washOf(canvas)});
    }
    return keys;
}

} // namespace ql
