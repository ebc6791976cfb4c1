#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Ids = std::vector<std::int64_t>;

QList<int> labelsOf(const SamplesPtr& samples)
{
    QList<int> labels;
    for (size_t sample = 0; sample < samples->size(); ++sample)
        labels << samples->label(sample).value_or(-1);
    return labels;
}

const QByteArray smallTokenizer = R"({
    "added_tokens": [{"id": 3, "content": "[SEP]", "normalized": false}],
    "truncation": {"max_length": 8},
    "normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
    "model": {"type": "WordPiece", "vocab": {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "cafe": 4, "##s": 5,
                                             ",": 6, "日": 7, "本": 8, "tea": 9}}})";

using SideFiles = QMap<QString, QByteArray>;

SamplesPtr openText(const QString& name, const QByteArray& text, const DataOptions& options = {},
                    const Shape& shape = {-1, -1}, const SideFiles& sideFiles = {})
{
    const DataFolder folder;
    folder.write(u"tokenizer.json"_s, smallTokenizer);
    for (const auto& [file, content] : sideFiles.asKeyValueRange())
        folder.write(file, content);
    Model model = modelTaking({{"input_ids", shape, DataType::Int64}, {"attention_mask", shape, DataType::Int64}});
    model.path = folder.path(u"model.onnx"_s);
    return openSamples(folder.write(name, text), model, options);
}

/// Separated by bars.
QString textsOf(const SamplesPtr& samples)
{
    QStringList texts;
    for (size_t sample = 0; sample < samples->size(); ++sample)
        texts << samples->name(sample);
    return texts.join(u'|');
}

} // namespace

class TestTexts : public QObject {
    Q_OBJECT

private slots:
    void tokenizesAsBertDoes()
    {
        const auto ids = [](const QString& text) {
            return firstInput(openText(u"t.txt"_s, text.toUtf8())).toIntegers();
        };
        QCOMPARE(ids(u"CAFÉs,tea"_s), (Ids{2, 4, 5, 6, 9, 3}));
        QCOMPARE(ids(u"日本tea cafex"_s), (Ids{2, 7, 8, 9, 1, 3}));
        QCOMPARE(ids(u"te\u200ba[SEP]tea\u00a0tea"_s), (Ids{2, 9, 3, 9, 9, 3}));
        QCOMPARE(ids(u"tea "_s.repeated(20)), (Ids{2, 9, 9, 9, 9, 9, 9, 3}));
    }

    void padsOnlyToAFixedLength()
    {
        const Feed feed = openText(u"t.txt"_s, "tea", {}, {1, 5})->feed(0);
        QCOMPARE(feed.inputs[0].second.toIntegers(), (Ids{2, 9, 3, 0, 0}));
        QCOMPARE(feed.tokenMask, (std::vector<std::uint8_t>{1, 1, 1, 0, 0}));
    }

    void findsTheTextColumn()
    {
        const SamplesPtr titled = openText(u"t.csv"_s, "id,label,sentence\n1,2,\"tea, \"\"hot\"\"\ntea\"\n2,0,cafe\n");
        QCOMPARE(titled->name(0), u"tea, \"hot\"\ntea"_s);
        QCOMPARE(labelsOf(titled), (QList{2, 0}));
        QCOMPARE(openText(u"t.csv"_s, "7;tea, cafe\n8;cafe")->name(0), u"tea, cafe"_s);
        QCOMPARE(openText(u"t.csv"_s, "text\ntea, cafe\ncafe, tea\ntea, tea")->name(0), u"tea, cafe"_s);
    }

    void leadsOtherTokenizersToArrays()
    {
        const QByteArray words = QByteArray(smallTokenizer).replace("WordPiece", "WordLevel");
        const QString refusal =
            refusalOf([&] { openText(u"t.txt"_s, "tea", {}, {-1, -1}, {{u"tokenizer.json"_s, words}}); });
        QVERIFY(refusal.contains(u"WordLevel") && refusal.contains(u".npz"));
    }

