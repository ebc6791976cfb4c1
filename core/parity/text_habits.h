#pragma once

#include "core/parity/output_figures.h"
#include "core/parity/parity.h"

namespace ql {

/// Where two models would end one text.
struct TextEnding {
    bool floatEnds = false;
    /// At some position one model would probably end, and the other is far less likely to.
    bool otherRunsOn = false;
    bool otherCutsShort = false;

    /// Takes both models' chances of ending at one position.
    void note(double floatChance, double otherChance);
};

/// Whether the text ends by saying the same thing over and over.
bool endsInLoop(std::span<const ListedItem> text);

/// Faults that spoil whole texts, and yet arise at so few positions that the mean divergence hardly shows them.
class TextHabits {
public:
    /// For every prompt.
    void addFollowed(const TextEnding& ending, std::span<const ListedItem> floatText);
    /// For those that the other model has also continued by itself.
    void addOwn(std::span<const ListedItem> floatText, std::span<const ListedItem> otherText);

    ParityCheck endingCheck() const;
    ParityCheck repetitionCheck() const;

private:
    int m_texts = 0;
    int m_floatEnds = 0;
    int m_runOn = 0;
    int m_cutShort = 0;
    int m_floatLoops = 0;
    int m_ownTexts = 0;
    int m_ownLoops = 0;
    /// Those of `m_ownLoops` where the float model's text has none.
    int m_newLoops = 0;
};

} // namespace ql
