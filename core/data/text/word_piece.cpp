#include "core/data/text/word_piece.h"

#include "core/base/error.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace ql {
namespace {

void requireTokenizerPart(const QJsonValue& part, const QStringList& known, const QString& file)
{
    // Early files leave the model's type out.
    const QString type = part[u"type"].toString(part[u"max_input_chars_per_word"].isDouble() ? u"WordPiece"_s : u"?"_s);
    if (!known.contains(part.isObject() ? type : QString())) {
        throw Error(
            ErrorKind::Unsupported, file,
            Message::tr("This tokenizer uses “%1”, and only BERT's WordPiece is built in.").arg(type),
            Message::tr("Tokenize the text in Python, and save an .npz file with one array for each input: "
                        "numpy.savez(\"samples.npz\", **tokenizer(texts, padding=True, return_tensors=\"np\"))"));
    }
}

bool isCjkIdeograph(char32_t c)
{
    // BERT's own list, which leaves out kana, Hangul and the newer extensions.
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x3400, 0x4dbf},
                                                                   {0x4e00, 0x9fff},
                                                                   {0xf900, 0xfaff},
                                                                   {0x20000, 0x2a6df},
                                                                   {0x2a700, 0x2b81f},
                                                                   {0x2b920, 0x2ceaf},
                                                                   {0x2f800, 0x2fa1f}}};
    return std::ranges::any_of(blocks, [&](const auto& block) { return c >= block.first && c <= block.second; });
}

bool isUnwantedCharacter(char32_t c)
{
    if (c == u'\t' || c == u'\n' || c == u'\r')
        return false;
    const QChar::Category category = QChar::category(c);
    return c == QChar::ReplacementCharacter || category == QChar::Other_Control || category == QChar::Other_Format
        || category == QChar::Other_PrivateUse;
}

bool isWordBreakingMark(char32_t c)
{
    const bool asciiSymbol = c > u' ' && c < 0x7f && !QChar::isLetterOrNumber(c);
    return asciiSymbol || QChar::isPunct(c);
}

bool standsAsWord(QStringView text, qsizetype start, qsizetype length)
{
    const auto inWord = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == u'_');
    };
    return !inWord(start - 1) && !inWord(start + length);
}

} // namespace

WordPieceTokenizer::WordPieceTokenizer(const QJsonObject& description, const QString& file)
{
    const QJsonValue model = description[u"model"];
    requireTokenizerPart(model, {u"WordPiece"_s}, file);
    requireTokenizerPart(description[u"normalizer"], {{}, u"BertNormalizer"_s}, file);
    requireTokenizerPart(description[u"pre_tokenizer"], {u"BertPreTokenizer"_s}, file);
    requireTokenizerPart(description[u"post_processor"],
                         {{}, u"TemplateProcessing"_s, u"BertProcessing"_s, u"RobertaProcessing"_s}, file);

    const QJsonObject vocabulary = model[u"vocab"].toObject();
    for (auto entry = vocabulary.begin(); entry != vocabulary.end(); ++entry)
        m_vocabulary.insert(entry.key(), entry.value().toInteger());
    const QString unknown = model[u"unk_token"].toString(u"[UNK]"_s);
    if (!m_vocabulary.contains(unknown)) {
        throw Error(ErrorKind::InvalidData, file, Message::tr("The vocabulary lacks the token %1.").arg(unknown),
                    Message::tr("Copy tokenizer.json again from the model's repository."));
    }
    m_unknownId = m_vocabulary.value(unknown);
    m_continuation = model[u"continuing_subword_prefix"].toString(u"##"_s);
    m_longestWord = std::min(model[u"max_input_chars_per_word"].toInt(100), 1000);
    m_paddingId =
        description[u"padding"][u"pad_id"].toInteger(m_vocabulary.value(u"[PAD]"_s, m_vocabulary.value(u"<pad>"_s)));

    readNormalizer(description[u"normalizer"].toObject());
    readFrame(description[u"post_processor"].toObject());
    readAddedTokens(description[u"added_tokens"].toArray());
}

void WordPieceTokenizer::readNormalizer(const QJsonObject& normalizer)
{
    m_cleans = normalizer[u"clean_text"].toBool();
    m_spacesIdeographs = normalizer[u"handle_chinese_chars"].toBool();
    m_lowers = normalizer[u"lowercase"].toBool();
    m_stripsAccents = normalizer[u"strip_accents"].toBool(m_lowers);
}

void WordPieceTokenizer::readFrame(const QJsonObject& processor)
{
    if (processor.contains(u"cls")) {
        m_before = {processor[u"cls"][1].toInteger()};
        m_after = {processor[u"sep"][1].toInteger()};
    }
    Ids* side = &m_before;
    for (const QJsonValue piece : processor[u"single"].toArray()) {
        if (piece[u"Sequence"].isObject())
            side = &m_after;
        const QString special = piece[u"SpecialToken"][u"id"].toString();
        for (const QJsonValue id : processor[u"special_tokens"][special][u"ids"].toArray())
            side->push_back(id.toInteger());
    }
}

