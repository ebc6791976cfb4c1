#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/model/operator_docs.h"
#include "core/ops/operators.h"
#include "tests/support/models.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

class TestOperatorTable : public QObject {
    Q_OBJECT

private slots:
    void theDomainIsPartOfTheKey()
    {
        QVERIFY(hasTrait({.op = "Conv"}, op::Weighted));
        QVERIFY(!computes({.op = "Conv", .domain = "custom"}, op::Weighted));
        // The runtime's own takes another layout, so it is no layer to quantize, but it costs as much.
        const Node blocked{.op = "Conv", .domain = "com.microsoft.nchwc"};
        QVERIFY(!hasTrait(blocked, op::Weighted) && computes(blocked, op::Convolves));
        QVERIFY(!hasTrait(nullptr, op::Weighted));
    }

    void aTwinHasItsFloatOperatorsFamilyAndAxes()
    {
        const Node gemm{.op = "QGemm", .domain = "com.microsoft", .attributes = {{"transB", std::int64_t(1)}}};
        QCOMPARE(floatTypeOf(gemm), "Gemm");
        QCOMPARE(operatorOf(gemm).family, OperatorFamily::Layer);
        QCOMPARE(weightAxesOf(gemm, 2).output, 0);
        QCOMPARE(builtInPrecision(gemm), Precision::Int8);
        QCOMPARE(builtInPrecision({.op = "MatMulInteger"}), Precision::Dynamic);
        QCOMPARE(builtInPrecision({.op = "MatMulNBits", .domain = "com.microsoft"}), Precision::WeightsOnly);
        QVERIFY(!builtInPrecision({.op = "FusedConv", .domain = "com.microsoft"}));
    }

    void inputPositionsAreThoseOfOnnx_data()
    {
        QTest::addColumn<QString>("names");
        // Weight, bias, the weight's scale and zero point, and the output's scale.
        for (const auto& [type, names] :
             std::map<const char*, const char*>{{"Conv", "W B - - -"},
                                                {"ConvTranspose", "W B - - -"},
                                                {"Gemm", "B C - - -"},
                                                {"MatMul", "B - - - -"},
                                                {"GRU", "W - - - -"},
                                                {"Gather", "data - - - -"},
                                                {"QLinearConv", "w - w_scale w_zero_point y_scale"},
                                                {"QLinearMatMul", "b - b_scale b_zero_point y_scale"},
                                                {"ConvInteger", "w - - w_zero_point -"},
                                                {"MatMulInteger", "B - - b_zero_point -"},
                                                {"QuantizeLinear", "- - - - y_scale"},
                                                {"DequantizeLinear", "x - x_scale x_zero_point -"}})
            QTest::newRow(type) << QString::fromUtf8(names);
    }
    void inputPositionsAreThoseOfOnnx()
    {
        const Node node{.op = QTest::currentDataTag()};
        const OperatorDoc doc = operatorDoc(node, {{"", 21}}).value();
        const InputRoles& roles = operatorOf(node).inputs;
        QStringList found;
        for (const int at : {roles.weight, roles.bias, roles.weightScale, roles.weightZeroPoint, roles.outputScale})
            found.append(at == noInput ? u"-"_s : toQString(doc.inputs.at(at).name));
        QTEST(found.join(u' '), "names");
    }

    void weightAxesAreThoseThatARunShows_data()
    {
        QTest::addColumn<QString>("graph");
        // Every layer takes 3 channels and gives 5.
        const auto row = [](const char* layer, const char* input, const char* weight) {
            QTest::newRow(layer) << u"g (float[%1] x, float[%2] w) => (y) { y = %3(x, w) }"_s.arg(
                QString::fromUtf8(input), QString::fromUtf8(weight), QString::fromUtf8(layer));
        };
        row("Conv", "1,3,7,7", "5,3,2,2");
        row("ConvTranspose", "1,3,7,7", "3,5,2,2");
        row("Gemm", "2,3", "3,5");
        row("Gemm<transB=1>", "2,3", "5,3");
        row("MatMul", "2,4,3", "2,3,5");
    }
    void weightAxesAreThoseThatARunShows()
    {
        QFETCH(QString, graph);
        const Model model = modelFromText(graph.toStdString(), {"w"});
        QCOMPARE(std::ranges::count(runModel(model, randomInputs(model)).at(0).shape(), 5), 1);
        const Node& layer = nodeWriting(model, "y");
        const Tensor& weight = *model.graph.initializer(weightOf(layer));
        const WeightAxes axes = weightAxesOf(layer, weight.rank());
        QCOMPARE(weight.shape().at(axes.output), 5);
        QCOMPARE(weight.shape().at(axes.reduction), 3);
    }

    void itKnowsEveryOperatorThatABackendNames()
    {
        for (const QString& name : shippedBackendNames()) {
            for (const std::shared_ptr backend = loadBackend(name); const Pattern& pattern : backend->patterns) {
                for (const PatternNode& node : pattern.nodes) {
                    for (const std::string& type : node.ops) {
                        const bool isShownOnly = !pattern.shapesPlan() && operatorDoc({.op = type}, {{"", 24}});
                        QVERIFY2(isShownOnly || operatorNamed(type).family != OperatorFamily::Other, type.c_str());
                    }
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestOperatorTable)
#include "tst_operator_table.moc"
