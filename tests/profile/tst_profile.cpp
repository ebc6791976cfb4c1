#include "core/backend/backend_files.h"
#include "core/profile/int8_estimate.h"
#include "core/profile/profile_wording.h"
#include "core/quantize/quantizer.h"
#include "tests/support/decoders.h"
#include "tests/support/models.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

Model twoConvolutions()
{
    return modelFromText(R"(g (float[N,8,32,32] x, float[16,8,3,3] a, float[8,16,1,1] b) => (float[N,8,32,32] y) {
        c = Conv<pads = [1, 1, 1, 1]>(x, a)
        r = Relu(c)
        y = Conv(r, b)
    })",
                         {"a", "b"});
}

const ProfileRow* rowWriting(const Profile& profile, const Model& model, std::string_view output)
{
    const auto found = std::ranges::find_if(profile.rows, [&](const ProfileRow& row) {
        return std::ranges::count(row.nodes, nodeWriting(model, output).id) > 0;
    });
    return found == profile.rows.end() ? nullptr : &*found;
}

} // namespace

class TestProfile : public QObject {
    Q_OBJECT

private slots:
    void fusedNodesShareARowThatIsNamedForTheLayer()
    {
        const Model model = twoConvolutions();
        const Profile profile = profileModel(model, {.inputShapes = {{"x", {2, 8, 32, 32}}}, .threads = 2});
        QVERIFY(profile.inputsAreMadeUp);
        QCOMPARE(profile.inputs.front().second.shape(), Shape({2, 8, 32, 32}));
        const ProfileRow* first = rowWriting(profile, model, "r");
        QVERIFY(first && first == rowWriting(profile, model, "c") && first != rowWriting(profile, model, "y"));
        QCOMPARE(first->name, nodeWriting(model, "c").label());
        QCOMPARE(first->op, "Conv");
        QVERIFY(first->milliseconds > 0);
        QVERIFY(std::ranges::is_sorted(profile.rows, std::greater(), &ProfileRow::milliseconds));

        const std::vector<ProfileRow> operators = profile.byOperator();
        const auto convolutions = std::ranges::find(operators, "Conv", &ProfileRow::op);
        QCOMPARE(convolutions->nodes.size(), 2);
        QCOMPARE(convolutions->milliseconds.value(),
                 first->milliseconds.value() + rowWriting(profile, model, "y")->milliseconds.value());
    }

    void theEstimateTimesEachLayerOfAnInt8Copy()
    {
        const Model model = twoConvolutions();
        const Profile timed = profileModel(model, {});
        const Profile foreign = withInt8Estimate(timed, model, {.backend = u"tensorrt"_s}, {});
        QVERIFY(!foreign.estimate && foreign.whyNoEstimate.english().contains(u"TensorRT"));
        const Profile profile = withInt8Estimate(timed, model, {}, {});
        QVERIFY2(profile.estimate, qPrintable(profile.whyNoEstimate.text()));
        QVERIFY(rowWriting(profile, model, "c")->int8Milliseconds > 0);
        QVERIFY(rowWriting(profile, model, "y")->int8Milliseconds > 0);
        const QJsonValue json = profileToJson(profile, model);
        QCOMPARE(json[u"int8_estimate"][u"speedup"], profile.estimate->speedup);
        QCOMPARE(json[u"nodes"].toArray().size(), std::ssize(profile.rows));
    }

    void aDecoderHasAnEstimateInBlocksAndInTheDynamicMode()
    {
        const Model model = tinyDecoder();
        for (const Settings& settings : {Settings(), Settings{.mode = Mode::Dynamic}}) {
            const Profile profile = withInt8Estimate(profileModel(model, {}), model, settings, {});
            QVERIFY2(profile.estimate, qPrintable(profile.whyNoEstimate.text()));
        }
    }

    void aModelWithoutAnEstimateSaysWhy()
    {
        const Model source = twoConvolutions();
        const QuantizeRequest request{.settings = {.mode = Mode::Static, .preset = Preset::Fast},
                                      .calibration = samplesFromTensors({randomInputs(source)})};
        for (const Model& model : {quantizeModel(source, *loadBackend(request.settings.backend), request).model,
                                   modelFromText("g (float[64] x) => (float[64] y) { y = Sin(x) }")}) {
            const Profile profile = withInt8Estimate(profileModel(model, {}), model, {}, {});
            QVERIFY(!profile.rows.empty());
            QVERIFY(!profile.estimate && !profile.whyNoEstimate.isEmpty());
        }
    }

    void aFunctionsTimeGoesToItsCall()
    {
        const Model model = modelFromText(R"(<ir_version: 8, opset_import: ["" : 13, "own" : 1]>
            g (float[256,256] x) => (float[256,256] y) { y = own.Twice(x) }
            <domain: "own", opset_import: ["" : 13]>
            Twice (a) => (c) { b = MatMul(a, a)  c = Sin(b) })");
        const Profile profile = profileModel(model, {});
        QCOMPARE(profile.rows.size(), 1);
        QCOMPARE(profile.rows.front().nodes.front(), model.graph.nodes.front().id);
    }

    void float16LayersKeepTheirOwnTimes()
    {
        Model model = modelFromText(R"(g (float16[1,16,16,16] x) => (float16[1,16,16,16] y) {
            c = Conv(x, w)  r = Relu(c)  d = Conv(r, w)  y = Tanh(d) })");
        setWeight(model, "w", randomTensor({16, 16, 1, 1}, 1).castTo(DataType::Float16));
        const Profile profile = profileModel(model, {});
        const ProfileRow* first = rowWriting(profile, model, "c");
        const ProfileRow* second = rowWriting(profile, model, "d");
        QVERIFY(first && second && first != second);
    }

    void anOperatorThatRunsAsSeveralKernelsGetsAllTheirTime()
    {
        const Model model =
            modelFromText("g (float[64,64] x) => (float[64,64] y) { h = HardSwish(x)  y = Mish(h) }", {}, 18);
        const Profile profile = profileModel(model, {});
        QCOMPARE(profile.rows.size(), 2);
        QVERIFY(rowWriting(profile, model, "h") && rowWriting(profile, model, "y"));
    }

    void nodesInsideABranchAreTimed()
    {
        const Model model = modelFromText(R"(g (float[128,128] x, bool c) => (float[128,128] y) {
            y = If(c) <then_branch = a () => (float[128,128] t) { t = Sin(x) },
                       else_branch = b () => (float[128,128] e) { e = Cos(x) }>
        })");
        const Profile profile = profileModel(model, {});
        QVERIFY(rowWriting(profile, model, "t") && !rowWriting(profile, model, "e"));
    }
};

QTEST_GUILESS_MAIN(TestProfile)
#include "tst_profile.moc"
