#include "core/data/text/tokenizer/characters.h"
#include "core/data/text/tokenizer/word_models.h"

#include <numeric>
#include <queue>

namespace ql::tokenizing {
namespace {

/// Starts from single characters, and keeps joining the neighbours that come first in the list of merges. The file's
/// dropout is for training, and is left out.
class BytePairs {
public:
    BytePairs(const Part& model, const Vocabulary& vocabulary)
        : m_vocabulary(&vocabulary)
        , m_continuation(model.valueOr(u"continuing_subword_prefix", QString()))
        , m_wordEnd(model.valueOr(u"end_of_word_suffix", QString()))
        , m_fusesUnknown(model.valueOr(u"fuse_unk", false))
        , m_fallsBackOnBytes(model.valueOr(u"byte_fallback", false))
        , m_prefersWholeWords(model.valueOr(u"ignore_merges", false))
    {
        // Files over bytes, to which nothing is unknown, may name a token that they lack.
        if (model[u"unk_token"].isPresent())
            m_unknown = vocabulary.tokens.find(model[u"unk_token"].text());
        readMerges(model);
    }

    void operator()(QStringView word, Ids& ids) const
    {
        if (const std::optional<int> whole = m_prefersWholeWords ? m_vocabulary->tokens.find(word) : std::nullopt) {
            ids.push_back(*whole);
            return;
        }
        Ids symbols = symbolsOf(word);
        merge(symbols);
        std::ranges::remove_copy(symbols, std::back_inserter(ids), gone);
    }

private:
    struct Merge {
        int rank = 0;
        int id = 0;
    };

    static constexpr std::int64_t gone = -1;

    static qint64 keyOf(std::int64_t left, std::int64_t right) { return left << 32 | right; }

    /// Each is a list of two tokens or, in older files, one text with a space between them.
    void readMerges(const Part& model)
    {
        const JsonField listed = model.field.required(u"merges");
        if (!listed.value().isArray())
            listed.refuse(Message::tr("a list in square brackets"));
        const QJsonArray merges = listed.value().toArray();
        m_merges.reserve(merges.size());
        for (int rank = 0; rank < merges.size(); ++rank) {
            const QJsonValue entry = merges[rank];
            if (entry.toString().startsWith(u"#version"))
                continue;
            const QStringList pair =
                entry.isString() ? entry.toString().split(u' ') : QStringList{entry[0].toString(), entry[1].toString()};
            if (pair.size() != 2 || pair.contains(QString()))
                listed.complain(Message::tr("Entry %1 is not a pair of tokens.").arg(rank + 1));
            const int left = requireToken(model, *m_vocabulary, pair[0]);
            const int right = requireToken(model, *m_vocabulary, pair[1]);
            const int joined = requireToken(model, *m_vocabulary, pair[0], pair[1].mid(m_continuation.size()));
            m_merges.insert(keyOf(left, right), {rank, joined});
        }
    }

    /// A character without a token is left out where there is no unknown one either.
    Ids symbolsOf(QStringView word) const
    {
        Ids symbols;
        QString symbol;
        bool afterUnknown = false;
        forEachCharacter(word, [&](QStringView character, char32_t) {
            symbol.resize(0);
            symbol.append(character.begin() == word.begin() ? QStringView() : m_continuation).append(character);
            symbol.append(character.end() == word.end() ? m_wordEnd : QStringView());
            const std::optional<int> id = m_vocabulary->tokens.find(symbol);
            const bool known = id || (m_fallsBackOnBytes && m_vocabulary->appendByteTokens(symbol, symbols));
            if (id)
                symbols.push_back(*id);
            else if (!known && m_unknown && !(m_fusesUnknown && afterUnknown))
                symbols.push_back(*m_unknown);
            afterUnknown = !known;
        });
        return symbols;
    }

    /// A joined token takes the place of its left part. The queue keeps a word of any length near linear.
    void merge(Ids& symbols) const
    {
        const int count = static_cast<int>(symbols.size());
        std::vector<int> before(count);
        std::vector<int> after(count);
        std::iota(before.begin(), before.end(), -1);
        std::iota(after.begin(), after.end(), 1);
        const auto mergeAt = [&](int left) -> const Merge* {
            if (left < 0 || symbols[left] == gone || after[left] == count)
                return nullptr;
            const auto found = m_merges.constFind(keyOf(symbols[left], symbols[after[left]]));
            return found == m_merges.cend() ? nullptr : &*found;
        };

        using RankAndPlace = std::pair<int, int>;
        std::priority_queue<RankAndPlace, std::vector<RankAndPlace>, std::greater<>> queue;
        const auto offer = [&](int left) {
            if (const Merge* offered = mergeAt(left))
                queue.emplace(offered->rank, left);
        };
        for (int left = 0; left < count; ++left)
            offer(left);
        while (!queue.empty()) {
            const auto [rank, left] = queue.top();
            queue.pop();
            const Merge* current = mergeAt(left);
            if (!current || current->rank != rank)
                continue;
            symbols[left] = current->id;
            symbols[after[left]] = gone;
            after[left] = after[after[left]];
            if (after[left] < count)
                before[after[left]] = left;
            offer(before[left]);
            offer(left);
        }
    }

    const Vocabulary* m_vocabulary;
    QString m_continuation;
    QString m_wordEnd;
    bool m_fusesUnknown;
    bool m_fallsBackOnBytes;
    bool m_prefersWholeWords;
    std::optional<int> m_unknown;
    QHash<qint64, Merge> m_merges;
};

} // namespace

WordModel readBytePairs(const Part& model, const Vocabulary& vocabulary)
{
    return BytePairs(model, vocabulary);
}

} // namespace ql::tokenizing
