#include "core/parity/average_precision.h"

#include <QTest>

using namespace ql;

namespace {

const QRectF first(0, 0, 0.2, 0.2);
const QRectF second(0.3, 0.3, 0.2, 0.2);
const QRectF elsewhere(0.7, 0.7, 0.2, 0.2);

AveragePrecision ofPicture(const std::vector<ScoredBox>& found, const std::vector<LabelledBox>& truth)
{
    AveragePrecision precision;
    precision.add(found, truth);
    return precision;
}

double valueOf(const std::vector<ScoredBox>& found, const std::vector<LabelledBox>& truth)
{
    return ofPicture(found, truth).value().value_or(-1);
}

} // namespace

class TestAveragePrecision : public QObject {
    Q_OBJECT

private slots:
    void needsATrueBox()
    {
        QVERIFY(!AveragePrecision().value());
        QVERIFY(!ofPicture({{first, 0, 1}}, {{first, 0, true}}).value());
        QCOMPARE(valueOf({}, {{first}}), 0.0);
    }

    void averagesOverTheThresholds()
    {
        QCOMPARE(valueOf({{first, 0, 1}}, {{first}}), 1.0);
        // An IoU of 0.75 meets six of the ten.
        QCOMPARE(valueOf({{{0, 0, 0.15, 0.2}, 0, 1}}, {{first}}), 0.6);
    }

    void interpolatesAt101Recalls()
    {
        // Right, a second box on the same object, right: a precision of 1 up to half, and then of two thirds.
        QCOMPARE(valueOf({{second, 0, 0.7F}, {first, 0, 0.9F}, {first, 0, 0.8F}}, {{first}, {second}}),
                 (51 + 50 * 2.0 / 3) / 101);
    }

    void averagesOverTheClassesThatAreThere()
    {
        QCOMPARE(valueOf({{first, 0, 1}, {second, 2, 1}}, {{first, 0}, {second, 1}}), 0.5);
    }

    void passesOverBoxesInACrowd()
    {
        const std::vector<ScoredBox> found{{elsewhere, 0, 0.9F}, {second, 0, 0.8F}, {first, 0, 0.7F}};
        QCOMPARE(valueOf(found, {{first}}), 1.0 / 3);
        QCOMPARE(valueOf(found, {{{0, 0, 1, 1}, 0, true}, {first}}), 1.0);
    }

    void takesAHundredBoxesOfEachClass()
    {
        std::vector<ScoredBox> found(99, {elsewhere, 0, 0.9F});
        found.push_back({elsewhere, 1, 0.9F});
        found.push_back({first, 0, 0.1F});
        QCOMPARE(valueOf(found, {{first}}), 0.01);
        found.push_back({elsewhere, 0, 0.9F});
        QCOMPARE(valueOf(found, {{first}}), 0.0);
    }

    void ranksTiesInTheOrderOfMerging()
    {
        const AveragePrecision right = ofPicture({{first, 0, 0.5F}}, {{first}});
        const AveragePrecision wrong = ofPicture({{first, 0, 0.5F}}, {});
        const auto merged = [](AveragePrecision earlier, const AveragePrecision& later) {
            earlier.merge(later);
            return *earlier.value();
        };
        QCOMPARE(merged(right, wrong), 1.0);
        QCOMPARE(merged(wrong, right), 0.5);
    }
};

QTEST_GUILESS_MAIN(TestAveragePrecision)
#include "tst_average_precision.moc"
