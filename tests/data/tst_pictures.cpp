#include "core/data/data_kind.h"
#include "core/data/pictures/exif.h"
#include "core/data/pictures/pictures.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "tests/data/data_fixtures.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

QByteArray pixelHash(QSize from, const Preprocessing& preprocessing)
{
    const Preprocessing bytes = overlaid({.mean = {0}, .deviation = {1}, .layout = ImageLayout::Nhwc}, preprocessing);
    const Tensor pixels =
        pictureTensor(fittedPicture(busyPattern(from.width(), from.height()), bytes), bytes, DataType::UInt8);
    return QCryptographicHash::hash({pixels.bytes().data(), pixels.byteSize()}, QCryptographicHash::Md5)
        .toHex()
        .left(12);
}

} // namespace

class TestPictures : public QObject {
    Q_OBJECT

private slots:
    // The hashes are of what Pillow 13.0 gives for the same pattern.
    void resizesAsPillowDoes()
    {
        QCOMPARE(pixelHash({97, 61}, {.size = QSize(32, 24)}), "d3be045ef67b");
        QCOMPARE(pixelHash({13, 17}, {.size = QSize(40, 33)}), "f6e50dba47df");
        QCOMPARE(pixelHash({60, 90}, {.size = QSize(56, 20)}), "d3f770cda702");
        QCOMPARE(pixelHash({97, 61}, {.size = QSize(32, 24), .interpolation = Interpolation::Bicubic}), "2736cc2a0b9e");
        QCOMPARE(pixelHash({13, 17}, {.size = QSize(40, 33), .interpolation = Interpolation::Bicubic}), "b0ea9ca589e0");
        QCOMPARE(pixelHash({97, 61}, {.size = QSize(40, 70), .interpolation = Interpolation::Nearest}), "513bb6abb174");
        QCOMPARE(pixelHash({97, 61}, {.size = QSize(28, 28), .resize = ResizeMode::CentreCrop, .cropFraction = 0.875}),
                 "cb9869ae15be");
        QCOMPARE(pixelHash({97, 61}, {.size = QSize(32, 32), .resize = ResizeMode::Letterbox, .padValue = 114}),
                 "c8773581cfda");
        QCOMPARE(pixelHash({97, 61}, {.channelOrder = ChannelOrder::Grey, .size = QSize(32, 24)}), "8a451d46e408");
    }

