#include "core/data/labels/class_names.h"
#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// Separated by bars.
QString namesIn(const QByteArray& content, const QString& file = u"names.txt"_s, std::optional<int> classCount = {})
{
    return readClassNames(DataFolder().write(file, content), classCount).join(u'|');
}

const QString animals = u"cat|sea lion, seal|dog"_s;

} // namespace

class TestClassNames : public QObject {
    Q_OBJECT

private slots:
    void readsListsAndTables_data()
    {
        QTest::addColumn<QByteArray>("content");
        for (const char* content : {"cat\r\nsea lion, seal\r\ndog\r\n",
                                    "name\ncat\n\"sea lion, seal\"\ndog",
                                    "id;name\n2;dog\n0;cat\n1;sea lion, seal",
                                    "cat\t1\nsea lion, seal\t2\ndog\t3",
                                    "0,cat\n1,\"sea lion, seal\"\n2,dog",
                                    "0 cat\n1 sea lion, seal\n2 dog",
                                    "dog 2\ncat 0\nsea lion, seal 1",
                                    "1 cat\n2 sea lion, seal\n3 dog",
                                    "1. cat\n2. sea lion, seal\n3. dog",
                                    "# Animals\n2: dog\n0: cat\n1: sea lion, seal",
                                    "name;count\ncat;3\nsea lion, seal;1\ndog;2",
                                    "count;class;id\n1;dog;2\n2;cat;0\n3;sea lion, seal;1",
                                    "cat;120\nsea lion, seal;80\ndog;95",
                                    "Tier;Anzahl\ncat;120\nsea lion, seal;80\ndog;95",
                                    ";label;name\n0;2;dog\n1;0;cat\n2;1;sea lion, seal",
                                    "id;name\n1;cat\n4;sea lion, seal\n9;dog",
                                    "['cat', 'sea lion, seal', 'dog']",
                                    "['cat' 'sea lion, seal'\n 'dog']",
                                    "CLASSES = (\n    \"cat\",  # 0\n    \"sea lion, seal\",\n    \"dog\",\n)",
                                    "array(['cat', 'sea lion, seal', 'dog'], dtype='<U14')",
                                    "[np.str_('cat'), np.str_('sea lion, seal'), np.str_('dog')]",
                                    "'cat',\n'sea lion, seal',\n'dog'",
                                    "{0: 'cat',\n 1: 'sea lion, seal',\n 2: 'dog'}",
                                    "{2: 'dog', 0: 'cat', 1: 'sea lion, seal'}",
                                    "{'0': 'cat', '1': 'sea lion, seal', '2': 'dog'}",
                                    "{'dog': np.int64(2), 'cat': np.int64(0), 'sea lion, seal': np.int64(1)}",
                                    "path: a\nnames:\n  0: cat\n  1: sea lion, seal # two\n  2: dog\nnc: 3",
                                    "names:\n- cat\n- 'sea lion, seal'\n- dog",
                                    "nc: 3\nnames: ['cat', 'sea lion, seal', 'dog'] # all"})
            QTest::newRow(QByteArray(content).simplified()) << QByteArray(content);
    }

    void readsListsAndTables()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(namesIn(content), animals);
    }

    void readsJson()
    {
        for (
            const char* text :
            {R"(["cat", "sea lion, seal", "dog"])", R"({"dog": 2, "cat": 0, "sea lion, seal": 1})",
             R"({"id2label": {"0": "cat", "1": "sea lion, seal", "2": "dog"}, "layers": 6})",
             R"([{"index": 2, "name": "dog"}, {"index": 0, "name": "cat"}, {"index": 1, "name": "sea lion, seal"}])",
             R"([{"count": 3, "name": "cat"}, {"count": 1, "name": "sea lion, seal"}, {"count": 2, "name": "dog"}])"}) {
            QCOMPARE(namesIn(text, u"names.json"_s), animals);
            QCOMPARE(namesIn(text), animals);
        }
    }

    void keepsWhatBelongsToTheNames()
    {
        for (const QByteArray list :
             {"1 star\n2 stars\n3 stars\n4 stars\n5 stars", "0 stars\n1 star", "1 star (bad)\n2 stars\n3 stars (good)",
              "1,000 won\n5,000 won", "type 1\ntype 0", "3\n1\n2", "0-9\n10-19", "unrated\n1 star\n2 stars",
              "[PAD]\ncat\n[SEP]", "1:1\n2:3", "12 o'clock\n3 o'clock",
              "tench, Tinca tinca\ngoldfish, Carassius auratus"})
            QCOMPARE(namesIn(list), QString::fromUtf8(list).replace(u'\n', u'|'));
        QCOMPARE(namesIn("[\"yellow lady's slipper\", 'it\\'s 5']"), u"yellow lady's slipper|it's 5"_s);
        QCOMPARE(namesIn("[cat, dog]"), u"cat|dog"_s);
        QCOMPARE(namesIn("name\ndate\nplace", u"names.txt"_s, 3), u"name|date|place"_s);
        QCOMPARE(namesIn("name\ndate\nplace", u"names.txt"_s, 2), u"date|place"_s);
    }

    void leavesOutUnitsAndTotals()
    {
        const QByteArray table = "name,count\n,pictures\ncat,1\ndog,2\nTotal,3";
        QCOMPARE(namesIn(table, u"names.csv"_s, 2), u"cat|dog"_s);
        QCOMPARE(namesIn(table, u"names.csv"_s, 3), u"cat|dog|Total"_s);
    }

    void refusesAnUnclearOrder()
    {
        QVERIFY(refusalOf([] { namesIn("class,in_train\ncat,2\nseal,0\ndog,1"); }).contains(u"the title “id”"));
        QVERIFY(refusalOf([] { namesIn("cat,3\nseal,1\ndog,2"); }).contains(u"the title “id”"));
        QVERIFY(refusalOf([] { namesIn("id,name\n7,cat\n2,dog"); }).contains(u"without a gap"));
    }
};

QTEST_GUILESS_MAIN(TestClassNames)
#include "tst_class_names.moc"
