#include "core/backend/backend_files.h"
#include "core/model/graph_edit.h"
#include "core/ops/existing_quantization.h"
#include "core/ops/operators.h"
#include "core/plan/groups.h"
#include "core/plan/planner.h"
#include "core/runtime/kernel_matching.h"
#include "core/runtime/kernels.h"
#include "core/scheme/plan_names.h"
#include "core/scheme/setting_names.h"
#include "core/weights/weight_rounding.h"
#include "core/write/writer.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QDir>

using namespace ql;
using namespace ql::test;

namespace {

/// One that computes, as opposed to converting or moving values.
struct RuntimeKernel {
    std::string op;
    bool isInteger = false;
    /// The nodes of the user's model whose work it does.
    std::set<NodeId> origins;
};

/// With made-up ranges, which change nothing of what is fused.
Model writtenModel(const Model& original, const Backend& backend, Mode mode)
{
    if (existingQuantization(original).any())
        return original;
    const Model prepared = prepareModel(original, prepareOptionsFor(original, backend, {}, mode), {}).model;
    const Plan plan = makePlan(prepared, original, backend, {}, mode);
    std::map<std::string, Affine> scales;
    for (const auto& [name, value] : plan.activations) {
        const Range bounds = plan.activations.at(value.owner).bounds.value_or(Range{-4, 4});
        scales[name] = affineFor({std::max(bounds.low, -4.0), std::min(bounds.high, 4.0)}, value.spec);
    }
    return writeQuantized(prepared, plan, roundWeights(prepared, plan, scales), backend);
}

bool doesArithmetic(const Node& node)
{
    const bool isGuard = node.is("Sum") && node.inputs.size() == 1;
    const bool moves =
        operatorOf(node).family == OperatorFamily::Movement && !computes(node, op::Joins | op::Resamples);
    return !isGuard && !moves && !hasTrait(node, op::AnyConversion | op::RunsBodies);
}

std::vector<RuntimeKernel> kernelsInRuntime(const Model& written)
{
    const KernelRecorder recorder;
    const Session session(written, {.threads = 1},
                          {.prepackWeights = false, .optimizedModelPath = recorder.optimizedModelPath()});
    const auto nodes = nodesById(written);
    std::vector<RuntimeKernel> kernels;
    for (const MatchedKernel& matched : matchKernels(written, loadModel(recorder.optimizedModelPath())).kernels) {
        RuntimeKernel kernel{matched.op, matched.isInteger};
        for (const NodeId id : matched.nodes) {
            if (const Node& node = *nodes.at(id); doesArithmetic(node))
                kernel.origins.insert(node.origins.begin(), node.origins.end());
        }
        if (!kernel.origins.empty() || matched.op.starts_with("QLinear") || matched.op == "QGemm")
            kernels.push_back(std::move(kernel));
    }
    return kernels;
}

struct Comparison {
    QStringList faults;
    int integerFrames = 0;
    int floatFrames = 0;
    int integerKernels = 0;
};

Comparison compareWithRuntime(const Model& model, Mode mode)
{
    const auto backend = loadBackend(u"ort-cpu"_s);
    const Plan plan = provisionalPlan(model, *backend, {}, mode);
    const std::vector<RuntimeKernel> kernels = kernelsInRuntime(writtenModel(model, *backend, mode));
    const auto nodes = nodesById(model);
    std::map<NodeId, std::set<const RuntimeKernel*>> kernelsOf;
    for (const RuntimeKernel& kernel : kernels) {
        for (const NodeId origin : kernel.origins)
            kernelsOf[origin].insert(&kernel);
    }

    Comparison result;
    std::set<const RuntimeKernel*> framed;
    for (const PatternGroup& group : findGroups(model, *backend, &plan).groups) {
        if (group.kind == GroupKind::Recognised)
            continue;
        std::set<const RuntimeKernel*> found;
        for (const NodeId node : group.nodes)
            found.merge(valueIn(kernelsOf, node));
        // It tells how the file is written, and promises no kernel.
        if (group.kind == GroupKind::QuantizedReference) {
            framed.merge(found);
            continue;
        }
        const bool isInteger = group.kind == GroupKind::IntegerKernel;
        ++(isInteger ? result.integerFrames : result.floatFrames);
        if (found.size() != 1 || (*found.begin())->isInteger != isInteger || !framed.insert(*found.begin()).second) {
            QStringList ops;
            for (const RuntimeKernel* kernel : found)
                ops << toQString(kernel->op);
            result.faults << u"%1 %2 runs as [%3] at %4"_s.arg(nameOf(group.kind), group.title, ops.join(u' '),
                                                               toQString(nodes.at(group.root)->output(0)));
        }
        framed.merge(found);
    }
    for (const RuntimeKernel& kernel : kernels) {
        result.integerKernels += kernel.isInteger ? 1 : 0;
        if (kernel.isInteger && !framed.contains(&kernel)) {
            const std::string place = kernel.origins.empty() ? "?" : nodes.at(*kernel.origins.begin())->output(0);
            result.faults << u"%1 has no frame at %2"_s.arg(toQString(kernel.op), toQString(place));
        }
    }
    return result;
}

} // namespace

