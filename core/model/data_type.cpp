#include "core/model/data_type.h"

#include <algorithm>
#include <array>

namespace ql {
namespace {

enum class NumberKind : std::uint8_t { Other, Floating, Integer };

struct TypeFacts {
    std::string_view name;
    int bits;
    NumberKind kind;
};

using enum NumberKind;

/// In the order of ONNX's numbers.
constexpr auto typeTable = std::to_array<TypeFacts>({
    {"undefined", 0, Other},
    {"float32", 32, Floating},
    {"uint8", 8, Integer},
    {"int8", 8, Integer},
    {"uint16", 16, Integer},
    {"int16", 16, Integer},
    {"int32", 32, Integer},
    {"int64", 64, Integer},
    {"string", 0, Other},
    {"bool", 8, Other},
    {"float16", 16, Floating},
    {"float64", 64, Floating},
    {"uint32", 32, Integer},
    {"uint64", 64, Integer},
    {"complex64", 64, Other},
    {"complex128", 128, Other},
    {"bfloat16", 16, Floating},
    {"float8e4m3fn", 8, Floating},
    {"float8e4m3fnuz", 8, Floating},
    {"float8e5m2", 8, Floating},
    {"float8e5m2fnuz", 8, Floating},
    {"uint4", 4, Integer},
    {"int4", 4, Integer},
    {"float4e2m1", 4, Floating},
    {"float8e8m0", 8, Floating},
    {"uint2", 2, Integer},
    {"int2", 2, Integer},
});

TypeFacts factsOfType(DataType type)
{
    const auto number = static_cast<size_t>(type);
    return number < typeTable.size() ? typeTable[number] : TypeFacts{"unsupported", 0, Other};
}

} // namespace

std::string_view typeName(DataType type)
{
    return factsOfType(type).name;
}

std::optional<DataType> typeFromName(std::string_view name)
{
    const auto* found = std::ranges::find(typeTable, name, &TypeFacts::name);
    if (found == typeTable.end())
        return std::nullopt;
    return static_cast<DataType>(found - typeTable.begin());
}

int bitsPerElement(DataType type)
{
    return factsOfType(type).bits;
}

bool isFloating(DataType type)
{
    return factsOfType(type).kind == Floating;
}

bool isInteger(DataType type)
{
    return factsOfType(type).kind == Integer;
}

} // namespace ql
