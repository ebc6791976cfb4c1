#pragma once

#include "core/scheme/plan.h"
#include "core/search/kernel_costs.h"

namespace ql {

/// Follows a graph as the runtime would run it: which nodes it fuses, and where it must change a picture's layout.
class KernelSequence {
public:
    KernelSequence(const GraphIndex& index, const Workload& workload, const KernelRates& rates);

    /// Without quantizing and dequantizing.
    double nanoseconds(const Plan& plan) const;
    /// With nothing quantized, and without the factors and shifts that were put in for the sake of quantizing.
    double floatNanoseconds() const;

private:
    /// What a float convolution can take over from the node after it.
    enum class Fusion : std::uint8_t { None, Constant, Sum, Activation };

    struct Step {
        NodeId node = noNode;
        NodeKernels kernels;
        /// The pictures among its values, as places in m_pictures.
        std::vector<size_t> inputs;
        std::vector<size_t> outputs;
        bool convolves = false;
        bool clamps = false;
        Fusion fusion = Fusion::None;
        bool servesQuantization = false;
    };
    struct Picture {
        /// 0 where all layouts are alike, as with one pixel.
        double values = 0;
        /// Too few channels to be transposed in vectors.
        bool isNarrow = false;
        bool hasOneReader = false;
        bool isOutput = false;
    };
    class Walk;

    KernelRates m_rates;
    std::vector<Step> m_steps;
    std::vector<Picture> m_pictures;
};

} // namespace ql
