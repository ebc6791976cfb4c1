#include "core/base/json_file.h"
#include "core/data/decoding/prompts.h"
#include "core/data/tables/json_table.h"
#include "core/data/text/long_text_file.h"
#include "core/data/text/text_rows.h"
#include "core/data/text/tokenizer_files.h"

#include <QRegularExpression>

namespace ql {
namespace {

Message chatPromptAdvice()
{
    return Message::tr("For chat prompts, write each as the template would, with its special tokens, into the field "
                       "“prompt” of a .jsonl file, which can hold line breaks.");
}

bool isConversation(const QJsonValue& value)
{
    return value[0][u"role"].isString() || value[0][u"from"].isString();
}

/// A table's cells are trimmed, and a chat prompt ends with a line break. Absent where it is not plain which field
/// holds the prompts.
std::optional<QStringList> promptsInJsonLines(const DataRequest& request, Notices& notices)
{
    const QString& path = request.path;
    const QString& column = request.options.textColumn;
    Notices ofReading;
    const QJsonArray records = parseJsonOrLines(readSpreadRows(path, ofReading, request.progress), path).toArray();
    const QJsonValue first = records.at(0);
    QStringList keys = column.isEmpty() ? QStringList{u"prompt"_s, u"text"_s} : QStringList{column};
    keys.removeIf([&](const QString& key) { return !first[key].isString(); });
    if (keys.isEmpty() && !first.isString()) {
        const QJsonObject fields = first.toObject();
        const bool holdsChats = column.isEmpty() ? std::any_of(fields.begin(), fields.end(), isConversation)
                                                 : isConversation(first[column]);
        if (holdsChats || isConversation(first)) {
            throw Error(ErrorKind::InvalidData, path,
                        Message::tr("It holds lists of messages, and QuantLens applies no chat template."),
                        chatPromptAdvice());
        }
        return {};
    }
    notices.insert(notices.end(), ofReading.begin(), ofReading.end());
    QStringList texts;
    for (const QJsonValue record : records) {
        if (const QString text = record.toString(record[keys.value(0)].toString()); !text.trimmed().isEmpty())
            texts << text;
    }
    return texts;
}

QStringList promptTextsOf(const DataRequest& request, Notices& notices)
{
    if (request.typedText)
        return {*request.typedText};
    if (auto texts = isJsonFile(request.path) ? promptsInJsonLines(request, notices) : std::nullopt)
        return std::move(*texts);
    // Prompts have no use for a file of labels, for whose sake every row would be read.
    DataOptions options = request.options;
    if (!std::exchange(options.labelsPath, {}).isEmpty())
        options.labelColumn.clear();
    return readTextRows(request.path, options, notices, PairUse::Never, request.progress).texts;
}

/// Whether the prompt holds one of the template's markers, such as <|im_start|> or [INST].
bool followsTemplate(const QString& prompt, const QString& chatTemplate)
{
    static const QRegularExpression marker(uR"(<[^\s<>]{3,40}>|\[[A-Z_/]{3,40}\])"_s);
    for (const QRegularExpressionMatch& match : marker.globalMatch(prompt)) {
        if (chatTemplate.contains(match.capturedView()))
            return true;
    }
    return false;
}

Notice templateNotApplied(const DataRequest& request)
{
    const Message advice =
        request.typedText ? Message::tr("For a chat, type the prompt as the template would, with its special tokens.")
                          : chatPromptAdvice();
    return {"chat_template_not_applied",
            Message::tr("%1 %2")
                .arg(Message::tr("Prompts are taken as typed: the model's chat template is not applied."))
                .arg(advice),
            Severity::Information};
}

/// More than the limit will keep, so that a whole book on one line is not tokenized each time.
QString partWithinReach(const QString& text, TokenLimit limit)
{
    constexpr qsizetype longestToken = 256;
    const qsizetype reach = (static_cast<qsizetype>(limit.most) + 1) * longestToken;
    if (text.size() <= reach)
        return text;
    qsizetype cut = limit.keepsEnd ? text.size() - reach : reach;
    cut += text[cut].isLowSurrogate() ? 1 : 0;
    return limit.keepsEnd ? text.sliced(cut) : text.first(cut);
}

class PromptTexts final : public PromptSource {
public:
    PromptTexts(QStringList texts, Tokenizer tokenizer, const PromptSettings& settings, QString path)
        : PromptSource(settings.prompting)
        , m_texts(std::move(texts))
        , m_tokenizer(std::move(tokenizer))
        , m_limit(settings.limit)
        , m_opening(m_tokenizer.encode({}).ids)
        , m_path(std::move(path))
    {
    }

    size_t size() const override { return m_texts.size(); }

    /// As far as the model sees it.
    QString name(size_t sample) const override
    {
        const EncodedText text = encode(sample);
        return text.wasCut ? m_tokenizer.spell(text.ids).join(QString()) : typed(sample);
    }

    EncodedText encode(size_t sample) const override
    {
        EncodedText text = m_tokenizer.encode(typed(sample), m_limit);
        // A chat prompt brings the opening token that the tokenizer adds to every text.
        if (m_opening.size() == 1 && text.ids.size() > 1 && text.ids[0] == m_opening[0] && text.ids[1] == m_opening[0])
            text.ids.erase(text.ids.begin());
        if (text.ids.empty())
            refuseEmptyPrompt(typed(sample), m_path);
        return text;
    }

private:
    const QString& typed(size_t sample) const { return m_texts.at(static_cast<qsizetype>(sample)); }

    QStringList m_texts;
    Tokenizer m_tokenizer;
    TokenLimit m_limit;
    Tokens m_opening;
    QString m_path;
};

} // namespace

OpenedData openPromptTexts(const DataRequest& request, const Decoder& decoder)
{
    const QString tokenizerPath = tokenizerFileFor(request.model.path, request.path);
    const Tokenizer tokenizer(readJsonObject(tokenizerPath, ErrorKind::InvalidData), tokenizerPath);
    PromptSettings settings = promptSettingsFor(request, decoder, &tokenizer);
    settings.prompting.spell = std::bind_front(&Tokenizer::spell, tokenizer);

    OpenedData data;
    QStringList texts = promptTextsOf(request, data.notices);
    for (QString& text : texts)
        text = partWithinReach(text, settings.limit);
    const QString chatTemplate = chatTemplateOf(request.model.path);
    if (!chatTemplate.isEmpty() && !followsTemplate(texts.value(0), chatTemplate))
        data.notices.push_back(templateNotApplied(request));
    const auto prompts = std::make_shared<PromptTexts>(texts, tokenizer, settings, request.path);
    adoptPrompts(data, prompts, std::move(settings), request);
    return data;
}

} // namespace ql
