#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// A detector, and whichever pictures of 8 × 8 pixels are named.
struct DataSet {
    explicit DataSet(const QString& pictures = u"images/a.jpg images/b.jpg images/c.jpg"_s)
    {
        model.graph.types["scores"].dimensions = {{1}, {100}, {85}};
        for (const QString& picture : pictures.split(u' '))
            folder.writePicture(picture);
    }

    SamplesPtr open(const QString& labels = {}, const QString& data = u"images"_s) const
    {
        return openSamples(folder.path(data), model,
                           {.labelsPath = labels.isEmpty() ? labels : folder.path(labels), .classNamesPath = names});
    }
    QString refusal(const QString& labels) const
    {
        return refusalOf([&] { open(labels); });
    }
    void name(const QByteArray& classes) { names = folder.write(u"names.txt"_s, classes); }
    /// One row of pixels.
    void writeMask(const QString& file, const QList<uchar>& levels,
                   QImage::Format format = QImage::Format_Grayscale8) const
    {
        const bool indexed = format == QImage::Format_Indexed8;
        QImage mask(levels.data(), levels.size(), 1, levels.size(), indexed ? format : QImage::Format_Grayscale8);
        if (indexed)
            mask.setColorTable(QList<QRgb>(256, qRgb(200, 0, 0)));
        mask.convertToFormat(format, Qt::ThresholdDither).save(folder.prepared(file));
    }

    DataFolder folder;
    Model model = modelTaking({{"x", {1, 3, 4, 4}}});
    QString names;
};

/// "class:left,top,width,height" in percent, with bars between pictures and "?" for one without labels.
QString boxesIn(const SamplesPtr& samples, int classCount = 0)
{
    QStringList pictures;
    for (size_t sample = 0; sample < samples->size(); ++sample) {
        const auto boxes = samples->labelledBoxes(sample);
        const auto listed = boxes.value_or(std::vector<LabelledBox>());
        QStringList texts;
        for (const LabelledBox& label : classCount > 0 ? withModelClasses(listed, classCount) : listed) {
            texts << QString::asprintf("%d%s:%d,%d,%d,%d", label.classIndex, label.crowd ? "*" : "",
                                       qRound(100 * label.box.x()), qRound(100 * label.box.y()),
                                       qRound(100 * label.box.width()), qRound(100 * label.box.height()));
        }
        pictures << (boxes ? texts.join(u' ') : u"?"_s);
    }
    return pictures.join(u'|');
}

QList<int> maskOf(const SamplesPtr& samples, size_t sample = 0)
{
    const QImage mask = samples->labelMask(sample);
    return mask.format() == QImage::Format_Grayscale8 ? QList<int>(mask.constBits(), mask.constBits() + mask.width())
                                                      : QList<int>();
}

/// a.jpg shows the categories 18 and 1, b.jpg nothing, and c.jpg is not listed.
QByteArray cocoWith(const QByteArray& categories = R"({"id": 18, "name": "dog"}, {"id": 1, "name": "person"})")
{
    return R"({"images": [{"id": 7, "file_name": "C:\\set\\a.jpg", "width": 200, "height": 100},
                          {"id": "b", "file_name": "b.jpg"}, {"id": 9, "file_name": "other.jpg"}],
               "annotations": [{"image_id": 7, "category_id": 18, "bbox": [20, 20, 100.0, 40]},
                               {"image_id": 9, "category_id": 1, "bbox": [1, 1, 1, 1]},
                               {"image_id": 7, "category_id": 1, "bbox": [0, 0, 200, 100], "iscrowd": 1}],
               "categories": [)"
         + categories + "]}";
}

QString cocoBoxes(int eighteenth, int first)
{
    return u"%1:10,20,50,40 %2*:0,0,100,100||?"_s.arg(eighteenth).arg(first);
}

} // namespace

