#include "tests/support/saved_quantization.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

std::vector<NamedTensors> tokenSamples()
{
    return {{{"ids", Tensor::from<std::int64_t>({1, 4}, {3, 999, 0, 512})}}};
}

constexpr auto lstmText =
    R"(g (float[5,1,32] x, float[2,128,32] w, float[2,128,32] r, float[2,256] b) => (float[5,2,1,32] y) {
    y = LSTM<hidden_size=32, direction="bidirectional">(x, w, r, b) })";

} // namespace

class TestDataFreeForms : public QObject {
    Q_OBJECT

private slots:
    void dynamicProductsFuseWithTheirBias()
    {
        const Model model = modelFromText(
            R"(g (float[N,64] x, float[64,64] w, float[64] b, float[32,64] v, float[32] c) => (float[N,32] y) {
            p = MatMul(x, w) s = Add(p, b) t = Tanh(s) y = Gemm<transB=1>(t, v, c) })",
            {"w", "b", "v", "c"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings(Mode::Dynamic));
        QCOMPARE(saved.kernels, (std::map<std::string, int>{{"DynamicQuantizeMatMul", 2}, {"Tanh", 1}}));
        QL_VERIFY_SQNR(saved, 25);
    }

    void readersOfOneValueShareItsQuantization()
    {
        const Model model = modelFromText(R"(g (float[B,T,64] x, float[64,64] w, float[64,64] v) => (float[B,T,64] y) {
            q = MatMul(x, w) k = MatMul(x, v) y = Sub(q, k) })",
                                          {"w", "v"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings(Mode::Dynamic));
        QCOMPARE(saved.kernels,
                 (std::map<std::string, int>{{"DynamicQuantizeLinear", 1}, {"MatMulIntegerToFloat", 2}, {"Sub", 1}}));
        QL_VERIFY_SQNR(saved, 30);
    }

    void embeddingTablesNeverExistInFloat()
    {
        const Model model = modelFromText(
            "g (int64[1,4] ids, float[1000,64] table) => (float[1,4,64] y) { y = Gather(table, ids) }", {"table"});
        for (const Mode mode : {Mode::Dynamic, Mode::Weights}) {
            const SavedQuantization saved = quantizeAndSave(model, plainSettings(mode), tokenSamples());
            QCOMPARE(saved.model.graph.initializers.at(saved.model.graph.nodes.front().input(0)).type(),
                     DataType::Int8);
            QVERIFY(saved.model.graph.nodes.front().is("Gather"));
            QVERIFY(saved.bytes < 70'000);
            QL_VERIFY_SQNR(saved, 40);
        }
    }

    void tiedWeightsAreStoredOnce()
    {
        const Model model = modelFromText(R"(g (int64[1,4] ids, float[1000,64] table) => (float[1,4,1000] y) {
            e = Gather(table, ids) t = Transpose(table) y = MatMul(e, t) })",
                                          {"table"});
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights}) {
            Settings settings = plainSettings(mode);
            settings.techniques[Technique::ErrorCompensation] = true;
            const SavedQuantization saved = quantizeAndSave(model, settings, tokenSamples());
            QVERIFY2(saved.bytes < 80'000, qPrintable(u"%1 bytes in mode %2"_s.arg(saved.bytes).arg(int(mode))));
            QL_VERIFY_SQNR(saved, 30);
        }
    }

    void lstmWeightsShrink()
    {
        Model model = modelFromText(lstmText);
        fillWeights(model, {"w", "r", "b"}, -0.2F, 0.2F);
        for (const Mode mode : {Mode::Dynamic, Mode::Weights}) {
            SavedQuantization saved = quantizeAndSave(model, plainSettings(mode));
            QCOMPARE(saved.kernels[mode == Mode::Dynamic ? "DynamicQuantizeLSTM" : "LSTM"], 1);
            QVERIFY(saved.bytes < 23'000);
            QL_VERIFY_SQNR(saved, 30);
        }
    }

    void weightsOnlyLeavesNoWorkAtRunTime()
    {
        const Model model =
            modelFromText("g (float[N,64] x, float[64,256] w) => (float[N,256] y) { y = MatMul(x, w) }", {"w"});
        const SavedQuantization saved = quantizeAndSave(model, plainSettings(Mode::Weights));
        QCOMPARE(saved.kernels, (std::map<std::string, int>{{"MatMul", 1}}));
        QVERIFY(saved.bytes < 64 * 256 + 2000);
        QL_VERIFY_SQNR(saved, 42);
    }

    void bodiesAreQuantized_data()
    {
        QTest::addColumn<QString>("body");
        const QString branches = uR"(If(yes) <then_branch = t () => (float[1,64] o1) { o1 = MatMul(h, w) },
            else_branch = e () => (float[1,64] o2) { n = Neg(h) o2 = MatMul(n, w) }>)"_s;
        QTest::newRow("if") << u"y = "_s + branches;
        QTest::newRow("nested") << uR"(y = If(yes) <then_branch = tt () => (float[1,64] o3) { o3 = %1 },
            else_branch = ee () => (float[1,64] o4) { o4 = Abs(h) }>)"_s.arg(branches);
        QTest::newRow("loop")
            << uR"(y = Loop(two, , h) <body = l (int64 i, bool c, float[1,64] s) => (bool d, float[1,64] o) {
            d = Identity(c) o = MatMul(s, w) }>)"_s;
        QTest::newRow("scan")
            << uR"(y = Scan(h) <num_scan_inputs = 1, body = s (float[64] row) => (float[64] o) { o = MatMul(row, w) }>)"_s;
    }
    void bodiesAreQuantized()
    {
        QFETCH(QString, body);
        const Model model = modelFromText(uR"(g (float[1,64] x, float[64,64] v, float[64,64] w) => (float[1,64] y)
            <int64 two = {2}, float low = {-100}> { h = MatMul(x, v) top = ReduceMax<keepdims=0>(x) yes = Greater(top, low) %1 })"_s
                                              .arg(body)
                                              .toStdString(),
                                          {"v", "w"});
        for (const Mode mode : {Mode::Dynamic, Mode::Weights}) {
            const SavedQuantization saved = quantizeAndSave(model, plainSettings(mode));
            QVERIFY2(saved.bytes < 12'000, qPrintable(QString::number(saved.bytes)));
            QL_VERIFY_SQNR(saved, 28);
        }
        QL_VERIFY_SQNR(quantizeAndSave(model, plainSettings(Mode::Static)), 28);
    }
};

QTEST_GUILESS_MAIN(TestDataFreeForms)
#include "tst_data_free_forms.moc"
