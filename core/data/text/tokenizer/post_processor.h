#pragma once

#include "core/data/text/tokenizer.h"
#include "core/data/text/tokenizer/vocabulary.h"

namespace ql::tokenizing {

/// Cuts one text or two to a limit, and puts the special tokens around them.
class PostProcessor {
public:
    struct Slot {
        /// 0 or 1 for a text, and absent for special tokens.
        std::optional<size_t> text;
        Ids special;
        int typeId = 0;
    };
    using Frame = std::vector<Slot>;

    explicit PostProcessor(const Part& part);

    /// Of two texts, the longer loses tokens first.
    EncodedText joined(const std::vector<Ids>& texts, TokenLimit limit) const;

private:
    Frame m_single{{.text = 0}};
    Frame m_pair{{.text = 0}, {.text = 1, .typeId = 1}};
};

} // namespace ql::tokenizing
