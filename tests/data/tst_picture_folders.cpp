#include "core/data/data_folder.h"
#include "core/data/pictures/picture_file.h"
#include "core/data/pictures/picture_store.h"
#include "tests/data/data_fixtures.h"

#include <QBuffer>
#include <QDataStream>
#include <QTest>

#include <unistd.h>

using namespace ql;
using namespace ql::test;

namespace {

SamplesPtr openPictures(const QString& path, const Preprocessing& preprocessing = {.preset = u"raw"_s})
{
    return openSamples(path, modelTaking({{"x", {1, 3, 4, 4}}}), forAllInputs(preprocessing));
}

QStringList namesIn(const SamplesPtr& samples)
{
    QStringList names;
    for (size_t sample = 0; sample < samples->size(); ++sample)
        names << samples->name(sample);
    return names;
}

std::filesystem::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

QByteArray encoded(const QImage& picture, const char* format)
{
    QBuffer buffer;
    picture.save(&buffer, format);
    return buffer.data();
}

/// One uncompressed pixel. With four samples, the last is plain alpha.
QByteArray tiffOfOnePixel(int samples, int bits, const QByteArray& pixel, QDataStream::ByteOrder order)
{
    std::vector<std::pair<quint16, int>> tags{{256, 1},
                                              {257, 1},
                                              {258, bits},
                                              {262, samples > 2 ? 2 : 1},
                                              {273, 8},
                                              {277, samples},
                                              {279, static_cast<int>(pixel.size())}};
    if (samples == 4)
        tags.emplace_back(338, 2);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    stream.writeRawData(order == QDataStream::BigEndian ? "MM" : "II", 2);
    stream << quint16{42} << static_cast<quint32>(8 + pixel.size());
    stream.writeRawData(pixel.constData(), static_cast<int>(pixel.size()));
    stream << static_cast<quint16>(tags.size());
    for (const auto& [tag, value] : tags)
        stream << tag << quint16{3} << quint32{1} << static_cast<quint16>(value) << quint16{0};
    stream << quint32{0};
    return bytes;
}

/// Eight by eight pixels in four colours, after a comment.
QByteArray smallGif()
{
    return QByteArray::fromHex("47494638396108000800810000ff000000ff0009090900000021fe026869002c000000000800080000081e0"
                               "0010008202080c081050f12342870a1c2840d21226438f1214587110302003b");
}

} // namespace

/// Root may read every folder, so while this lives a process of root's acts as another user in root's group.
class OrdinaryUser {
public:
    OrdinaryUser() { QVERIFY(m_user != 0 || seteuid(65534) == 0); }
    ~OrdinaryUser() { QVERIFY(seteuid(m_user) == 0); }
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    uid_t m_user = geteuid();
};

class TestPictureFolders : public QObject {
    Q_OBJECT

private slots:
    void takesOnlyTheSamples_data()
    {
        QTest::addColumn<QStringList>("samples");
        QTest::addColumn<QStringList>("others");
        const auto row = [](const char* title, const char* samples, const char* others) {
            QTest::newRow(title) << QString::fromLatin1(samples).split(u' ')
                                 << QString::fromLatin1(others).split(u' ', Qt::SkipEmptyParts);
        };
        row("system folders", "a.png",
            "@eaDir/a.png/SYNOPHOTO_THUMB_M.jpg #recycle/b.png $RECYCLE.BIN/c.png .cache/d.png");
        row("masks", "images/a.jpg", "masks/a_1.png");
        row("splits", "train/images/a.jpg val/img/b.jpg", "train/labels/a.png val/GT/b.png");
        row("split in the name", "train/a.jpg val_images/b.jpg", "train_masks/a.png val_masks/b.png");
        row("VOC", "JPEGImages/a.jpg", "SegmentationClass/a.png SegmentationObject/a.png");
        row("deeper", "images/train/a.jpg", "annotations/trimaps/train/a.png");
        row("below the pictures", "a.jpg b.jpg", "masks/a.png thumbnails/b.jpg");
        row("in one folder", "a.jpg b.jpg b_mask.jpg c_mask.png", "a_mask.png b_thumb.jpg");
        row("a class called mask", "mask/1.png no_mask/1.png", "");
        row("a class of masks", "face/1.png face_mask/1.png label/1.png masks/1.png", "");
        row("classes with pictures in their names", "mask_images/1.png normal_images/1.png", "");
        row("classes below images", "images/cat/1.png images/mask/1.png", "");
        row("nothing but masks", "masks/1.png", "");
    }

    void takesOnlyTheSamples()
    {
        QFETCH(QStringList, samples);
        QFETCH(QStringList, others);
        const DataFolder folder;
        for (const QString& name : samples + others)
            QVERIFY(!folder.writePicture(name).isEmpty());
        QCOMPARE(namesIn(openPictures(folder.path())), samples);
    }

    void masksDoNotDecideTheKindOfData()
    {
        const DataFolder folder;
        folder.writePicture(u"images/a.png"_s);
        folder.write(u"masks/a.npy"_s, "");
        folder.write(u"depth/a.npy"_s, "");
        QCOMPARE(dataKindOf(folder.path()), DataKind::Images);
    }

