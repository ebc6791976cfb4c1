#include "core/data/decoding/prompt_settings.h"

#include "core/base/text_file.h"
#include "core/data/beside_model.h"
#include "core/data/model_statements.h"
#include "core/data/text/tokenizer_files.h"

#include <QJsonDocument>

#include <set>

namespace ql {
namespace {

/// The rows of the shortest table that the positions look up.
std::optional<int> positionsInTables(const Graph& main)
{
    std::set<std::string> positions{"position_ids", "cache_position"};
    std::optional<std::int64_t> rows;
    forEachNode(main, [&](const Node& node, const Graph&) {
        if (positions.contains(node.input(0)))
            positions.insert(node.mainOutput());
        const Tensor* table = positions.contains(node.input(1)) ? main.initializer(node.input(0)) : nullptr;
        if (table && table->rank() == 2 && isFloating(table->type()) && table->shape()[0] > 1)
            rows = std::min(rows.value_or(mostTokens), table->shape()[0]);
    });
    return rows ? std::optional(static_cast<int>(*rows)) : std::nullopt;
}

int longestTextOf(const Model& model, const QJsonValue& usage)
{
    constexpr int shortestInUse = 1024;
    if (const std::optional<int> stated = languageModelSize(
            model.path, u"max_position_embeddings n_positions max_seq_len seq_length n_ctx context_length"))
        return *stated;
    // transformers writes 1e30 for no limit, which is no int.
    const int used = usage[u"model_max_length"].toInt();
    return positionsInTables(model.graph).value_or(used > 0 ? used : shortestInUse);
}

Tokens endTokensOf(const QString& modelPath, const QJsonValue& usage, const Tokenizer* tokenizer)
{
    Tokens tokens = statedTokens(modelPath, u"eos_token_id");
    // A chat model's turn may end with a token that only its tokenizer names.
    const QString named = specialTokenText(usage[u"eos_token"]);
    const std::optional<std::int64_t> id = tokenizer && !named.isEmpty() ? tokenizer->idOf(named) : std::nullopt;
    if (id && std::ranges::count(tokens, *id) == 0)
        tokens.push_back(*id);
    return tokens;
}

} // namespace

Tokens statedTokens(const QString& modelPath, QStringView key)
{
    for (const QJsonValue& stated :
         {modelConfigOf(modelPath, u"generation_config.json"_s).value()[key], modelConfigOf(modelPath).value()[key],
          modelConfigOf(modelPath, u"genai_config.json"_s).value()[u"model"][key]}) {
        Tokens tokens;
        for (const QJsonValue id : stated.isArray() ? stated.toArray() : QJsonArray{stated}) {
            if (id.toInteger(-1) >= 0)
                tokens.push_back(id.toInteger());
        }
        if (!tokens.empty())
            return tokens;
    }
    return {};
}

QString chatTemplateOf(const QString& modelPath)
{
    if (const QString file = fileBesideModel(modelPath, u"chat_template.jinja"_s); !file.isEmpty())
        return beginningOfTextFile(file);
    for (const QString& file : {u"tokenizer_config.json"_s, u"chat_template.json"_s}) {
        const QJsonValue stated = modelConfigOf(modelPath, file).value()[u"chat_template"];
        if (QString text = stated.toString(stated[0][u"template"].toString()); !text.isEmpty())
            return text;
    }
    return {};
}

PromptSettings promptSettingsFor(const DataRequest& request, const Decoder& decoder, const Tokenizer* tokenizer)
{
    const QJsonValue usage = modelConfigOf(request.model.path, u"tokenizer_config.json"_s).value();
    Prompting prompting{.decoder = decoder,
                        .endTokens = endTokensOf(request.model.path, usage, tokenizer),
                        .mostPositions = longestTextOf(request.model, usage)};
    const int positions = prompting.mostPositions;
    prompting.newTokens = request.options.newTokens.value_or(std::clamp(positions / 2, 1, prompting.newTokens));
    if (prompting.newTokens >= positions) {
        throw Error(ErrorKind::InvalidData, request.model.path,
                    Message::tr("The model takes at most %1 tokens, so %2 new ones leave no room for a prompt.")
                        .arg(positions)
                        .arg(prompting.newTokens),
                    Message::tr("Lower --new-tokens, or the new tokens under “Labels and text” in the window."));
    }
    const int most = std::min(request.options.maxTokens.value_or(usualPromptTokens), positions - prompting.newTokens);
    return {std::move(prompting), {static_cast<size_t>(most), usage[u"truncation_side"].toString() == u"left"}};
}

} // namespace ql
