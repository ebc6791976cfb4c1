#include "core/data/state_pairs.h"

#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

/// "stateN" is state and n, and "h0" is h and 0.
QStringList wordsOfValueName(const std::string& name)
{
    static const QRegularExpression word(u"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+"_s);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(toQString(name).remove(u"_key_values"_s)))
        words << match.captured().toLower();
    return words;
}

bool haveOneStem(const std::string& input, const std::string& output)
{
    const QStringList stem = stemOfStateName(input);
    return !stem.isEmpty() && stem == stemOfStateName(output);
}

} // namespace

QStringList stemOfStateName(const std::string& name)
{
    static const QStringList markers =
        u"i in input initial init prev previous past old o out output final new next present updated n r y"_s.split(
            u' ');
    static const QRegularExpression lstm(u"^([hc])(n|x|y|idden|ell)$"_s);
    QStringList words = wordsOfValueName(name).replaceInStrings(lstm, u"\\1"_s);
    words.removeIf([](const QString& word) { return markers.contains(word); });
    return words;
}

bool isStateInput(const ModelInput& input, const Graph& graph)
{
    static const QRegularExpression stateName(
        u"state|hidden|cache|^cell|^[hc]x?_?(in|prev)?_?[0-9]*$|^(initial|init|prev|in|input)_[hc]_?[0-9]*$|^r[0-9]i$"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (!input.dimensions)
        return false;
    if (isFloating(input.type) && toQString(input.name).contains(stateName))
        return true;
    // A language model's mask would have to grow with its cache, and its samples are no frames.
    if (std::ranges::any_of(graph.inputs, isTokenMask))
        return false;
    static const QRegularExpression successor(u"new|next|present|updated"_s, QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(graph.outputs, [&](const std::string& output) {
        return toQString(output).contains(successor) && haveOneStem(input.name, output);
    });
}

std::vector<CarriedState> pairStates(const std::vector<ModelInput>& states, std::vector<std::string> outputs,
                                     const ValueLookup& values)
{
    std::vector<ModelInput> open = states;
    std::vector<CarriedState> pairs;
    using Match = std::function<bool(const ModelInput&, const std::string&)>;
    const auto pairWhereUnique = [&](const Match& matches) {
        std::vector<CarriedState> possible;
        for (const ModelInput& input : open) {
            for (const std::string& output : outputs) {
                const Tensor& value = values.at(output);
                if (value.type() == input.type && input.accepts(value.shape()) && matches(input, output))
                    possible.push_back({input.name, output});
            }
        }
        for (const CarriedState& pair : possible) {
            if (std::ranges::count(possible, pair.input, &CarriedState::input) > 1
                || std::ranges::count(possible, pair.output, &CarriedState::output) > 1)
                continue;
            pairs.push_back(pair);
            std::erase(outputs, pair.output);
            std::erase_if(open, [&](const ModelInput& input) { return input.name == pair.input; });
        }
    };
    pairWhereUnique([](const ModelInput& input, const std::string& output) { return haveOneStem(input.name, output); });
    // "h0" and "hn"
    pairWhereUnique([](const ModelInput& input, const std::string& output) {
        return input.name.ends_with('0') && haveOneStem(input.name.substr(0, input.name.size() - 1), output);
    });
    pairWhereUnique([&](const ModelInput& input, const std::string& output) {
        return values.at(input.name).shape() == values.at(output).shape();
    });
    return pairs;
}

Notice inputFilledNotice(const std::string& input)
{
    return {kinds::inputFilled,
            Message::tr("The data has no array for “%1”, so it is all zeros. Save the values that it "
                        "has in use under that name, in an .npz file with the other arrays.")
                .arg(input)};
}

} // namespace ql
