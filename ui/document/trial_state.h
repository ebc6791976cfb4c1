#pragma once

#include "core/data/samples.h"

#include <QObject>

namespace ql {

class Document;

/// One sample, prepared for the open model.
struct TriedSample {
    SamplesPtr samples;
    size_t sample = 0;
    /// The inference that holds it.
    Feed feed;
};

/// The sample that the user is trying, which is no part of the recipe. A Document::part().
class TrialState : public QObject {
    Q_OBJECT

public:
    explicit TrialState(Document& document);

    /// Null while there is none, and while it is being prepared for another model.
    std::shared_ptr<const TriedSample> sample() const { return m_sample; }
    /// Tries one sample of any DATA form.
    void tryData(const QString& path, size_t sample = 0);

signals:
    void sampleChanged();

private:
    Document& m_document;
    std::shared_ptr<const TriedSample> m_sample;
};

} // namespace ql
