#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/plan/groups.h"
#include "core/plan/planner.h"
#include "core/search/cost_model.h"
#include "tests/support/plans.h"
#include "tests/write/tied_models.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

Settings withBits(int bits, std::vector<Rule> rules = {})
{
    return {.mode = Mode::Weights, .defaults = {.weightBits = bits}, .rules = std::move(rules)};
}

Rule nodeRule(const QString& output, const NodeSettings& settings)
{
    return {.match = output, .settings = settings};
}

/// The bits and block size of each weight, or "-" for one without blocks.
QString blocksIn(const Plan& plan)
{
    QStringList words;
    for (const WeightPlan& weight : plan.weights)
        words << (weight.blocks ? u"%1/%2"_s.arg(weight.blocks->bits).arg(weight.blocks->size) : u"-"_s);
    return words.join(u' ');
}

/// With "!" where the provisional plan has others.
QString plannedBlocks(const Model& model, const Settings& settings)
{
    const Planning planning = planFor(model, settings);
    return blocksIn(planning.plan) + (blocksIn(planning.provisional) == blocksIn(planning.plan) ? u""_s : u"!"_s);
}

/// A table, two layers, and an output layer with a bias that is tied to the table.
Model languageModel(bool hasCopy = false)
{
    const QString text =
        uR"(g (int64[1,4] ids, float[100,64] table, float[64,96] u, float[96,64] v, float[100] b) => (float[1,4,100] y) {
        e = Gather(table, ids) up = MatMul(e, u) down = MatMul(up, v) %1 head = MatMul(down, t) y = Add(head, b) })"_s;
    Model model =
        modelFromText(text.arg(hasCopy ? u""_s : u"t = Transpose(table)"_s).toStdString(), {"table", "u", "v", "b"});
    if (hasCopy)
        setWeight(model, "t", transposedFloats(*model.graph.initializer("table")));
    return model;
}

} // namespace

class TestWeightBits : public QObject {
    Q_OBJECT

private slots:
    void bitsSelectTheWeightsMode()
    {
        const Model model = languageModel();
        QCOMPARE(effectiveMode(model, *loadBackend(u"ort-cpu"_s), {.defaults = {.weightBits = 8}}, true),
                 Mode::Weights);
        QCOMPARE(effectiveMode(model, *loadBackend(u"ort-cpu"_s),
                               {.minIntegerShare = 0.9, .defaults = {.weightBits = 8}}, true),
                 Mode::Static);
        QCOMPARE(plannedBlocks(model, withBits(4)), u"4/32 4/32 4/32 4/32"_s);
        QCOMPARE(plannedBlocks(model, withBits(8)), u"8/32 8/32 8/32 8/32"_s);
        QCOMPARE(plannedBlocks(model, {.mode = Mode::Weights}), u"- - - -"_s);
        QCOMPARE(plannedBlocks(model, {.mode = Mode::Dynamic, .defaults = {.weightBits = 8}}), u"- - - -"_s);
    }

    void reasonsNameBitsAndSize()
    {
        const Model model = languageModel();
        const Reason sensitive{"sensitive", Message::literal(u"It is sensitive."_s)};
        const Planning planning = planFor(model, withBits(4), {.widen = {{nodeWriting(model, "up").id, sensitive}}});
        const QString widened = planning.at("up").reason.message.english();
        QVERIFY(widened.contains(u"8-bit integers in blocks of 32") && widened.endsWith(u"It is sensitive."));
        const QString plain = planning.at("down").reason.message.english();
        QVERIFY(plain.contains(u"4-bit integers in blocks of 32") && !plain.contains(u"float"));
    }

