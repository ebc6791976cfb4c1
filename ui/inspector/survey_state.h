#pragma once

#include "core/trial/values/value_survey.h"
#include "ui/common/job.h"

namespace ql {

class Document;

/// The survey of the tried sample's values, and with it the graph's ranges. It is made for each new sample where the
/// graph is coloured by range or the model is small, and otherwise on request. A Document::part().
class SurveyState : public QObject {
    Q_OBJECT

public:
    explicit SurveyState(Document& document);

    /// Null until the present sample has been surveyed.
    const std::shared_ptr<const ValueSurvey>& survey() const { return m_survey; }
    bool isBusy() const { return m_job.isRunning(); }
    const std::optional<Error>& failure() const { return m_failure; }

    /// Selects the value in which the first NaN or infinity appears, as soon as it is known.
    void goToOrigin();

signals:
    void changed();

private:
    void forget();
    void followSample();
    void followColouring();
    bool isCheap() const;
    void start();
    void adopt(ValueSurvey survey);

    Document& m_document;
    std::shared_ptr<const ValueSurvey> m_survey;
    std::optional<Error> m_failure;
    bool m_coloursByRange = false;
    bool m_goesToOrigin = false;
    Job m_job;
};

} // namespace ql