class TestAnnotations : public QObject {
    Q_OBJECT

private slots:
    void readsYoloLines_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* title, const char* text) { QTest::newRow(title) << QByteArray(text); };
        row("plain", "2 0.5 0.4 0.2 0.4\n");
        row("Windows", "\xef\xbb\xbf\r\n2\t0.5  .4 2e-1 0.4 \r\n\r\n");
        row("decimal commas", "2 0,5 0,4 0,2 0,4");
        row("commas", "2.0,0.5,0.4,0.2,0.4");
        row("confidence", "2 0.5 0.4 0.2 0.4 0.93");
        row("outline", "2 0.4 0.2 0.6 0.3 0.5 0.6");
        row("outline and confidence", "2 0.4 0.2 0.6 0.3 0.5 0.6 0.93");
        row("turned box", "2 0.4 0.3 0.5 0.2 0.6 0.5 0.5 0.6");
        row("pose", "2 0.5 0.4 0.2 0.4 0.45 0.3 2 0 0 0");
        row("pose without flags", "2 0.5 0.4 0.2 0.4 0.45 0.3 0.55 0.5 0 0");
        row("predicted pose", "2 0.5 0.4 0.2 0.4 0.45 0.3 0.9 0.55 0.5 0.8 0.93");
    }

    void readsYoloLines()
    {
        QFETCH(QByteArray, text);
        const DataSet set;
        set.folder.write(u"yolo/a.txt"_s, text);
        set.folder.write(u"yolo/b.txt"_s, "");
        set.folder.write(u"yolo/classes.txt"_s, "cat");
        QCOMPARE(boxesIn(set.open(u"yolo"_s)), u"2:40,20,20,40||"_s);
    }

    void refusesWhatIsNoYoloBox()
    {
        DataSet set;
        set.folder.write(u"yolo/a.txt"_s, "0 0.5 0.5 0.2 0.2\n\n0 50 50 20 20");
        QVERIFY(set.refusal(u"yolo"_s).contains(u"line 3 is not in fractions"));
        QVERIFY(set.refusal(u"yolo/a.txt"_s).contains(u"one picture"));
        set.folder.write(u"yolo/a.txt"_s, "dog 0.5 0.5 0.2 0.2");
        QVERIFY(set.refusal(u"yolo"_s).contains(u"Line 1"));
        set.folder.write(u"other/x.txt"_s, "");
        QVERIFY(set.refusal(u"other"_s).contains(u"named after"));
        set.folder.write(u"yolo/a.txt"_s, "2 0.5 0.5 0.2 0.2");
        set.name("cat\ndog");
        QVERIFY(hasNotice(set.open(u"yolo"_s), "labels_do_not_fit"));
        QCOMPARE(boxesIn(set.open(u"yolo"_s)), u"?|?|?"_s);
    }

    void keepsThePartsOfADataSetApart()
    {
        const DataSet set(u"images/train/1.jpg images/train/2.jpg images/val/1.jpg images/val/2.jpg"_s);
        set.folder.write(u"labels/train/1.txt"_s, "0 0.5 0.5 1 1");
        set.folder.write(u"labels/train/2.txt"_s, "1 0.5 0.5 1 1");
        set.folder.write(u"labels/val/2.txt"_s, "2 0.5 0.5 1 1");
        for (const QString& labels : {u""_s, u"labels"_s, u"labels/val"_s, u"."_s})
            QCOMPARE(boxesIn(set.open(labels, u"images/val"_s)), u"|2:0,0,100,100"_s);
        const SamplesPtr whole = set.open({}, u"."_s);
        QCOMPARE(boxesIn(whole), u"0:0,0,100,100|1:0,0,100,100||2:0,0,100,100"_s);
        QVERIFY(hasNotice(whole, "labels_found") && !whole->label(0) && whole->classNames().isEmpty());
    }

    void takesTextsBesideThePicturesOnlyIfTheyAreBoxes()
    {
        const DataSet set;
        set.folder.write(u"images/b.txt"_s, "1 0.5 0.5 1 1");
        QCOMPARE(boxesIn(set.open()), u"|1:0,0,100,100|"_s);
        set.folder.write(u"images/b.txt"_s, "A dog on a sofa");
        QCOMPARE(boxesIn(set.open()), u"?|?|?"_s);
        QVERIFY(hasNotice(set.open(), "labels_unused"));
    }

    void findsCocoFiles()
    {
        for (const QString& file :
             {u"val/_annotations.coco.json"_s, u"val/annotations.json"_s, u"annotations/instances_val.json"_s}) {
            const DataSet set(u"val/a.jpg val/b.jpg val/c.jpg"_s);
            set.folder.write(file, cocoWith());
            const SamplesPtr samples = set.open({}, u"val"_s);
            QCOMPARE(boxesIn(samples, 91), cocoBoxes(18, 1));
            QVERIFY(hasNotice(samples, "labels_found") && hasNotice(samples, "missing_labels"));
        }
    }

    void numbersCategoriesForTheModel()
    {
        const DataSet set;
        set.folder.write(u"coco.json"_s, cocoWith());
        const SamplesPtr own = set.open(u"coco.json"_s);
        QVERIFY(hasNotice(own, "categories_by_number"));
        QCOMPARE(boxesIn(own), cocoBoxes(16, 0));
        QCOMPARE(boxesIn(own, 80), cocoBoxes(16, 0));
        QCOMPARE(boxesIn(own, 81), cocoBoxes(17, 1));
        QCOMPARE(boxesIn(own, 2), cocoBoxes(1, 0));
        set.folder.write(u"coco.json"_s, cocoWith(R"({"id": 1, "name": "person"}, {"id": 18, "name": "puppy"},
                                                     {"id": 90, "name": "toothbrush"})"));
        QCOMPARE(boxesIn(set.open(u"coco.json"_s), 80), cocoBoxes(16, 0));

        set.folder.write(u"coco.json"_s, cocoWith(R"({"id": 0, "name": "parts"},
                                                     {"id": 1, "name": "nut", "supercategory": "parts"},
                                                     {"id": 18, "name": "bolt", "supercategory": "parts"})"));
        QCOMPARE(boxesIn(set.open(u"coco.json"_s), 2), cocoBoxes(1, 0));
        QCOMPARE(boxesIn(set.open(u"coco.json"_s), 80), cocoBoxes(18, 1));
    }

    void matchesCategoriesByName()
    {
        DataSet set;
        set.folder.write(u"coco.json"_s, cocoWith());
        set.name("Dog\ncat\nPerson");
        QCOMPARE(boxesIn(set.open(u"coco.json"_s), 91), cocoBoxes(0, 2));
        set.name("person\ncat");
        QCOMPARE(boxesIn(set.open(u"coco.json"_s)), u"0*:0,0,100,100||?"_s);
        QVERIFY(noticeText(set.open(u"coco.json"_s)->notices(), "unknown_categories").contains(u"“dog”"));
        set.name("Mensch\nHund");
        QCOMPARE(boxesIn(set.open(u"coco.json"_s)), cocoBoxes(1, 0));
    }

    void refusesBrokenCocoFiles()
    {
        const DataSet set;
        const auto refusal = [&](const QByteArray& json) {
            set.folder.write(u"coco.json"_s, json);
            return set.refusal(u"coco.json"_s);
        };
        QVERIFY(refusal(cocoWith().replace("20, 20, ", "")).contains(u"Annotation 1 has no “bbox”"));
        QVERIFY(refusal(cocoWith(R"({"id": 18})")).contains(u"annotation 3"));
        QVERIFY(refusal(cocoWith().replace(".jpg", "x.jpg")).contains(u"none of the pictures"));
        QVERIFY(refusal(cocoWith().replace("\"id\": 9", "\"id\": 7")).contains(u"no id of its own"));
        QVERIFY(refusal(R"([{"image_id": "a", "category_id": 1, "bbox": [0, 0, 1, 1]}])").contains(u"lists boxes"));
    }

    void givesAClassifierNoBoxesAsClasses()
    {
        DataSet set;
        set.model = modelTaking({{"x", {1, 3, 4, 4}}}, 20);
        set.folder.write(u"images/labels.json"_s, cocoWith());
        QVERIFY(!set.open()->label(0) && !hasNotice(set.open(), "labels_unused"));
        QVERIFY(!set.open(u"images/labels.json"_s)->label(0));
    }

    void readsMasksInEachForm()
    {
        for (const QImage::Format format : {QImage::Format_Grayscale8, QImage::Format_Indexed8, QImage::Format_RGB32}) {
            const DataSet set;
            set.writeMask(u"truth/a_mask.png"_s, {0, 3, 255}, format);
            set.writeMask(u"truth/b.png"_s, {0, 0, 255}, format);
            const SamplesPtr samples = set.open(u"truth"_s);
            QCOMPARE(maskOf(samples), (QList{0, 3, unlabelledPixel}));
            QCOMPARE(maskOf(samples, 1), (QList{0, 0, unlabelledPixel}));
            QVERIFY(samples->labelMask(2).isNull() && hasNotice(samples, "missing_labels"));
        }
    }

    void takesWhiteAsTheSecondOfTwoClasses()
    {
        DataSet set;
        for (const QImage::Format format :
             {QImage::Format_Mono, QImage::Format_Grayscale16, QImage::Format_Grayscale8}) {
            set.writeMask(u"truth/a.png"_s, {0, 255, 255}, format);
            QCOMPARE(maskOf(set.open(u"truth"_s)), (QList{0, 1, 1}));
        }
        set.writeMask(u"soft/a.png"_s, {3, 140, 253});
        QCOMPARE(maskOf(set.open(u"soft"_s)), (QList{0, 1, 1}));
        set.name("sky\nroad\ncar");
        QCOMPARE(maskOf(set.open(u"truth"_s)), (QList{0, unlabelledPixel, unlabelledPixel}));
    }

    void refusesMasksInColour()
    {
        const DataSet set;
        set.folder.writePicture(u"truth/a.png"_s);
        QVERIFY(set.refusal(u"truth"_s).contains(u"no palette"));
    }

    void neverTakesMasksForSamples()
    {
        const DataSet set(u"scans/a.jpg"_s);
        set.writeMask(u"masks/a.png"_s, {1, 2});
        for (const QString& data : {u"scans"_s, u"."_s}) {
            const SamplesPtr samples = set.open({}, data);
            QCOMPARE(samples->size(), 1U);
            QCOMPARE(maskOf(samples), (QList{1, 2}));
        }
        QVERIFY(QDir(set.folder.path()).rename(u"masks"_s, u"drawn"_s));
        QCOMPARE(set.open(u"drawn"_s, u"."_s)->size(), 1U);
    }
};

QTEST_GUILESS_MAIN(TestAnnotations)
#include "tst_annotations.moc"
