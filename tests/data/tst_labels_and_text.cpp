#include "core/data/class_names.h"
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

/// Three pictures for a model of three classes.
SamplesPtr openWithLabels(const QString& name, const QByteArray& labels)
{
    const DataFolder folder;
    for (const QString& picture : {u"a.png"_s, u"b c.png"_s, u"d.png"_s})
        folder.writePicture(u"photos/"_s + picture);
    return openSamples(folder.path(u"photos"_s), modelTaking({{"x", {1, 3, 2, 2}}}),
                       {.labelsPath = folder.write(name, labels),
                        .classNamesPath = folder.write(u"names.txt"_s, "cat\nsea lion, seal\ndog")});
}

const QByteArray smallTokenizer = R"({
    "added_tokens": [{"id": 3, "content": "[SEP]", "normalized": false}],
    "truncation": {"max_length": 8},
    "normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
    "model": {"type": "WordPiece", "vocab": {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "cafe": 4, "##s": 5,
                                             ",": 6, "日": 7, "本": 8, "tea": 9}}})";

SamplesPtr openText(const QString& name, const QByteArray& text, const Shape& shape = {-1, -1},
                    const QByteArray& tokenizer = smallTokenizer)
{
    const DataFolder folder;
    folder.write(u"tokenizer.json"_s, tokenizer);
    Model model = modelTaking({{"input_ids", shape, DataType::Int64}, {"attention_mask", shape, DataType::Int64}});
    model.path = folder.path(u"model.onnx"_s);
    return openSamples(folder.write(name, text), model, {});
}

} // namespace