/// Holds the frames against ONNX Runtime's optimized graph. QUANTLENS_FRAME_MODELS may list other files to check.
class TestTrueFrames : public QObject {
    Q_OBJECT

private slots:
    void spellings_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<int>("floatFrames");
        const QByteArray centre = "a = ReduceMean<axes=[-1]>(t) b = Sub(t, a) ";
        const QByteArray root = "c = Pow(b, two) d = ReduceMean<axes=[-1]>(c) e = Add(d, small) f = Sqrt(e) ";
        const QByteArray layerNorm = centre + root + "n = Div(b, f) h = Mul(n, p) r = Add(h, p)";
        const QByteArray tanh =
            "a = Pow(t, three) b = Mul(a, cubic) c = Add(t, b) d = Mul(c, slope) e = Tanh(d) f = Add(e, one) ";
        const auto row = [](const char* name, const QByteArray& nodes, int floatFrames) {
            QTest::newRow(name) << (nodes.startsWith("t =") ? nodes : "t = Neg(x) " + nodes) << floatFrames;
        };
        row("LayerNorm", layerNorm, 1);
        row("LayerNorm after a Transpose", "t = Transpose<perm=[0,2,3,1]>(x) " + layerNorm, 0);
        row("LayerNorm of channels", QByteArray(layerNorm).replace("[-1]", "[1]"), 0);
        row("LayerNorm without gain", centre + root + "r = Div(b, f)", 0);
        row("LayerNorm without shift", centre + root + "n = Div(b, f) r = Mul(n, p)", 0);
        row("RMSNorm", "b = Abs(t) " + root + "n = Div(b, f) r = Mul(p, n)", 1);
        row("RMSNorm after a Transpose", "b = Transpose<perm=[0,2,3,1]>(t) " + root + "n = Div(b, f) r = Mul(p, n)", 1);
        row("RMSNorm by Reciprocal", "b = Abs(t) " + root + "i = Reciprocal(f) n = Mul(b, i) r = Mul(p, n)", 0);
        row("GELU", "a = Div(t, root2) b = Erf(a) c = Add(b, one) d = Mul(t, c) r = Mul(d, half)", 1);
        row("GELU, halved first", "h = Mul(t, half) a = Div(t, root2) b = Erf(a) c = Add(b, one) r = Mul(h, c)", 1);
        row("GELU, gate halved", "a = Div(t, root2) b = Erf(a) c = Add(b, one) d = Mul(c, half) r = Mul(t, d)", 0);
        row("GELU by tanh", tanh + "h = Mul(t, half) r = Mul(h, f)", 1);
        row("GELU by tanh, gate halved", tanh + "h = Mul(f, half) r = Mul(t, h)", 0);
        row("SiLU", "a = Sigmoid(t) r = Mul(t, a)", 1);
        row("Conv+Clip", "a = Conv(t, w) r = Clip(a, half, two)", 1);
        row("ConvTranspose+Relu", "a = ConvTranspose(t, w) r = Relu(a)", 0);
        row("linear", "a = MatMul(t, m) b = Add(a, p) r = Relu(b)", 1);
        row("linear on rows", "s = Flatten<axis=3>(t) a = MatMul(s, m) b = Add(a, p) r = Relu(b)", 1);
        row("Gemm+Clip", "s = Flatten<axis=3>(t) a = Gemm(s, m, p) r = Clip(a, half, two)", 0);
        row("MatMul+Relu", "a = MatMul(t, m) r = Relu(a)", 0);
    }

    void spellings()
    {
        QFETCH(QByteArray, nodes);
        const Model model =
            modelFromText(R"(g (float[1,8,8,8] x, float[8,8,1,1] w, float[8] p, float[8,8] m) => (float y)
            <float half = {0.5}, float one = {1}, float two = {2}, float three = {3}, float small = {0.00001},
             float root2 = {1.4142135}, float cubic = {0.044715}, float slope = {0.7978846}> {)"
                              + nodes.toStdString() + " y = ReduceL2<keepdims=0>(r) }",
                          {"w", "p", "m"});
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights})
            QCOMPARE(compareWithRuntime(model, mode).faults.join(u"; "), QString());
        QTEST(compareWithRuntime(model, Mode::Weights).floatFrames, "floatFrames");
    }

    void realModels_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<Mode>("mode");
        QStringList paths =
            qEnvironmentVariable("QUANTLENS_FRAME_MODELS").split(QDir::listSeparator(), Qt::SkipEmptyParts);
        if (paths.isEmpty()) {
            QL_REQUIRE_SHARED_DATA();
            for (const QFileInfo& file : QDir(sharedPath(u"models"_s)).entryInfoList({u"*.onnx"_s}))
                paths << file.filePath();
        }
        for (const QString& path : std::as_const(paths)) {
            for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights})
                QTest::newRow(qPrintable(path.section(u'/', -2) + u' ' + nameOf(mode))) << path << mode;
        }
    }

    void realModels()
    {
        QFETCH(QString, path);
        QFETCH(Mode, mode);
        const Comparison found = compareWithRuntime(loadModel(path), mode);
        qInfo("%d integer kernels, %d integer frames, %d float frames", found.integerKernels, found.integerFrames,
              found.floatFrames);
        QVERIFY2(found.faults.isEmpty(),
                 qPrintable(QString::number(found.faults.size()) + u": "_s + found.faults.join(u"; ")));
    }
};

QTEST_GUILESS_MAIN(TestTrueFrames)
#include "tst_true_frames.moc"
