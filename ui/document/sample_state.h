#pragma once

#include "ui/document/recipe_editor.h"

namespace ql {

/// The recipe's data, opened for the model.
class SampleState : public QObject {
    Q_OBJECT

public:
    SampleState(Reporter& reporter, const RuntimeState& runtime, const ModelState& model, RecipeEditor& recipe);

    SamplesPtr calibration() const { return m_calibration; }
    /// Those that a run verifies on: the evaluation data, or else the held-out part of the calibration data.
    SamplesPtr evaluation() const { return m_evaluation; }
    bool isOpening() const { return m_job.isRunning(); }
    /// Why the recipe's data could not be opened.
    const std::optional<Error>& error() const { return m_error; }
    /// The data was chosen for the model before this one, so it is no mistake of the user's if it does not fit.
    void setInherited(bool inherited) { m_inherited = inherited; }

signals:
    void changed();

private:
    void clear() { m_calibration = m_evaluation = nullptr; }
    void update();
    void fail(const Error& error);

    Reporter& m_reporter;
    const RuntimeState& m_runtime;
    const ModelState& m_model;
    RecipeEditor& m_recipe;
    SamplesPtr m_calibration;
    SamplesPtr m_evaluation;
    std::optional<Error> m_error;
    bool m_inherited = false;
    Job m_job;
};

} // namespace ql
