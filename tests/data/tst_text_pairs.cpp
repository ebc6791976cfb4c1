#include "core/data/text/long_text_file.h"
#include "core/data/text/text_table.h"
#include "core/data/typed_text.h"
#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Ids = std::vector<std::int64_t>;

const QByteArray reranker = R"({"architectures": ["BertForSequenceClassification"], "id2label": {"0": "score"}})";
const QByteArray classifier = R"({"architectures": ["BertForSequenceClassification"]})";
const QByteArray encoder = R"({"architectures": ["BertModel"]})";

struct TextModel {
    explicit TextModel(const QByteArray& config, const Shape& shape = {-1, -1})
        : model(modelTaking({{"input_ids", shape, DataType::Int64}, {"token_type_ids", shape, DataType::Int32}}))
    {
        folder.write(u"config.json"_s, config);
        folder.write(u"tokenizer.json"_s, R"({
            "pre_tokenizer": {"type": "BertPreTokenizer"},
            "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
            "model": {"type": "WordPiece", "vocab": {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "tea": 4}}})");
        model.path = folder.path(u"model.onnx"_s);
    }

    SamplesPtr open(const QString& name, const QByteArray& content, const DataOptions& options = {}) const
    {
        return openSamples(folder.write(name, content), model, options);
    }

    DataFolder folder;
    Model model;
};

} // namespace

class TestTextPairs : public QObject {
    Q_OBJECT

private slots:
    void feedsTypeIds()
    {
        const Feed feed = TextModel(reranker, {1, 8}).open(u"t.txt"_s, "hot tea\ttea too")->feed(0);
        QCOMPARE(feed.inputs[0].second.toIntegers(), (Ids{2, 1, 4, 3, 4, 1, 3, 0}));
        QCOMPARE(feed.inputs[1].second.toIntegers(), (Ids{0, 0, 0, 0, 1, 1, 1, 0}));
        QCOMPARE(feed.inputs[1].second.type(), DataType::Int32);
    }

