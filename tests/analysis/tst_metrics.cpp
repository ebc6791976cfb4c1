#include "tests/analysis/task_support.h"
#include "tests/support/models.h"

#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

/// The share of samples on which both models rank their two outputs alike, which no output tells alone.
class OrderTally : public MetricTally {
public:
    explicit OrderTally(const TaskSetup& /*setup*/) {}

    void add(const SampleOutputs& sample) override
    {
        const OutputPair& first = sample.outputs.at(0);
        const OutputPair& second = sample.outputs.at(1);
        m_kept.push_back((first.reference.valueAt(0) < second.reference.valueAt(0))
                         == (first.other.valueAt(0) < second.other.valueAt(0)));
    }
    void merge(const MetricTally& later) override
    {
        std::ranges::copy(dynamic_cast<const OrderTally&>(later).m_kept, std::back_inserter(m_kept));
    }
    void report(Comparison& into) const override
    {
        const auto kept = static_cast<double>(std::ranges::count(m_kept, true));
        into.parity.figures.push_back({"order", kept / static_cast<double>(m_kept.size())});
    }

private:
    std::vector<bool> m_kept;
};

Metric orderMetric()
{
    return {.key = "order",
            .tally = makeTally<OrderTally>,
            .judge =
                [](const Parity& parity, const Thresholds&, Judgement& judgement) {
                    judgement.checks.push_back({"order", passedIf(parity.figure("order") >= 0.9)});
                },
            .shortfallDb = [](const Parity& parity, const Thresholds&,
                              SearchMargin) { return std::optional(amplitudeDb(1 - parity.figure("order"), 0.1)); }};
}

/// Two batches of two samples, in one of which two close outputs change places.
Parity closeOutputs(const std::vector<Metric>& metrics)
{
    const auto column = [](float first, float second) { return Tensor::from({2, 1}, std::vector{first, second}); };
    const auto setup = setupOf({{"a"}, {"b"}});
    OutputComparison total(setup, metrics);
    for (const float second : {2.0F, 2.002F}) {
        OutputComparison one(setup, metrics);
        one.add(
            {column(1, 2), column(3, 2.001F)}, {column(1, second), column(3, 2.001F)},
            {.sampleCount = 2, .batchSize = 2, .axes = {{"a", {{AxisMark::Batch, 0}}}, {"b", {{AxisMark::Batch, 0}}}}});
        total.merge(one);
    }
    return total.parity();
}

} // namespace

class TestMetrics : public QObject {
    Q_OBJECT

private slots:
    void aNewMetricReachesTheVerdictAndTheSearch()
    {
        const Parity plain = closeOutputs(allMetrics());
        QVERIFY(judgeParity(plain, {}).figuresMeetThresholds);
        QCOMPARE_LT(shortfallDb(plain, {}, {}), 0);

        std::vector<Metric> metrics = allMetrics();
        metrics.push_back(orderMetric());
        const Parity parity = closeOutputs(metrics);
        QCOMPARE(parity.figure("order"), 0.75);
        QCOMPARE(judgeParity(parity, {}, {}, metrics).verdict, Verdict::Failed);
        QCOMPARE(shortfallDb(parity, {}, {}, metrics), 20 * std::log10(2.5));
    }

    void theSearchFallsShortByWhatTheTightestLimitNeeds()
    {
        const Parity parity = closeOutputs(allMetrics());
        const double sqnrDb = parity.figure("sqnr");
        QCOMPARE(shortfallDb(parity, {.minSqnrDb = sqnrDb + 4}, {.db = 2}), 6.0);
        const Thresholds tight{.minSqnrDb = sqnrDb + 4, .maxAbsError = parity.figure("max_abs_error") / 10};
        QCOMPARE(shortfallDb(parity, tight, {.db = 2}), 22.0);
        QCOMPARE(shortfallDb(parity, {.maxMeanAbsError = parity.figure("mean_abs_error") / 100}, {}), 40.0);
    }

    void onlyWhatWasMeasuredIsListed()
    {
        QStringList keys;
        for (const MeasuredMetric& measured : measuredMetrics(closeOutputs(allMetrics()).figures))
            keys.append(toQString(measured.metric->key));
        QCOMPARE(keys.join(u' '), u"centred_sqnr sqnr max_abs_error mean_abs_error"_s);
    }
};

QTEST_GUILESS_MAIN(TestMetrics)
#include "tst_metrics.moc"
