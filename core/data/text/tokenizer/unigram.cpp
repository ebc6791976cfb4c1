#include "core/data/text/tokenizer/characters.h"
#include "core/data/text/tokenizer/word_models.h"

#include <QLocale>

#include <cmath>

namespace ql::tokenizing {
namespace {

/// Hugging Face reads a number as its digits divided by a power of ten, which may be off in the last bit. That bit
/// decides between two orders of the same tokens, as in "!!!!!!".
double scoreAsHuggingFaceReads(double score)
{
    const QByteArray text = QByteArray::number(std::abs(score), 'e', QLocale::FloatingPointShortest);
    const qsizetype exponentAt = text.indexOf('e');
    const QByteArray digits = text.left(exponentAt).replace('.', "");
    const auto decimals = static_cast<double>(digits.size() - 1 - text.mid(exponentAt + 1).toInt());
    const double read = static_cast<double>(digits.toULongLong()) / std::pow(10.0, decimals);
    return decimals > 0 ? std::copysign(read, score) : score;
}

/// Takes the tokens with the highest sum of scores. SentencePiece's own search sums in single precision, and so breaks
/// ties otherwise than Hugging Face's.
class Unigram {
public:
    Unigram(const Part& model, const Vocabulary& vocabulary)
        : m_vocabulary(&vocabulary)
        , m_fallsBackOnBytes(model.valueOr(u"byte_fallback", false))
    {
        for (const QJsonValue entry : model[u"vocab"].value().toArray())
            m_scores.push_back(scoreAsHuggingFaceReads(entry[1].toDouble()));
        if (m_scores.empty())
            model[u"vocab"].refuse(Message::tr("a list of tokens with their scores"));
        constexpr double unknownPenalty = 10;
        m_unknownScore = std::ranges::min(m_scores) - unknownPenalty;
        if (model[u"unk_id"].isPresent())
            m_unknown = static_cast<int>(model[u"unk_id"].integer(0, std::ssize(m_scores) - 1));
    }

    void operator()(QStringView word, Ids& ids) const
    {
        const std::vector<Path> paths = bestPaths(word);
        const auto isUnknown = [&](qsizetype end) { return end > 0 && paths[end].lastId == m_unknown; };
        std::vector<QStringView> pieces;
        for (qsizetype end = word.size(); end > 0;) {
            qsizetype start = paths[end].lastStart;
            while (isUnknown(end) && isUnknown(start))
                start = paths[start].lastStart;
            pieces.push_back(word.sliced(start, end - start));
            end = start;
        }
        std::for_each(pieces.rbegin(), pieces.rend(), [&](QStringView piece) { append(piece, ids); });
    }

private:
    static constexpr int none = -1;

    struct Path {
        double score = 0;
        int lastStart = none;
        int lastId = none;
    };

    /// The best way to each place in the word.
    std::vector<Path> bestPaths(QStringView word) const
    {
        std::vector<Path> paths(word.size() + 1);
        forEachCharacter(word, [&](QStringView character, char32_t) {
            const auto start = static_cast<int>(character.begin() - word.begin());
            const auto offer = [&](qsizetype length, int id, double score) {
                Path& best = paths[start + length];
                if (best.lastStart == none || paths[start].score + score > best.score)
                    best = {paths[start].score + score, start, id};
            };
            bool known = false;
            m_vocabulary->tokens.forEachMatch(word.sliced(start), {}, [&](PrefixTree::Match match) {
                offer(match.length, match.value, m_scores[match.value]);
                known = known || match.length == character.size();
            });
            if (!known)
                offer(character.size(), m_unknown, m_unknownScore);
        });
        return paths;
    }

    void append(QStringView piece, Ids& ids) const
    {
        if (const std::optional<int> id = m_vocabulary->tokens.find(piece))
            ids.push_back(*id);
        else if (!(m_fallsBackOnBytes && m_vocabulary->appendByteTokens(piece, ids)) && m_unknown != none)
            ids.push_back(m_unknown);
    }

    const Vocabulary* m_vocabulary;
    bool m_fallsBackOnBytes;
    std::vector<double> m_scores;
    double m_unknownScore = 0;
    int m_unknown = none;
};

} // namespace

WordModel readUnigram(const Part& model, const Vocabulary& vocabulary)
{
    return Unigram(model, vocabulary);
}

} // namespace ql::tokenizing
