#include "core/data/text/tokenizer/vocabulary.h"

namespace ql::tokenizing {
namespace {

/// Returns how many tokens it lists. A JsonField is made only to complain, as there may be a quarter of a million.
int readModelTokens(const JsonField& listed, Vocabulary& vocabulary)
{
    const auto add = [&](const QString& text, int id) {
        vocabulary.tokens.insert(text, id);
        vocabulary.texts.insert(id, text);
    };
    if (!listed.value().isObject() && !listed.value().isArray())
        listed.refuse(Message::tr("an object in braces"));
    const QJsonObject byText = listed.value().toObject();
    for (auto entry = byText.begin(); entry != byText.end(); ++entry) {
        const int id = entry.value().toInt(-1);
        add(entry.key(), id >= 0 ? id : tokenIdIn(listed[entry.key()]));
    }
    // Unigram lists its tokens in order, each with a score.
    const QJsonArray inOrder = listed.value().toArray();
    for (int id = 0; id < inOrder.size(); ++id) {
        const QJsonValue entry = inOrder[id];
        if (!entry[0].isString() || !entry[1].isDouble())
            listed.complain(Message::tr("Entry %1 is not a token with its score.").arg(id + 1));
        add(entry[0].toString(), id);
    }
    return static_cast<int>(byText.size() + inOrder.size());
}

} // namespace

Vocabulary::Vocabulary(const JsonField& description)
{
    std::int64_t nextId = readModelTokens(description.required(u"model").required(u"vocab"), *this);
    if (!description[u"added_tokens"].isPresent())
        return;
    QHash<QString, int> known;
    for (const JsonField& entry : description[u"added_tokens"].items()) {
        AddedToken token{.text = entry.required(u"content").text()};
        if (token.text.isEmpty())
            continue;
        // Hugging Face numbers them itself, whatever ids the file states.
        token.id = known.value(token.text, tokens.find(token.text).value_or(static_cast<int>(nextId)));
        nextId = std::max(nextId, std::int64_t{token.id} + 1);
        entry[u"normalized"].read(token.normalized);
        entry[u"single_word"].read(token.wholeWord);
        entry[u"lstrip"].read(token.takesSpaceBefore);
        entry[u"rstrip"].read(token.takesSpaceAfter);
        known.insert(token.text, token.id);
        added.push_back(std::move(token));
    }
}

bool Vocabulary::appendByteTokens(QStringView text, Ids& ids) const
{
    const size_t before = ids.size();
    for (const char byte : text.toUtf8()) {
        const std::optional<int> id = tokens.find(QString::asprintf("<0x%02X>", static_cast<unsigned char>(byte)));
        if (!id) {
            ids.resize(before);
            return false;
        }
        ids.push_back(*id);
    }
    return true;
}

} // namespace ql::tokenizing
