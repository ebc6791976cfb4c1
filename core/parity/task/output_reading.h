#pragma once

#include "core/parity/task/output_evidence.h"

namespace ql {

/// What is known of the whole model when one of its outputs is read.
struct ReadingContext {
    Canvas canvas;
    bool takesTokens = false;
    /// The number of class names that came with the model or the data.
    qsizetype namedClasses = 0;
    bool hasLabels = false;
    bool hasMasks = false;
    /// A flow between two pictures looks much like two logits.
    bool oneInput = false;
    /// Nearly all of a detector's anchors are background, so agreeing on their classes would prove nothing.
    bool hasBoxes = false;
    /// There is only one answer, so it says nothing that one class is always chosen.
    bool oneAnswer = false;
};

struct OutputReading {
    OutputRole role;
    FoundTask::Source source = FoundTask::Source::Guess;
    Message how;
};

/// What the output is for, judged by itself. `classAxis`, where given, is the user's.
OutputReading readOutput(const OutputEvidence& output, const ReadingContext& context,
                         std::optional<std::optional<int>> classAxis = {});

/// Its role in a task that is known. Absent where it cannot serve that task.
std::optional<OutputRole> roleInTask(const OutputEvidence& output, Task task);

/// OutputRole::tieWidth, where the best logit lies `lead` above the mean one.
double tieWidthAt(double lead);

bool isNamedAsBoxes(const OutputEvidence& output);

} // namespace ql
