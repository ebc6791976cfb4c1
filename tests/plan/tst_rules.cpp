#include "core/plan/planner.h"
#include "core/plan/rule_book.h"
#include "tests/support/plans.h"
#include "tests/support/saved_quantization.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Selector = Rule::Selector;

/// Three Convs that write a, c and y, with these names.
Model threeConvs(const std::vector<std::string>& names = {"/stem/Conv", "/block.1/conv/Conv", "/block.10/conv/Conv"})
{
    Model model = modelFromText(
        R"(g (float[1,4,6,6] x, float[4,4,1,1] w, float[4,4,1,1] v, float[4,4,1,1] u) => (float[1,4,6,6] y) {
        a = Conv(x, w) b = Relu(a) c = Conv(b, v) d = Relu(c) y = Conv(d, u) })",
        {"w", "v", "u"});
    for (size_t index = 0; index < names.size(); ++index)
        model.graph.nodes.at(2 * index).name = names[index];
    return model;
}

Rule keepFloat(Selector selector, const QString& match, bool keep = true)
{
    return {selector, match, {.keepFloat = keep}};
}

QString convsUnder(const std::vector<Rule>& rules, const Model& model = threeConvs())
{
    return planFor(model, {.rules = rules}).outcomes(u"a c y"_s);
}

} // namespace

class TestRules : public QObject {
    Q_OBJECT

private slots:
    void globsCrossScopesAndTakeBracketsLiterally()
    {
        QVERIFY(matchesGlob(u"*conv*", u"/a/conv1/Conv"));
        QVERIFY(matchesGlob(u"a[0]?*b*", u"a[0]/xbb"));
        QVERIFY(!matchesGlob(u"conv", u"conv1"));
        QVERIFY(!matchesGlob(u"*a?", u"ba"));
    }

    void eachSelectorFindsItsNodes()
    {
        QCOMPARE(convsUnder({keepFloat(Selector::OperatorType, u"Relu"_s)}), u"excluded excluded int8"_s);
        QCOMPARE(convsUnder({keepFloat(Selector::Scope, u"block.1"_s)}), u"int8 excluded int8"_s);
        QCOMPARE(convsUnder({keepFloat(Selector::Scope, u"/block/"_s)}), u"int8 excluded excluded"_s);
        QCOMPARE(convsUnder({keepFloat(Selector::NamePattern, u"*.1?/*"_s)}), u"int8 int8 excluded"_s);
        QCOMPARE(convsUnder({keepFloat(Selector::Node, u"a"_s)}), u"excluded int8 int8"_s);
    }

    void aScopeMayComeFromTheExportersMetadata()
    {
        Model model = threeConvs({"node_0", "node_1", "node_2"});
        Node& second = model.graph.nodes.at(2);
        second.metadata = {{"namespace", ": Net/layer1: Sequential/layer1.0: Conv2d/conv2d_1: aten.conv2d.default"}};
        QCOMPARE(scopeOf(second), u"layer1.0"_s);
        QCOMPARE(convsUnder({keepFloat(Selector::Scope, u"layer1"_s)}, model), u"int8 excluded int8"_s);
    }

    void narrowerAndLaterRulesWin()
    {
        QCOMPARE(convsUnder({keepFloat(Selector::Node, u"c"_s, false), keepFloat(Selector::OperatorType, u"Conv"_s)}),
                 u"excluded int8 excluded"_s);
        QCOMPARE(convsUnder({keepFloat(Selector::Scope, u"block.1"_s), keepFloat(Selector::Scope, u"block"_s, false)}),
                 u"int8 int8 int8"_s);
    }

    void emptyAndRepeatedNamesDoNotDefeatRules()
    {
        QCOMPARE(convsUnder({keepFloat(Selector::NamePattern, u"c"_s)}, threeConvs({"", "", ""})),
                 u"int8 excluded int8"_s);
        const Model twins = threeConvs({"twin", "twin", "other"});
        QCOMPARE(convsUnder({keepFloat(Selector::NamePattern, u"twin"_s)}, twins), u"excluded excluded int8"_s);
        QCOMPARE(convsUnder({keepFloat(Selector::Node, u"c"_s)}, twins), u"int8 excluded int8"_s);
    }

