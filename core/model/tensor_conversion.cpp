// The members of Tensor that decode and encode elements.

#include "core/base/error.h"
#include "core/model/computed_floats.h"
#include "core/model/saturating_arithmetic.h"
#include "core/model/tensor.h"

#include <QFloat16>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace ql {
namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

[[noreturn]] void throwNotNumeric(DataType type)
{
    throw Error(ErrorKind::Unsupported, {},
                Message::tr("Values of the type %1 cannot be converted.").arg(typeName(type)));
}

float smallFloat(unsigned bits, int exponentBits, int mantissaBits, int bias)
{
    const auto mantissa = static_cast<float>(bits & ((1U << mantissaBits) - 1));
    const auto exponent = static_cast<int>((bits >> mantissaBits) & ((1U << exponentBits) - 1));
    const float fraction = std::ldexp(mantissa, -mantissaBits);
    const float magnitude = exponent == 0 ? std::ldexp(fraction, 1 - bias) : std::ldexp(1 + fraction, exponent - bias);
    return (bits >> (exponentBits + mantissaBits)) != 0 ? -magnitude : magnitude;
}

float halfToFloat(std::uint16_t bits)
{
    qfloat16 half;
    std::memcpy(static_cast<void*>(&half), &bits, sizeof bits);
    return half;
}

/// An element of eight bits or fewer that has no C++ type.
float narrowElement(DataType type, unsigned bits)
{
    switch (type) {
    case DataType::Bool:
        return bits != 0 ? 1 : 0;
    case DataType::Int4:
        return static_cast<float>(static_cast<int>(bits ^ 8U) - 8);
    case DataType::Int2:
        return static_cast<float>(static_cast<int>(bits ^ 2U) - 2);
    case DataType::Float4E2M1:
        return smallFloat(bits, 2, 1, 1);
    case DataType::Float8E4M3FN:
        return (bits & 0x7fU) == 0x7f ? notANumber : smallFloat(bits, 4, 3, 7);
    case DataType::Float8E4M3FNUZ:
        return bits == 0x80 ? notANumber : smallFloat(bits, 4, 3, 8);
    case DataType::Float8E5M2:
        return halfToFloat(static_cast<std::uint16_t>(bits << 8));
    case DataType::Float8E5M2FNUZ:
        return bits == 0x80 ? notANumber : smallFloat(bits, 5, 2, 16);
    case DataType::Float8E8M0:
        return bits == 0xff ? notANumber : std::ldexp(1.0F, static_cast<int>(bits) - 127);
    default:
        return static_cast<float>(bits);
    }
}

template <typename To, typename From> To convertNumber(From value)
{
    if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>)
        return static_cast<To>(saturatingInteger(value));
    else
        return static_cast<To>(value);
}

/// Calls `visit` with a zero of the C++ type that stands for `type`, and returns false where there is none.
template <typename Visit> bool visitNativeType(DataType type, const Visit& visit)
{
    const auto matches = [&]<typename T>(T zero) { return type == dataTypeOf<T> && (visit(zero), true); };
    return matches(float{}) || matches(double{}) || matches(std::int8_t{}) || matches(std::uint8_t{})
        || matches(std::int16_t{}) || matches(std::uint16_t{}) || matches(std::int32_t{}) || matches(std::uint32_t{})
        || matches(std::int64_t{}) || matches(std::uint64_t{});
}

/// A step that the compiler knows, so that neighbours are read as vectors.
using UnitStep = std::integral_constant<size_t, 1>;

template <typename To, typename Step>
void decodeStored(const Tensor& tensor, std::int64_t first, Step step, std::span<To> into)
{
    const DataType type = tensor.type();
    const std::byte* raw = tensor.bytes().data();
    const auto decodeAs = [&]<typename From>(From, const auto& widen) {
        const From* source = reinterpret_cast<const From*>(raw) + first;
#pragma omp simd
        for (size_t i = 0; i < into.size(); ++i)
            into[i] = convertNumber<To>(widen(source[i * step]));
    };
    if (visitNativeType(type, [&](auto zero) { decodeAs(zero, std::identity()); }))
        return;
    if (type == DataType::Float16)
        return decodeAs(std::uint16_t{}, halfToFloat);
    if (type == DataType::BFloat16)
        return decodeAs(std::uint16_t{}, [](std::uint32_t bits) { return std::bit_cast<float>(bits << 16); });

    const int width = bitsPerElement(type);
    if (width == 0 || width > 8)
        throwNotNumeric(type);
    if (width == 8)
        return decodeAs(std::uint8_t{}, [type](unsigned bits) { return narrowElement(type, bits); });
    const unsigned mask = (1U << width) - 1;
    std::array<To, 16> meanings{};
    for (unsigned bits = 0; bits <= mask; ++bits)
        meanings.at(bits) = convertNumber<To>(narrowElement(type, bits));
    for (size_t i = 0; i < into.size(); ++i) {
        const size_t bit = (first + i * step) * width;
        into[i] = meanings[(std::to_integer<unsigned>(raw[bit / 8]) >> (bit % 8)) & mask];
    }
}

