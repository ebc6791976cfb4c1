#include "core/data/labels/label_file.h"
#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

QList<int> labelsOf(const SamplesPtr& samples)
{
    QList<int> labels;
    for (size_t sample = 0; sample < samples->size(); ++sample)
        labels << samples->label(sample).value_or(-1);
    return labels;
}

/// Three pictures for a model of three classes.
SamplesPtr openWithLabels(const QString& name, const QByteArray& labels, const QString& column = {})
{
    const DataFolder folder;
    for (const QString& picture : {u"a.png"_s, u"b c.png"_s, u"d.png"_s})
        folder.writePicture(u"photos/"_s + picture);
    return openSamples(folder.path(u"photos"_s), modelTaking({{"x", {1, 3, 2, 2}}}),
                       {.labelsPath = folder.write(name, labels),
                        .classNamesPath = folder.write(u"names.txt"_s, "cat\nsea lion, seal\ndog"),
                        .labelColumn = column});
}

/// Pictures in val/ whose natural order is 0, 1, 2, 10, and whose plain order is 0, 1, 10, 2.
SamplesPtr openNumbered(const QString& name, const QByteArray& labels, std::optional<LabelOrder> order = {})
{
    const DataFolder folder;
    for (const int number : {0, 1, 2, 10})
        folder.writePicture(u"val/%1.png"_s.arg(number));
    return openSamples(folder.path(u"val"_s), modelTaking({{"x", {1, 3, 2, 2}}}),
                       {.labelsPath = folder.write(name, labels), .labelOrder = order});
}

void addLabelFile(const char* name, const QString& suffix, const QByteArray& content)
{
    QTest::newRow(name) << suffix << content;
}

} // namespace

