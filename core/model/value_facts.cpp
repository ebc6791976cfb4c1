#include "core/model/value_facts.h"

#include "core/base/error.h"
#include "core/model/saturating_arithmetic.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace ql {
namespace {

constexpr size_t maxSymbolsInTerm = 8;

} // namespace

Term::Term(double number)
    : m_known(true)
    , m_factor(number)
{
}

Term::Term(const Dimension& dimension)
{
    if (dimension.isKnown()) {
        *this = Term(static_cast<double>(dimension.size));
        return;
    }
    m_known = !dimension.symbol.empty();
    // A sum that an exporter wrote is one symbol to us.
    if (dimension.symbol.find_first_of("+-/(") != std::string::npos) {
        m_symbols.push_back(dimension.symbol);
        return;
    }
    for (const auto part : std::views::split(dimension.symbol, '*')) {
        const std::string text(part.begin(), part.end());
        std::uint32_t factor = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), factor);
        if (error == std::errc() && *end == '\0' && text.size() < dimension.symbol.size())
            m_factor *= factor;
        else
            m_symbols.push_back(text);
    }
    std::ranges::sort(m_symbols);
}

std::optional<double> Term::number() const
{
    return m_known && m_symbols.empty() ? std::optional(m_factor) : std::nullopt;
}

std::optional<std::int64_t> Term::integer() const
{
    return number() ? std::optional(saturatingInteger(m_factor)) : std::nullopt;
}

Dimension Term::dimension() const
{
    if (!m_known || m_factor < 0 || m_factor != std::floor(m_factor))
        return {};
    if (m_symbols.empty())
        return {.size = saturatingInteger(m_factor)};
    std::string text = m_factor == 1 ? std::string() : std::to_string(saturatingInteger(m_factor));
    for (const std::string& symbol : m_symbols)
        text += (text.empty() ? "" : "*") + symbol;
    return {.symbol = text};
}

Term Term::operator*(const Term& other) const
{
    if (!m_known || !other.m_known || m_symbols.size() + other.m_symbols.size() > maxSymbolsInTerm)
        return {};
    Term product(m_factor * other.m_factor);
    if (product.m_factor != 0)
        std::ranges::merge(m_symbols, other.m_symbols, std::back_inserter(product.m_symbols));
    return product;
}

Term Term::dividedExactly(const Term& divisor) const
{
    if (!m_known || !divisor.m_known || std::fmod(m_factor, divisor.m_factor) != 0
        || !std::ranges::includes(m_symbols, divisor.m_symbols))
        return {};
    Term quotient(m_factor / divisor.m_factor);
    std::ranges::set_difference(m_symbols, divisor.m_symbols, std::back_inserter(quotient.m_symbols));
    return quotient;
}

bool Term::isSameAs(const Term& other) const
{
    return m_known && other.m_known && m_factor == other.m_factor && m_symbols == other.m_symbols;
}

std::optional<std::vector<std::int64_t>> ValueFacts::integers() const
{
    if (!elements)
        return std::nullopt;
    std::vector<std::int64_t> values;
    for (const Term& term : *elements) {
        const std::optional<std::int64_t> value = term.integer();
        if (!value)
            return std::nullopt;
        values.push_back(*value);
    }
    return values;
}

ValueFacts factsOfTensor(const Tensor& tensor)
{
    ValueFacts facts{typeOfTensor(tensor)};
    const DataType type = tensor.type();
    if (tensor.size() > maxFollowedElements || !(isInteger(type) || isFloating(type) || type == DataType::Bool))
        return facts;
    try {
        Terms elements;
        for (std::int64_t index = 0; index < tensor.size(); ++index)
            elements.emplace_back(tensor.valueAt(index));
        facts.elements = std::move(elements);
    } catch (const Error&) {
        // Loading has reported the missing weights, and the shape alone still helps.
        facts.elements.reset();
    }
    return facts;
}

Term productOf(const std::vector<Dimension>& dimensions)
{
    Term product(1);
    for (const Dimension& dimension : dimensions)
        product = product * Term(dimension);
    return product;
}

void bindShape(ValueType& type, const Shape& shape, std::map<std::string, std::int64_t>& symbols)
{
    if (!type.dimensions || type.dimensions->size() != shape.size())
        type.dimensions.emplace(shape.size());
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        Dimension& dimension = (*type.dimensions)[axis];
        if (shape[axis] < 0)
            continue;
        if (!dimension.symbol.empty())
            symbols.emplace(dimension.symbol, shape[axis]);
        dimension = {.size = shape[axis]};
    }
}

} // namespace ql
