#pragma once

#include "core/parity/metric.h"
#include "core/trial/answer.h"

/// The parts of readAnswer(). Without a second model, the first stands on both sides.
namespace ql {

struct AnswerOutput {
    const AnswerSource& source;
    const OutputRole& role;
    /// Not empty, and of one shape on both sides.
    const OutputPair& pair;
};

inline constexpr size_t usualAnswerClasses = 5;

/// The first model's best, and then those that only the second has among its own.
void listBestClasses(const std::vector<double>& scores, const std::vector<double>& other, size_t count,
                     const QStringList& names, Answer& answer);

void readClassAnswer(const AnswerOutput& output, Answer& answer);
void readLabelAnswer(const AnswerOutput& output, Answer& answer);
void readTagAnswer(const AnswerOutput& output, Answer& answer);
void readMaskAnswer(const AnswerOutput& output, Answer& answer);
/// False where the output forms no picture.
bool readPictureAnswer(const AnswerOutput& output, Answer& answer);
void readObjectAnswer(const AnswerSource& source, const SampleOutputs& sample, Answer& answer);

/// The class that stands for nothing: by its name, or `unnamed` where the classes have none.
std::optional<int> backgroundAmong(const QStringList& classNames, std::optional<int> unnamed);

} // namespace ql
