#include "core/data/text/tokenizer/added_tokens.h"

#include "core/data/text/tokenizer/characters.h"

namespace ql::tokenizing {
namespace {

bool belongsToWord(QStringView text, qsizetype at)
{
    if (at < 0 || at >= text.size())
        return false;
    static const QRegularExpression word(u"[%1]"_s.arg(wordClass));
    return characterAt(text, at > 0 && text[at].isLowSurrogate() ? at - 1 : at).contains(word);
}

} // namespace

void AddedTokenFinder::add(const AddedToken& token)
{
    if (m_places.find(token.text))
        return;
    m_places.insert(token.text, static_cast<int>(m_tokens.size()));
    m_tokens.push_back(token);
}

bool AddedTokenFinder::split(const Stretch& whole, Ids& ids, const StretchSink& between) const
{
    const QString& text = whole.text;
    qsizetype done = 0;
    const auto passUpTo = [&](qsizetype end) {
        return end <= done || between({text.mid(done, end - done), whole.opensText && done == 0});
    };
    for (qsizetype at = 0; at < text.size() && !m_places.isEmpty();) {
        const std::optional<PrefixTree::Match> match = m_places.longestMatch(QStringView(text).sliced(at));
        qsizetype start = std::exchange(at, at + (match ? match->length : 1));
        if (!match)
            continue;
        const AddedToken& token = m_tokens[match->value];
        if (token.wholeWord && (belongsToWord(text, start - 1) || belongsToWord(text, at)))
            continue;
        while (token.takesSpaceBefore && start > done && text[start - 1].isSpace())
            --start;
        if (!passUpTo(start))
            return false;
        ids.push_back(token.id);
        done = std::max(done, at);
        while (token.takesSpaceAfter && done < text.size() && text[done].isSpace())
            ++done;
    }
    return passUpTo(text.size());
}

} // namespace ql::tokenizing
