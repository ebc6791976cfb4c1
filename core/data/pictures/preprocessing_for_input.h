#pragma once

#include "core/data/model_inputs.h"
#include "core/data/pictures/stated_preprocessing.h"

namespace ql {

/// What a model's files state, brought into line with what one input takes, and an account of what was left out.
class StatedFitting {
public:
    /// `size` is the one that the model or the user imposes on every picture.
    StatedFitting(StatedPreprocessing stated, const ModelInput& input, Preprocessing user, std::optional<QSize> size,
                  bool hasPixelMask);

    const Preprocessing& values() const { return m_stated.values; }
    /// Says that the files are followed only where all of them is, or the user has settled the rest.
    void tell(const Preprocessing& resolved, Notices& notices) const;

private:
    void useOneSize(bool hasPixelMask);
    void scaleTo(QSize size);
    bool sizeIsInDoubt() const;
    bool valuesAreInDoubt() const;
    std::vector<Message> doubts() const;
    /// The one step that ends all doubts.
    Message settlingStep() const;

    StatedPreprocessing m_stated;
    std::string m_input;
    Preprocessing m_user;
    bool m_sizeGivenUp = false;
    bool m_valuesGivenUp = false;
};

} // namespace ql
