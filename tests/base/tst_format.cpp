#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/thread_locale.h"

#include <QTest>

using namespace ql;

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void wordsSizes()
    {
        QCOMPARE(formatBytes(999), u"999 B"_s);
        QCOMPARE(formatBytes(999'700), u"1.00 MB"_s);
        QCOMPARE(formatSizeChange(44'600'000, 11'300'000), u"44.6 → 11.3 MB"_s);
        QCOMPARE(formatSizeChange(1'200'000, 330'000), u"1.20 MB → 330 kB"_s);
        QCOMPARE(formatCompression(1000, 256), u"74% smaller (3.9×)"_s);
        QCOMPARE(formatCompression(1000, 1120), u"12% larger"_s);
        QCOMPARE(formatCompression(0, 0), noFigure());
    }

    void roundingNeverHidesAMiss()
    {
        QCOMPARE(formatPercent(1), u"100%"_s);
        QCOMPARE(formatPercent(0.99999), u"99.9%"_s);
        QCOMPARE(formatPercent(0.00001), u"<0.1%"_s);
        QCOMPARE(formatPercent(0), u"0%"_s);
        QCOMPARE(formatPercentInterval(0.969, 0.989), u"96.9–98.9%"_s);
        QCOMPARE(formatCosine(0.99987), u"0.99987"_s);
    }

    void keepsThreeDigits()
    {
        QCOMPARE(formatNumber(0.012345), u"0.0123"_s);
        QCOMPARE(formatNumber(9.996), u"10.0"_s);
        QCOMPARE(formatNumber(1234.4), u"1,234"_s);
        QCOMPARE(formatNumber(1.234e-7), u"1.23e-07"_s);
        QCOMPARE(formatNumber(qQNaN()), noFigure());
        QCOMPARE(formatMilliseconds(0.42), u"420 µs"_s);
        QCOMPARE(formatMilliseconds(1200), u"1.20 s"_s);
    }

    void saysSlowerPlainly()
    {
        QCOMPARE(formatSpeedup(1.9), u"1.9× faster"_s);
        QCOMPARE(formatSpeedup(0.5), u"2.0× slower"_s);
        QCOMPARE(formatSpeedup(0.97), u"1.03× slower"_s);
    }

    void followsTheLocaleExceptInCsv()
    {
        const LocaleScope german{QLocale(QLocale::German)};
        QCOMPARE(formatDecibels(31.42), u"31,4 dB"_s);
        QCOMPARE(csvNumber(31.42), u"31.42"_s);
    }

    void csvQuotesAndDisarmsText()
    {
        QCOMPARE(csvLine({u"=1+1"_s, u"-3.5"_s, u"a,\"b\""_s, u"@x"_s}), u"'=1+1,-3.5,\"a,\"\"b\"\"\",'@x\r\n"_s);
    }
};

QTEST_GUILESS_MAIN(FormatTest)
#include "tst_format.moc"
