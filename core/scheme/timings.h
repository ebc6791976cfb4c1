#pragma once

#include <map>
#include <optional>
#include <string>

namespace ql {

class JsonLink;

/// What the runtime's kernels take on one core, in nanoseconds for each thing that they handle. The defaults are the
/// reference rates, which are those of an x86 CPU with AVX-512 VNNI.
struct KernelRates {
    /// For each multiply-accumulate of a convolution, a depthwise one and a matrix product.
    double floatConvMac = 0.009;
    double floatDepthwiseMac = 0.018;
    double floatProductMac = 0.009;
    double integerConvMac = 0.0021;
    double integerDepthwiseMac = 0.018;
    double integerProductMac = 0.0021;
    /// A sum of an integer layer, which is scaled to its output.
    double integerOutput = 0.07;

    /// A value of a Mul.
    double floatArithmetic = 0.16;
    double integerArithmetic = 0.14;
    /// A value of a Sigmoid. On integers that is a look-up in a table, so it also stands for the speed of scalar code.
    double floatFunction = 0.25;
    double integerFunction = 0.2;
    /// A value that is quantized or dequantized, and an integer that changes its layout.
    double conversion = 0.17;
    double transposition = 0.06;

    /// A byte of weights that comes from memory.
    double weightByte = 0.075;
    /// Starting a kernel.
    double call = 300;
    /// No time, but how many channels the float convolutions take as one block. 1 where they have no such layout.
    int channelBlock = 16;

    bool operator==(const KernelRates&) const = default;
};

/// What a run took from the clock. With these it repeats on any machine.
struct Timings {
    std::optional<KernelRates> rates;
    /// Over the prepared float model, by the fingerprint of what was timed.
    std::map<std::string, double> speedups;

    bool operator==(const Timings&) const = default;
};

/// For recipes, backend files and the cache. A rate that is left out keeps its value.
void linkFields(JsonLink& link, KernelRates& rates);
void linkFields(JsonLink& link, Timings& timings);

} // namespace ql
