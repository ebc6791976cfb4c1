#include "core/trial/continuation.h"

#include "core/parity/class_tally.h"
#include "core/parity/next_token.h"
#include "core/trial/answer_readers.h"

namespace ql {
namespace {

std::vector<double> nextTokenProbabilities(const GreedyText& text)
{
    return classProbabilities(text.firstLogits.values<float>(), splitAround(text.firstLogits.shape(), 1), 0);
}

/// A token's leading space may depend on what stands before it.
QStringList piecesAfter(const Prompting& prompting, Tokens text, const Tokens& added)
{
    std::ranges::copy(added, std::back_inserter(text));
    return prompting.spell(text).last(std::ssize(added));
}

Message markFirstDifference(std::vector<ListedItem>& first, std::vector<ListedItem>& second)
{
    const auto idOf = [](const ListedItem& item) { return item.prediction.index; };
    const auto [own, other] = std::ranges::mismatch(first, second, {}, idOf, idOf);
    if (own == first.end() && other == second.end())
        return Message::tr("Both models write the same.");
    for (const std::span rest : {std::span(own, first.end()), std::span(other, second.end())}) {
        for (ListedItem& item : rest)
            item.changed = true;
    }
    return Message::tr("The two texts part at new token %1.").arg(own - first.begin() + 1);
}

} // namespace

GreedyText continueGreedily(const Prompting& prompting, const Session& session, const Tokens& prompt,
                            const Progress& progress)
{
    GreedyText text;
    Tokens added;
    Decoding decoding(prompting.decoder, session);
    while (!text.hasEnded && std::ssize(added) < prompting.newTokens) {
        progress.report(static_cast<double>(added.size()) / prompting.newTokens);
        const Tensor logits = decoding.advance(tokenRow(added.empty() ? prompt : Tokens{added.back()}));
        if (added.empty())
            text.firstLogits = logits;
        if (std::ranges::any_of(logits.values<float>(), [](float value) { return std::isnan(value); }))
            break;
        const Prediction top = likeliestToken(logits.values<float>());
        text.tokens.push_back({.prediction = top});
        added.push_back(top.index);
        text.hasEnded = std::ranges::count(prompting.endTokens, top.index) > 0;
    }
    for (size_t at = 0; const QString& piece : piecesAfter(prompting, prompt, added))
        text.tokens[at++].text = piece;
    return text;
}

Answer readContinuationAnswer(const TriedSample& tried, const FoundTask& found, const GreedyText& text,
                              const GreedyText* other)
{
    const Prompting& prompting = *tried.samples->prompting();
    Answer answer{.found = found, .task = Task::Generation, .output = prompting.decoder.logits()};
    answer.compared = other != nullptr && other->firstLogits.shape() == text.firstLogits.shape();
    answer.drawn.name = tried.samples->name(tried.sample);
    answer.drawn.floatItems = text.tokens;
    const auto count = static_cast<int>(text.tokens.size());
    answer.summary = text.hasEnded ? Message::tr("It ends the text after %n token(s).", nullptr, count)
                                   : Message::tr("The first %n token(s) that it writes.", nullptr, count);
    if (answer.compared) {
        answer.drawn.quantizedItems = other->tokens;
        answer.difference = markFirstDifference(answer.drawn.floatItems, answer.drawn.quantizedItems);
    } else if (other) {
        answer.difference = Message::tr("The two models give “%1” in different shapes.").arg(answer.output);
    }

    listBestClasses(nextTokenProbabilities(text), nextTokenProbabilities(answer.compared ? *other : text),
                    usualAnswerClasses, {}, answer);
    const Tokens prompt = prompting.decoder.tokensIn(tried.feed.inputs);
    for (AnswerEntry& entry : answer.entries) {
        entry.name = piecesAfter(prompting, prompt, {entry.index}).first();
        if (!answer.compared)
            entry.otherValue.reset();
    }
    return answer;
}

QString continuationText(const std::vector<ListedItem>& tokens)
{
    QString text;
    for (const ListedItem& token : tokens)
        text += token.text;
    return text;
}

} // namespace ql
