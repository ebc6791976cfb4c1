#include "app/command.h"

namespace ql {

Command diffCommand()
{
    return {.name = u"diff"_s};
}

} // namespace ql
