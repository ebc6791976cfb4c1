#include "core/bundle/bundle.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

using namespace ql;
using namespace ql::test;

class TestCustomOperator : public QObject {
    Q_OBJECT

    RunFolder m_folder;
    const QString m_model = sourcePath(u"examples/custom-op/model.onnx"_s);
    const QString m_samples = sourcePath(u"examples/custom-op/samples.npy"_s);
    const QStringList m_library{u"--custom-op-library"_s, binaryPath(u"libexample_ops.so"_s)};

    Precision precisionOfSoftClip(const QString& bundle) const
    {
        const std::vector<NodeOutcome> nodes = loadBundle(m_folder.path(bundle))->analysis.nodes;
        const auto found = std::ranges::find(nodes, "SoftClip", &NodeOutcome::op);
        return found == nodes.end() ? Precision::NotApplicable : found->precision;
    }

private slots:
    void initTestCase()
    {
        const ProgramResult result = m_folder.run(u"quantize --preset fast --output around --report around.pdf"_s,
                                                  QStringList{m_model, u"--calibration"_s, m_samples} + m_library);
        QL_COMPARE_STATUS(result, 0);
    }

    void theLibraryComputesItsFormula()
    {
        Model model = loadModel(m_model);
        const std::vector<Tensor> values =
            Session(model, {.customOpLibraries = {m_library.back()}}, {.probes = {"features", "clipped"}})
                .run(randomInputs(model));
        QVERIFY(std::abs(values.at(2).valueAt(5) - 2 * std::tanh(values.at(1).valueAt(5) / 2)) < 1e-6);
    }

    void theLayersAroundItBecomeIntegerKernels()
    {
        const BundlePtr bundle = loadBundle(m_folder.path(u"around"_s));
        QCOMPARE(bundle->result.integerMacShare, 1.0);
        QVERIFY(bundle->result.parity->figure("sqnr") > 30);
        QCOMPARE(precisionOfSoftClip(u"around"_s), Precision::Float);
        QVERIFY(m_folder.read(u"around.pdf"_s).startsWith("%PDF"));
    }

    void aBackendFileGivesItQdq()
    {
        const ProgramResult result =
            m_folder.run(u"quantize --output qdq --preset fast --exclude first --exclude second"_s,
                         QStringList{m_model, u"--calibration"_s, m_samples, u"--backend"_s,
                                     sourcePath(u"examples/custom-op/backend.json"_s)}
                             + m_library);
        QL_COMPARE_STATUS(result, 0);
        QCOMPARE(precisionOfSoftClip(u"qdq"_s), Precision::Int8);
        const Model model = loadModel(m_folder.path(u"qdq/model.onnx"_s));
        QVERIFY(nodeWriting(model, nodeWriting(model, "clipped").input(0)).is("DequantizeLinear"));
        QCOMPARE(countOps(model, "QuantizeLinear"), 2);
    }

    void comparisonLoadsItForBothModels()
    {
        const ProgramResult result =
            m_folder.run(u"compare --json"_s,
                         QStringList{m_model, u"around/model.onnx"_s, u"--evaluation"_s, m_samples} + m_library);
        QL_COMPARE_STATUS(result, 0);
        QVERIFY(result.json()[u"parity_passed"].toBool());
    }

    void aRecipeNeverLoadsIt()
    {
        const ProgramResult refused = m_folder.run(u"quantize --recipe around/recipe.json --output again"_s);
        QL_COMPARE_STATUS(refused, 1);
        QVERIFY2(refused.errors.contains(u"SoftClip") && refused.errors.contains(u"libexample_ops"),
                 qPrintable(refused.errors));
        QCOMPARE(m_folder.run(u"quantize --recipe around/recipe.json --output again"_s, m_library).status, 0);
        QCOMPARE(m_folder.read(u"again/model.onnx"_s), m_folder.read(u"around/model.onnx"_s));
    }

    void aFileThatIsNoLibraryIsNamed()
    {
        const ProgramResult result =
            m_folder.run(u"quantize model.onnx --output no --custom-op-library evaluation.npy"_s);
        QL_COMPARE_STATUS(result, 1);
        QVERIFY2(result.errors.contains(u"evaluation.npy"), qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(TestCustomOperator)
#include "tst_custom_operator.moc"