void WordPieceTokenizer::readAddedTokens(const QJsonArray& tokens)
{
    for (const QJsonValue token : tokens) {
        const bool afterNormalizing = token[u"normalized"].toBool();
        const QString content = token[u"content"].toString();
        const AddedToken added{afterNormalizing ? normalized(content) : content, token[u"id"].toInteger(),
                               token[u"single_word"].toBool()};
        if (!added.text.isEmpty())
            (afterNormalizing ? m_normalizedTokens : m_rawTokens).push_back(added);
    }
    for (std::vector<AddedToken>* list : {&m_rawTokens, &m_normalizedTokens})
        std::ranges::stable_sort(*list, std::greater(), [](const AddedToken& token) { return token.text.size(); });
}

QString WordPieceTokenizer::normalized(QStringView text) const
{
    QString cleaned;
    for (const char32_t c : text.toUcs4()) {
        if (m_cleans && isUnwantedCharacter(c))
            continue;
        const bool apart = m_spacesIdeographs && isCjkIdeograph(c);
        if (apart)
            cleaned += u' ';
        cleaned += QStringView(QChar::fromUcs4(m_cleans && QChar::isSpace(c) ? U' ' : c));
        if (apart)
            cleaned += u' ';
    }
    if (!m_stripsAccents)
        return m_lowers ? cleaned.toLower() : cleaned;

    QString stripped;
    for (const char32_t c : cleaned.normalized(QString::NormalizationForm_D).toUcs4()) {
        if (QChar::category(c) != QChar::Mark_NonSpacing)
            stripped += QStringView(QChar::fromUcs4(c));
    }
    return m_lowers ? stripped.toLower() : stripped;
}

void WordPieceTokenizer::splitAtTokens(QStringView text, const std::vector<AddedToken>& tokens, Ids& ids,
                                       const std::function<void(QStringView)>& between)
{
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size();) {
        const auto token = std::ranges::find_if(tokens, [&](const AddedToken& added) {
            return text.sliced(at).startsWith(added.text)
                && (!added.wholeWord || standsAsWord(text, at, added.text.size()));
        });
        if (token == tokens.end()) {
            ++at;
            continue;
        }
        between(text.sliced(start, at - start));
        ids.push_back(token->id);
        at += token->text.size();
        start = at;
    }
    between(text.sliced(start));
}

void WordPieceTokenizer::appendWords(QStringView text, Ids& ids) const
{
    QString word;
    const auto endWord = [&] { appendPieces(std::exchange(word, {}), ids); };
    for (const char32_t c : text.toUcs4()) {
        const bool mark = isWordBreakingMark(c);
        if (mark || QChar::isSpace(c))
            endWord();
        if (!QChar::isSpace(c))
            word += QStringView(QChar::fromUcs4(c));
        if (mark)
            endWord();
    }
    endWord();
}

void WordPieceTokenizer::appendPieces(QStringView word, Ids& ids) const
{
    const size_t before = ids.size();
    bool known = word.size() - std::ranges::count_if(word, [](QChar c) { return c.isLowSurrogate(); }) <= m_longestWord;
    for (qsizetype start = 0; known && start < word.size();) {
        QString piece = (start > 0 ? m_continuation : QString()) + word.sliced(start).toString();
        qsizetype length = word.size() - start;
        for (; length > 0 && !m_vocabulary.contains(piece); --length)
            piece.chop(1);
        known = length > 0;
        ids.push_back(m_vocabulary.value(piece));
        start += length;
    }
    if (!known) {
        ids.resize(before);
        ids.push_back(m_unknownId);
    }
}

std::vector<std::int64_t> WordPieceTokenizer::encode(const QString& text, size_t maxLength, bool keepEnd) const
{
    Ids ids;
    splitAtTokens(text, m_rawTokens, ids, [&](QStringView raw) {
        splitAtTokens(normalized(raw), m_normalizedTokens, ids, [&](QStringView words) { appendWords(words, ids); });
    });
    const size_t room = maxLength - std::min(maxLength, m_before.size() + m_after.size());
    if (keepEnd && ids.size() > room)
        ids.erase(ids.begin(), ids.end() - static_cast<std::ptrdiff_t>(room));
    ids.resize(std::min(ids.size(), room));
    ids.insert(ids.begin(), m_before.begin(), m_before.end());
    ids.insert(ids.end(), m_after.begin(), m_after.end());
    ids.resize(std::min(ids.size(), maxLength));
    return ids;
}

} // namespace ql