template <typename To> void decodeElements(const Tensor& tensor, std::int64_t first, std::span<To> into)
{
    if (first < 0 || std::ssize(into) > tensor.size() - first)
        throw std::out_of_range("tensor element");
    const auto* computed = dynamic_cast<const ComputedFloats*>(tensor.storage().get());
    if (!computed) {
        decodeStored(tensor, first, UnitStep(), into);
    } else if constexpr (std::is_same_v<To, float>) {
        computed->compute(first, into);
    } else {
        std::vector<float> floats(into.size());
        computed->compute(first, floats);
        std::ranges::transform(floats, into.begin(), convertNumber<To, float>);
    }
}

template <typename To> std::vector<To> decodeAll(const Tensor& tensor)
{
    // Reading first refuses a tensor that has no values before memory is taken for them.
    if (tensor.isNull() || (tensor.bytes().empty() && tensor.size() == 0))
        return {};
    if (bitsPerElement(tensor.type()) == 0)
        throwNotNumeric(tensor.type());
    std::vector<To> values(static_cast<size_t>(tensor.size()));
    decodeElements<To>(tensor, 0, values);
    return values;
}

std::uint16_t toBFloat16(float value)
{
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return std::isnan(value) ? 0x7fc0 : static_cast<std::uint16_t>((bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
}

std::vector<std::uint8_t> packIntegers(const std::vector<std::int64_t>& values, int width)
{
    std::vector<std::uint8_t> packed((values.size() * width + 7) / 8);
    for (size_t i = 0; i < values.size(); ++i)
        packed[i * width / 8] |= static_cast<std::uint8_t>((values[i] & ((1 << width) - 1)) << (i * width % 8));
    return packed;
}

template <typename To, typename From, typename Encode>
std::vector<To> encodeAll(const std::vector<From>& values, const Encode& encode)
{
    std::vector<To> encoded(values.size());
    std::ranges::transform(values, encoded.begin(), encode);
    return encoded;
}

} // namespace

std::span<const std::byte> ComputedFloats::bytes() const
{
    const std::scoped_lock lock(m_mutex);
    if (std::ssize(m_all) != m_count) {
        std::vector<float> all(static_cast<size_t>(m_count));
        compute(0, all);
        m_all = std::move(all);
    }
    return std::as_bytes(std::span(m_all));
}

void readSpacedFloats(const Tensor& tensor, std::int64_t first, std::int64_t step, std::span<float> into)
{
    if (step == 1 || into.size() <= 1)
        return tensor.readFloats(first, into);
    if (first < 0 || step < 1 || saturatingProduct(std::ssize(into) - 1, step) >= tensor.size() - first)
        throw std::out_of_range("tensor element");
    decodeStored(tensor, first, static_cast<size_t>(step), into);
}

double Tensor::valueAt(std::int64_t index) const
{
    double value = 0;
    decodeElements<double>(*this, index, {&value, 1});
    return value;
}

void Tensor::readFloats(std::int64_t first, std::span<float> into) const
{
    decodeElements(*this, first, into);
}

std::vector<float> Tensor::toFloats() const
{
    return decodeAll<float>(*this);
}

std::vector<std::int64_t> Tensor::toIntegers() const
{
    return decodeAll<std::int64_t>(*this);
}

Tensor Tensor::castTo(DataType type) const
{
    switch (type == m_type ? DataType::Undefined : type) {
    case DataType::Undefined:
        return *this;
    case DataType::Float:
        return from(m_shape, toFloats());
    case DataType::Double:
        return from(m_shape, decodeAll<double>(*this));
    case DataType::Float16:
        return fromVector(type, m_shape, encodeAll<qfloat16>(toFloats(), [](float value) { return qfloat16(value); }));
    case DataType::BFloat16:
        return fromVector(type, m_shape, encodeAll<std::uint16_t>(toFloats(), toBFloat16));
    case DataType::Bool:
        return fromVector(type, m_shape, encodeAll<std::uint8_t>(toFloats(), [](float value) { return value != 0; }));
    default:
        break;
    }
    if (!isInteger(type))
        throwNotNumeric(type);

    const std::vector<std::int64_t> integers = toIntegers();
    Tensor result;
    const bool native = visitNativeType(type, [&]<typename T>(T) {
        result = from(m_shape, encodeAll<T>(integers, [](std::int64_t value) { return static_cast<T>(value); }));
    });
    return native ? result : fromVector(type, m_shape, packIntegers(integers, bitsPerElement(type)));
}

} // namespace ql
