#include "core/model/graph_index.h"
#include "core/passes/prepare.h"
#include "core/passes/taken_branches.h"
#include "tests/support/models.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// As a merged export: both branches use the same names, and each transposes the table.
Model mergedModel()
{
    return modelFromText(R"(
        g (int64[N] ids, bool[1] later, float[12,4] table, float[4,4] w) => (float[N,12] y) {
            y = If(later) <
                then_branch = a () => (float[N,12] y) {
                    e = Gather(table, ids)
                    h = MatMul(e, w)
                    r = Relu(h)
                    head = Transpose(table)
                    y = MatMul(r, head)
                },
                else_branch = b () => (float[N,12] y) {
                    e = Gather(table, ids)
                    h = MatMul(e, w)
                    head = Transpose(table)
                    y = MatMul(h, head)
                }>
        })",
                         {"table", "w"});
}

NamedTensors inputsTaking(bool later)
{
    return {{"ids", Tensor::from<std::int64_t>({3}, {1, 7, 11})},
            {"later", Tensor::from<std::uint8_t>({1}, {later}).castTo(DataType::Bool)}};
}

} // namespace

class TestBranches : public QObject {
    Q_OBJECT

private slots:
    void branchesShareWeightsAndNoNames()
    {
        const Model original = mergedModel();
        const Model prepared = prepareModel(original, {}, {}).model;
        QCOMPARE(storedBytes(prepared), storedBytes(original) + original.graph.initializer("table")->byteSize());
        QCOMPARE(prepared.graph.initializers.size(), 3U);
        std::set<std::string> names;
        forEachNode(prepared.graph,
                    [&](const Node& node, const Graph&) { QVERIFY(names.insert(node.output(0)).second); });
        QCOMPARE(prepared.graph.outputs, original.graph.outputs);

        const QTemporaryDir folder;
        saveModel(prepared, folder.filePath(u"m.onnx"_s));
        checkModelFile(folder.filePath(u"m.onnx"_s));
        for (const bool later : {false, true})
            QVERIFY(compareOutputs(original, prepared, inputsTaking(later)).sqnrDb > 100);
    }

    void takenBranchKeepsIdentities()
    {
        const Model prepared = prepareModel(mergedModel(), {}, {}).model;
        const auto nodes = nodesById(prepared);
        for (const bool later : {false, true}) {
            const Model flat = withBranchesTaken(prepared, inputsTaking(later), {});
            QCOMPARE(countOps(flat, "If"), 0);
            QCOMPARE(countOps(flat, "Relu"), later ? 1 : 0);
            QVERIFY(compareOutputs(prepared, flat, inputsTaking(later)).sqnrDb > 100);
            for (const Node& node : flat.graph.nodes) {
                if (!node.is("MatMul"))
                    continue;
                QCOMPARE(node.inputs, nodes.at(node.id)->inputs);
                QCOMPARE(flat.graph.typeOf(node.input(0)).element, DataType::Float);
                QVERIFY(flat.graph.initializer(node.input(1))->storage()
                        == prepared.graph.initializer(node.input(1))->storage());
            }
        }
    }

    void onlySettingsChooseBranches()
    {
        const Model model = modelFromText(R"(
            g (float[2] x, int64 rate) => (float[2] y) {
                wanted = Constant<value = int64 {16}>()
                high = Equal(rate, wanted)
                y = If(high) <
                    then_branch = a () => (float[2] p) {
                        zero = Constant<value = float {0}>()
                        sum = ReduceSum(x)
                        positive = Greater(sum, zero)
                        p = If(positive) <then_branch = c () => (float[2] q) { q = Exp(x) },
                                          else_branch = d () => (float[2] r) { r = Neg(x) }>
                    },
                    else_branch = b () => (float[2] s) { s = Abs(x) }>
            })");
        const NamedTensors inputs{{"x", randomTensor({2}, 1)}, {"rate", Tensor::scalar<std::int64_t>(16)}};
        const Model flat = withBranchesTaken(model, inputs, {});
        QCOMPARE(countOps(flat, "If"), 1);
        QCOMPARE(countOps(flat, "Abs"), 0);
        QCOMPARE(compareOutputs(model, flat, inputs).largest, 0);
    }
};

QTEST_GUILESS_MAIN(TestBranches)
#include "tst_branches.moc"
