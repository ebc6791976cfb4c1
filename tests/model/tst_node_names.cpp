#include "core/analysis/analysis.h"
#include "core/model/node_names.h"
#include "core/passes/prepare.h"
#include "core/plan/rule_book.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

#include <set>

using namespace ql;
using namespace ql::test;

namespace {

struct Exported {
    std::string op;
    std::string name;
    std::string weight;
    std::string output;
    /// As PyTorch's newer exporter records it.
    std::string module;
    std::int64_t group = 1;
};

/// Each node reads the one before it.
Model chainOf(const std::vector<Exported>& nodes)
{
    Model model;
    model.graph.inputs = {"x"};
    std::string last = "x";
    for (const Exported& one : nodes) {
        Node node{.id = model.newNodeId(), .name = one.name, .op = one.op, .inputs = {last}};
        last = one.output.empty() ? std::to_string(900 + node.id) : one.output;
        node.origins = {node.id};
        node.outputs = {last};
        node.attributes["group"] = one.group;
        if (!one.weight.empty()) {
            node.inputs.push_back(one.weight);
            model.graph.initializers[one.weight] = randomTensor({2, 2}, 1);
        }
        if (!one.module.empty())
            node.metadata = {{"namespace", ": nets.Net/" + one.module + ": nets.Block/call: aten.call.default"}};
        model.graph.nodes.push_back(node);
    }
    model.graph.outputs = {last};
    chooseShortNames(model);
    return model;
}

QStringList labelsOf(const Model& model)
{
    QStringList labels;
    const auto add = [&](const Node& node, const Graph&) { labels.append(toQString(node.label())); };
    forEachNode(model.graph, add);
    for (const Function& function : model.functions)
        forEachNode(function.body, add);
    return labels;
}

QString namesOf(const std::vector<Exported>& nodes)
{
    return labelsOf(chainOf(nodes)).join(u' ');
}

std::vector<NodeId> matchedBy(const Model& model, Rule::Selector selector, const QString& match)
{
    const Settings settings{.rules = {{selector, match, {.keepFloat = true}}}};
    return RuleBook(model, settings).nodesOf(0);
}

} // namespace

class TestNodeNames : public QObject {
    Q_OBJECT

private slots:
    void bothPyTorchExportersGiveTheSameNames()
    {
        const QString expected = u"layer1.0.conv1 layer1.0.relu layer1.0.Add layer1.0.Add_1 fc fc.Add"_s;
        QCOMPARE(namesOf({{"Conv", "/layer1/layer1.0/conv1/Conv", "onnx::Conv_7"},
                          {"Relu", "/layer1/layer1.0/relu/Relu"},
                          {"Add", "/layer1/layer1.0/Add"},
                          {"Add", "/layer1/layer1.0/Add_1"},
                          {"MatMul", "/model/fc/MatMul", "onnx::MatMul_9"},
                          {"Add", "/model/fc/Add", "model.fc.bias"}}),
                 expected);
        QCOMPARE(namesOf({{"Conv", "node_Conv_300", "layer1.0.conv1.weight", "getitem", "layer1.0.bn1"},
                          {"Relu", "node_relu", "", "relu", "layer1.0.relu"},
                          {"Add", "node_add", "", "add", "layer1.0"},
                          {"Add", "node_add_7", "", "add_7", "layer1.0"},
                          {"MatMul", "node_MatMul_8", "val_8", "val_9", "model.fc"},
                          {"Add", "node_linear", "model.fc.bias", "linear", "model.fc"}}),
                 expected);
    }

    void aFusedNameGivesThePartThatIsTheNodesOwn()
    {
        QCOMPARE(
            namesOf({{"Conv", "model/act/Relu;model/bn/FusedBatchNormV3;model/other/Conv2D;model/stem/Conv2D1", "a"},
                     {"Clip", "model/act/Relu6;model/bn/FusedBatchNormV3;model/stem/Conv2D"},
                     {"Conv", "model/a/Relu;model/dw/depthwise;model/far/depthwise;model/b/Conv2D", "b", "", "", 8},
                     {"Transpose", "StatefulPartitionedCall/sequential/dense/BiasAdd__6"},
                     {"Gemm", "model/dense/MatMul;model/dense/BiasAdd", "c"}}),
            u"stem act dw dense.Transpose dense"_s);
    }

