#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ql {

/// The numbers are ONNX's. A file may hold one that is not listed.
enum class DataType : std::int32_t { // NOLINT(performance-enum-size): any stored number must fit
    Undefined = 0,
    Float = 1,
    UInt8 = 2,
    Int8 = 3,
    UInt16 = 4,
    Int16 = 5,
    Int32 = 6,
    Int64 = 7,
    String = 8,
    Bool = 9,
    Float16 = 10,
    Double = 11,
    UInt32 = 12,
    UInt64 = 13,
    Complex64 = 14,
    Complex128 = 15,
    BFloat16 = 16,
    Float8E4M3FN = 17,
    Float8E4M3FNUZ = 18,
    Float8E5M2 = 19,
    Float8E5M2FNUZ = 20,
    UInt4 = 21,
    Int4 = 22,
    Float4E2M1 = 23,
    Float8E8M0 = 24,
    UInt2 = 25,
    Int2 = 26,
};

/// "float32", "uint8" and so on; "unsupported" for a number that is not listed.
std::string_view typeName(DataType type);
std::optional<DataType> typeFromName(std::string_view name);
/// 0 for strings and unknown types.
int bitsPerElement(DataType type);
bool isFloating(DataType type);
bool isInteger(DataType type);

template <typename T> inline constexpr DataType dataTypeOf = DataType::Undefined;
template <> inline constexpr DataType dataTypeOf<float> = DataType::Float;
template <> inline constexpr DataType dataTypeOf<double> = DataType::Double;
template <> inline constexpr DataType dataTypeOf<bool> = DataType::Bool;
template <> inline constexpr DataType dataTypeOf<std::uint8_t> = DataType::UInt8;
template <> inline constexpr DataType dataTypeOf<std::int8_t> = DataType::Int8;
template <> inline constexpr DataType dataTypeOf<std::uint16_t> = DataType::UInt16;
template <> inline constexpr DataType dataTypeOf<std::int16_t> = DataType::Int16;
template <> inline constexpr DataType dataTypeOf<std::uint32_t> = DataType::UInt32;
template <> inline constexpr DataType dataTypeOf<std::int32_t> = DataType::Int32;
template <> inline constexpr DataType dataTypeOf<std::uint64_t> = DataType::UInt64;
template <> inline constexpr DataType dataTypeOf<std::int64_t> = DataType::Int64;

} // namespace ql