class TestLabelsAndText : public QObject {
    Q_OBJECT

private slots:
    void readsLabelFiles_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* name, const QString& suffix, const QByteArray& content) {
            QTest::newRow(name) << suffix << content;
        };
        row("titles", u"csv"_s, "file,class\nd.png,1\na.png,2\nb c.png,0\n");
        row("no titles", u"csv"_s, "d.png,1\na.png,2\nb c.png,0");
        row("spreadsheet", u"csv"_s,
            "\xef\xbb\xbfMy labels;\r\n;\r\nLabel;File\r\n2,0;\"A.PNG\"\r\n0;b c.png\r\n1;d.png\r\n");
        row("row numbers", u"csv"_s, ",name,k\n0,a.png,2\n1,b c.png,0\n2,d.png,1");
        row("paths", u"tsv"_s, "C:\\x\\a.png\t2\nphotos/b c.png\t0\nd\t1\nother.png\t1");
        row("blanks", u"txt"_s, "a.png 2\nb c.png 0\nd.png  1");
        row("in order", u"txt"_s, "Klasse\n2\n0\n1\n\n");
        row("numpy.savetxt", u"txt"_s, "2.0e+00\n0.0e+00\n1.0e+00");
        row("from one", u"txt"_s, "3\n1\n2");
        row("names", u"txt"_s, "Dog\ncat\nsea_lion");
        row("list", u"json"_s, "[2, 0, 1]");
        row("map", u"json"_s, R"({"d.png": "seal", "a.png": "dog", "b c.png": "cat"})");
        row("records", u"json"_s,
            R"([{"file": "a.png", "label": 2, "width": 8}, {"file": "d.png", "label": 1, "width": 8},
                                     {"file": "b c.png", "label": 0, "width": 8}])");
        row("one-hot", u"npy"_s, npyBytes(Tensor::from<float>({3, 3}, {0, 0, 1, 1, 0, 0, 0, 1, 0})));
    }

    void readsLabelFiles()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, content);
        QCOMPARE(labelsOf(openWithLabels(u"l."_s + suffix, content)), (QList{2, 0, 1}));
    }

    void noticesLabelsThatDoNotFit()
    {
        QVERIFY(hasNotice(openWithLabels(u"l.txt"_s, "3\n1\n2"), "labels_from_one"));
        QVERIFY(hasNotice(openWithLabels(u"l.txt"_s, "1\n1\n2"), "labels_may_count_from_one"));
        QVERIFY(hasNotice(openWithLabels(u"l.txt"_s, "cat\ncow\ndog"), "unknown_labels"));
        QVERIFY(hasNotice(openWithLabels(u"l.csv"_s, "a.png,0\nd.png,2"), "missing_labels"));
        const SamplesPtr tooHigh = openWithLabels(u"l.txt"_s, "0\n1\n7");
        QVERIFY(hasNotice(tooHigh, "labels_do_not_fit"));
        QCOMPARE(labelsOf(tooHigh), (QList{-1, -1, -1}));
    }

    void refusesAmbiguousLabels()
    {
        const auto refusal = [](const QByteArray& text) {
            return refusalOf([&] { openWithLabels(u"l.csv"_s, text); });
        };
        QVERIFY(refusal("0\n1").contains(u"2 labels for 3 samples"));
        QVERIFY(refusal("x.png,0\ny.png,1\nz.png,2").contains(u"none of the samples"));
        QVERIFY(refusal("a.png,2,1\nd.png,0,2").contains(u"which column"));
        QVERIFY(refusal("a.png,2\nd.png,0\na.png,1").contains(u"two labels"));
        QVERIFY(refusal("file,label\na.png,\nd.png,").contains(u"gives them no labels"));
    }

    void takesLabelsFromFolders()
    {
        const DataFolder folder;
        for (const QString& picture : {u"val/ant/1.png"_s, u"val/bee/deep/1.png"_s, u"val/n00000007/1.png"_s})
            folder.writePicture(u"photos/"_s + picture);
        const auto open = [&](int classes, const DataOptions& options) {
            return openSamples(folder.path(u"photos"_s), modelTaking({{"x", {1, 3, 2, 2}}}, classes), options);
        };
        QCOMPARE(labelsOf(open(3, {})), (QList{0, 1, 2}));
        QVERIFY(hasNotice(open(4, {}), "class_folders_do_not_fit"));
        const SamplesPtr named =
            open(4, {.classNamesPath = folder.write(u"n.txt"_s, "n00000007 cow\ndog\nBee\nant, emmet")});
        QCOMPARE(labelsOf(named), (QList{3, 2, 0}));
        QCOMPARE(named->classNames().first(), u"cow"_s);
        folder.write(u"photos-labels.txt"_s, "2\n2\n0");
        QCOMPARE(labelsOf(open(3, {})), (QList{2, 2, 0}));
    }

    void readsClassNames()
    {
        const DataFolder folder;
        const QStringList expected{u"cat"_s, u"sea lion, seal"_s, u"dog"_s};
        for (const char* text : {"cat\r\nsea lion, seal\r\ndog\r\n", "name\ncat\n\"sea lion, seal\"\ndog",
                                 "id;name\n2;dog\n0;cat\n1;sea lion, seal", "cat\t1\nsea lion, seal\t2\ndog\t3",
                                 "0,cat\n1,\"sea lion, seal\"\n2,dog", "0 cat\n1 sea lion, seal\n2 dog",
                                 "{0: 'cat',\n 1: 'sea lion, seal',\n 2: 'dog'}"})
            QCOMPARE(readClassNames(folder.write(u"names.txt"_s, text)), expected);
        for (const char* text : {R"(["cat", "sea lion, seal", "dog"])", R"({"dog": 2, "cat": 0, "sea lion, seal": 1})",
                                 R"({"id2label": {"0": "cat", "1": "sea lion, seal", "2": "dog"}, "layers": 6})"})
            QCOMPARE(readClassNames(folder.write(u"names.json"_s, text)), expected);
    }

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
        const Feed feed = openText(u"t.txt"_s, "tea", {1, 5})->feed(0);
        QCOMPARE(feed.inputs[0].second.toIntegers(), (Ids{2, 9, 3, 0, 0}));
        QCOMPARE(withoutFiller(feed.inputs[0].second, feed).toIntegers(), (Ids{2, 9, 3}));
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
        const QByteArray bpe = QByteArray(smallTokenizer).replace("WordPiece", "BPE");
        const QString refusal = refusalOf([&] { openText(u"t.txt"_s, "tea", {-1, -1}, bpe); });
        QVERIFY(refusal.contains(u"BPE") && refusal.contains(u".npz"));
    }
};

QTEST_GUILESS_MAIN(TestLabelsAndText)
#include "tst_labels_and_text.moc"
