#include "core/parity/text_habits.h"

#include "core/parity/figure_arguments.h"

namespace ql {
namespace {

/// Rounding moves a close choice now and then, so fewer texts than this show no habit.
constexpr int fewestTextsOfHabit = 4;

ParityCheck habitCheck(const char* kind, const Message& title, int count, int among, const Message& fault)
{
    return {kind,
            passedIf(fault.isEmpty()),
            title,
            Message::tr("no more than by chance"),
            Message::tr("%1 of %2").arg(count).arg(among),
            fault};
}

/// A text is made to leave its first loop, so it need not end in one.
bool holdsLoop(std::span<const ListedItem> text)
{
    while (!text.empty() && !endsInLoop(text))
        text = text.first(text.size() - 1);
    return !text.empty();
}

} // namespace

void TextEnding::note(double floatChance, double otherChance)
{
    constexpr double probable = 0.5;
    constexpr double farLess = 0.25;
    floatEnds |= floatChance >= probable;
    otherRunsOn |= floatChance >= probable && otherChance < farLess * floatChance;
    otherCutsShort |= otherChance >= probable && floatChance < farLess * otherChance;
}

bool endsInLoop(std::span<const ListedItem> text)
{
    // Three rounds, and for a short phrase more: a row of dashes or zeros is no fault.
    constexpr size_t fewestRepeatedTokens = 10;
    const auto tokenAt = [&](size_t fromEnd) { return text[text.size() - 1 - fromEnd].prediction.index; };
    for (size_t period = 1; 3 * period <= text.size(); ++period) {
        size_t repeated = 0;
        while (repeated + period < text.size() && tokenAt(repeated) == tokenAt(repeated + period))
            ++repeated;
        if (repeated >= std::max(2 * period, fewestRepeatedTokens))
            return true;
    }
    return false;
}

void TextHabits::addFollowed(const TextEnding& ending, std::span<const ListedItem> floatText)
{
    ++m_texts;
    m_floatEnds += ending.floatEnds ? 1 : 0;
    m_runOn += ending.otherRunsOn ? 1 : 0;
    m_cutShort += ending.otherCutsShort ? 1 : 0;
    m_floatLoops += holdsLoop(floatText) ? 1 : 0;
}

void TextHabits::addOwn(std::span<const ListedItem> floatText, std::span<const ListedItem> otherText)
{
    ++m_ownTexts;
    if (holdsLoop(otherText)) {
        ++m_ownLoops;
        m_newLoops += holdsLoop(floatText) ? 0 : 1;
    }
}

ParityCheck TextHabits::endingCheck() const
{
    Message fault;
    if (m_runOn >= fewestTextsOfHabit && 2 * m_runOn > m_floatEnds) {
        fault = Message::tr("The quantized model goes on where fp32 ends its text, in %1 of the %2 texts that end.")
                    .arg(m_runOn)
                    .arg(m_floatEnds);
    } else if (m_cutShort >= fewestTextsOfHabit && 5 * m_cutShort > m_texts) {
        fault = Message::tr("The quantized model ends its text where fp32 goes on, in %1 of the %2 texts.")
                    .arg(m_cutShort)
                    .arg(m_texts);
    }
    return habitCheck("text_endings", Message::tr("Texts that end elsewhere"), std::max(m_runOn, m_cutShort), m_texts,
                      fault);
}

ParityCheck TextHabits::repetitionCheck() const
{
    // A small model often repeats itself in fp32 too, and after a first difference either text may happen to.
    const auto rate = [](double loops, double texts) { return wilsonInterval(loops / texts, texts); };
    Message fault;
    if (m_newLoops >= fewestTextsOfHabit && rate(m_ownLoops, m_ownTexts).low > rate(m_floatLoops, m_texts).high) {
        fault = Message::tr("The quantized model falls into repetition in %1 of the %2 texts that it wrote by itself, "
                            "and fp32 in %3 of its %4.")
                    .arg(m_ownLoops)
                    .arg(m_ownTexts)
                    .arg(m_floatLoops)
                    .arg(m_texts);
    }
    // Where no continuation differs, the float model's are the other's own.
    return habitCheck("repetition", Message::tr("Texts that newly repeat themselves"), m_newLoops,
                      m_ownTexts > 0 ? m_ownTexts : m_texts, fault);
}

} // namespace ql
