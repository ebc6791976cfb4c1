#include "core/diff/stored_values.h"

#include "core/analysis/stored_weights.h"
#include "core/base/error.h"
#include "core/model/tensor_summary.h"
#include "core/parity/axis_split.h"
#include "core/parity/error_sums.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace ql {
namespace {

constexpr std::int64_t hashedValues = 1024;
constexpr size_t sketchBits = 32;
constexpr std::int64_t comparedAtOnce = 1 << 16;

/// Each bit tells which of two neighbouring runs has the larger sum.
DiffHash sketchOfValues(std::span<const float> values)
{
    const size_t run = values.size() / (2 * sketchBits);
    DiffHash bits = 0;
    for (size_t bit = 0; bit < sketchBits && run > 0; ++bit) {
        const auto sum = [&](size_t at) { return std::accumulate(&values[at * run], &values[at * run] + run, 0.0); };
        bits = bits << 1 | (sum(2 * bit) > sum(2 * bit + 1) ? 1 : 0);
    }
    return bits;
}

bool haveSameBytes(const Tensor& one, const Tensor& other)
{
    const std::span<const std::byte> first = one.bytes();
    const std::span<const std::byte> second = other.bytes();
    return first.size() == second.size()
        && (first.empty() || std::memcmp(first.data(), second.data(), first.size()) == 0);
}

bool areStoredAlike(const BlockWeight& one, const BlockWeight& other)
{
    const auto areSame = [](const Tensor& first, const Tensor& second) {
        return first.type() == second.type() && first.shape() == second.shape() && haveSameBytes(first, second);
    };
    const auto layoutOf = [](const BlockWeight& weight) {
        return std::tuple(weight.format, weight.axis, weight.commonZeroPoint, weight.integers.step,
                          weight.groups.isNull());
    };
    return layoutOf(one) == layoutOf(other) && std::ranges::equal(one.storedTensors(), other.storedTensors(), areSame);
}

bool areStoredAlike(const StoredValues& before, const StoredValues& after)
{
    if (before.blocks() || after.blocks())
        return before.blocks() && after.blocks() && areStoredAlike(*before.blocks(), *after.blocks());
    const QuantizedWeight& one = before.weight();
    const QuantizedWeight& other = after.weight();
    return one.values.type() == other.values.type() && one.channels == other.channels && one.axis == other.axis
        && haveSameBytes(one.values, other.values) && std::ranges::equal(one.values.strings(), other.values.strings());
}

StoredValues transposedValues(const StoredValues& matrix)
{
    if (matrix.blocks())
        return StoredValues(matrix.blocks()->transposed());
    const std::int64_t rows = matrix.stored().shape()[0];
    const std::int64_t columns = matrix.stored().shape()[1];
    std::vector<float> row(columns);
    std::vector<float> turned(rows * columns);
    for (std::int64_t at = 0; at < rows; ++at) {
        matrix.read(at * columns, row);
        for (std::int64_t column = 0; column < columns; ++column)
            turned[column * rows + at] = row[column];
    }
    return StoredValues(Tensor::from({columns, rows}, std::move(turned)));
}

struct ChangeTally {
    ValueChange change;
    double signal = 0;
    double noise = 0;