    void aNumberedNodeIsNamedByItsWeightsOrOutput()
    {
        QCOMPARE(namesOf({{"Conv", "Conv_12", "head.cls.weight"},
                          {"Conv", "p2o.Conv.3", "conv2d_3.w_0"},
                          {"Relu", "p2o.Relu.0", "", "relu_0.tmp_0"},
                          {"Conv", "", "fire2/expand_w_0"},
                          {"MatMul", "MatMul_92", "627"},
                          {"Add", "Add_93", "mlp.fc2.bias"},
                          {"Concat", "Concat_94", "", "boxes"}}),
                 u"head.cls conv2d_3 relu_0 fire2.expand mlp.fc2 mlp.fc2.Add boxes"_s);
    }

    void otherwiseItIsItsOperatorAndANumber()
    {
        QCOMPARE(namesOf({{"Relu"},
                          {"Relu", "Relu_0", "", "input.4"},
                          {"Relu"},
                          {"Conv", "1177"},
                          {"MatMul", "Times212", "Parameter5"},
                          {"Conv", "conv1", "other.weight"}}),
                 u"Relu_1 Relu_0 Relu_2 Conv_1177 MatMul_212 conv1"_s);
    }

    void noNameIsWhatTheFileCallsAnotherNode()
    {
        QCOMPARE(
            namesOf({{"Conv", "/stem/Conv"}, {"Relu", "stem"}, {"Relu", "twin"}, {"Relu", "twin"}, {"Abs", "/x/Abs"}}),
            u"stem_1 stem twin_1 twin_2 x_1"_s);
    }