    void aRuleWorksInEveryModeAndWinsOverWidening()
    {
        const Model model = languageModel();
        const Rule rule = nodeRule(u"up"_s, {.weightBits = 4});
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights})
            QCOMPARE(plannedBlocks(model, {.mode = mode, .rules = {rule}}), u"- 4/32 - -"_s);
        QCOMPARE(planFor(model, {.rules = {rule}}).outcomes(u"up down"_s), u"weights int8"_s);
        QCOMPARE(blocksIn(planFor(model, withBits(4, {rule}), {.widen = {{nodeWriting(model, "up").id, {}}}}).plan),
                 u"4/32 4/32 4/32 4/32"_s);
    }

    void aStrongerRuleTakesANodeOutOfBlocks()
    {
        const Rule products{
            .selector = Rule::Selector::OperatorType, .match = u"MatMul"_s, .settings = {.weightBits = 4}};
        for (const NodeSettings& other :
             {NodeSettings{.granularity = Granularity::PerChannel}, NodeSettings{.weightRange = IntegerRange{-64, 64}},
              NodeSettings{.dynamic = true}, NodeSettings{.weightsOnly = true}}) {
            QCOMPARE(plannedBlocks(languageModel(), {.rules = {nodeRule(u"up"_s, other), products}}),
                     u"4/32 - 4/32 4/32"_s);
        }
    }

    void tiedWeightsGetTheSameBlocks()
    {
        for (const bool hasCopy : {false, true}) {
            const Model model = languageModel(hasCopy);
            for (const QString& output : {u"e"_s, u"head"_s, u"y"_s}) {
                QCOMPARE(plannedBlocks(model, withBits(4, {nodeRule(output, {.weightBits = 8})})),
                         u"8/32 4/32 4/32 8/32"_s);
                QCOMPARE(plannedBlocks(model, {.mode = Mode::Dynamic, .rules = {nodeRule(output, {.weightBits = 4})}}),
                         u"4/32 - - 4/32"_s);
                const PlanRevisions revisions{.widen = {{nodeWriting(model, output.toStdString()).id, {}}}};
                QCOMPARE(blocksIn(planFor(model, withBits(4), revisions).plan), u"8/32 4/32 4/32 8/32"_s);
            }
        }
        Model untied = languageModel(true);
        setWeight(untied, "t", randomTensor({64, 100}, 99));
        QCOMPARE(plannedBlocks(untied, withBits(4, {nodeRule(u"head"_s, {.weightBits = 8})})),
                 u"4/32 4/32 4/32 8/32"_s);
    }

    void rotaryTablesStayFloatInEveryMode()
    {
        const Model model = modelFromText(
            R"(g (int64[1,4] ids, int64[1,4] places, float[1,4,1] mask, float[100,64] words, float[100,64] u,
                  float[64,64] w, float[100,32] cosines, float[100,64] sines) => (float[1,4,64] y) {
            e = Gather(words, ids) masked = Mul(e, mask) item = Gather(u, ids) x = Add(masked, item) q = MatMul(x, w)
            half = Gather(cosines, places) c = Concat<axis = -1>(half, half) s = Gather(sines, places)
            turned = Neg(q) a = Mul(q, c) b = Mul(s, turned) y = Add(a, b) })",
            {"words", "u", "w", "cosines", "sines"});
        for (const Settings& settings : {withBits(4), withBits(8), Settings{.mode = Mode::Weights},
                                         Settings{.mode = Mode::Dynamic}, Settings{.mode = Mode::Static}}) {
            const Planning planning = planFor(model, settings);
            QCOMPARE(planning.outcomes(u"e item"_s), u"weights weights"_s);
            QCOMPARE(planning.plan.weights.size(), 3U);
            QCOMPARE(planning.provisional.weights.size(), 3U);
            QCOMPARE(planning.at("half").reason.kind, "angles");
            QCOMPARE(planning.at("s").reason.kind, "angles");
        }
    }

    void productsInBlocksAreIntegerKernels()
    {
        const Model model = languageModel();
        const Plan plan = planFor(model, withBits(4)).provisional;
        const PatternGroups found = findGroups(model, *loadBackend(u"ort-cpu"_s), &plan);
        QCOMPARE(std::ranges::count(found.groups, GroupKind::IntegerKernel, &PatternGroup::kind), 3);
    }

    void unsuitableWeightsKeepTheirChannels()
    {
        for (const char* text : {"g (float[2,16] x, float[16,64] w) => (float[2,64] y) { y = MatMul(x, w) }",
                                 "g (float[2,33] x, float[33,64] w) => (float[2,64] y) { y = MatMul(x, w) }",
                                 "g (float[2,2,64] x, float[2,64,64] w) => (float[2,2,64] y) { y = MatMul(x, w) }",
                                 "g (float[64,2] x, float[64,64] w) => (float[64,2] y) { y = MatMul(w, x) }",
                                 "g (float[1,64,2,2] x, float[64,64,1,1] w) => (float[1,64,2,2] y) { y = Conv(x, w) }",
                                 "g (int64[3] x, float[2,64] w) => (float[3,64] y) { y = Gather(w, x) }",
                                 "g (int64[3] x, float[64,64] w) => (float[64,3] y) { y = Gather<axis=1>(w, x) }"}) {
            const Plan plan = planFor(modelFromText(text, {"w"}), withBits(4)).plan;
            QVERIFY2(blocksIn(plan) == u"-", text);
            QCOMPARE(plan.notices.at(0).kind, "few_weights_in_blocks");
        }
    }

    void eachTargetGetsWhatItTakes()
    {
        const auto on = [](const QString& backend, int bits) {
            Settings settings = withBits(bits);
            settings.backend = backend;
            return planFor(languageModel(), settings);
        };
        QCOMPARE(blocksIn(on(u"ort-arm64"_s, 4).plan), u"4/32 4/32 4/32 4/32"_s);
        QCOMPARE(blocksIn(on(u"tensorrt"_s, 4).plan), u"4/64 - 4/64"_s);
        QCOMPARE(blocksIn(on(u"tensorrt"_s, 8).plan), u"- - -"_s);
        QCOMPARE(blocksIn(on(u"xnnpack"_s, 8).plan), u"- - - -"_s);
        const Planning standard = on(u"openvino"_s, 8);
        QCOMPARE(standard.prepared.opset(), 21);
        QVERIFY(standard.weight("u").blocks == (Blocks{.size = 32, .bits = 8}));
        QVERIFY(standard.weight("u").spec.range == (IntegerRange{-127, 127}));
    }

    void backendFilesNameTheirSize()
    {
        QCOMPARE(loadBackend(extendDefaultBackend(R"("block_size": 256)"))->blockSize, 256);
        QVERIFY(loadBackend(extendDefaultBackend(R"("block_form": "dequantize_linear", "block_size": 512)")));
        for (const QByteArray size : {"512", "8", "48", "0", "-32"}) {
            const auto error = errorFrom([&] { loadBackend(extendDefaultBackend(R"("block_size": )" + size)); });
            QVERIFY(error && error->text().contains(u"block_size") && error->text().contains(u"from 16 to 256"));
        }
    }

    void theCostModelCountsScalesAndTiedWeightsOnce()
    {
        const Planning planning = planFor(languageModel(true), withBits(4));
        const Workload workload;
        constexpr std::int64_t bytesOfBlock = 16 + 4;
        constexpr std::int64_t bytesOfBias = 400;
        QCOMPARE(CostModel(planning.prepared, workload).of(planning.plan).bytes,
                 (100 * 2 + 96 * 2 + 64 * 3) * bytesOfBlock + bytesOfBias);
    }
};

QTEST_GUILESS_MAIN(TestWeightBits)
#include "tst_weight_bits.moc"
