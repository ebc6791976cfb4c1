#include "core/scheme/task.h"

namespace ql {

Message taskTitle(Task task)
{
    switch (task) {
    case Task::Generation:
        return Message::tr("Text generation");
    case Task::Detection:
        return Message::tr("Object detection");
    case Task::Segmentation:
        return Message::tr("Segmentation");
    case Task::Tagging:
        return Message::tr("Tagging");
    case Task::Classification:
        return Message::tr("Classification");
    case Task::Multilabel:
        return Message::tr("Multi-label classification");
    case Task::Image:
        return Message::tr("Image to image");
    case Task::Ranking:
        return Message::tr("Ranking");
    case Task::Embedding:
        return Message::tr("Embedding");
    case Task::Regression:
        break;
    }
    return Message::tr("Regression");
}

} // namespace ql
