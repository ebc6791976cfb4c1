#include "tests/edit/editing.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

class BatchCheckTest : public QObject {
    Q_OBJECT

private slots:
    void findsAMixUpThatOnlyNegativeValuesShow()
    {
        const Model model = modelWithWeights(u"g (float[1,8] x) => (float[1,8] y) <float zero = {0}> { "
                                             "least = ReduceMin(x)  below = Min(least, zero)  y = Sub(x, below) }"_s);
        const QString refusal = refusalOf(model, shapesFrom(u"x=4,8"_s));
        QVERIFY2(refusal.contains(u"(ReduceMin)"), qPrintable(refusal));
    }

    void checksAModelThatTakesNoNegativeValues()
    {
        const Model model = modelWithWeights(u"g (float[1,64] x) => (float[1,1] y) { "
                                             "logs = Log(x)  y = ReduceMean<axes = [1]>(logs) }"_s);
        QVERIFY(editedBy(model, shapesFrom(u"x=4,64"_s)).checks.front().outputsEqual);
    }

    void samplesThatGiveTheSameProveNothing_data()
    {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<bool>("isChecked");
        QTest::newRow("the only output")
            << u"(bool[1,8] y) { limit = Constant<value = float {9}>()  y = Less(x, limit) }"_s << false;
        QTest::newRow("one that does not grow") << u"(bool[8] y, float[1,8] z) { first = Constant<value = int64 {0}>() "
                                                   u" limit = Constant<value = float {9}>() "
                                                   "row = Gather(x, first)  y = Less(row, limit)  z = Neg(x) }"_s
                                                << false;
        QTest::newRow("a label beside scores")
            << u"(bool[1,8] y, float[1,8] z) { limit = Constant<value = float {9}>()  y = Less(x, limit)  z = Neg(x) }"_s
            << true;
        QTest::newRow("anchors")
            << u"(float[2] y, float[1,8] z) { y = Constant<value = float[2] {1,2}>()  z = Neg(x) }"_s << true;
    }

    void samplesThatGiveTheSameProveNothing()
    {
        QFETCH(QString, graph);
        QFETCH(bool, isChecked);
        const Model model = modelWithWeights(u"g (float[1,8] x) => "_s + graph);
        QCOMPARE(editedBy(model, shapesFrom(u"x=4,8"_s)).checks.front().outputsEqual, isChecked);
    }

    void aRankingExcusesNoOtherOutput()
    {
        const Model model = modelWithWeights(uR"(g (float[1,6] x) => (float[1,6] y, float[1,2] best)
            <int64[2] split = {2,-1}, int64[2] flat = {-1,6}, int64[1] k = {2}> {
            halves = Reshape(x, split)  pairs = Transpose(halves)  y = Reshape(pairs, flat)  best, at = TopK(x, k) })"_s);
        const QString finding = editedBy(model, shapesFrom(u"x=4,6"_s)).checks.front().finding.english();
        QVERIFY2(finding.contains(u"“y”, the samples are interleaved"), qPrintable(finding));
    }
};

QTEST_GUILESS_MAIN(BatchCheckTest)
#include "tst_batch_check.moc"
