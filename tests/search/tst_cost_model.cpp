#include "core/search/cost_model.h"
#include "tests/support/plans.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// A CPU with AVX2 and no VNNI, on which integers multiply no faster than floats.
constexpr KernelRates withoutVnni{.floatConvMac = 0.02,
                                  .floatDepthwiseMac = 0.045,
                                  .floatProductMac = 0.02,
                                  .integerConvMac = 0.02,
                                  .integerDepthwiseMac = 0.055,
                                  .integerProductMac = 0.02,
                                  .integerOutput = 0.17,
                                  .floatArithmetic = 0.2,
                                  .integerArithmetic = 0.3,
                                  .floatFunction = 0.45,
                                  .integerFunction = 0.35,
                                  .conversion = 0.25,
                                  .channelBlock = 8};

/// Three convolutions, with `between` leading from a to b.
Model network(const std::string& between = "b = Relu(a)")
{
    return modelFromText("g (float[1,64,32,32] x, float[64,64,3,3] u, float[64,64,3,3] v, float[64,64,3,3] w, "
                         "float[64,1,1] k) => (float[1,64,26,26] y) { a = Conv(x, u) "
                             + between + " c = Conv(b, v) d = Relu(c) y = Conv(d, w) }",
                         {"u", "v", "w", "k"}, 14);
}

struct Estimate {
    PlanCost asFloat;
    PlanCost planned;
    size_t inferences = 0;

    double speedup() const { return asFloat.seconds / planned.seconds; }
};

Estimate estimate(const Model& model, const KernelRates& rates, const QString& keptFloat = {})
{
    Settings settings;
    if (!keptFloat.isEmpty())
        settings.rules = {{.match = keptFloat, .settings = {.keepFloat = true}}};
    Planning planning = planFor(model, settings);
    const Workload workload = measureWorkload(planning.prepared, randomInputs(model), {});
    const CostModel costs(planning.prepared, workload, rates);
    return {costs.ofFloat(), costs.of(planning.plan), costs.inferencesWithin(10, 1)};
}

} // namespace

class TestCostModel : public QObject {
    Q_OBJECT

private slots:
    void theRatesDecideWhetherIntegersPay()
    {
        QCOMPARE_GT(estimate(network(), {}).speedup(), 2);
        QCOMPARE_LT(estimate(network(), withoutVnni).speedup(), 1.05);
    }

    void budgetsAreTheSameOnEveryMachine()
    {
        const Estimate reference = estimate(network(), {});
        const Estimate slower = estimate(network(), withoutVnni);
        QCOMPARE_GT(slower.asFloat.seconds, reference.asFloat.seconds);
        QCOMPARE(slower.inferences, reference.inferences);
    }

    void aFloatLayerAmongIntegersPaysForItsBorders()
    {
        const Estimate whole = estimate(network(), withoutVnni);
        const Estimate broken = estimate(network(), withoutVnni, u"c"_s);
        QCOMPARE_GT(broken.planned.seconds, whole.planned.seconds);
        QCOMPARE_LT(broken.planned.integerMacs, whole.planned.integerMacs);
    }

    void aFirstLayerWithThreeChannelsIsFasterInFloatWithoutVnni()
    {
        const Model model = modelFromText(R"(g (float[1,3,129,129] x, float[16,3,3,3] u, float[16,16,1,1] v)
            => (float[1,16,64,64] y) { a = Conv<strides = [2, 2]>(x, u) b = Relu(a) y = Conv(b, v) })",
                                          {"u", "v"});
        QCOMPARE_LT(estimate(model, withoutVnni, u"a"_s).planned.seconds, estimate(model, withoutVnni).planned.seconds);
    }

    void aReluIsFusedAndAHardSwishIsNot()
    {
        const Estimate none = estimate(network("b = Identity(a)"), withoutVnni);
        const Estimate relu = estimate(network(), withoutVnni);
        const Estimate swish = estimate(network("b = HardSwish(a)"), withoutVnni);
        QCOMPARE(relu.asFloat.seconds, none.asFloat.seconds);
        QCOMPARE(relu.planned.seconds, none.planned.seconds);
        QCOMPARE_GT(swish.asFloat.seconds, relu.asFloat.seconds);
        QCOMPARE_GT(swish.planned.seconds, relu.planned.seconds);
    }

    void factorsThatServeQuantizationAreNotChargedToTheFloatModel()
    {
        const Estimate plain = estimate(network("b = HardSwish(a)"), withoutVnni);
        Model scaled = network("h = HardSwish(a) b = Mul(h, k)");
        QCOMPARE_GT(estimate(scaled, withoutVnni).asFloat.seconds, plain.asFloat.seconds);

        std::ranges::find(scaled.graph.nodes, "Mul", &Node::op)->origins.clear();
        const Estimate added = estimate(scaled, withoutVnni);
        QCOMPARE(added.asFloat.seconds, plain.asFloat.seconds);
        QCOMPARE_GT(added.planned.seconds, plain.planned.seconds);
    }

    void weightsAloneCostWhatFloatDoes()
    {
        const Model model = network("b = HardSwish(a)");
        Planning planning = planFor(model, {.mode = Mode::Weights});
        const Workload workload = measureWorkload(planning.prepared, randomInputs(model), {});
        const CostModel costs(planning.prepared, workload, withoutVnni);
        const PlanCost cost = costs.of(planning.plan);
        QCOMPARE(cost.seconds, costs.ofFloat().seconds);
        QCOMPARE(cost.integerMacs, 0);
        QCOMPARE_LT(cost.bytes, costs.ofFloat().bytes / 3);
    }
};

QTEST_GUILESS_MAIN(TestCostModel)
#include "tst_cost_model.moc"