    void tellsOfMasksBesideArrays()
    {
        const DataFolder folder;
        folder.write(u"images/a.npy"_s, "");
        folder.write(u"masks/a.npy"_s, "");
        Notices notices;
        QCOMPARE(sampleNamesBelow(folder.path(), DataKind::ArrayFolder, {}, notices), QStringList{u"images/a.npy"_s});
        QVERIFY(noticeText(notices, "masks_left_out").contains(u"masks/a.npy"));
    }

    void readsOrCountsNamesThatAreNotUtf8()
    {
        const DataFolder folder;
        const std::filesystem::path latin1 = nativePath(folder.prepared(u"a"_s)).replace_filename("caf\xe9");
        std::filesystem::create_directory(latin1);
        std::filesystem::rename(nativePath(folder.writePicture(u"a.png"_s, qRgb(1, 1, 1))), latin1 / "\xe8.png");
        std::filesystem::rename(nativePath(folder.writePicture(u"a.png"_s, qRgb(2, 2, 2))), latin1 / "\xe9.png");
        const SamplesPtr samples = openPictures(folder.path());
        QCOMPARE(samples->size(), 2U);
        QCOMPARE(firstInput(samples, 0).valueAt(0), 1);
        QCOMPARE(firstInput(samples, 1).valueAt(0), 2);

        std::filesystem::copy(nativePath(folder.write(u"a.npy"_s, "")), latin1 / "b.npy");
        Notices notices;
        QCOMPARE(sampleNamesBelow(folder.path(), DataKind::ArrayFolder, {}, notices), QStringList{u"a.npy"_s});
        QVERIFY(noticeText(notices, "names_not_utf8").contains(u": 1."));
    }

    void countsLinksThatLeadNowhere()
    {
        const DataFolder folder;
        QVERIFY(QFile::link(u"gone.png"_s, folder.prepared(u"link.png"_s)));
        QVERIFY(refusalOf([&] { openPictures(folder.path()); }).contains(u"link.png"));

        folder.writePicture(u"real/a.png"_s);
        QVERIFY(QFile::link(u".."_s, folder.path(u"real/loop"_s)) && QFile::link(u"real"_s, folder.path(u"alias"_s)));
        const SamplesPtr samples = openPictures(folder.path());
        QCOMPARE(namesIn(samples), QStringList{u"real/a.png"_s});
        QVERIFY(noticeText(samples->notices(), "unreadable_entries").contains(u": 1. The first is link.png"));
    }

    void countsFoldersThatMayNotBeRead()
    {
        const DataFolder folder;
        folder.writePicture(u"a.png"_s);
        const QString hidden = folder.writePicture(u"closed/b.png"_s);
        QVERIFY(QFile::setPermissions(folder.path(u"closed"_s), {}));
        for (const QString& open : {folder.path(u".."_s), folder.path(), folder.path(u"a.png"_s)})
            QVERIFY(QFile::setPermissions(open, QFile::permissions(open) | QFile::ReadGroup | QFile::ExeGroup));
        SamplesPtr samples;
        {
            const OrdinaryUser user;
            QVERIFY(!QFile(hidden).open(QIODevice::ReadOnly));
            samples = openPictures(folder.path());
        }
        QFile::setPermissions(folder.path(u"closed"_s), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

        QVERIFY(noticeText(samples->notices(), "unreadable_entries").contains(u"closed"));
    }

    void neverTakesACutPictureAsWhole_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QImage picture = busyPattern(9, 7);
        for (const char* format : {"bmp", "jpeg", "png", "ppm", "pgm", "pbm", "tiff", "webp"})
            QTest::newRow(format) << encoded(picture, format);
        QTest::newRow("bmp with a palette") << encoded(picture.convertToFormat(QImage::Format_Indexed8), "bmp");
        // Nothing could tell a cut inside the very last number.
        QTest::newRow("ppm as text") << QByteArray("P3 2 1 255 10 20 30 40 50 6\n");
        QTest::newRow("gif") << smallGif();
    }

    void neverTakesACutPictureAsWhole()
    {
        QFETCH(QByteArray, bytes);
        const DataFolder folder;
        const auto decoded = [&](qsizetype length) {
            return PictureFile(nativePath(folder.write(u"a"_s, bytes.first(length)))).decode();
        };
        const QImage whole = decoded(bytes.size());
        for (qsizetype length = 0; length < bytes.size(); ++length) {
            QImage cut;
            const bool refused = !refusalOf([&] { cut = decoded(length); }).isEmpty();
            QVERIFY2(refused || cut == whole, qPrintable(u"%1 of %2 bytes"_s.arg(length).arg(bytes.size())));
        }
    }

    void namesFormsThatItCannotRead()
    {
        const DataFolder folder;
        const auto refusal = [&](const QString& name, const QByteArray& bytes) {
            return refusalOf([&] { openPictures(folder.write(name, bytes)); });
        };
        const auto boxed = [](const char* brands) { return QByteArray::fromHex("00000014") + "ftyp" + brands; };
        QVERIFY(refusal(u"a.heic"_s, boxed("heic....mif1")).contains(u"not supported: HEIC"));
        QVERIFY(refusal(u"misnamed.jpg"_s, boxed("avif....mif1")).contains(u"not supported: AVIF"));
        QVERIFY(
            refusal(u"a.tif"_s, tiffOfOnePixel(1, 32, "abcd", QDataStream::LittleEndian)).contains(u"with 32 bits"));
    }

