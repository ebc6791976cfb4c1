#include "app/command.h"

namespace ql {

Command editCommand()
{
    return {.name = u"edit"_s};
}

} // namespace ql
