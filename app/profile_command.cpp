#include "app/command.h"

namespace ql {

Command profileCommand()
{
    return {.name = u"profile"_s};
}

} // namespace ql
