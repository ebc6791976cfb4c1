#include "core/data/text/tokenizer/pre_tokenizer.h"

#include "core/data/text/tokenizer/characters.h"

namespace ql::tokenizing {
namespace {

/// What becomes of the delimiters.
enum class Delimiters : std::uint8_t { Removed, Isolated, MergedWithPrevious, MergedWithNext, Contiguous };

/// With the symbols of ASCII.
constexpr QStringView punctuationClass = uR"(\p{P}$+<=>^`|~)";

Delimiters delimitersIn(const Part& part)
{
    const QString name = part.valueOr(u"behavior", u"Isolated"_s);
    const qsizetype index =
        u"Removed Isolated MergedWithPrevious MergedWithNext Contiguous"_s.split(u' ').indexOf(name);
    if (index < 0)
        part.refuse(name);
    return static_cast<Delimiters>(index);
}

bool joinsWordBefore(Delimiters way, bool afterDelimiter, bool isDelimiter)
{
    if (way == Delimiters::MergedWithPrevious)
        return isDelimiter && !afterDelimiter;
    if (way == Delimiters::MergedWithNext)
        return afterDelimiter && !isDelimiter;
    return way == Delimiters::Contiguous && afterDelimiter == isDelimiter;
}

/// With `inverted`, the delimiters are what lies between the matches.
WordSplitter splitAt(const QRegularExpression& pattern, Delimiters way, bool inverted = false)
{
    return [=](const Stretch& whole, const StretchSink& sink) {
        qsizetype start = 0;
        qsizetype end = 0;
        bool afterDelimiter = false;
        const auto endWord = [&] {
            const qsizetype from = std::exchange(start, end);
            return from >= end || (way == Delimiters::Removed && afterDelimiter)
                || sink({whole.text.sliced(from, end - from), whole.opensText && from == 0});
        };
        const auto extendTo = [&](qsizetype place, bool isDelimiter) {
            const bool wanted = joinsWordBefore(way, afterDelimiter, isDelimiter) || endWord();
            end = place;
            afterDelimiter = isDelimiter;
            return wanted;
        };
        for (const QRegularExpressionMatch& match : pattern.globalMatch(whole.text)) {
            if ((match.capturedStart() > end && !extendTo(match.capturedStart(), inverted))
                || !extendTo(match.capturedEnd(), !inverted))
                return false;
        }
        return (end == whole.text.size() || extendTo(whole.text.size(), inverted)) && endWord();
    };
}

WordSplitter keepingMatches(const QString& pattern)
{
    return splitAt(QRegularExpression(pattern), Delimiters::Removed, true);
}

bool passWhole(const Stretch& whole, const StretchSink& sink)
{
    return sink(whole);
}

WordSplitter readByteLevel(const Part& part)
{
    const QString words =
        uR"('(?:[stmd]|re|ve|ll)| ?(?:\p{L}+|\p{N}+|[^%1\p{L}\p{N}]+)|%1+(?![^%1])|%1+)"_s.arg(uR"(\p{White_Space})");
    const WordSplitter split = part.valueOr(u"use_regex", true) ? keepingMatches(words) : passWhole;
    return [split, prefixes = part.valueOr(u"add_prefix_space", true)](Stretch whole, const StretchSink& sink) {
        if (prefixes && !whole.text.startsWith(u' '))
            whole.text.prepend(u' ');
        return split(whole, [&](const Stretch& word) { return sink({bytesAsLetters(word.text), word.opensText}); });
    };
}

WordSplitter readMetaspace(const Part& part)
{
    const QString sign = part.valueOr(u"replacement", QString(spaceSign));
    if (sign.isEmpty() || characterAt(sign, 0) != sign)
        part[u"replacement"].refuse(Message::tr("one character"));
    // Older files have only the first of these keys.
    const QString scheme =
        part.valueOr(u"add_prefix_space", true) ? part.valueOr(u"prepend_scheme", u"always"_s) : u"never"_s;
    if (scheme != u"always" && scheme != u"first" && scheme != u"never")
        part.refuse(scheme);
    const WordSplitter split =
        part.valueOr(u"split", true)
            ? splitAt(QRegularExpression(QRegularExpression::escape(sign)), Delimiters::MergedWithNext)
            : passWhole;
    return [=](Stretch whole, const StretchSink& sink) {
        whole.text.replace(u' ', sign);
        if ((scheme == u"always" || (scheme == u"first" && whole.opensText)) && !whole.text.startsWith(sign))
            whole.text.prepend(sign);
        return split(whole, sink);
    };
}

WordSplitter readPreTokenizerStep(const Part& part)
{
    const QString type = part.type();
    if (type == u"BertPreTokenizer")
        return keepingMatches(uR"([%1]|[^%1\p{White_Space}]+)"_s.arg(punctuationClass));
    if (type == u"Whitespace")
        return keepingMatches(uR"([%1]+|[^%1\p{White_Space}]+)"_s.arg(wordClass));
    if (type == u"WhitespaceSplit")
        return keepingMatches(uR"(\P{White_Space}+)"_s);
    if (type == u"Punctuation")
        return splitAt(QRegularExpression(u"[%1]"_s.arg(punctuationClass)), delimitersIn(part));
    if (type == u"Digits") {
        const bool singly = part.valueOr(u"individual_digits", false);
        return splitAt(QRegularExpression(singly ? uR"(\p{N})"_s : uR"(\p{N}+)"_s), Delimiters::Isolated);
    }
    if (type == u"Split")
        return splitAt(part.pattern(), delimitersIn(part), part.valueOr(u"invert", false));
    if (type == u"ByteLevel")
        return readByteLevel(part);
    if (type == u"Metaspace")
        return readMetaspace(part);
    part.refuse(type);
}

} // namespace

WordSplitter readPreTokenizer(const Part& part)
{
    const std::vector<Part> steps = part.steps(u"pretokenizers");
    // Each further one would double the text.
    if (std::ranges::count(steps, u"ByteLevel"_s, &Part::type) > 1)
        part.refuse(u"ByteLevel, ByteLevel"_s);
    WordSplitter all = passWhole;
    for (const Part& step : steps) {
        all = [before = std::move(all), next = readPreTokenizerStep(step)](const Stretch& whole,
                                                                           const StretchSink& sink) {
            return before(whole, [&](const Stretch& word) { return next(word, sink); });
        };
    }
    return all;
}

} // namespace ql::tokenizing