    void findsThePair_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* name, const QByteArray& config, const char* suffix, const QByteArray& content) {
            QTest::newRow(name) << config << QString::fromUtf8(suffix) << content;
        };
        row("titles", reranker, "csv", "id,passage,query,label\n1,it is hot,my tea,0");
        row("keys, which JSON sorts", reranker, "jsonl", R"({"query": "my tea", "passage": "it is hot"})");
        row("lists", reranker, "jsonl", "[\"my tea\", \"it is hot\"]\n[\"a b c\", \"d e f\"]");
        row("titles of no single text", reranker, "tsv", "anchor\tpositive\nmy tea\tit is hot");
        row("a repeated query", reranker, "txt", "my tea\tit is hot\t1\nmy tea\tit is cold\t0");
        row("a classifier", classifier, "tsv", "sentence1\tsentence2\tlabel\nmy tea\tit is hot\t1");
        row("a title of either text", classifier, "csv", "sentence,question\nit is hot,my tea");
        row("inference",
            R"({"architectures": ["BartForSequenceClassification"], "id2label": {"0": "no", "1": "ENTAILMENT"}})",
            "txt", "my tea\tit is hot");
    }

    void findsThePair()
    {
        QFETCH(QByteArray, config);
        QFETCH(QString, suffix);
        QFETCH(QByteArray, content);
        const SamplesPtr samples = TextModel(config).open(u"t."_s + suffix, content);
        QCOMPARE(samples->name(0), u"my tea || it is hot"_s);
        QVERIFY(hasNotice(samples, "texts_paired") && !hasNotice(samples, "pairs_expected"));
    }

    void asksWhereThereIsDoubt()
    {
        const auto asks = [](const QByteArray& config, const QString& name, const QByteArray& content) {
            return refusalOf([&] { TextModel(config).open(name, content); }).contains(u"--pair-column");
        };
        QVERIFY(asks(encoder, u"t.csv"_s, "query,passage\nmy tea,it is hot"));
        QVERIFY(asks(classifier, u"t.txt"_s, "is it hot\tit is hot"));
        QVERIFY(asks(reranker, u"t.csv"_s, "query,positive,negative\nmy tea,it is hot,it is cold"));
        QVERIFY(asks(reranker, u"t.jsonl"_s, R"({"z": "is it hot", "a": "it is hot"})"));
        QCOMPARE(TextModel(classifier).open(u"t.csv"_s, "question,answer\nis it hot,yes")->name(0), u"is it hot"_s);
    }

    void takesTheChosenColumns()
    {
        const TextModel place(encoder);
        const QByteArray table = "one,other\nis it hot,it is hot";
        QCOMPARE(place.open(u"t.csv"_s, table, {.pairColumn = u"one"_s})->name(0), u"it is hot || is it hot"_s);
        QCOMPARE(place.open(u"t.txt"_s, "a\tb\tc", {.textColumn = u"3"_s, .pairColumn = u"1"_s})->name(0), u"c || a"_s);
        QVERIFY(refusalOf([&] {
                    place.open(u"t.csv"_s, table, {.textColumn = u"1"_s, .pairColumn = u"one"_s});
                }).contains(u"both texts"));
    }

    void pairsAQueryWithEachListedPassage()
    {
        const SamplesPtr samples = TextModel(reranker).open(u"t.jsonl"_s, R"(
            {"query": "my tea", "documents": ["it is hot", "it is cold"]}
            {"query": "a cafe", "documents": [{"text": "it is shut"}, {"text": "it is far"}]})");
        QCOMPARE(samples->size(), 4);
        QCOMPARE(samples->name(1), u"my tea || it is cold"_s);
        QCOMPARE(samples->name(2), u"a cafe || it is shut"_s);
    }

    void saysWhatIsNoPair()
    {
        const TextModel place(reranker);
        QVERIFY(hasNotice(place.open(u"t.txt"_s, "hot tea"), "pairs_expected"));
        QVERIFY(!hasNotice(TextModel(classifier).open(u"t.txt"_s, "hot tea"), "pairs_expected"));
        const SamplesPtr samples = place.open(u"t.txt"_s, "my tea\tit is hot\nno second text\na cafe\tit is shut");
        QCOMPARE(samples->size(), 2);
        QVERIFY(noticeText(samples->notices(), "half_pairs_left_out").contains(u"line 2"));
    }

    void partsATypedPair()
    {
        const TextModel place(reranker);
        for (const QString& typed : {u"tea || tea"_s, u"tea\ttea"_s})
            QCOMPARE(firstInput(openTypedText(typed, place.model, {})).toIntegers(), (Ids{2, 4, 3, 4, 3}));
        QCOMPARE(firstInput(openTypedText(u"tea\ttea"_s, TextModel(encoder).model, {})).toIntegers(),
                 (Ids{2, 4, 4, 3}));
    }

    void readsRowsFromAllOfALongFile()
    {
        QByteArray content = "text,label\r\n";
        for (int row = 0; row < 400; ++row)
            content += "\"tea, row\r\nnumber " + QByteArray::number(row) + "\"," + QByteArray::number(row % 2) + "\r\n";
        const DataFolder folder;
        const QString path = folder.write(u"t.csv"_s, content);
        Notices notices;
        const Table table = readTextTable(readSpreadRows(path, notices, {}, {content.size() / 4}), path, {});
        QVERIFY(table.rows.size() > 95 && table.rows.size() < 115);
        QVERIFY(noticeText(notices, "texts_thinned").contains(u"%1 of its 401"_s.arg(table.rows.size() + 1)));
        QVERIFY(table.column(1).count(u"0"_s) > 45 && table.column(1).count(u"1"_s) > 45);
        QVERIFY(table.rows.last().line > 780);
        for (const TableRow& row : table.rows)
            QCOMPARE(row[0], u"tea, row\nnumber %1"_s.arg(row.line / 2 - 1));
        QVERIFY(refusalOf([&] {
                    readSpreadRows(folder.write(u"t.txt"_s, "tea\ntea\ncaf\xe9 tea"), notices, {}, {4});
                }).contains(u"Line 3 is not UTF-8"));
    }

    void thinsEachFormByItsRows_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("row");
        QTest::newRow("stray quotes") << u"t.tsv"_s << u"%1\ta 12\" pot of tea"_s;
        QTest::newRow("doubled quotes") << u"t.csv"_s << u"%1,\"a \"\"pot\"\",\n\"\"of\"\" tea\""_s;
        QTest::newRow("records") << u"t.json"_s << uR"({ "id": %1, "text": "a pot of tea" })"_s;
        QTest::newRow("lists") << u"t.jsonl"_s << uR"([%1, "a pot of tea"])"_s;
    }

    void thinsEachFormByItsRows()
    {
        QFETCH(QString, name);
        QFETCH(QString, row);
        QByteArray content;
        for (int number = 1000; number < 1800; ++number)
            content += row.arg(number).toUtf8() + '\n';
        const DataFolder folder;
        const QString path = folder.write(name, content);
        Notices notices;
        const ReadingLimits limits{.keptBytes = content.size() / 8, .scannedBytes = content.size() / 2 + 9};
        const Table table = readTextTable(readSpreadRows(path, notices, {}, limits), path, {});
        QVERIFY(table.rows.size() > 95 && table.rows.size() < 115);
        QVERIFY(table.rows.last()[0].toInt() > 1390 && table.rows.last()[0].toInt() < 1400);
        QCOMPARE(distinctCount(table.column(1)), 1);
        QVERIFY(noticeText(notices, "texts_thinned").contains(u"its first 400"));
    }
};

QTEST_GUILESS_MAIN(TestTextPairs)
#include "tst_text_pairs.moc"
