#include "core/calibrate/calibration.h"
#include "core/data/filler.h"
#include "core/parity/output_pairs.h"
#include "core/run/run_data.h"
#include "tests/data/array_files.h"
#include "tests/support/models.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

constexpr AxisMark batchFirst{AxisMark::Batch, 0};

/// "B0 T1", with "/4" where four values of the same axis lie inside each step.
QString textOf(const AxisMarks& marks)
{
    QStringList words;
    for (const AxisMark& mark : marks) {
        words << (mark.counts == AxisMark::Batch ? u"B%1"_s : u"T%1"_s).arg(mark.axis)
                     + (mark.inner > 1 ? u"/%1"_s.arg(mark.inner) : QString());
    }
    return words.join(u' ');
}

std::vector<SampleOutputs> pairsOf(const Tensor& reference, const Tensor& other, const Feed& feed)
{
    return pairSamples({{.name = "y"}}, {reference}, {other}, feed);
}

NamedTensors twoTexts()
{
    return {{"ids", Tensor::from<std::int64_t>({2, 4}, {1, 2, 0, 0, 3, 2, 1, 0})},
            {"attention_mask", Tensor::from<std::int64_t>({2, 4}, {1, 1, 0, 0, 1, 1, 1, 0})}};
}

} // namespace

class TestAxes : public QObject {
    Q_OBJECT

private slots:
    void marksFollowOperators_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("marks");
        const auto row = [](const char* name, const char* body, const char* marks) {
            QTest::newRow(name) << QString::fromLatin1(body) << QString::fromLatin1(marks);
        };
        row("product", "y = MatMul(x, w)", "B0 T1");
        row("scores", "t = Transpose<perm=[0,2,1]>(x) s = MatMul(x, t) y = Softmax(s)", "B0 T1 T2");
        row("mixing tokens", "y = MatMul(w, x)", "B0");
        row("pooled", "y = ReduceMean<axes=[1], keepdims=0>(x)", "B0");
        row("batch summed", "y = ReduceSum<keepdims=0>(x, zero)", "T0");
        row("first token", "y = Gather<axis=1>(x, first)", "B0");
        row("merged", "y = Reshape(x, flat)", "B0/4 T0");
        row("merged and back", "r = Reshape(x, flat) g = Gemm<transB=1>(r, w) y = Reshape(g, heads)", "B0 T1");
        row("batch last", "y = Transpose(x)", "B2 T1");
        row("broadcast", "u = Unsqueeze(x, zero) y = Add(w, u)", "B1 T2");
        row("einsum", "y = Einsum<equation=\"...td,de->t...e\">(x, w)", "B1 T0");
        row("longer", "y = Concat<axis=1>(x, x)", "B0");
        row("reversed", "y = Slice(x, back, far, one, back)", "B0");
        row("sorted", "y, at = TopK<axis=1>(x, four)", "B0");
        row("recurrent", "t = Transpose<perm=[1,0,2]>(x) u = Unsqueeze(w, zero) y = RNN<hidden_size=4>(t, u, u)",
            "B2 T0");
        row("branches",
            "y = If(c) <then_branch = a () => (p) { p = Relu(x) }, else_branch = b () => (q) { q = MatMul(w, x) }>",
            "B0");
        row("unknown", "y = com.microsoft.Inverse(x)", "");
    }

    void marksFollowOperators()
    {
        QFETCH(QString, body);
        // Every length is 4, so that none can tell anything.
        const Model model = modelFromText(
            "g (float[4,4,4] x, bool c, float[4,4] w) => (y) <int64[1] zero = {0}, int64[1] one = {1}, int64[1] four = "
            "{4}, int64[1] back = {-1}, int64[1] far = {-9}, int64 first = {0}, int64[2] flat = {16, 4}, int64[4] "
            "heads "
            "= {4, 4, 2, 2}> {"
                + body.toStdString() + '}',
            {"w"});
        QTEST(textOf(followAxes(model, {}, {{"x", {batchFirst, {AxisMark::Tokens, 1}}}})["y"]), "marks");
    }

    void aDeclaredDimensionReachesPastAnUnknownOperator()
    {
        const Model model = modelFromText("g (float[1,T,4] x) => (float[4,T] y) { y = com.microsoft.Odd(x) }");
        QCOMPARE(textOf(followAxes(model, {{"x", {1, 4, 4}}}, {{"x", {{AxisMark::Tokens, 1}}}})["y"]), u"T1"_s);
    }

    void fillerIsCutAlongTheMarks()
    {
        const Feed single{.tokenMask = {1, 1, 0, 0}};
        const AxisMarks scores{{AxisMark::Tokens, 2}, {AxisMark::Tokens, 3}};
        QCOMPARE(withoutFiller(counting({1, 1, 4, 4}), scores, single).toFloats(), (Floats{0, 1, 4, 5}));
        QCOMPARE(withoutFiller(counting({1, 4}), {}, single).size(), 4);
        QCOMPARE(withoutFiller(counting({1, 3}), {{AxisMark::Tokens, 1}}, single).size(), 3);

        const Feed batch{.sampleCount = 2, .batchSize = 3, .tokenMask = {1, 0, 1, 1, 1, 1}};
        const Tensor channels = withoutFiller(counting({3, 2, 2}), {batchFirst, {AxisMark::Tokens, 2}}, batch);
        QCOMPARE(channels.shape(), (Shape{1, 2, 3}));
        QCOMPARE(channels.toFloats(), (Floats{0, 4, 5, 2, 6, 7}));
        const AxisMarks tokensOutside{{.counts = AxisMark::Batch, .outer = 2},
                                      {.counts = AxisMark::Tokens, .inner = 3}};
        QCOMPARE(withoutFiller(counting({6, 1}), tokensOutside, batch).toFloats(), (Floats{0, 1, 4}));
        const AxisMarks squares{batchFirst, {AxisMark::Tokens, 1}, {AxisMark::Tokens, 2}};
        QCOMPARE(withoutFiller(counting({3, 2, 2}), squares, batch).toFloats(), (Floats{0, 4, 5, 6, 7}));
    }

    void featuresAsWideAsTheTextAllCount()
    {
        Model model = modelFromText(R"(g (int64[1,4] ids, int64[1,4] attention_mask, float[1,4] extra, float[4,4] table)
            => (y) { e = Gather(table, ids) p = ReduceMean<axes=[1], keepdims=0>(e) y = Add(p, extra) })",
                                    {"table"});
        const DataFolder folder;
        NamedTensors arrays = twoTexts();
        arrays.emplace_back("extra", counting({2, 4}));
        const SamplesPtr samples = openSamples(writeNpz(folder, arrays), model, {});
        QCOMPARE(pairsOf(counting({1, 4}), counting({1, 4}), samples->feed(0))[0].outputs[0].other.size(), 4);

        const Workload workload = measureWorkload(model, samples->feed(0).inputs, {});
        const Statistics seen = calibrate(model, workload, {{"e", {}}, {"p", {}}, {"extra", {}}}, {samples, {0, 1}});
        QCOMPARE(seen.at("e").count, 5U * 4);
        QCOMPARE(seen.at("p").count, 2U * 4);
        QCOMPARE(seen.at("extra").count, 2U * 4);
    }

    void aBatchIsCutIntoItsSamples()
    {
        const Feed last{.sampleCount = 2, .batchSize = 3, .axes = {{"y", {{AxisMark::Batch, 1}}}}};
        const std::vector<SampleOutputs> samples = pairsOf(counting({3, 3}), counting({2, 3}), last);
        QCOMPARE(samples.size(), 2U);
        QCOMPARE(samples[1].outputs[0].reference.toFloats(), (Floats{1, 4, 7}));
        QCOMPARE(samples[1].outputs[0].other.toFloats(), (Floats{1, 4}));

        const Tensor names = Tensor::fromStrings({1, 3}, {"a", "b", "c"});
        QCOMPARE(pairsOf(names, names, last)[1].outputs[0].other.strings()[0], "b");

        const std::vector<SampleOutputs> whole =
            pairsOf(counting({3}), counting({3}), {.sampleCount = 2, .batchSize = 3});
        QCOMPARE(whole[0].outputs[0].samples, 2);
        QVERIFY(whole[1].outputs[0].reference.isNull());
    }

    void aBatchIsFoundByTrialWhereItCannotBeFollowed()
    {
        const Model model = modelFromText(R"(g (float[3,3] x) => (float[3,3] y) {
            s = SequenceConstruct(x) j = ConcatFromSequence<axis=0>(s) y = Transpose(j) })");
        const DataFolder folder;
        const Recipe recipe{.evaluationPath = writeNpz(folder, {{"x", counting({5, 3})}})};
        QCOMPARE(textOf(openRunData(recipe, model).evaluation->feed(1).axes["y"]), u"B1"_s);
    }

    void paddingIsCutOnlyForStaticCalibration()
    {
        const Model model = modelFromText(
            "g (int64[B,T] ids, int64[B,T] attention_mask, float[4,4] table) => (y) { y = Gather(table, ids) }",
            {"table"});
        const DataFolder folder;
        const QString path = writeNpz(folder, twoTexts());
        Recipe recipe{.calibrationPath = path, .evaluationPath = path};
        const RunData data = openRunData(recipe, model);
        QCOMPARE(firstInput(data.calibration).toFloats(), (Floats{1, 2}));
        QCOMPARE(firstInput(data.evaluation).toFloats(), (Floats{1, 2, 0, 0}));
        const Tensor answer = counting({1, 4, 4});
        QCOMPARE(pairsOf(answer, answer, data.evaluation->feed(0))[0].outputs[0].other.shape(), (Shape{1, 2, 4}));

        recipe.settings.mode = Mode::Dynamic;
        QCOMPARE(firstInput(openRunData(recipe, model).calibration).size(), 4);
    }
};

QTEST_GUILESS_MAIN(TestAxes)
#include "tst_axes.moc"
