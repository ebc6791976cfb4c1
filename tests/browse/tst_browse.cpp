#include "core/base/error.h"
#include "core/browse/captions.h"
#include "core/browse/diagram.h"
#include "core/browse/operator_tally.h"
#include "core/browse/search.h"
#include "tests/support/browsing.h"
#include "tests/support/models.h"

#include <QTest>

using namespace ql;
using namespace ql::test;
using Kind = DiagramItem::Kind;

namespace {

ModelStructure structureOf(Model model)
{
    return ModelStructure(std::make_shared<const Model>(std::move(model)));
}

QStringList titlesOf(const auto& boxes)
{
    QStringList titles;
    for (const auto& box : boxes)
        titles << box.title;
    return titles;
}

QStringList rowsOf(const DiagramItem& item)
{
    QStringList rows;
    for (const DiagramRow& row : item.rows)
        rows << row.label + u'=' + row.value;
    return rows;
}

QStringList words(const char* text)
{
    return QString::fromUtf8(text).split(u' ');
}

const DiagramItem& itemWriting(const Diagram& diagram, const ModelStructure& structure, std::string_view output)
{
    return diagram.items[diagram.itemOfNode.at(nodeWriting(structure.model(), output).id)];
}

QStringList outputsFound(const ModelStructure& structure, const QString& query, bool isExpression = false)
{
    QStringList outputs;
    for (const SearchHit& hit : searchNodes(structure, query, isExpression))
        outputs << toQString(structure.nodeAt(*structure.placeOf(hit.node)).output(0));
    return outputs;
}

} // namespace

