// Tagged text. Both sides break their lines alike, so that a word lies at the same place in each.

#include "core/base/format.h"
#include "ui/draw/sample_canvas.h"

#include <algorithm>
#include <array>

namespace ql {
namespace {

constexpr double tagRowLines = 2.6;
constexpr double tagCaptionScale = 0.85;

/// A word, or a run of frames that are tagged alike.
struct TaggedWord {
    QString text;
    /// By side. A word has several only where its pieces differ.
    std::array<std::vector<const Prediction*>, 2> tags;
    bool changed = false;
    QRectF place;
};

std::vector<TaggedWord> taggedWords(const Disagreement& sample)
{
    std::vector<TaggedWord> words;
    size_t firstFrame = 0;
    for (size_t at = 0; at < std::min(sample.floatItems.size(), sample.quantizedItems.size()); ++at) {
        const ListedItem& before = sample.floatItems[at];
        const ListedItem& after = sample.quantizedItems[at];
        const bool alike = !words.empty() && words.back().tags[0].back()->index == before.prediction.index
                        && words.back().tags[1].back()->index == after.prediction.index;
        const bool continues = before.text.isEmpty() ? alike : !words.empty() && before.text.startsWith("##"_L1);
        if (!continues) {
            words.push_back({before.text.isEmpty() ? formatCount(std::int64_t(at)) : before.text});
            firstFrame = at;
        } else if (before.text.isEmpty()) {
            words.back().text = formatCount(std::int64_t(firstFrame)) + u'–' + formatCount(std::int64_t(at));
        } else {
            words.back().text += before.text.mid(2);
        }
        TaggedWord& word = words.back();
        word.changed |= before.changed;
        if (!continues || !alike) {
            word.tags[0].push_back(&before.prediction);
            word.tags[1].push_back(&after.prediction);
        }
    }
    return words;
}

/// Null where the word has only the background's.
const Prediction* markedTag(const TaggedWord& word, size_t side, const SampleStyle& style)
{
    const auto found = std::ranges::find_if(word.tags[side],
                                            [&](const Prediction* tag) { return tag->index != style.backgroundClass; });
    return found == word.tags[side].end() ? nullptr : *found;
}

QString tagCaption(const TaggedWord& word, size_t side, const SampleStyle& style)
{
    const auto name = [&](const Prediction* tag) {
        return tag->index == style.backgroundClass ? u"–"_s
             : tag->className.isEmpty()            ? u"#%1"_s.arg(tag->index)
                                                   : tag->className;
    };
    if (!word.changed) {
        const Prediction* tag = markedTag(word, side, style);
        return tag ? name(tag) : QString();
    }
    QStringList names;
    std::ranges::transform(word.tags[side], std::back_inserter(names), name);
    return names.join(u' ');
}

/// Only the words within `context` of a changed one, with an ellipsis for each gap.
std::vector<TaggedWord> wordsNearChanges(const std::vector<TaggedWord>& words, std::ptrdiff_t context)
{
    std::vector<TaggedWord> near;
    bool inGap = false;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const bool shown =
            std::any_of(word - std::min(context, word - words.begin()),
                        word + std::min(context + 1, words.end() - word), std::mem_fn(&TaggedWord::changed));
        if (shown || !inGap)
            near.push_back(shown ? *word : TaggedWord{u"…"_s});
        inGap = !shown;
    }
    return near;
}

QFont taggedWordFont(const SampleCanvas& canvas, const TaggedWord& word)
{
    return canvas.font(1.15, word.changed ? QFont::Bold : QFont::Normal);
}

/// Gives each word its place, from the origin, and returns the height of all.
double flowWords(const SampleCanvas& canvas, std::vector<TaggedWord>& words, double width)
{
    const QFont captionFont = canvas.font(tagCaptionScale);
    const double gap = canvas.line / 4;
    QPointF next;
    for (TaggedWord& word : words) {
        const double caption = std::max(canvas.widthOf(tagCaption(word, 0, canvas.style), captionFont),
                                        canvas.widthOf(tagCaption(word, 1, canvas.style), captionFont));
        const double text = canvas.widthOf(word.text, taggedWordFont(canvas, word));
        const double own = std::min(std::max(text, caption) + (caption > 0 ? 2 * gap : 0), width);
        if (next.x() > 0 && next.x() + own > width)
            next = {0, next.y() + tagRowLines * canvas.line};
        word.place = {next, QSizeF(own, tagRowLines * canvas.line - gap)};
        next.rx() += own + gap;
    }
    return next.y() + tagRowLines * canvas.line;
}

void drawTaggedWord(const SampleCanvas& canvas, const TaggedWord& word, const QRectF& place, size_t side)
{
    const PlotColours& colours = canvas.style.colours;
    const Prediction* tag = markedTag(word, side, canvas.style);
    if (tag)
        canvas.fill(place, canvas.wash(colourOfClass(tag->index), 0.3));
    if (word.changed) {
        canvas.painter.setPen(canvas.changePen());
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawRoundedRect(place, canvas.line / 6, canvas.line / 6);
    }
    const double split = place.height() * 0.58;
    canvas.write(place.adjusted(0, 0, 0, split - place.height()), word.text, colours.text, taggedWordFont(canvas, word),
                 Qt::AlignHCenter);
    canvas.write(place.adjusted(0, split - canvas.line / 6, 0, 0), tagCaption(word, side, canvas.style), colours.text,
                 canvas.font(tagCaptionScale), Qt::AlignHCenter);
}

} // namespace

void drawTags(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side)
{
    const std::vector<TaggedWord> all = taggedWords(sample);
    std::vector<TaggedWord> words = all;
    for (std::ptrdiff_t context = std::ranges::any_of(all, &TaggedWord::changed) ? 16 : 0;
         flowWords(canvas, words, area.width()) > area.height() + 1 && context > 0; context /= 2)
        words = wordsNearChanges(all, context);
    for (const TaggedWord& word : words) {
        if (word.place.bottom() <= area.height())
            drawTaggedWord(canvas, word, word.place.translated(area.topLeft()), side == Side::Float ? 0 : 1);
    }
}

double tagsHeight(const SampleCanvas& canvas, double width, const Disagreement& sample)
{
    std::vector<TaggedWord> words = taggedWords(sample);
    return flowWords(canvas, words, width);
}

SampleKeys tagKeys(const SampleCanvas& canvas)
{
    return {{Message::tr("The tags differ").text(), canvas.changePen()},
            {.text = Message::tr("Tagged").text(), .brush = canvas.wash(colourOfClass(0), 0.3)}};
}

} // namespace ql