    void cropsASliverWithoutEnlargingAllOfIt()
    {
        const Preprocessing crop{.size = QSize(224, 224), .resize = ResizeMode::CentreCrop};
        QCOMPARE(fittedPicture(busyPattern(1, 30'000), crop).pixels.size(), QSize(224, 224));
    }

    void followsTheInputsLayoutAndType()
    {
        const DataFolder folder;
        const QString path = folder.writePicture(u"a.png"_s, qRgb(10, 20, 30));
        const DataOptions bgr = forAllInputs({.mean = {2, 4, 6}, .deviation = {2}, .channelOrder = ChannelOrder::Bgr});

        const Tensor planes = firstInput(openSamples(path, modelTaking({{"x", {-1, 3, 1, 2}}}), bgr));
        QCOMPARE(planes.shape(), (Shape{1, 3, 1, 2}));
        QCOMPARE(planes.toFloats(), (std::vector<float>{14, 14, 8, 8, 2, 2}));

        const Tensor halves = firstInput(openSamples(path, modelTaking({{"x", {1, 1, 2, 3}, DataType::Float16}}), bgr));
        QCOMPARE(halves.type(), DataType::Float16);
        QCOMPARE(halves.toFloats(), (std::vector<float>{14, 8, 2, 14, 8, 2}));

        const Tensor bytes = firstInput(openSamples(path, modelTaking({{"x", {1, 1, 3}, DataType::UInt8}}), {}));
        QCOMPARE(bytes.shape(), (Shape{1, 1, 3}));
        QCOMPARE(bytes.toIntegers(), (std::vector<std::int64_t>{10, 20, 30}));
    }

    void preparesEachInputInItsOwnWay()
    {
        const DataFolder folder;
        const DataOptions options{
            .preprocessing = {{"", {.preset = u"raw"_s}}, {"b", {.mean = {10}, .size = QSize(6, 4)}}}};
        const Model model = modelTaking({{"a", {1, 3, 2, 2}}, {"b", {1, 3, -1, -1}}});
        const Feed feed = openSamples(folder.writePicture(u"a.png"_s), model, options)->feed(0);
        QCOMPARE(feed.inputs[0].second.valueAt(0), 10);
        QCOMPARE(feed.inputs[1].second.valueAt(0), 0);
        QCOMPARE(feed.inputs[1].second.shape(), (Shape{1, 3, 4, 6}));
    }

    void saysWhatItGuessedAndRepeatsIt()
    {
        const Model model = modelTaking({{"x", {1, 3, 224, 224}}}, 1000);
        Notices notices;
        const auto guessed = resolvePreprocessing(model, {}, &notices);
        QCOMPARE(guessed.at("x").preset, u"imagenet"_s);
        QCOMPARE(notices.at(0).kind, "preprocessing_guessed");
        notices.clear();
        QVERIFY(resolvePreprocessing(model, {.preprocessing = guessed}, &notices) == guessed);
        QVERIFY(notices.empty());
    }

    void readsTheConfigBesideTheModel()
    {
        const DataFolder folder;
        folder.write(u"preprocessor_config.json"_s,
                     R"({"image_mean": [0.5, 0.5, 0.5], "image_std": [0.2, 0.4, 0.2], "resample": 3,
                         "size": {"shortest_edge": 256}, "do_center_crop": true, "crop_size": 224})");
        Model model = modelTaking({{"x", {-1, 3, -1, -1}}});
        model.path = folder.prepared(u"onnx/model.onnx"_s);
        const Preprocessing resolved = resolvePreprocessing(model, {}).at("x");
        QCOMPARE(resolved.mean.at(0), 127.5);
        QCOMPARE(resolved.deviation.at(1), 102.0);
        QVERIFY(resolved.size == QSize(224, 224) && resolved.cropFraction == 0.875);
        QVERIFY(resolved.interpolation == Interpolation::Bicubic);
    }

    void refusesPreprocessingThatCannotFit()
    {
        const auto refusal = [](const Preprocessing& preprocessing) {
            return refusalOf(
                [&] { resolvePreprocessing(modelTaking({{"x", {1, 3, 48, 64}}}), forAllInputs(preprocessing)); });
        };
        QVERIFY(refusal({.size = QSize(64, 48)}).isEmpty());
        QVERIFY(refusal({.size = QSize(48, 64)}).contains(u"needs 64 × 48"));
        QVERIFY(refusal({.mean = {1, 2}}).contains(u"one for each channel"));
        QVERIFY(refusal({.deviation = {0}}).contains(u"above zero"));
        QVERIFY(refusal({.channelOrder = ChannelOrder::Grey}).contains(u"the model has 3"));
        QVERIFY(refusal({.preset = u"imagnet"_s}).contains(u"imagenet"));
    }

    void readsEveryPixelFormatAlike()
    {
        const DataFolder folder;
        QImage grey(4, 4, QImage::Format_RGB32);
        grey.fill(qRgb(90, 90, 90));
        QImage translucent(4, 4, QImage::Format_ARGB32);
        translucent.fill(qRgba(90, 90, 90, 3));
        QImage deep(4, 4, QImage::Format_Grayscale16);
        deep.fill(90U * 257);
        QVERIFY(grey.save(folder.prepared(u"upper.PNG"_s)));
        QVERIFY(grey.save(folder.path(u"misnamed.jpg"_s), "png"));
        QVERIFY(grey.save(folder.path(u"a.tiff"_s)) && grey.save(folder.path(u"a.webp"_s), nullptr, 100));
        QVERIFY(grey.convertToFormat(QImage::Format_Indexed8).save(folder.path(u"palette.png"_s)));
        QVERIFY(translucent.save(folder.path(u"alpha.png"_s)) && deep.save(folder.path(u"deep.png"_s)));

        const SamplesPtr samples =
            openSamples(folder.path(), modelTaking({{"x", {1, 3, 1, 1}}}), forAllInputs({.preset = u"raw"_s}));
        QCOMPARE(samples->size(), 7U);
        for (size_t sample = 0; sample < samples->size(); ++sample)
            QCOMPARE(firstInput(samples, sample).toFloats(), (std::vector<float>{90, 90, 90}));
    }

    void turnsPicturesUpright()
    {
        QBuffer jpeg;
        QVERIFY(busyPattern(16, 8).save(&jpeg, "jpeg"));
        // An EXIF segment whose one entry says "turn a quarter clockwise".
        const QByteArray exif = QByteArray::fromHex("ffe100224578696600004d4d002a000000080001011200030000000100060000"
                                                    "00000000");
        const DataFolder folder;
        const QString path = folder.write(u"a.jpg"_s, QByteArray(jpeg.data()).insert(2, exif));
        QCOMPARE(openSamples(path, modelTaking({{"x", {1, 3, 2, 2}}}), {})->picture(0).size(), QSize(8, 16));

        const QByteArray webp = "RIFF....WEBPEXIF...." + exif.sliced(4);
        QCOMPARE(uprightByExifChunk(busyPattern(3, 2), webp), busyPattern(3, 2).transformed(QTransform().rotate(90)));
    }

    void skipsAndNamesBrokenPictures()
    {
        const DataFolder folder;
        QBuffer jpeg;
        QVERIFY(busyPattern(64, 64).save(&jpeg, "jpeg"));
        folder.write(u"10.jpg"_s, jpeg.data());
        folder.write(u"9.jpg"_s, jpeg.data());
        folder.write(u"cut.jpg"_s, jpeg.data().chopped(500));
        folder.write(u"empty.png"_s, "");
        folder.write(u"huge.ppm"_s, "P6 30000 30000 255 ");
        for (const QString& stray : {u".DS_Store"_s, u"Thumbs.db"_s, u"notes.txt"_s, u"._9.jpg"_s})
            folder.write(stray, "stray");

        QCOMPARE(dataKindOf(folder.path()), DataKind::Images);
        const SamplesPtr samples =
            openSamples(folder.path(), modelTaking({{"x", {1, 3, 2, 2}}}), forAllInputs({.mean = {1}}));
        QCOMPARE(samples->size(), 2U);
        QCOMPARE(samples->name(0), u"9.jpg"_s);
        QString said;
        for (const Notice& notice : samples->notices())
            said += notice.message.english();
        QVERIFY2(said.contains(u"3 of 5") && said.contains(u"cut.jpg") && said.contains(u"empty.png")
                     && said.contains(u"limit is 250 million"),
                 qPrintable(said));
    }

    void refusesPicturesForOtherInputs()
    {
        const DataFolder folder;
        const QString path = folder.writePicture(u"a.png"_s);
        QVERIFY(refusalOf([&] { openSamples(path, modelTaking({{"x", {1, 16}}}), {}); }).contains(u".npz"));
    }
};

QTEST_GUILESS_MAIN(TestPictures)
#include "tst_pictures.moc"