class TestBrowse : public QObject {
    Q_OBJECT

private slots:
    void weightsAndConstantsShowInsideTheirReader()
    {
        const ModelStructure structure =
            structureOf(modelFromText(R"(g (float[N,3,8,8] x, float[4,3,3,3] w) => (float[N,36] y) {
            c = Conv<strides=[2,2]>(x, w, "")
            s = Constant<value = int64[2] {-1, 36}>()
            y = Reshape(c, s) })",
                                      {"w"}));
        const Diagram diagram = makeDiagram(structure, {}, {});
        QCOMPARE(titlesOf(diagram.items), words("x Conv Reshape y"));
        QCOMPARE(diagram.edges.size(), 3);
        QCOMPARE(rowsOf(diagram.items[1]), words("c= W=4×3×3×3"));
        QCOMPARE(diagram.items[1].detail, u"3×3 /2"_s);
        QCOMPARE(diagram.items[1].caption, u"f32 N×4×3×3"_s);
        QCOMPARE(rowsOf(diagram.items[2]), QStringList{u"shape=[-1, 36]"_s});
        QCOMPARE(&itemWriting(diagram, structure, "s"), &diagram.items[2]);
    }

    void quantizersFoldIntoBadges()
    {
        const ModelStructure structure = structureOf(modelFromText(R"(g (float[1,2] x) => (float[1,2] y)
            <float s = {0.5}, uint8 z = {3}, int8[2,2] wq = {1,2,3,4}> {
            q = QuantizeLinear(x, s, z)
            d = DequantizeLinear(q, s, z)
            w = DequantizeLinear(wq, s)
            y = MatMul(d, w) })"));
        QCOMPARE(makeDiagram(structure, {}, {}).items.size(), 6);
        const Diagram folded = makeDiagram(structure, {}, {.foldQuantizers = true});
        QCOMPARE(titlesOf(folded.items), words("x MatMul y"));
        QCOMPARE(folded.edges[0].badge, u"u8"_s);
        QVERIFY(folded.edges[1].badge.isEmpty());
        QCOMPARE(rowsOf(folded.items[1]), (QStringList{u"y="_s, u"B=i8 2×2"_s}));
        QCOMPARE(itemWriting(folded, structure, "q").title, u"MatMul"_s);
    }

    void capturedValuesShowOnBothSides()
    {
        const ModelStructure structure = structureOf(branchingModel());
        const Diagram outer = makeDiagram(structure, {}, {});
        const DiagramItem& branch = itemWriting(outer, structure, "y");
        QCOMPARE(branch.incoming.size(), 2);
        QVERIFY(outer.edges[branch.incoming[1]].isCaptured);
        QCOMPARE(branch.rows[0].label, u"then_branch"_s);

        const Diagram inner = makeDiagram(structure, {}, {.body = branch.rows[0].body});
        QCOMPARE(titlesOf(inner.items), words("MatMul r t"));
        QCOMPARE(inner.items[1].kind, Kind::Captured);
        QCOMPARE(rowsOf(inner.items[0]), words("t= B=4×4"));
    }

    void functionsAreBodiesAndOtherDomainsAreCustom()
    {
        const ModelStructure structure =
            structureOf(modelFromText(R"(<ir_version: 8, opset_import: ["" : 17, "own" : 1, "odd" : 1]>
            g (float[2] x) => (float[2] y) { a = own.Twice(x)
                y = odd.Thing(a) }
            <domain: "own", opset_import: ["" : 17]>
            Twice (p) => (r) { r = Add(p, p) })"));
        const Diagram diagram = makeDiagram(structure, {}, {});
        QVERIFY(!diagram.items[1].isCustom);
        QVERIFY(diagram.items[2].isCustom);
        const Diagram body = makeDiagram(structure, {}, {.body = diagram.items[1].rows.at(0).body});
        QCOMPARE(titlesOf(body.items), words("p Add r"));
        QCOMPARE(body.edges.size(), 2);
    }

    void aConvertersPrefixMakesNoScope()
    {
        const ModelStructure structure =
            structureOf(chainOfNames({"TFLITE2ONNX_FAF_net/a/Relu;net/c/Conv2D", "net/a/Relu;net/c/Conv2D",
                                      "TFLITE2ONNX_FAF_net/b/Relu;net/d/Conv2D", "net/b/Relu;net/d/Conv2D"}));
        QCOMPARE(structure.scopes().size(), 1);
    }

    void scopesFollowNamesAndAdoptUnnamedNodes()
    {
        const ModelStructure structure =
            structureOf(chainOfNames({"/stem/Relu", "/net/a/x/Relu", "", "/net/a/y/Relu", "/net/b/in/Relu",
                                      "/net/b/in/Relu_1;/other/Relu", "glue"}));
        QStringList scopes;
        for (int scope = 1; scope < std::ssize(structure.scopes()); ++scope)
            scopes << structure.pathOf(scope) + u'=' + QString::number(structure.nodesIn(scope).size());
        QCOMPARE(scopes, words("net=5 net/a=3 net/b/in=2"));

        QCOMPARE(titlesOf(makeDiagram(structure, {}, {}).frames), words("net a b/in"));
        const Diagram collapsed = makeDiagram(structure, {}, {.collapsedScopes = {2, 3}});
        QCOMPARE(titlesOf(collapsed.items), words("x Relu a b/in Relu y"));
        QCOMPARE(collapsed.edges.size(), 5);
    }

    void scopesComeFromTheNewerExportersMetadata()
    {
        Model model = chainOfNames({"n0", "n1", "n2"});
        model.graph.nodes[0].metadata = {{"namespace", ": Net/block: Block/relu: aten.relu"}};
        model.graph.nodes[1].metadata = {{"namespace", ": Net/block: Block/relu_1: aten.relu"}};
        const ModelStructure structure = structureOf(std::move(model));
        QCOMPARE(structure.scopes().size(), 2);
        QCOMPARE(structure.pathOf(1), u"block"_s);
    }

    void aScopeThatIsLeftAndEnteredAgainGetsNoFrame()
    {
        const ModelStructure structure = structureOf(chainOfNames({"/a/1", "/b/1", "/a/2", "/c/1", "/c/2"}));
        QCOMPARE(titlesOf(makeDiagram(structure, {}, {}).frames), words("c"));
    }

    void onlyBigModelsOpenCollapsedAndToTheirBlocks()
    {
        QVERIFY(initiallyCollapsedScopes(structureOf(blockModel(4, 10))).empty());
        const ModelStructure structure = structureOf(blockModel(60, 10));
        const Diagram diagram = makeDiagram(structure, {}, {.collapsedScopes = initiallyCollapsedScopes(structure)});
        QCOMPARE(diagram.items.size(), 62);
        QCOMPARE(diagram.items[60].title, u"block.59"_s);
        QCOMPARE(diagram.items[60].nodes.size(), 10);
    }

    void aGroupIsFramedOrCollapsesToItsOperator()
    {
        const ModelStructure structure = structureOf(chainOfNames({"/a/0", "/a/1", "/b/0", "/b/1"}));
        const std::vector<Node>& nodes = structure.model().graph.nodes;
        const PatternGroups groups{
            {{GroupKind::FloatFusion, "p", u"Pair"_s, "Gelu", {nodes[1].id, nodes[2].id}, nodes[1].id}}};
        const Diagram open = makeDiagram(structure, groups, {.frameScopes = false});
        QCOMPARE(titlesOf(open.frames), words("Pair"));
        QVERIFY(open.items[1].frame == noFrame && open.items[2].frame == 0 && open.items[3].frame == 0);
        QCOMPARE(titlesOf(makeDiagram(structure, groups, {.collapseGroups = true}).items), words("x Relu Gelu Relu y"));
        QCOMPARE(makeDiagram(structure, groups, {.collapseGroups = true, .toggledGroups = {nodes[1].id}}).items.size(),
                 6);
        QVERIFY2(makeDiagram(structure, groups, {.collapsedScopes = {1}}).items[1].nodes.size() == 3,
                 "a group is never cut");
    }

    void aBlockHoldsItsKernelsOpenOrCollapsed()
    {
        const ModelStructure structure = structureOf(chainOfNames({"/a/0", "/a/1", "/b/0", "/b/1"}));
        const std::vector<Node>& nodes = structure.model().graph.nodes;
        const NodeId last = nodes[2].id;
        const PatternGroups groups{
            {{GroupKind::Recognised, "b", u"Block"_s, "Whole", {nodes[0].id, nodes[1].id, last}, last},
             {GroupKind::IntegerKernel, "p", u"Pair"_s, "Fused", {nodes[0].id, nodes[1].id}, nodes[0].id, 0},
             {GroupKind::IntegerKernel, "s", u"Single"_s, "Alone", {last}, last, 0}}};
        const Diagram open = makeDiagram(structure, groups, {.frameScopes = false});
        QCOMPARE(titlesOf(open.frames), words("Block Pair"));
        QVERIFY(open.frames[1].parent == 0 && open.items[2].frame == 1 && open.items[3].frame == 0);
        QCOMPARE(titlesOf(makeDiagram(structure, groups, {.collapseGroups = true}).items), words("x Whole Relu y"));
        QCOMPARE(titlesOf(makeDiagram(structure, groups, {.collapseGroups = true, .toggledGroups = {last}}).items),
                 words("x Fused Relu Relu y"));
    }

    void tracingFollowsOneDirection()
    {
        const ModelStructure structure = structureOf(modelFromText(R"(g (float[2] x) => (float[2] y) { a = Relu(x)
            b = Neg(x)
            y = Add(a, b) })"));
        const Diagram diagram = makeDiagram(structure, {}, {});
        QCOMPARE(traceItems(diagram, {1}, Trace::Upstream), (std::vector{true, true, false, false, false}));
        QCOMPARE(traceItems(diagram, {1}, Trace::Downstream), (std::vector{false, true, false, true, true}));
    }

    void searchFindsNamesOperatorsAndTensorsInEveryBody()
    {
        const ModelStructure structure = structureOf(branchingModel());
        QCOMPARE(outputsFound(structure, u"matm"_s), words("t"));
        QCOMPARE(outputsFound(structure, u"op:relu"_s), words("r"));
        QCOMPARE(outputsFound(structure, u"op:rel"_s), QStringList());
        QCOMPARE(outputsFound(structure, u"name:first"_s), words("r"));
        QCOMPARE(outputsFound(structure, u"tensor:flag"_s), words("y"));
        QCOMPARE(outputsFound(structure, u"e"_s).front(), u"e"_s);
        QCOMPARE(outputsFound(structure, u"op:^(If|Neg)$"_s, true), words("y e"));
        QCOMPARE(outputsFound(structure, u"("_s), QStringList());
        QVERIFY_THROWS_EXCEPTION(Error, searchNodes(structure, u"("_s, true));
    }

    void operatorsAreCountedOnceAcrossBodies()
    {
        const std::vector<OperatorTally> tallies = tallyOperators(structureOf(branchingModel()));
        QCOMPARE(tallies.size(), 4);
        QCOMPARE(tallies[0].op, "MatMul");
        QCOMPARE(tallies[0].cost.macs, 16);
        QCOMPARE(tallies[1].cost.macs, 0);
    }

    void captionsAreShortAndSafe()
    {
        QCOMPARE(displayText("a\nb\x01"), u"a\uFFFDb\uFFFD"_s);
        QCOMPARE(shortCount(999), u"999"_s);
        QCOMPARE(shortCount(25'557'032), u"25.6M"_s);
        QCOMPARE(macsCaption({.macs = 1230, .macsKnown = false}), u"≥ 1.23k"_s);
    }
};

QTEST_GUILESS_MAIN(TestBrowse)
#include "tst_browse.moc"