class TestLabels : public QObject {
    Q_OBJECT

private slots:
    void readsLabelFiles_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("content");
        const auto row = addLabelFile;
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
        row("titles in another language", u"csv"_s, ",Datei,Klasse\n0,a.png,2\n1,b c.png,0\n2,d.png,1");
        row("pandas without titles", u"csv"_s, ",0,1\n0,a.png,2\n1,b c.png,0\n2,d.png,1");
        row("other columns", u"csv"_s, "fold,y,x,file,class\n0,1,1,a.png,2\n1,2,1,b c.png,0\n2,0,1,d.png,1");
        row("number and name", u"csv"_s, "file,class,class_id\na.png,Hund,2\nb c.png,Katze,0\nd.png,Robbe,1");
        row("a class called as a title", u"csv"_s, "x.png,target\na.png,dog\nb c.png,cat\nd.png,seal");
        row("names after blanks", u"txt"_s, "file label\nd.png sea lion\na.png dog\nb c.png cat");
        row("pasted", u"csv"_s, "```csv\nfile,label\na.png,2\nb\u00a0c.png,0\nd.png,1\n```");
        row("Excel's hint", u"csv"_s, "sep=;\nlabel\n2\n0\n1");
        row("a list as .jsonl", u"jsonl"_s, "[\n2,\n0,\n1\n]");
        row("one line", u"txt"_s, "2 0 1");
        row("lists", u"json"_s, R"({"files": ["d.png", "a.png", "b c.png"], "labels": [1, 2, 0], "classes": ["x"]})");
        row("lists in another language", u"json"_s,
            R"({"bilder": ["d.png", "a.png", "b c.png"], "klassen": [1, 2, 0]})");
        row("beside a fold", u"csv"_s, "file,animal,fold\na.png,dog,0\nb c.png,cat,1\nd.png,seal,2");
        row("only labels", u"json"_s, R"({"labels": [2, 0, 1], "version": 1})");
        row("pandas' columns", u"json"_s,
            R"({"file": {"0": "d.png", "1": "a.png", "2": "b c.png"}, "label": {"0": 1, "1": 2, "2": 0}})");
        row("pandas' split", u"json"_s,
            R"({"columns": ["label", "file"], "data": [[1, "d.png"], [2, "a.png"], [0, "b c.png"]]})");
        row("pairs", u"json"_s, R"({"labels": [["d.png", 1], ["a.png", 2], ["b c.png", 0]]})");
        row("map under a key", u"json"_s, R"({"classes": ["x", "y", "z"], "labels": {"d": 1, "a": 2, "b c": 0}})");
        row("map of records", u"json"_s,
            R"({"d.png": {"label": 1, "blur": 0}, "a.png": {"label": 2}, "b c.png": {"label": 0}})");
        row("files by class", u"json"_s, R"({"seal": ["d.png"], "dog": ["a.png"], "cat": ["b c.png"]})");
        row("optional keys", u"json"_s, R"([{"file": "a.png", "label": 2}, {"file": "d.png", "flag": 0, "label": 1},
                                            {"a": 1, "file": "b c.png", "label": [0]}])");
        const QByteArray lines =
            "{\"file_name\": \"d.png\", \"label\": 1}\n\n{\"label\": 2, \"file_name\": \"a.png\"}\n"
            "{\"file_name\": \"b c.png\", \"label\": 0}\n";
        row("JSON Lines", u"jsonl"_s, lines);
        row("JSON Lines as .json", u"json"_s, lines);
        const std::u32string names(U"dog\0cat\0seal", 12);
        row("strings", u"npy"_s,
            npyHeaderBytes(DataType::Float, {3}).replace("<f4", "<U4")
                + QByteArray(reinterpret_cast<const char*>(names.data()), 48));
        row("one-hot", u"npy"_s, npyBytes(Tensor::from<float>({3, 3}, {0, 0, 1, 1, 0, 0, 0, 1, 0})));
    }

    void readsLabelFiles()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, content);
        QCOMPARE(labelsOf(openWithLabels(u"l."_s + suffix, content)), (QList{2, 0, 1}));
    }

    void tellsNamesFromOtherNumbers_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("content");
        const auto row = addLabelFile;
        row("pandas' index", u"csv"_s, ",file,label\n0,0.png,2\n1,1.png,0\n2,10.png,0\n3,2.png,1");
        row("index saved twice", u"csv"_s, ",Unnamed: 0,k,label\n0,0,0,2\n1,1,1,0\n2,2,10,0\n3,3,2,1");
        row("counter and file", u"csv"_s, "id,file,label\n0,0.png,2\n1,1.png,0\n2,10.png,0\n3,2.png,1");
        row("counter, no titles", u"csv"_s, "0,0.png,2\n1,1.png,0\n2,10.png,0\n3,2.png,1");
        row("ids", u"csv"_s, "label,id\n0,10\n1,002\n0,1.0\n2,0");
        row("ids, no titles", u"csv"_s, "0,10\n1,2\n0,1\n2,0");
        row("keys", u"json"_s, R"({"10": 0, "2": 1, "1": 0, "0": 2})");
        row("train and val", u"csv"_s,
            "train/0.png,1\nval/0.png,2\nval/1.png,0\ntrain/1.png,1\nval/2.png,1\nval/10.png,0");
        row("a column of parts", u"csv"_s,
            "file,split,k\n0.png,train,1\n0.png,validation,2\n1.png,validation,0\n"
            "2.png,validation,1\n10.png,validation,0\n10.png,test,1");
        row("parts, no titles", u"csv"_s, "TRAIN,0.png,1\nVAL,0.png,2\nVAL,1.png,0\nVAL,2.png,1\nVAL,10.png,0");
        row("parts as keys", u"json"_s,
            R"({"train": {"0.png": 1}, "val": {"0.png": 2, "1.png": 0, "2.png": 1, "10.png": 0}})");
    }

    void tellsNamesFromOtherNumbers()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, content);
        QCOMPARE(labelsOf(openNumbered(u"l."_s + suffix, content)), (QList{2, 0, 1, 0}));
    }

    void takesNoLabelFromAnotherFolder()
    {
        QCOMPARE(labelsOf(openNumbered(u"l.csv"_s, "train/0.png,1\nval/0.png,2\ntrain/1.png,1\nval/2.png,0")),
                 (QList{2, -1, 0, -1}));
    }

    void asksForTheOrderOfABareList()
    {
        const QString refusal = refusalOf([] { openNumbered(u"l.txt"_s, "2\n0\n0\n1"); });
        QVERIFY(refusal.contains(u"2.png comes before 10.png") && refusal.contains(u"--label-order"));
        QCOMPARE(labelsOf(openNumbered(u"l.txt"_s, "2\n0\n0\n1", LabelOrder::Plain)), (QList{2, 0, 1, 0}));
        QCOMPARE(labelsOf(openNumbered(u"l.txt"_s, "2\n0\n0\n1", LabelOrder::Natural)), (QList{2, 0, 0, 1}));
        QCOMPARE(labelsOf(openNumbered(u"l.txt"_s, "2\n0\n1\n1")), (QList{2, 0, 1, 1}));
        QVERIFY(refusalOf([] { openNumbered(u"l.csv"_s, ",label\n0,2\n1,0\n2,0\n3,1"); }).contains(u"--label-order"));
    }

    void asksForTheColumnOfLabels()
    {
        for (const QByteArray table : {"file,animal,camera\na.png,dog,0\nb c.png,cat,1\nd.png,seal,2",
                                       "file,class,target,animal\na.png,0,1,2\nb c.png,0,2,0\nd.png,1,2,1"}) {
            const QString refusal = refusalOf([&] { openWithLabels(u"l.csv"_s, table); });
            QVERIFY2(refusal.contains(u"--label-column"), table);
            QCOMPARE(labelsOf(openWithLabels(u"l.csv"_s, table, u"Animal"_s)), (QList{2, 0, 1}));
        }
        QCOMPARE(labelsOf(openWithLabels(u"l.csv"_s, "a.png,0,2\nb c.png,1,0\nd.png,1,1", u"3"_s)), (QList{2, 0, 1}));
        QVERIFY(refusalOf([] { openWithLabels(u"l.csv"_s, "a.png,2", u"kind"_s); }).contains(u"no column “kind”"));
    }

    void keepsTheLabelsBesideAMissingOne()
    {
        for (const QByteArray list :
             {"2\n-1\n0", "2\n-100\n0", "2\n\n0\n", "label\n2.0\nNaN\n0.0", "dog\nN/A\ncat", "label\n2\n\"\"\n0",
              "a.png,2\nb c.png,\nd.png,0", "a.png,dog\nb c.png,-1\nd.png,cat"}) {
            const SamplesPtr samples = openWithLabels(u"l.csv"_s, list);
            QCOMPARE(labelsOf(samples), (QList{2, -1, 0}));
            QVERIFY2(hasNotice(samples, "missing_labels"), list);
        }
        for (const char* list : {"[2, null, 0]", "[2, NaN, 0]"})
            QCOMPARE(labelsOf(openWithLabels(u"l.json"_s, list)), (QList{2, -1, 0}));
        QVERIFY(hasNotice(openNumbered(u"l.txt"_s, "-1\n-1\n0\n1", LabelOrder::Natural), "labels_do_not_fit"));
    }

    void keepsLabelsOfSeveralWordsWhole()
    {
        const QStringList labels{u"first class"_s, u"type 2"_s, u"1 star"_s};
        QCOMPARE(readLabelFile(DataFolder().write(u"l.txt"_s, labels.join(u'\n').toUtf8()),
                               {3, {u"1.png"_s, u"2.png"_s, u"3.png"_s}}),
                 labels);
    }

    void findsHuggingFacesMetadata()
    {
        const DataFolder folder;
        folder.writePicture(u"photos/a.png"_s);
        const auto labelsWith = [&](const QByteArray& metadata) {
            folder.write(u"photos/metadata.jsonl"_s, metadata);
            return labelsOf(openSamples(folder.path(u"photos"_s), modelTaking({{"x", {1, 3, 2, 2}}}), {}));
        };
        QCOMPARE(labelsWith(R"({"file_name": "a.png", "label": 2})"), QList{2});
        QCOMPARE(labelsWith(R"({"file_name": "a.png", "people": 2})"), QList{-1});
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
        QVERIFY(refusal(",file\n0,a.png\n1,b c.png\n2,d.png").contains(u"gives them no labels"));
        QVERIFY(refusal("Bild,label\nx,0\ny,1\nz,0").contains(u"none of the samples"));
        QVERIFY(refusal("id,label\n7,0\n5,1\n9,2").contains(u"none of the samples"));
        const auto jsonRefusal = [](const QString& name, const QByteArray& text) {
            return refusalOf([&] { openWithLabels(name, text); });
        };
        QVERIFY(jsonRefusal(u"l.json"_s, R"({"files": ["a.png"], "labels": [2, 0, 1]})").contains(u"has 1 entries"));
        QVERIFY(jsonRefusal(u"l.jsonl"_s, "{\"label\": 1}\n\n{\"label\" 1}").contains(u"Line 3"));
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
};

QTEST_GUILESS_MAIN(TestLabels)
#include "tst_labels.moc"
