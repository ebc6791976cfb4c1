#pragma once

#include "core/trial/tried_sample.h"
#include "ui/common/job.h"

namespace ql {

class Document;

/// The sample that the user is trying, which is no part of the recipe. It is prepared again when the model or the
/// data's settings change. A Document::part().
class TrialState : public QObject {
    Q_OBJECT

public:
    /// `Own` is the files or the text that were last given to try.
    enum class Source : std::uint8_t { None, Own, Calibration, Evaluation };

    explicit TrialState(Document& document);

    /// Null while there is none, and while it is being prepared for another model.
    std::shared_ptr<const TriedSample> sample() const { return m_sample; }
    /// Tries one sample of any DATA form.
    void tryData(const QString& path, size_t sample = 0);
    /// Of several files, each gives its first sample.
    void tryFiles(const QStringList& paths);
    void tryText(const QString& text);
    void goTo(Source source, size_t sample = 0);

    Source source() const { return m_source; }
    /// One of these two is empty.
    const QStringList& ownPaths() const { return m_paths; }
    const QString& ownText() const { return m_text; }
    size_t index() const { return m_index; }
    /// 0 until the source is open.
    size_t count() const { return m_count; }
    bool isPreparing() const;
    /// Why there is no sample.
    const std::optional<Error>& error() const { return m_error; }

signals:
    void sampleChanged();
    /// Anything above.
    void changed();

private:
    void tryOwn(QStringList paths, QString text, size_t sample);
    void forgetOwn();
    void followModel();
    void followRecipe();
    void followRecipeSamples();
    SamplesPtr recipeSamples() const;
    bool triesRecipeSamples() const { return m_source > Source::Own; }
    QString path() const;
    void prepare();
    void fail(const Error& error);
    void setSample(std::shared_ptr<const TriedSample> sample);

    Document& m_document;
    Source m_source = Source::None;
    QStringList m_paths;
    QString m_text;
    size_t m_index = 0;
    size_t m_count = 0;
    /// The source, kept open for stepping through it, and what it was opened with.
    SamplesPtr m_opened;
    DataOptions m_options;
    /// The model that the own data was given for. It is no mistake of the user's if it does not fit the next one.
    QString m_modelPath;
    std::shared_ptr<const TriedSample> m_sample;
    std::optional<Error> m_error;
    Job m_job;
};

} // namespace ql
