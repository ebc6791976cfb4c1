#pragma once

namespace ql {

/// Hands freed memory back to the system. Otherwise what one stage's threads freed stays with their heaps, and
/// adds to the peak of the next stage.
void returnFreedMemory();

} // namespace ql
