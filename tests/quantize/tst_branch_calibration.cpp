#include "core/calibrate/workload.h"
#include "core/passes/prepare.h"
#include "core/quantize/first_draft.h"
#include "core/quantize/steps/steps.h"
#include "core/search/cost_model.h"
#include "tests/quantize/quantizing.h"
#include "tests/support/decoders.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

Tensor switchAt(bool on)
{
    return Tensor::from<std::uint8_t>({1}, {on}).castTo(DataType::Bool);
}

/// The branches share two layers and their names, and the later one has a layer of its own between those.
Model twoPassModel()
{
    return modelFromText(R"(
        g (float[8,64] x, bool[1] later, float[64,64] w1, float[64,64] w2, float[64,64] w3) => (float[8,64] y) {
            y = If(later) <
                then_branch = a () => (float[8,64] y) {
                    h = MatMul(x, w1)
                    t = Tanh(h)
                    own = MatMul(t, w2)
                    s = Erf(own)
                    y = MatMul(s, w3)
                },
                else_branch = b () => (float[8,64] y) {
                    h = MatMul(x, w1)
                    s = Erf(h)
                    y = MatMul(s, w3)
                }>
        })",
                         {"w1", "w2", "w3"});
}

/// The first sample takes the first pass, and so do all unless `both`.
QuantizeRequest requestOver(bool both, Preset preset, float outlier = 1)
{
    std::vector<NamedTensors> samples;
    for (unsigned seed = 0; seed < 8; ++seed) {
        const float reach = seed == 2 ? outlier : 1;
        samples.push_back(
            {{"x", randomTensor({8, 64}, seed, -reach, reach)}, {"later", switchAt(both && seed % 2 == 1)}});
    }
    return {.settings = {.mode = Mode::Static, .preset = preset, .timings = {.rates = KernelRates()}},
            .calibration = samplesFromTensors(std::move(samples))};
}

/// The plans of the products that read this weight.
std::vector<NodePlan> readersOf(const Quantized& quantized, std::string_view weight)
{
    std::vector<NodePlan> plans;
    forEachNode(quantized.reference.graph, [&](const Node& node, const Graph&) {
        if (node.input(1) == weight)
            plans.push_back(quantized.plan.nodes.at(node.id));
    });
    return plans;
}

bool allAre(const std::vector<NodePlan>& plans, Precision precision)
{
    return !plans.empty() && std::ranges::count(plans, precision, &NodePlan::precision) == std::ssize(plans);
}

int storedMatrices(const Model& model)
{
    int count = 0;
    forEachTensor(model, [&](const Tensor& tensor) { count += tensor.shape() == Shape{64, 64} ? 1 : 0; });
    return count;
}

} // namespace

class TestBranchCalibration : public QObject {
    Q_OBJECT

private slots:
    void probesReachNestedBranches()
    {
        const Model model = modelFromText(R"(
            g (float[2] x, bool[1] outer, bool[1] inner) => (float[2] y) {
                n = Neg(x)
                y = If(outer) <
                    then_branch = a () => (float[2] p) {
                        size = Shape(x)
                        p = If(inner) <then_branch = c () => (float[2] same) { same = Abs(n) },
                                       else_branch = d () => (float[2] deep) { deep = Add(n, n) }>
                    },
                    else_branch = b () => (float[2] same) { same = Mul(n, n) }>
            })");
        const std::vector<std::string> probes{"n", "size", "deep", "same"};
        const Session session(model, {}, {.probes = probes});
        QCOMPARE(session.outputNames(), (std::vector<std::string>{"y", "n", "size", "deep", "same"}));
        const auto firstValues = [&](bool outer, bool inner) {
            QStringList texts;
            const NamedTensors inputs{
                {"x", Tensor::from<float>({2}, {3, 4})}, {"outer", switchAt(outer)}, {"inner", switchAt(inner)}};
            for (const Tensor& value : session.run(inputs))
                texts.append(value.isNull() ? u"none"_s : QString::number(value.valueAt(0)));
            return texts.join(u' ');
        };
        QCOMPARE(firstValues(true, true), u"3 -3 2 none 3"_s);
        QCOMPARE(firstValues(true, false), u"-6 -3 2 -6 none"_s);
        QCOMPARE(firstValues(false, false), u"9 -3 none none 9"_s);
    }