    void readsWholeTexts_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("texts");
        const auto row = [](const char* name, const char* suffix, const QByteArray& content, const char* texts) {
            QTest::newRow(name) << QString::fromUtf8(suffix) << content << QString::fromUtf8(texts);
        };
        row("a label like a title", "tsv", "is it hot\tquestion\nit is tea\tstatement", "is it hot|it is tea");
        row("further down", "csv", "hello,greeting\nwhy not,question\nit is tea,statement", "hello|why not|it is tea");
        row("beside one word", "csv", "why,question\nit is tea,statement\nis it hot,other", "why|it is tea|is it hot");
        row("beside a label title", "csv", "nice tea,sentiment\nbuy some tea,order", "nice tea|buy some tea");
        row("a text like a title", "csv", "some tea\nreview\nmore tea", "some tea|review|more tea");
        row("commas", "csv", "tea, hot and sweet\ncafe, if you can\nno, not that, thanks",
            "tea, hot and sweet|cafe, if you can|no, not that, thanks");
        row("a comma in each", "csv", "tea, hot and sweet\ncafe, if you can", "tea, hot and sweet|cafe, if you can");
        row("commas in a TSV", "tsv", "text\ntea,cafe\ncafe,tea\ntea,tea", "tea,cafe|cafe,tea|tea,tea");
        row("thousands", "csv", "it costs 1,000 won\nit is 2,500 miles", "it costs 1,000 won|it is 2,500 miles");
        row("commas without spaces", "tsv", "well,it is tea\nno,a cafe", "well,it is tea|no,a cafe");
        row("empty columns", "csv", "text;;\ntea, cafe;;\ncafe;;", "tea, cafe|cafe");
        row("stray quotes", "tsv", "text\tlabel\n\"so good\t1\nbad\t0\nit is 5\"\t2", "\"so good|bad|it is 5\"");
        row("on two lines", "tsv", "text\tlabel\n\"so good\t1\nit is 5\"\t2", "\"so good|it is 5\"");
        row("in a CSV", "csv", "text,label\n\"so good,1\nbad,0\nit is 5\",2", "\"so good|bad|it is 5\"");
        row("true quotes", "tsv", "text\tlabel\n\"so\tgood\nhot\ntea\"\t1\n\"a\nb\"\t0", "so\tgood\nhot\ntea|a\nb");
        row("true quotes in a CSV", "csv", "text,label\n\"so, good\ntea\",1\nbad,0", "so, good\ntea|bad");
        row("a heading", "csv", "Comments\n\nid,text\n1,tea\n2,cafe", "tea|cafe");
        row("a heading, no titles", "tsv", "My export\n\nhot tea\t1\na cafe\t0", "hot tea|a cafe");
        row("comments", "csv", "sep=,\n# Exported today\ntext\ntea, hot\ncafe", "tea, hot|cafe");
        row("JSON Lines", "jsonl", "{\"text\": \"NaN tea\", \"label\": NaN}\n{\"id\": 4, \"text\": \"cafe\"}",
            "NaN tea|cafe");
        row("other titles", "csv", ",Satz,Klasse\n0,hot tea,1\n1,a cafe,0", "hot tea|a cafe");
        row("other columns", "csv", "author,text,label_text\nAnn Lee,tea,is very good\nBo Kim,cafe,is very bad",
            "tea|cafe");
        row("joined files", "csv", "text,label\ntea,1\ntext,label\ncafe,0", "tea|cafe");
        row("a table as .txt", "txt", "hot tea\t1\na cafe\t0", "hot tea|a cafe");
    }

    void readsWholeTexts()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, content);
        QFETCH(QString, texts);
        QCOMPARE(textsOf(openText(u"t."_s + suffix, content)), texts);
    }

    void refusesToDropASecondText()
    {
        for (const QByteArray table : {"query\tpassage\ntea\tcafe", "sentence1\tsentence2\tlabel\ntea\tcafe\t1",
                                       "text\tother\nhot tea\tit is hot", "hot tea\ta cafe\t1\nno tea\tthe cafe\t0",
                                       "text\tother\nhot tea\t日本のお茶です"}) {
            QVERIFY2(refusalOf([&] { openText(u"t.tsv"_s, table); }).contains(u"--text-column"), table);
            QVERIFY(openText(u"t.tsv"_s, table, {.textColumn = u"1"_s})->name(0).endsWith(u"tea"));
        }
    }

    void refusesWhatCouldBeCut()
    {
        const auto refusal = [](const QString& name, const QByteArray& text) {
            return refusalOf([&] { openText(name, text); });
        };
        QVERIFY(refusal(u"t.csv"_s, "text,label\ntea,1\ntea, hot,0").contains(u"Line 3 has 3 cells"));
        QVERIFY(refusal(u"t.csv"_s, "tea, hot,0\ntea,1").contains(u"Line 1 has 3 cells"));
        QVERIFY(refusal(u"t.csv"_s, "a tea, good\nno tea, bad\nmy tea, good\nold tea, bad").contains(u"--text-column"));
        QVERIFY(refusal(u"t.tsv"_s, "text\n\"so good\nit is 5\"").contains(u"line 2"));
    }

    void takesTheChosenLabels()
    {
        const QByteArray table = "text,label,target,stars\ntea,0,1,2\ncafe,0,2,1";
        QVERIFY(hasNotice(openText(u"t.csv"_s, table), "labels_unused"));
        QCOMPARE(labelsOf(openText(u"t.csv"_s, table, {.labelColumn = u"stars"_s})), (QList{2, 1}));
    }

    void cutsWhereTheModelsFilesSay()
    {
        const QByteArray text = QByteArray("tea ").repeated(600);
        SideFiles files;
        const auto length = [&](const DataOptions& options = {}) {
            return firstInput(openText(u"t.txt"_s, text, options, {-1, -1}, files)).size();
        };
        QCOMPARE(length(), 8);
        files[u"config.json"_s] = R"({"model_type": "mpnet", "max_position_embeddings": 42})";
        QCOMPARE(length(), 40);
        files[u"tokenizer_config.json"_s] = R"({"model_max_length": 1000000000000000019884624838656})";
        QCOMPARE(length(), 40);
        files[u"tokenizer_config.json"_s] = R"({"model_max_length": 512})";
        QCOMPARE(length(), 40);
        files[u"tokenizer_config.json"_s] = R"({"model_max_length": 30})";
        QCOMPARE(length(), 30);
        files[u"sentence_bert_config.json"_s] = R"({"max_seq_length": 20})";
        QCOMPARE(length(), 20);
        QCOMPARE(length({.maxTokens = 35}), 35);
        QVERIFY(refusalOf([&] { length({.maxTokens = 41}); }).contains(u"at most 40 tokens"));

        const SideFiles left{{u"tokenizer_config.json"_s, R"({"model_max_length": 3, "truncation_side": "left"})"}};
        QCOMPARE(firstInput(openText(u"t.txt"_s, "tea cafe", {}, {-1, -1}, left)).toIntegers(), (Ids{2, 4, 3}));
    }

    void countsTheTextsThatWereCut()
    {
        const QByteArray fitting = QByteArray("tea ").repeated(6);
        QVERIFY(!hasNotice(openText(u"t.txt"_s, fitting), "texts_cut"));
        const Notices notices = openText(u"t.txt"_s, fitting + "\ntea\ntea " + fitting)->notices();
        QVERIFY(notices.at(0).message.withoutPrivateText().english().contains(
            u"8 tokens: 1 of 3. That length is from tokenizer.json"));
    }
};

QTEST_GUILESS_MAIN(TestTexts)
#include "tst_texts.moc"