    void readsATiffOfFloatsOnlyFromZeroToOne()
    {
        const DataFolder folder;
        const auto tiffOf = [&](float level) {
            QImage picture(1, 1, QImage::Format_RGBA32FPx4);
            std::ranges::copy(std::array{level, level, level, 1.0F}, reinterpret_cast<float*>(picture.bits()));
            return folder.write(u"a.tif"_s, encoded(picture, "tiff"));
        };
        QCOMPARE(firstInput(openPictures(tiffOf(0.2F))).valueAt(0), 51);
        QVERIFY(refusalOf([&] { openPictures(tiffOf(51)); }).contains(u"with 32 bits"));
    }

    void keepsTheColoursOfATiffWithAlpha()
    {
        const DataFolder folder;
        for (const auto order : {QDataStream::LittleEndian, QDataStream::BigEndian}) {
            for (const char* pixel : {"0a65c803", "0a65c800", "0a0a6565c8c80303"}) {
                const QByteArray bytes = QByteArray::fromHex(pixel);
                const QByteArray tiff = tiffOfOnePixel(4, static_cast<int>(2 * bytes.size()), bytes, order);
                const Tensor planes = firstInput(openPictures(folder.write(u"a.tif"_s, tiff)));
                QCOMPARE((std::vector{planes.valueAt(0), planes.valueAt(16), planes.valueAt(32)}),
                         (std::vector<double>{10, 101, 200}));
            }
        }
    }

    void skipsAPictureThatWouldComeOutTooLarge()
    {
        const DataFolder folder;
        folder.writePicture(u"a.png"_s);
        folder.write(u"sliver.jpg"_s, encoded(busyPattern(1, 3000), "jpeg"));
        const SamplesPtr samples = openSamples(folder.path(), modelTaking({{"x", {1, 3, -1, -1}}}),
                                               forAllInputs({.size = QSize(8, 8), .resize = ResizeMode::ShortestSide}));
        QCOMPARE(namesIn(samples), QStringList{u"a.png"_s});
        QVERIFY(hasNotice(samples, "skipped_pictures"));
    }

    void decodesEachPictureOnce_data()
    {
        QTest::addColumn<qint64>("memory");
        QTest::addColumn<qint64>("file");
        QTest::addColumn<size_t>("decodes");
        // The pixels and the thumbnail of one picture.
        constexpr qint64 each = (4 * 4 + 160 * 120) * 3;
        QTest::newRow("in memory") << 6 * each << qint64{0} << size_t{6};
        QTest::newRow("mostly in the file") << each << 5 * each << size_t{6};
        QTest::newRow("two find no room, in each of three passes") << 2 * each << 2 * each << size_t{4 + 2 * 3};
    }

    void decodesEachPictureOnce()
    {
        QFETCH(qint64, memory);
        QFETCH(qint64, file);
        QFETCH(size_t, decodes);
        const DataFolder folder;
        const Preprocessing way{.size = QSize(4, 4)};
        PictureStore::Paths paths;
        std::vector<QImage> expected;
        for (int number = 0; number < 6; ++number) {
            const QByteArray jpeg = encoded(busyPattern(200 + 4 * number, 150 + 3 * number), "jpeg");
            paths.push_back(nativePath(folder.write(u"%1.jpg"_s.arg(number), jpeg)));
            expected.push_back(fittedPicture(QImage::fromData(jpeg), way).pixels);
        }
        PictureStore store(paths, {way}, {memory, file});
        for (int pass = 0; pass < 3; ++pass) {
            for (size_t number = 0; number < paths.size(); ++number) {
                store.check(number);
                store.digest(number);
                QCOMPARE(store.fitted(number).at(0).pixels, expected[number]);
            }
        }
        QCOMPARE(store.thumbnail(3).size(), QSize(160, 120));
        QCOMPARE(store.decodeCount(), decodes);
    }

    void sharesPreparedPicturesUntilAFileChanges()
    {
        const DataFolder folder;
        const QString path = folder.writePicture(u"a.png"_s);
        const SamplesPtr first = openPictures(folder.path());
        const SamplesPtr otherMean = openPictures(folder.path(), {.mean = {4}});
        QCOMPARE(firstInput(first).valueAt(0), 10);
        QCOMPARE(firstInput(otherMean).valueAt(0), 6);
        QCOMPARE(first->thumbnail(0).size(), QSize(8, 8));
        QCOMPARE(PictureStore::shared({nativePath(path)}, {first->preprocessing().at("x")})->decodeCount(), 1U);

        QVERIFY(busyPattern(20, 20).save(path));
        QVERIFY(firstInput(openPictures(folder.path())).toFloats() != firstInput(first).toFloats());
    }
};

QTEST_GUILESS_MAIN(TestPictureFolders)
#include "tst_picture_folders.moc"