    void layersInBranchesRunOnIntegers()
    {
        const Model model = modelFromText(R"(
            g (float[1,8,8,8] x, bool[1] later, float[8,8,3,3] w0, float[8,8,3,3] w1, float[8,8,3,3] w2) => (float[1,8,8,8] y) {
                stem = Conv<pads = [1,1,1,1]>(x, w0)
                y = If(later) <
                    then_branch = a () => (float[1,8,8,8] p) {
                        h = Conv<pads = [1,1,1,1]>(stem, w1)
                        r = Relu(h)
                        p = Conv<pads = [1,1,1,1]>(r, w2)
                    },
                    else_branch = b () => (float[1,8,8,8] q) {
                        h = Transpose<perm = [0,1,3,2]>(stem)
                        q = Conv<pads = [1,1,1,1]>(h, w2)
                    }>
            })",
                                          {"w0", "w1", "w2"});
        const QuantizeRequest request = requestFor(model, Preset::Fast, 12);
        const Quantized quantized = quantize(model, request);
        const QTemporaryDir folder;
        saveModel(quantized.model, folder.filePath(u"m.onnx"_s));
        checkModelFile(folder.filePath(u"m.onnx"_s));
        const Session session(folder.filePath(u"m.onnx"_s), {}, {.optimizedModelPath = folder.filePath(u"run.onnx"_s)});
        QCOMPARE(countOps(loadModelStructure(folder.filePath(u"run.onnx"_s)), "QLinearConv"), 4);
        // On the calibration samples nothing is clipped, so a wrong range would show.
        for (size_t feed = 0; feed < 12; ++feed) {
            const NamedTensors inputs = request.calibration->feed(feed).inputs;
            const double sqnr = compareOutputs(model, quantized.model, inputs).sqnrDb;
            QVERIFY2(sqnr > 30, qPrintable(QString::number(sqnr)));
        }
    }

    void anUnreachedBranchBorrowsWhatItCan()
    {
        const Model model = twoPassModel();
        const Quantized quantized = quantize(model, requestOver(false, Preset::Fast));
        QVERIFY(allAre(readersOf(quantized, "w1"), Precision::Int8));
        QVERIFY(allAre(readersOf(quantized, "w3"), Precision::Int8));
        QVERIFY(allAre(readersOf(quantized, "w2"), Precision::Dynamic));
        QCOMPARE(readersOf(quantized, "w2").front().reason.kind, "branch_not_reached");
        QCOMPARE(std::ranges::count(quantized.notices, "branch_not_reached", &Notice::kind), 1);
        QCOMPARE(storedMatrices(quantized.model), 3);
        const NamedTensors inputs{{"x", randomTensor({8, 64}, 99)}, {"later", switchAt(true)}};
        const double sqnr = compareOutputs(model, quantized.model, inputs).sqnrDb;
        QVERIFY2(sqnr > 15, qPrintable(QString::number(sqnr)));

        const Quantized reached = quantize(model, requestOver(true, Preset::Fast));
        QVERIFY(allAre(readersOf(reached, "w2"), Precision::Int8));
        QCOMPARE(std::ranges::count(reached.notices, "branch_not_reached", &Notice::kind), 0);
    }

    void bothPassesOfAMergedDecoderRunOnIntegers()
    {
        const Model model = tinyDecoder({.form = DecoderForm::Merged});
        const Quantized quantized = quantize(
            model, {.settings = {.mode = Mode::Static, .preset = Preset::Fast, .timings = {.rates = KernelRates()}},
                    .calibration = tinyPrompts(model, 8)});
        for (const char* weight : {"w0_q", "w0_o", "w1_gate", "w1_down"}) {
            QCOMPARE(readersOf(quantized, weight).size(), 2U);
            QVERIFY(allAre(readersOf(quantized, weight), Precision::Int8));
        }
        QVERIFY(storedBytes(quantized.model) < storedBytes(model) / 2);

        const auto secondLogits = [](const Model& each) {
            const Session session(each, {});
            Decoding decoding(Decoder::of(each).value(), session);
            decoding.advance(tokenRow(tinyTokens(tinyPromptTexts(1).front())));
            return decoding.advance(tokenRow({' '}));
        };
        const double sqnr = sqnrOf(secondLogits(model), secondLogits(quantized.model));
        QVERIFY2(sqnr > 15, qPrintable(QString::number(sqnr)));
    }

    void theBranchThatRunsIsCostedAndRanked()
    {
        Model model = prepareModel(twoPassModel(), {}, {}).model;
        for (const bool later : {false, true}) {
            const Workload workload =
                measureWorkload(model, {{"x", randomTensor({8, 64}, 1)}, {"later", switchAt(later)}}, {});
            QCOMPARE(CostModel(model, workload).totalMacs(), (later ? 3 : 2) * 8 * 64 * 64);
        }
        const Quantized quantized = quantize(model, requestOver(true, Preset::Balanced));
        QCOMPARE(quantized.sensitivity.size(), 2U);
        for (const char* weight : {"w1", "w3"}) {
            const std::vector<NodePlan> twins = readersOf(quantized, weight);
            QVERIFY(allAre(twins, twins.front().precision));
        }
    }

    void anOpenModeGivesUpRangesThatMiss()
    {
        const Model model = twoPassModel();
        QuantizeRequest request = requestOver(true, Preset::Balanced, 300);
        request.settings.mode.reset();
        Notices notices;
        Quantized result;
        const auto backend = loadBackend(request.settings.backend);
        Draft draft = makeFirstDraft(model, *backend, request, notices, {});
        Tuning tuning(draft, request, result);
        runSteps(tuning, {}, {calibrationStep()});
        QCOMPARE(std::ranges::count(draft.plan().units, Precision::Int8, &Unit::precision), 5);
        runSteps(tuning, {}, {branchRangesStep()});
        QCOMPARE(std::ranges::count(draft.plan().units, Precision::Dynamic, &Unit::precision), 5);
    }
};

QTEST_GUILESS_MAIN(TestBranchCalibration)
#include "tst_branch_calibration.moc"
