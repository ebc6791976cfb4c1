#pragma once

#include "core/model/tensor.h"

namespace ql {

class ScratchFolder;

/// Keeps tensors in temporary files, each for as long as it lives. They take memory only between a read and the next
/// Storage::releasePages().
class ScratchTensors {
public:
    /// Throws an Error of kind CannotWrite.
    ScratchTensors();

    Tensor keep(const Tensor& tensor);

private:
    std::shared_ptr<const ScratchFolder> m_folder;
    int m_count = 0;
};

} // namespace ql
