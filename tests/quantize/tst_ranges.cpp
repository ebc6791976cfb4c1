#include "core/calibrate/ranges.h"
#include "tests/support/models.h"

#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

ValueStatistics statisticsOf(std::vector<float> values)
{
    const Shape shape{std::ssize(values)};
    return ValueStatistics::of(Tensor::from(shape, std::move(values)), {.histogram = true}, 0);
}

/// Laplace-distributed, so that there are rare large values on both sides.
std::vector<float> longTailed(size_t count)
{
    std::vector<float> values = randomTensor({static_cast<std::int64_t>(count)}, 5).toFloats();
    for (float& value : values)
        value = std::copysign(std::log(std::max(std::abs(value), 1e-7F)), value);
    return values;
}

double roundingError(const std::vector<float>& values, Range range, const QuantSpec& spec)
{
    const Tensor exact = Tensor::from({std::ssize(values)}, values);
    return squaredDistance(values, roundTrip(exact, affineFor(range, spec), spec.range).values<float>());
}

} // namespace

class TestRanges : public QObject {
    Q_OBJECT

private slots:
    void mappingsHoldZeroExactly()
    {
        QVERIFY(affineFor({-1, 3}, {}) == (Affine{4.0F / 255, 64}));
        QVERIFY(affineFor({2, 5.1}, {}) == (Affine{0.02F, 0}));
        QVERIFY(affineFor({-2.54, 1}, {DataType::Int8, {-127, 127}, true}) == (Affine{0.02F, 0}));
    }

    void scalesAreAlwaysNormalNumbers()
    {
        for (const Range range : {Range{0, 0}, Range{0, 1e-40}, Range{-3e38, 3e38}})
            QVERIFY(std::isnormal(affineFor(range, {}).scale));
        QCOMPARE(affineFor({0, 1e-6}, {.smallestScale = 0.25}).scale, 0.25F);
    }

    void nonFiniteValuesAreCountedApart()
    {
        const ValueStatistics seen = statisticsOf({1, NAN, -2, INFINITY, -INFINITY});
        QVERIFY(seen.range() == (Range{-2, 1}));
        QCOMPARE(seen.extremes.nonFinite, 3U);
        QCOMPARE(seen.count, 2U);
    }

    void statisticsDoNotDependOnHowSamplesAreSplit()
    {
        std::vector<float> values = longTailed(3000);
        std::ranges::sort(values, {}, [](float value) { return std::abs(value); });
        ValueStatistics merged;
        for (auto first = values.begin(); first != values.end(); first += 100)
            merged.merge(statisticsOf({first, first + 100}));
        const ValueStatistics whole = statisticsOf(values);
        QVERIFY(merged.range() == whole.range());
        for (const double percentile : {90.0, 99.0})
            QVERIFY(percentileRange(merged, percentile) == percentileRange(whole, percentile));
    }

    void percentilesMatchExactQuantilesOnBothSides()
    {
        std::vector<float> values = randomTensor({100'000}, 2, -8, 2).toFloats();
        const ValueStatistics seen = statisticsOf(values);
        std::ranges::sort(values);
        const Range found = percentileRange(seen, 99);
        QVERIFY(std::abs(found.low - values[1000]) <= seen.histogram.binWidth());
        QVERIFY(std::abs(found.high - values[98'999]) <= seen.histogram.binWidth());
        QVERIFY(percentileRange(seen, 100) == seen.range());
    }

    void countsGrowPastWhatAFloatHolds()
    {
        ValueStatistics seen = statisticsOf({0.5F});
        for (int doubling = 0; doubling < 33; ++doubling)
            seen.merge(ValueStatistics(seen));
        seen.merge(statisticsOf({0.5F}));
        QCOMPARE(std::ranges::max(seen.histogram.counts()), (1ULL << 33) + 1);
    }

    void leastErrorRangeIsAsGoodAsABruteForceSearch()
    {
        const QuantSpec coarse{.range = {0, 31}};
        const std::vector<float> values = longTailed(50'000);
        const ValueStatistics seen = statisticsOf(values);
        double least = roundingError(values, seen.range(), coarse);
        const double whole = least;
        for (int reach = 2; reach < 24; ++reach)
            least = std::min(least, roundingError(values, {-reach / 2.0, reach / 2.0}, coarse));
        QVERIFY(least < 0.6 * whole);
        QVERIFY(roundingError(values, leastErrorRange(seen, coarse, 1), coarse) < 1.03 * least);
    }

    void entropyIgnoresALoneOutlierAndKeepsAFlatRange()
    {
        std::vector<float> values = longTailed(200'000);
        values.push_back(60);
        const Range clipped = entropyRange(statisticsOf(values), {});
        QVERIFY2(clipped.high > 4 && clipped.high < 30, qPrintable(QString::number(clipped.high)));
        QVERIFY(entropyRange(statisticsOf(randomTensor({200'000}, 1, 0, 3).toFloats()), {}).high > 2.9);
    }

    void valuesThatShareAnOwnerShareAScale()
    {
        Plan plan;
        plan.activations["a"] = {.owner = "a"};
        plan.activations["b"] = {.owner = "a"};
        plan.activations["c"] = {.owner = "c", .manualRange = Range{0, 2.55}};
        const Statistics statistics{
            {"a", statisticsOf({0, 1})}, {"b", statisticsOf({0, 5.1F})}, {"c", statisticsOf({9})}};
        const std::map<std::string, Affine> chosen = chooseActivations(plan, statistics, {});
        QCOMPARE(chosen.at("a").scale, 0.02F);
        QVERIFY(chosen.at("a") == chosen.at("b"));
        QCOMPARE(chosen.at("c").scale, 0.01F);
    }
};

QTEST_GUILESS_MAIN(TestRanges)
#include "tst_ranges.moc"
