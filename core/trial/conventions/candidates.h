#pragma once

#include "core/data/pictures/picture_inputs.h"
#include "core/scheme/task.h"

namespace ql {

/// One way to prepare pictures for a model, which may be the right one.
struct PreprocessingCandidate {
    /// Resolved, for each of the model's picture inputs.
    std::vector<PictureInput> inputs;
    /// The other inputs, which tell the picture from its border.
    std::vector<ModelInput> masks;
    /// The fewest settings that give it and leave no doubt, to stand as DataOptions::preprocessing.
    std::map<std::string, Preprocessing> settings;

    bool inUse = false;
    /// It is in use, and is neither a guess nor only what the model's files state.
    bool setByUser = false;
    bool statedByFiles = false;
    /// Its values differ so little from those of a far more common convention that chance may put it first.
    bool rare = false;

    const Preprocessing& lead() const { return inputs.front().preprocessing; }
    /// Whether a convention's name says all of it but the size.
    bool isNamed() const;
    bool matches(const std::map<std::string, Preprocessing>& resolved) const;
};

/// Makes the candidates for one model. All of them are at the size in force.
class CandidateMaker {
public:
    /// Throws Error unless `samples` are pictures that only need preparing. `model` must outlive it.
    CandidateMaker(const Model& model, DataOptions options, const Samples& samples, const QString& samplesPath);

    /// What is in use, what the model's files state, and each common range of values in each channel order.
    std::vector<PreprocessingCandidate> byValues();
    /// `base` with each common way of resizing that has not been made yet.
    std::vector<PreprocessingCandidate> byResizing(const PreprocessingCandidate& base, Task task);

private:
    using Change = std::function<Preprocessing(Preprocessing)>;

    std::vector<PictureInput> statedInputs() const;
    std::vector<Preprocessing> valueRanges() const;
    /// Unless one that prepares alike has been made.
    void add(std::vector<PreprocessingCandidate>& to, std::vector<PictureInput> inputs, const Change& change = {});

    const Model& m_model;
    DataOptions m_options;
    std::vector<PictureInput> m_inUse;
    std::vector<PictureInput> m_stated;
    std::vector<ModelInput> m_masks;
    bool m_setByUser = false;
    std::vector<std::map<std::string, Preprocessing>> m_made;
};

} // namespace ql
