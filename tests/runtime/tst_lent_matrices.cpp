#include "core/runtime/lent_matrices.h"
#include "tests/support/models.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

Model tiedModel(const QString& last = u"y = Identity(scores)"_s)
{
    const QString text = uR"(
        g (int64[3] ids, bool[1] flag, float[256,256] table, float[256,256] inner, float[256,256] edited,
           float[256,8] small, float scale) => (float[3,256] y, float[3,8] z) {
            e = Gather(table, ids)
            h = If(flag) <then_branch = a () => (float[3,256] p) { p = MatMul(e, inner) },
                          else_branch = b () => (float[3,256] q) { q = Gemm<transB = 1>(e, inner) }>
            negated = Neg(edited)
            m = MatMul(h, negated)
            head = Transpose<perm = [1, 0]>(table)
            scores = MatMul(m, head)
            z = MatMul(m, small)
            %1
        })"_s.arg(last);
    return modelFromText(text.toStdString(), {"table", "inner", "edited", "small", "scale"});
}

} // namespace

class TestLentMatrices : public QObject {
    Q_OBJECT

private slots:
    void onlyMatricesThatAreReadInPlaceAreLent()
    {
        Model model = tiedModel();
        const Tensor table = *model.graph.initializer("table");
        const ValueLookup lent = lendMatrices(model.graph);
        QCOMPARE(model.graph.inputs, (std::vector<std::string>{"ids", "flag", "inner", "table"}));
        QCOMPARE(lent.size(), 2U);
        QCOMPARE(lent.at("table").storage(), table.storage());
    }

    void aQuantizedModelKeepsItsConstants()
    {
        Model model = tiedModel(u"steps = QuantizeLinear(scores, scale)\ny = DequantizeLinear(steps, scale)"_s);
        QVERIFY(lendMatrices(model.graph).empty());
    }

    void aSessionWithoutRepackingComputesOnOurBytes()
    {
        const Model model = tiedModel();
        const Session lending(model, {}, {.probes = {"table"}, .prepackWeights = false});
        QCOMPARE(lending.inputNames(), model.graph.inputs);
        for (const bool flag : {false, true}) {
            const NamedTensors inputs{{"ids", Tensor::from<std::int64_t>({3}, {1, 70, 255})},
                                      {"flag", Tensor::from<std::uint8_t>({1}, {flag}).castTo(DataType::Bool)}};
            const std::vector<Tensor> values = lending.run(inputs);
            QVERIFY(sqnrOf(runModel(model, inputs).front(), values.front()) > 100);
            QCOMPARE(values.back().storage(), model.graph.initializer("table")->storage());
        }
    }
};

QTEST_GUILESS_MAIN(TestLentMatrices)
#include "tst_lent_matrices.moc"