    void add(double before, double after)
    {
        const bool finite = std::isfinite(before) && std::isfinite(after);
        signal += finite ? before * before : 0;
        // The sign of a zero decides that of a quotient.
        if ((before == after && std::signbit(before) == std::signbit(after))
            || (std::isnan(before) && std::isnan(after)))
            return;
        ++change.changed;
        if (!finite) {
            ++change.nonFinite;
            return;
        }
        noise += (after - before) * (after - before);
        change.largest = std::max(change.largest.value_or(0), std::abs(after - before));
    }
};

/// Its values do not all fit a float.
bool isWide(const StoredValues& values)
{
    return !values.isQuantized() && bitsPerElement(values.stored().type()) >= 32
        && values.stored().type() != DataType::Float;
}

void readDoubles(const StoredValues& values, std::int64_t first, std::vector<double>& into)
{
    if (isWide(values)) {
        for (double& value : into)
            value = values.stored().valueAt(first++);
        return;
    }
    std::vector<float> floats(into.size());
    values.read(first, floats);
    std::ranges::copy(floats, into.begin());
}

ValueChange compareNumbers(const StoredValues& before, const StoredValues& after, const Progress& progress)
{
    ChangeTally tally{{.count = before.stored().size()}};
    BothSides<std::vector<double>> pieces;
    for (std::int64_t first = 0; first < tally.change.count; first += comparedAtOnce) {
        progress.throwIfCancelled();
        for (const DiffSide side : diffSides) {
            pieces[side].resize(std::min(comparedAtOnce, tally.change.count - first));
            readDoubles(side == OldSide ? before : after, first, pieces[side]);
        }
        for (size_t at = 0; at < pieces[OldSide].size(); ++at)
            tally.add(pieces[OldSide][at], pieces[NewSide][at]);
    }
    // Neighbours among the largest integers are one double.
    if (bitsPerElement(before.stored().type()) == 64 && isInteger(before.stored().type())
        && after.stored().type() == before.stored().type()) {
        const auto wordsOf = [](const Tensor& tensor) {
            return Tensor(DataType::Int64, tensor.shape(), tensor.storage()).values<std::int64_t>();
        };
        const std::span words = wordsOf(before.stored());
        tally.change.changed = std::inner_product(words.begin(), words.end(), wordsOf(after.stored()).begin(),
                                                  std::int64_t(), std::plus(), std::not_equal_to());
    }
    if (tally.change.largest)
        tally.change.sqnrDb = sqnrDb(tally.signal, tally.noise);
    return tally.change;
}

ValueChange compareReadable(const StoredValues& before, const StoredValues& after, bool transposed,
                            const Progress& progress)
{
    const Tensor& one = before.stored();
    const Tensor& other = after.stored();
    if (transposed && before.blocks())
        return compareNumbers(transposedValues(before), after, progress);
    if (transposed)
        return compareNumbers(before, transposedValues(after), progress);
    if (areStoredAlike(before, after))
        return {.count = one.size()};
    if (one.type() == DataType::String && other.strings().size() == one.strings().size()) {
        return {.count = one.size(),
                .changed = std::inner_product(one.strings().begin(), one.strings().end(), other.strings().begin(),
                                              std::int64_t(), std::plus(), std::not_equal_to())};
    }
    if (!holdsNumbers(one) || !holdsNumbers(other))
        return {.outcome = ValueChange::Outcome::OtherForm};
    return compareNumbers(before, after, progress);
}

} // namespace

StoredValues::StoredValues(const Tensor& tensor)
    : m_weight{.values = withComplexAsPairs(tensor)}
{
}

StoredValues::StoredValues(QuantizedWeight weight)
    : m_weight(std::move(weight))
{
}

StoredValues::StoredValues(const BlockWeight& weight)
    : m_weight{weight.realValues(), {Affine()}}
    , m_blocks(weight)
{
}

DiffValue StoredValues::described() const
{
    return {.value = stored(), .blocks = m_blocks ? std::optional(m_blocks->format) : std::nullopt};
}

StoredValues StoredValues::packed(const Tensor& tensor)
{
    StoredValues values(tensor);
    values.m_isPacked = true;
    return values;
}

void StoredValues::read(std::int64_t first, std::span<float> into) const
{
    if (into.empty())
        return;
    if (isQuantized())
        readRealValues(m_weight, first, into);
    else
        stored().readFloats(first, into);
}

const std::pair<DiffHash, DiffHash>& StoredValues::hashes() const
{
    if (m_hashes)
        return *m_hashes;
    const DiffHash shape = hashOfText(shapeText(stored().shape()));
    std::vector<float> first(holdsNumbers(stored()) ? std::min(stored().size(), hashedValues) : 0);
    try {
        read(0, first);
    } catch (const Error&) {
        // The comparison tells of the missing file.
        first.clear();
    }
    DiffHash values = hashOfText({reinterpret_cast<const char*>(first.data()), first.size() * sizeof(float)});
    for (const std::string& text : stored().strings())
        values = mixHash(values, hashOfText(text));
    const DiffHash sketch = sketchOfValues(first);
    return m_hashes.emplace(mixHash(shape, values), sketch == 0 ? 0 : mixHash(shape, sketch));
}

ValueChange compareValues(const StoredValues& before, const StoredValues& after, bool transposed,
                          const Progress& progress)
{
    const Shape& shape = after.stored().shape();
    if (!sameLayout(before.stored().shape(), transposed ? Shape(shape.rbegin(), shape.rend()) : shape))
        return {.outcome = ValueChange::Outcome::OtherShape};
    if (before.isPacked() != after.isPacked())
        return {.outcome = ValueChange::Outcome::OtherForm};
    try {
        const ValueChange change = compareReadable(before, after, transposed, progress);
        for (const StoredValues* values : {&before, &after}) {
            if (values->stored().storage())
                values->stored().storage()->releasePages();
        }
        return change;
    } catch (const Error&) {
        return {.outcome = ValueChange::Outcome::Unreadable};
    }
}

bool areDifferent(const StoredValues& before, const StoredValues& after, const ValueChange& change)
{
    return before.stored().type() != after.stored().type() || before.stored().shape() != after.stored().shape()
        || before.described().blocks != after.described().blocks || change.changed > 0
        || change.outcome == ValueChange::Outcome::OtherForm;
}

} // namespace ql