    void aRuleForAFoldedNodeReachesItsLayer()
    {
        const Model model =
            modelFromText(R"(g (float[1,2,3,3] x, float[2,2,1,1] w) => (float[1,2,3,3] y) <float[2] p = {1, 2}> {
            a = Conv(x, w) b = BatchNormalization(a, p, p, p, p) y = Conv(b, w) })",
                          {"w"});
        const Planning planning = planFor(model, {.rules = {keepFloat(Selector::Node, u"b"_s)}});
        QCOMPARE(countOps(planning.prepared, "BatchNormalization"), 0);
        QCOMPARE(planning.outcomes(u"a b y"_s), u"excluded excluded int8"_s);
        QVERIFY(planning.plan.notices.empty());
    }

    void aRuleThatMatchesNothingIsReported()
    {
        const Notices notices =
            planFor(threeConvs(),
                    {.rules = {keepFloat(Selector::NamePattern, u"*head*"_s), keepFloat(Selector::Node, u"a"_s)}})
                .plan.notices;
        QCOMPARE(notices.size(), 1U);
        QCOMPARE(notices[0].message.english(),
                 u"The rule for the name pattern “*head*” matches nothing in this model."_s);
    }

    void aNodeKeptInFloatRunsInFloat()
    {
        Settings settings = plainSettings();
        settings.rules = {keepFloat(Selector::Node, u"c"_s)};
        QCOMPARE(quantizeAndSave(threeConvs(), settings).kernels["QLinearConv"], 2);
    }

    void settingsReachTheirValuesAndWeights()
    {
        const Planning planning =
            planFor(threeConvs(), {.defaults = {.method = CalibrationMethod::Entropy},
                                   .rules = {{Selector::Node, u"x"_s, {.manualRange = Range{-1, 1}}},
                                             {Selector::Node,
                                              u"c"_s,
                                              {.method = CalibrationMethod::Mse,
                                               .activationRange = IntegerRange{0, 127},
                                               .weightRange = IntegerRange{-64, 64},
                                               .smallestScale = 0.01,
                                               .granularity = Granularity::PerTensor,
                                               .manualRange = Range{0, 3}}}}});
        const auto& values = planning.plan.activations;
        QVERIFY(values.at("x").manualRange == (Range{-1, 1}) && values.at("d").manualRange == (Range{0, 3}));
        QVERIFY(!values.at("b").manualRange);
        QVERIFY(values.at("d").method == CalibrationMethod::Mse && values.at("b").method == CalibrationMethod::Entropy);
        QCOMPARE(values.at("b").spec.range.high, 127);
        QCOMPARE(values.at("d").spec.smallestScale, 0.01);
        QCOMPARE(values.at("y").spec.range.high, 255);
        QVERIFY(!planning.weight("v").axis && planning.weight("w").axis == 0);
        QCOMPARE(planning.weight("v").spec.range.high, 64);
        QVERIFY(planning.plan.notices.empty());
    }

    void aBrokenConstraintGivesBothNumbersAndAFixThatWorks()
    {
        const QString perTensor =
            extendDefaultBackend(R"("formats": {"int8": {"weight": {"per_channel": false, "largest_scale": 0.5}}})");
        const std::vector<std::pair<NodeSettings, QString>> cases{
            {{.activationRange = IntegerRange{-128, 127}},
             u"The activation range is set to -128..127, and mine allows 0..255 here."_s},
            {{.weightRange = IntegerRange{-128, 127}},
             u"The weight range is set to -128..127, and mine allows -127..127 here."_s},
            {{.smallestScale = 0.75}, u"The smallest scale is set to 0.75, and mine allows at most 0.5 here."_s},
            {{.activationBits = 16}, u"The settings ask for 16-bit activations, and mine takes 8 bits here."_s},
            {{.granularity = Granularity::PerChannel},
             u"The settings ask for a scale for each channel, and mine takes one scale for the weights of Conv."_s}};
        for (const auto& [broken, message] : cases) {
            for (Settings settings : {Settings{.backend = perTensor, .defaults = broken},
                                      Settings{.backend = perTensor, .rules = {{Selector::Node, u"y"_s, broken}}}}) {
                const Reason reason = planFor(threeConvs(), settings).at("y").reason;
                QCOMPARE(reason.message.english(), message);
                settings.rules.push_back(reason.fix.value());
                QCOMPARE(planFor(threeConvs(), settings).outcomes(u"y"_s), u"int8"_s);
            }
        }
    }

    void quantizingNothingIsAnErrorWithItsReasons()
    {
        const Planning planning = planFor(threeConvs(), {.rules = {keepFloat(Selector::NamePattern, u"*"_s)}});
        const Error error = errorFrom([&] { requireSomethingQuantized(planning.plan, planning.prepared); }).value();
        QCOMPARE(error.kind(), ErrorKind::NothingToQuantize);
        QVERIFY2(
            error.cause().english().contains(u"3 nodes: It is kept in float by the rule for the name pattern “*”."),
            error.what());
    }
};

QTEST_GUILESS_MAIN(TestRules)
#include "tst_rules.moc"
