#include "core/browse/captions.h"

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/ops/block_weight.h"
#include "core/ops/operator_table.h"

#include <cmath>

namespace ql {
namespace {

constexpr size_t longestName = 400;
constexpr std::int64_t mostValuesShown = 6;
constexpr qsizetype longestValues = 24;
constexpr qsizetype longestSymbol = 16;

QString joinedNumbers(std::span<const std::int64_t> numbers, QStringView separator)
{
    QStringList parts;
    for (const std::int64_t number : numbers.first(std::min<size_t>(numbers.size(), 8)))
        parts.append(QString::number(number));
    return parts.join(separator);
}

QString dimensionCaption(const Dimension& dimension)
{
    if (dimension.isKnown())
        return QString::number(dimension.size);
    // Shape inference invents these names, and they tell the user nothing.
    if (dimension.symbol.empty() || dimension.symbol.starts_with("unk__"))
        return u"?"_s;
    const QString symbol = displayText(dimension.symbol);
    return symbol.size() > longestSymbol ? symbol.left(longestSymbol - 1) + u'…' : symbol;
}

QString valuesCaption(const Tensor& tensor)
{
    QStringList values;
    for (std::int64_t index = 0; index < tensor.size(); ++index) {
        const double value = tensor.valueAt(index);
        if (isInteger(tensor.type()) && std::abs(value) >= 0x1p62)
            values.append(value < 0 ? u"min"_s : u"max"_s);
        else
            values.append(isInteger(tensor.type()) ? QString::number(value, 'f', 0) : QString::number(value, 'g', 4));
    }
    return tensor.rank() == 0 ? u"= "_s + values.front() : u'[' + values.join(u", ") + u']';
}

QString windowCaption(const Node& node, const GraphIndex& index)
{
    std::vector<std::int64_t> kernel = node.integers("kernel_shape");
    const Tensor* weight = index.constant(node.input(1));
    if (kernel.empty() && weight != nullptr && weight->rank() > 2)
        kernel.assign(weight->shape().begin() + 2, weight->shape().end());

    QString caption = joinedNumbers(kernel, u"×");
    const std::vector<std::int64_t> strides = node.integers("strides", {1});
    if (!std::ranges::all_of(strides, [](std::int64_t stride) { return stride == 1; })) {
        const bool alike = std::ranges::count(strides, strides.front()) == std::ssize(strides);
        caption += u" /"_s + joinedNumbers(std::span(strides).first(alike ? 1 : strides.size()), u"×");
    }
    if (const std::int64_t groups = node.integer("group", 1); groups > 1)
        caption += u" g"_s + QString::number(groups);
    return caption.trimmed();
}

} // namespace

QString displayText(std::string_view name)
{
    QString text = toQString(name.substr(0, longestName));
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) || code >= 0xfffe)
            character = QChar::ReplacementCharacter;
    }
    return name.size() > longestName ? text + u'…' : text;
}

QString shortTypeName(DataType type)
{
    return toQString(typeName(type)).replace(u"float"_s, u"f"_s).replace(u"uint"_s, u"u"_s).replace(u"int"_s, u"i"_s);
}

QString typeCaption(const ValueType& type)
{
    if (!type.compound.empty())
        return displayText(type.text());
    QStringList dimensions;
    if (type.dimensions) {
        for (const Dimension& dimension : *type.dimensions)
            dimensions.append(dimensionCaption(dimension));
    }
    const QString element = type.element == DataType::Undefined ? QString() : shortTypeName(type.element);
    return (element + u' ' + dimensions.join(u'×')).trimmed();
}

QString constantCaption(const Tensor& tensor)
{

    const bool isNumeric = isInteger(tensor.type()) || isFloating(tensor.type()) || tensor.type() == DataType::Bool;
    if (isNumeric && tensor.rank() <= 1 && tensor.size() <= mostValuesShown) {
        try {
            if (QString values = valuesCaption(tensor); values.size() <= longestValues)
                return values;
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): its weights file is missing, so the shape must do
        }
    }
    const QString shape = toQString(shapeText(tensor.shape()));
    return tensor.type() == DataType::Float ? shape : shortTypeName(tensor.type()) + u' ' + shape;
}

QString blockWeightCaption(const Shape& shape, const BlockFormat& format)
{
    return u"%1, %2"_s.arg(toQString(shapeText(shape)), format.title().text());
}

QString attributeCaption(const Node& node, const GraphIndex& index)
{
    if (node.attributes.contains("kernel_shape") || hasTrait(node, op::Convolution))
        return windowCaption(node, index);
    if (hasTrait(node, op::Permutes))
        return joinedNumbers(node.integers("perm"), u",");
    if (hasTrait(node, op::Casts) && node.attributes.contains("to"))
        return u"→ "_s + shortTypeName(static_cast<DataType>(node.integer("to", 0)));
    if (hasTrait(node, op::Resamples | op::Pads))
        return displayText(node.string("mode"));
    if (hasTrait(node, op::Contracts))
        return displayText(node.string("equation"));
    if (const auto* axes = node.find<std::vector<std::int64_t>>("axes"))
        return u"axes "_s + joinedNumbers(*axes, u",");
    if (const auto* axis = node.find<std::int64_t>("axis"); axis != nullptr && !hasTrait(node, op::AnyConversion))
        return u"axis "_s + QString::number(*axis);
    return {};
}

QString shortCount(std::int64_t count)
{
    constexpr std::u16string_view prefixes = u"kMGTPE";
    auto value = static_cast<double>(count);
    size_t steps = 0;
    for (; value >= 999.5; ++steps)
        value /= 1000;
    return steps == 0 ? formatCount(count) : formatNumber(value) + prefixes[steps - 1];
}

QString macsCaption(const Cost& cost)
{
    if (cost.macsKnown)
        return shortCount(cost.macs);
    return cost.macs == 0 ? u"?"_s : u"≥ "_s + shortCount(cost.macs);
}

} // namespace ql
