#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/base/thread_locale.h"

#include <QTest>

#include <numeric>

using namespace ql;

class TestBase : public QObject {
    Q_OBJECT

private slots:
    void placeholdersInArgumentsStayText()
    {
        const Message message = Message::tr("%1 feeds %2.").arg(u"a%2"_s).arg(u"b"_s);
        QCOMPARE(message.english(), u"a%2 feeds b."_s);
    }

    void messagesSurviveJson()
    {
        const Message message = Message::tr("%1: %2").arg(Message::tr("%n node(s)", nullptr, 2)).arg(0.5, 'f', 2);
        QCOMPARE(message.english(), u"2 nodes: 0.50"_s);
        QVERIFY(Message::fromJson(message.toJson()) == message);
    }

    void numbersFollowTheLocaleOnScreenOnly()
    {
        const LocaleScope german{QLocale(QLocale::German)};
        const Message message = Message::tr("%1 dB").arg(1.5, 'f', 1);
        QCOMPARE(message.text(), u"1,5 dB"_s);
        QCOMPARE(message.english(), u"1.5 dB"_s);
    }

    void groupsTheDigitsOfAPluralsCount()
    {
        installTranslations();
        const LocaleScope english{QLocale(QLocale::English)};
        const Message message = Message::tr("%n node(s)", nullptr, 1200);
        QCOMPARE(message.text(), u"1,200 nodes"_s);
        QCOMPARE(message.english(), u"1200 nodes"_s);
    }

    void mergesInOrder()
    {
        std::vector<size_t> merged;
        mapInOrder(
            200, 4, {}, [](size_t index) { return index; }, [&](size_t, size_t value) { merged.push_back(value); });
        std::vector<size_t> expected(200);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(merged, expected);
    }

    void reportsTheFirstFailure()
    {
        const auto failFromSeven = [](size_t index) {
            if (index >= 7)
                throw Error(ErrorKind::InvalidData, QString::number(index), {});
            return index;
        };
        try {
            mapInOrder(50, 4, {}, failFromSeven, [](size_t, size_t) {});
            QFAIL("The failure was swallowed.");
        } catch (const Error& error) {
            QCOMPARE(error.file(), u"7"_s);
        }
    }

    void cancellingStopsTheWork()
    {
        const Progress progress;
        std::atomic<int> calls = 0;
        const auto work = [&](size_t) {
            if (++calls == 5)
                progress.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(1000, 1, progress, work));
        QCOMPARE(calls.load(), 5);
    }

    void partsMapIntoTheWhole()
    {
        double reported = 0;
        const Progress progress([&](const Message&, double fraction) { reported = fraction; });
        progress.part(0.5, 1).part(0, 0.5).report(0.5);
        QCOMPARE(reported, 0.625);
    }
};

QTEST_GUILESS_MAIN(TestBase)
#include "tst_base.moc"