    void longNamesAreCutAndStayApart()
    {
        const std::string huge(100'000, 'n');
        QString wide = u"a"_s;
        for (int count = 0; count < 40; ++count)
            wide += u"\U0001F600"_s;
        const QStringList labels = labelsOf(chainOf({{"Relu", huge + 'a'},
                                                     {"Relu", huge + 'b'},
                                                     {"Relu", wide.toStdString()},
                                                     {"Relu", std::string(500, '/')},
                                                     {"Relu", ";/;"}}));
        QCOMPARE(std::set(labels.begin(), labels.end()).size(), size_t(5));
        for (const QString& label : labels)
            QVERIFY2(!label.isEmpty() && label.size() <= longestShortName + 2 && !label.contains(u'?')
                         && !label.contains(QChar::ReplacementCharacter),
                     qPrintable(label));

        const std::string root = "/a_rather_long_wrapper_of_it/";
        QCOMPARE(namesOf({{"Relu", root + "encoder/layer.0/attention/act/Relu"}, {"Relu", root + "head/act/Relu"}}),
                 u"encoder.layer.0.attention.act head.act"_s);
    }

    void conversionsAreNamedAfterTheirLayer()
    {
        const Model model = modelFromText(R"(g (float[1,2] x) => (float[1,2] y)
            <int8[2,2] fc_weight_q = {1,2,3,4}, float s = {1}> {
            a = QuantizeLinear(x, s) b = DequantizeLinear(a, s) w = DequantizeLinear(fc_weight_q, s)
            c = MatMul(b, w) d = QuantizeLinear(c, s) y = DequantizeLinear(d, s) })");
        QCOMPARE(labelsOf(model).join(u' '),
                 u"fc.input.quantize fc.input.dequantize fc.weight.dequantize fc fc.quantize fc.dequantize"_s);
        QCOMPARE(namesOf({{"Conv", "node_Conv_1", "ocks.2.1.conv_pwl.weight_q", "", "blocks.2.1.bn3"}}),
                 u"blocks.2.1.conv_pwl"_s);
    }

    void aNodeThatIsAddedLaterLeavesTheOthersAlone()
    {
        Model model = chainOf({{"Relu", "/act/Relu"}, {"Relu"}});
        model.graph.nodes.push_back({.id = model.newNodeId(), .name = "/act/Abs", .op = "Abs", .outputs = {"1"}});
        model.graph.nodes.push_back({.id = model.newNodeId(), .op = "Relu", .outputs = {"2"}});
        chooseShortNames(model);
        QCOMPARE(labelsOf(model).join(u' '), u"act Relu_0 act.Abs Relu_1"_s);
    }

    void passesKeepShortNamesOutOfTheFile()
    {
        Model model = modelFromText(R"(<ir_version: 8, opset_import: ["" : 13, "own" : 1]>
            g (float[2] x) => (float[2] y) { ["/block/gate/Gate"] y = own.Gate(x) }
            <domain: "own", opset_import: ["" : 13]> Gate (a) => (b) { b = Sigmoid(a) })");
        QCOMPARE(labelsOf(model).join(u' '), u"block.gate Gate.b"_s);
        const Node inlined = prepareModel(model, {}, {}, {}).model.graph.nodes.at(0);
        QCOMPARE(inlined.name, "/block/gate/Gate/Sigmoid");
        QCOMPARE(inlined.label(), "block.gate.Gate.b");
    }

    void rulesTakeShortNamesButAreNotWidenedByThem()
    {
        using enum Rule::Selector;
        const Model model = chainOf({{"Conv", "node_Conv_1", "stem.conv.weight", "getitem", "stem.bn"},
                                     {"Conv", "node_conv2d", "head.weight", "conv2d", "head"}});
        QCOMPARE(matchedBy(model, NamePattern, u"stem.conv"_s), std::vector<NodeId>{0});
        QCOMPARE(matchedBy(model, NamePattern, u"stem.*"_s), std::vector<NodeId>{0});
        QCOMPARE(matchedBy(model, Scope, u"stem.conv"_s), std::vector<NodeId>{0});
        QCOMPARE(matchedBy(model, Node, u"head"_s), std::vector<NodeId>{1});
        QCOMPARE(matchedBy(model, NamePattern, u"node_Conv_1"_s), std::vector<NodeId>{0});
        QCOMPARE(matchedBy(model, NamePattern, u"*conv*"_s), std::vector<NodeId>{1});

        const Settings settings{.rules = {{Node, u"getitem"_s, {.keepFloat = true}}}};
        const RuleBook book(model, settings);
        const ql::Node* first = model.graph.nodes.data();
        QCOMPARE(book.ruleFor(*first, {}).match, u"getitem"_s);
        QCOMPARE(book.resolve(std::span(&first, 1)).titleOf(settings.rules[0]).english(), u"the node “stem.conv”"_s);
    }

    void anAnalysisStoresBothNames()
    {
        Analysis analysis;
        analysis.layers.push_back({.name = "conv1", .fullName = "/conv1/Conv"});
        QJsonObject json = analysisToJson(analysis);
        QJsonObject layer = json["layers"_L1].toArray().at(0).toObject();
        QCOMPARE(layer["name"_L1].toString(), u"/conv1/Conv"_s);
        QCOMPARE(analysisFromJson(json, {}).layers.at(0).name, "conv1");

        layer.remove("short_name"_L1);
        json["layers"_L1] = QJsonArray{layer};
        QCOMPARE(analysisFromJson(json, {}).layers.at(0).name, "/conv1/Conv");
    }

    void theRealModelsNamesAreShortAndUnique()
    {
        QL_REQUIRE_SHARED_DATA();
        const QFileInfoList files = QDir(sharedPath(u"models"_s)).entryInfoList({u"*.onnx"_s});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QStringList labels = labelsOf(loadModelStructure(file.filePath()));
            QCOMPARE(labels.removeDuplicates(), 0);
            for (const QString& label : labels)
                QVERIFY2(label.size() <= longestShortName + 4 && !label.contains(u';') && !label.contains(u'/'),
                         qPrintable(label));
        }
    }
};

QTEST_GUILESS_MAIN(TestNodeNames)
#include "tst_node_names.moc"
