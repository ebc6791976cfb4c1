#include "app/command.h"

namespace ql {

Command inferCommand()
{
    return {.name = u"infer"_s};
}

} // namespace ql
