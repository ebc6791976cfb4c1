#pragma once

#include "core/base/enum_names.h"
#include "core/base/message.h"

#include <map>

namespace ql {

/// What a model is for, which decides what it is judged by. Where outputs differ in it, an earlier one leads.
enum class Task : std::uint8_t {
    Generation,
    Detection,
    Segmentation,
    Tagging,
    Classification,
    Multilabel,
    Image,
    Ranking,
    Embedding,
    Regression,
};
template <>
inline constexpr std::array enumNames<Task>{"generation", "detection", "segmentation", "tagging",   "classification",
                                            "multilabel", "image",     "ranking",      "embedding", "regression"};

/// "Object detection"
Message taskTitle(Task task);

/// By output name. A negative axis counts from the end, and an absent one says that there are no classes.
using ClassAxes = std::map<std::string, std::optional<int>>;

/// Where the user knows better than what is found from the model.
struct TaskChoice {
    std::optional<Task> task;
    /// How a detector's outputs are read: a shipped layout's name, or a file's path.
    QString layout;
    ClassAxes classAxes;

    bool operator==(const TaskChoice&) const = default;
};

} // namespace ql
