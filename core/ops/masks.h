#pragma once

namespace ql {

/// Exporters switch scores off by -10,000 at the least. This leaves room for the scores beneath the mask.
inline constexpr float mildestMask = -9000;

} // namespace ql
