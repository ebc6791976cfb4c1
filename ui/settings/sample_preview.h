#pragma once

#include "core/data/samples.h"
#include "ui/common/job.h"

#include <QWidget>

#include <string>

class QLabel;

namespace ql {

class PreviewPicture;
class SampleState;

/// One sample as it is in the file, beside what the model is given, so that a wrong preprocessing can be seen.
class SamplePreview : public QWidget {
    Q_OBJECT

public:
    explicit SamplePreview(const SampleState& samples);

    /// For a model with several picture inputs.
    void setInput(const std::string& name);

private:
    struct Shown;

    SamplesPtr samples() const;
    void step(int by);
    void load();
    void display(const Shown& shown);

    const SampleState& m_samples;
    std::string m_input;
    size_t m_sample = 0;
    QWidget* m_pictures;
    PreviewPicture* m_original;
    PreviewPicture* m_prepared;
    QLabel* m_name;
    QLabel* m_values;
    Job m_job;
};

} // namespace ql
