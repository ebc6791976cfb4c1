#include "core/scheme/timings.h"

#include "core/base/json_link.h"

namespace ql {

void linkFields(JsonLink& link, KernelRates& rates)
{
    constexpr Bounds nanoseconds{1e-6, 1e9};
    link("float_conv_mac", rates.floatConvMac, nanoseconds);
    link("float_depthwise_mac", rates.floatDepthwiseMac, nanoseconds);
    link("float_product_mac", rates.floatProductMac, nanoseconds);
    link("integer_conv_mac", rates.integerConvMac, nanoseconds);
    link("integer_depthwise_mac", rates.integerDepthwiseMac, nanoseconds);
    link("integer_product_mac", rates.integerProductMac, nanoseconds);
    link("integer_output", rates.integerOutput, nanoseconds);
    link("float_arithmetic", rates.floatArithmetic, nanoseconds);
    link("integer_arithmetic", rates.integerArithmetic, nanoseconds);
    link("float_function", rates.floatFunction, nanoseconds);
    link("integer_function", rates.integerFunction, nanoseconds);
    link("conversion", rates.conversion, nanoseconds);
    link("transposition", rates.transposition, nanoseconds);
    link("weight_byte", rates.weightByte, nanoseconds);
    link("call", rates.call, nanoseconds);
    link("channel_block", rates.channelBlock, {1, 256});
    link.endSettings();
}

void linkFields(JsonLink& link, Timings& timings)
{
    link("rates", timings.rates);
    link("speedups", timings.speedups, {1e-6, 1e6});
    link.endSettings();
}

} // namespace ql
