#include "tests/support/plans.h"
#include "tests/support/saved_quantization.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

int integerProducts(SavedQuantization& saved)
{
    return saved.kernels["QGemm"] + saved.kernels["QLinearMatMul"] + saved.kernels["MatMulIntegerToFloat"];
}

Model pooledConvolutions(int opset)
{
    return modelFromText(R"(g (float[1,16,8,8] x, float[16,16,3,3] u, float[16,16,1,1] v) => (float[1,16,3,3] y) {
        a = Conv(x, u) r = Relu(a) p = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(r) y = Conv(p, v) })",
                         {"u", "v"}, opset);
}

} // namespace

/// The runtime must find its fast kernels in what is written.
class TestFastForms : public QObject {
    Q_OBJECT

private slots:
    void linearLayersRunOnIntegersInEveryOpset_data()
    {
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("between");
        for (const int opset : {21, 22, 23, 25})
            QTest::addRow("%d", opset) << opset << u"h = Erf(b)"_s;
        QTest::newRow("23, with a later operator") << 23 << u"h = RMSNormalization(b, b1)"_s;
        QTest::newRow("23, and integers between") << 23
                                                  << u"n = Relu(b) p = MatMul(n, w1) q = Add(p, b1) "
                                                     u"h = RMSNormalization(q, b1)"_s;
    }
    void linearLayersRunOnIntegersInEveryOpset()
    {
        QFETCH(int, opset);
        QFETCH(QString, between);
        const Model model = modelFromText(
            "g (float[1,8,64] x, float[64,64] w1, float[64] b1, float[64,64] w2, float[64] b2) => (float[1,8,64] y) { "
            "a = MatMul(x, w1) b = Add(a, b1) "
                + between.toStdString() + " c = MatMul(h, w2) y = Add(c, b2) }",
            {"w1", "b1", "w2", "b2"}, opset);
        SavedQuantization saved = quantizeAndVerify(model, plainSettings());
        QCOMPARE(integerProducts(saved), countOps(model, "MatMul"));
        QL_VERIFY_SQNR(saved, 22);
    }

    void convolutionsGetTheSameKernelsInEveryOpset()
    {
        for (const Mode mode : {Mode::Static, Mode::Weights}) {
            const SavedQuantization usual = quantizeAndSave(pooledConvolutions(17), plainSettings(mode));
            QVERIFY(!usual.kernels.contains("Relu"));
            for (const int opset : {22, 25})
                QCOMPARE(quantizeAndSave(pooledConvolutions(opset), plainSettings(mode)).kernels, usual.kernels);
        }
    }

    void aLayerWithOnlyItsWeightsQuantizedIsNotQuantizedAgain_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QString>("graph");
        const QString products = u"float[16,16] u, float[16,16] v, float[16] b) => (y) { a = MatMul(x, u) "_s;
        QTest::newRow("conv") << "conv"_ba
                              << "float[1,16,16] x, float[16,16,1] w, "_L1 + products
                                     + "c = Conv(a, w, b) r = Relu(c) y = MatMul(r, v) }"_L1;
        QTest::newRow("gemm") << "gemm"_ba
                              << "float[4,16] x, float[16,16] w, "_L1 + products
                                     + "c = Gemm(a, w, b) y = MatMul(c, v) }"_L1;
        QTest::newRow("matmul")
            << "matmul"_ba
            << u"float[4,16] x, float[16,16] w, float[16,16] u, float[16,16] v, float[16] b) => (y) { "
               u"a = Gemm(x, u) c = MatMul(a, w) y = Gemm(c, v) }"_s;
        QTest::newRow("batched matmul and bias")
            << "matmul"_ba
            << u"float[1,16,16] x, float[16,16] w, float[16,16,1] u, float[16,16,1] v, float[16] b) => (y) { "
               u"a = Conv(x, u) c = MatMul(a, w) d = Add(c, b) y = Conv(d, v) }"_s;
    }
    void aLayerWithOnlyItsWeightsQuantizedIsNotQuantizedAgain()
    {
        QFETCH(QByteArray, pattern);
        QFETCH(QString, graph);
        const QString backend =
            extendDefaultBackend(R"("patterns": [{"name": ")" + pattern + R"(", "formats": "weights"}])");
        SavedQuantization saved = quantizeAndSave(modelFromText("g (" + graph.toStdString(), {"u", "v", "w", "b"}),
                                                  plainSettings(Mode::Static, backend));
        QVERIFY(std::ranges::any_of(saved.plan.nodes,
                                    [](const auto& node) { return node.second.precision == Precision::WeightsOnly; }));
        QCOMPARE(integerProducts(saved) + saved.kernels["QLinearConv"], 2);
        QCOMPARE(saved.kernels["Cast"], 0);
        QCOMPARE_LE(saved.kernels["Sum"], 1);
        QL_VERIFY_SQNR(saved, 25);
    }

    void aSqueezeBeforeAnIntegerConvIsAPool()
    {
        const auto squeezed = [](const std::string& axes) {
            return modelFromText("g (float[1,8,6,6] x, float[8,8,1,1] u, float[8,8,1,1] v) => (y) { a = Conv(x, u) "
                                 "r = Relu(a) m = ReduceMean<axes = ["
                                     + axes + "]>(r) y = Conv(m, v) }",
                                 {"u", "v"});
        };
        SavedQuantization saved = quantizeAndVerify(squeezed("-1, 2"), plainSettings());
        QCOMPARE(saved.kernels["GlobalAveragePool"], 1);
        QCOMPARE(saved.kernels["QLinearConv"], 2);
        QL_VERIFY_SQNR(saved, 25);
        QCOMPARE(countOps(quantizeAndSave(squeezed("3"), plainSettings()).model, "ReduceMean"), 1);
        QCOMPARE(countOps(quantizeAndSave(squeezed("2, 3"), plainSettings(Mode::Weights)).model, "ReduceMean"), 1);
    }

    void aSoftmaxStaysOnTheLastAxis()
    {
        for (const auto& [order, guards] : {std::pair("0, 3, 2, 1", 1), std::pair("0, 2, 3, 1", 0)}) {
            const Model model = modelFromText(
                "g (float[1,8,8,8] x, float[8,8,1,1] w) => (float[1,8,8,8] y) { a = Conv(x, w) t = Transpose<perm = ["
                    + std::string(order) + "]>(a) y = Softmax<axis = 3>(t) }",
                {"w"});
            SavedQuantization saved = quantizeAndVerify(model, {.mode = Mode::Static, .preset = Preset::Fast});
            QCOMPARE(saved.kernels["QLinearConv"], 1);
            QCOMPARE(countOps(saved.model, "Flatten"), guards);
            QL_VERIFY_SQNR(saved, 25);
        }
    }
};

QTEST_GUILESS_MAIN(TestFastForms)
#include "tst_fast_forms.moc"
