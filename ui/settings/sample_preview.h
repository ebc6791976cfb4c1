#pragma once

#include "core/data/pictures/picture_inputs.h"
#include "ui/common/job.h"

#include <QWidget>

#include <string>

class QLabel;

namespace ql {

class ChannelRanges;
class PreviewPicture;
class SampleState;

/// One sample as it is in the file, beside what the model is given, so that a wrong preprocessing can be seen.
class SamplePreview : public QWidget {
    Q_OBJECT

public:
    /// It stays hidden until setSamples().
    explicit SamplePreview(int pictureHeight);
    /// Follows the recipe's data.
    explicit SamplePreview(const SampleState& samples);

    /// `otherwise`, where given, prepares the pictures in place of the samples' own preprocessing.
    void setSamples(SamplesPtr samples, std::optional<PictureInput> otherwise = {});
    /// For a model with several picture inputs.
    void setInput(const std::string& name);

private:
    struct Shown;

    void step(int by);
    void load();
    void display(const Shown& shown);

    SamplesPtr m_samples;
    std::optional<PictureInput> m_otherwise;
    std::string m_input;
    size_t m_sample = 0;
    QWidget* m_pictures;
    PreviewPicture* m_original;
    PreviewPicture* m_prepared;
    ChannelRanges* m_channels;
    QLabel* m_name;
    QLabel* m_text;
    QLabel* m_values;
    Job m_job;
};

} // namespace ql
