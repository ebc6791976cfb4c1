#include "core/backend/backend.h"

#include <algorithm>

namespace ql {
namespace {

template <typename Predicate> bool anyFormat(const Backend& backend, const Predicate& predicate)
{
    return std::ranges::any_of(backend.patterns,
                               [&](const Pattern& pattern) { return std::ranges::any_of(pattern.formats, predicate); });
}

} // namespace

bool Backend::supports(Mode mode) const
{
    return anyFormat(*this, [mode](const KernelFormat& format) { return format.mode == mode; });
}

bool Backend::takes16BitActivations() const
{
    return anyFormat(*this, [](const KernelFormat& format) {
        return format.mode == Mode::Static && bitsPerElement(format.input.type) == 16;
    });
}

} // namespace ql
