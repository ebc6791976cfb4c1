#include "core/data/pictures/pictures.h"
#include "core/recipe/settings_json.h"
#include "tests/data/data_fixtures.h"

#include <QJsonDocument>
#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

/// A model in a folder of its own, with one picture.
struct ModelFolder {
    explicit ModelFolder(const std::vector<DeclaredInput>& inputs = {{"x", {1, 3, -1, -1}}})
        : model(modelTaking(inputs))
    {
        model.path = folder.prepared(u"model.onnx"_s);
        busyPattern(97, 61).save(folder.prepared(u"photos/a.png"_s));
    }

    void state(const QByteArray& config) const { folder.write(u"preprocessor_config.json"_s, config); }
    SamplesPtr open(const Preprocessing& user = {}) const
    {
        return openSamples(folder.path(u"photos"_s), model, forAllInputs(user));
    }
    QString doubts(const Preprocessing& user = {}) const
    {
        const SamplesPtr samples = open(user);
        const QString text = noticeText(samples->notices(), "preprocessing_not_followed");
        return !text.isEmpty() && hasNotice(samples, "preprocessing_from_config") ? u"said both"_s : text;
    }

    DataFolder folder;
    Model model;
};

QSize sizeOf(const Tensor& planes)
{
    return {static_cast<int>(planes.shape()[3]), static_cast<int>(planes.shape()[2])};
}

/// A sum with scattered weights, which changes when any values move or differ.
double checksumOf(const Tensor& tensor)
{
    double sum = 0;
    for (std::int64_t index = 0; index < tensor.size(); ++index)
        sum += tensor.valueAt(index) * static_cast<double>(index * 7919 % 101 - 49);
    return sum / std::sqrt(tensor.size());
}

#define COMPARE_PIXELS(tensor, size, checksum)                                                                         \
    do {                                                                                                               \
        QCOMPARE(sizeOf(tensor), size);                                                                                \
        QVERIFY2(std::abs(checksumOf(tensor) - (checksum)) < 0.002, qPrintable(QString::number(checksumOf(tensor))));  \
    } while (false)

const QByteArray detrConfig =
    R"({"image_processor_type": "DetrImageProcessor", "size": {"shortest_edge": 800, "longest_edge": 1333}})";

} // namespace

// The checksums are of what transformers 5.27, timm 1.0.32, Ultralytics 8.4 and OpenCV 5.1 make of the same pattern.
class TestStatedPreprocessing : public QObject {
    Q_OBJECT

private slots:
    void givesTheLibrarysTensor_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("checksum");
        const auto row = [](const char* title, const char* file, const QByteArray& config, QSize size, double sum) {
            QTest::newRow(title) << QString::fromLatin1(file) << config << size << sum;
        };
        const auto processor = [&](const char* title, const char* name, const char* keys, QSize size, double sum) {
            QJsonObject config = QJsonDocument::fromJson(keys).object();
            config.insert(u"image_processor_type", QString::fromLatin1(name) + u"ImageProcessor"_s);
            row(title, "preprocessor_config.json", QJsonDocument(config).toJson(), size, sum);
        };
        processor("MobileViT does not normalize", "MobileViT",
                  R"({"size": 36, "crop_size": 31, "image_mean": 0.5, "image_std": 0.5})", {31, 31}, 28.705);
        processor("include_top", "EfficientNet", R"({"size": 24, "image_std": [0.4, 0.5, 0.6]})", {24, 24}, -0.475);
        processor("rescale_offset", "EfficientNet",
                  R"({"size": 24, "rescale_offset": true, "include_top": false, "resample": 0})", {24, 24}, -75.026);
        processor("ConvNeXt crops by crop_pct", "ConvNext", R"({"size": 29, "crop_pct": 0.9})", {29, 29}, 6.355);
        processor("DeiT stretches, then crops", "DeiT", R"({"size": 33, "crop_size": 26})", {26, 26}, -1.975);
        processor("a crop larger than the picture", "CLIP", R"({"size": 20, "crop_size": 27})", {27, 27}, -0.494);
        processor("shortest_edge without a crop", "CLIP", R"({"size": 30, "do_center_crop": false})", {47, 30},
                  -16.274);
        processor("do_resize false", "ViT", R"({"do_resize": false})", {97, 61}, 3.890);
        processor("Lanczos", "ViT", R"({"size": {"height": 20, "width": 30}, "resample": 1})", {30, 20}, -8.456);
        processor("box", "ViT", R"({"size": {"height": 20, "width": 30}, "resample": 4})", {30, 20}, -8.441);
        processor("Hamming", "ViT", R"({"size": {"height": 20, "width": 30}, "resample": 5})", {30, 20}, -8.542);
        processor("size and max_size", "Detr", R"({"size": 40, "max_size": 55})", {55, 35}, 11.508);
        processor("pad_size", "Detr", R"({"size": {"shortest_edge": 30, "longest_edge": 50}, "pad_size": {"height": 50,
                "width": 50}})",
                  {50, 50}, 5.586);
        processor("max_height", "RTDetr",
                  R"({"size": {"max_height": 40, "max_width": 40}, "do_pad": true, "pad_size": {"height": 40,
                "width": 40}})",
                  {40, 40}, 20.702);
        processor("longest_edge", "Sam", R"({"size": {"longest_edge": 44}, "pad_size": {"height": 44, "width": 44}})",
                  {44, 44}, 9.021);
        processor("keep_aspect_ratio", "DPT", R"({"size": 42, "keep_aspect_ratio": true, "ensure_multiple_of": 14})",
                  {70, 42}, 3.396);
        processor("padding to a multiple", "DPT", R"({"do_resize": false, "do_pad": true, "size_divisor": 14})",
                  {98, 70}, -0.358);
        processor("up to size_divisor", "Mask2Former", R"({"size": 40, "max_size": 100})", {64, 64}, -0.904);
        processor("down to size_divisor", "GLPN", R"({})", {96, 32}, 46.714);
        processor("multiples of 16", "Yolos", R"({"size": 40})", {48, 32}, 23.142);
        processor("mirrored padding", "Swin2SR", R"({})", {104, 64}, 70.904);
        processor("LeViT", "Levit", R"({"size": 28, "crop_size": 28})", {28, 28}, 24.360);
        processor("PoolFormer", "PoolFormer", R"({"size": 28, "crop_size": 28})", {28, 28}, 11.036);
        row("timm's centre", "config.json", R"({"pretrained_cfg": {"input_size": [3, 29, 29], "crop_pct": 0.95}})",
            {29, 29}, -3.044);
        row("timm's squash", "config.json", R"({"pretrained_cfg": {"input_size": [3, 24, 32], "crop_mode": "squash",
                "mean": [0.5, 0.5, 0.5]}})",
            {32, 24}, -6.802);
        row("timm's border", "config.json",
            R"({"pretrained_cfg": {"input_size": [3, 32, 32], "crop_mode": "border", "crop_pct": 1}})", {32, 32},
            13.751);
        row("an older feature extractor", "preprocessor_config.json",
            R"({"feature_extractor_type": "ConvNextFeatureExtractor", "size": 29, "crop_pct": 0.9})", {29, 29}, 6.355);
        row("processor_config.json", "processor_config.json",
            R"({"image_processor": {"image_processor_type": "DeiTImageProcessorFast", "size": 33, "crop_size": 26}})",
            {26, 26}, -1.975);
    }

    void givesTheLibrarysTensor()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, config);
        QFETCH(QSize, size);
        QFETCH(double, checksum);
        const ModelFolder place;
        place.folder.write(file, config);
        const SamplesPtr samples = place.open();
        QVERIFY(hasNotice(samples, "preprocessing_from_config"));
        const Tensor tensor = firstInput(samples);
        COMPARE_PIXELS(tensor, size, checksum);

        // A recipe with the resolved values means the same, with or without the file.
        Preprocessing resolved = samples->preprocessing().at("x");
        Preprocessing read;
        readLinked({writeLinked(resolved), {}, ErrorKind::InvalidRecipe}, read);
        QVERIFY(place.open(read)->preprocessing().at("x") == resolved);
        QVERIFY(QFile::remove(place.folder.path(file)));
        QCOMPARE(firstInput(place.open(read)).toFloats(), tensor.toFloats());
    }

    void takesTheProcessorFromTheModelTypeWhereNoneIsNamed()
    {
        const ModelFolder place;
        place.state(R"({"size": 29, "crop_pct": 0.9})");
        place.folder.write(u"config.json"_s, R"({"model_type": "resnet"})");
        const Tensor tensor = firstInput(place.open());
        COMPARE_PIXELS(tensor, QSize(29, 29), 6.355);
    }

    void readsUltralyticsMetadata()
    {
        const auto tensorFor = [](std::int64_t side, const std::string& task, const std::string& head) {
            ModelFolder place({{"x", {1, 3, side, side}}});
            place.model.metadata = {{"task", task}, {"head", head}, {"stride", "16"}, {"imgsz", "[64, 64]"}};
            const SamplesPtr samples = place.open();
            return hasNotice(samples, "preprocessing_from_config") ? firstInput(samples)
                                                                   : Tensor::from<float>({1, 1, 1, 1}, {0});
        };
        COMPARE_PIXELS(tensorFor(64, "detect", "Detect"), QSize(64, 64), 50.977);
        COMPARE_PIXELS(tensorFor(-1, "pose", "Pose"), QSize(64, 48), 47.264);
        COMPARE_PIXELS(tensorFor(64, "detect", "RTDETRDecoder"), QSize(64, 64), 52.338);
        COMPARE_PIXELS(tensorFor(64, "classify", "Classify"), QSize(64, 64), 64.572);
    }

    void readsTheShorterMetadataOfYoloV5()
    {
        ModelFolder place({{"x", {1, 3, 64, 64}}});
        place.model.metadata = {{"stride", "32"}, {"names", "{0: 'cat'}"}};
        QVERIFY(hasNotice(place.open(), "preprocessing_guessed"));
        place.model.graph.types["scores"].dimensions = {{1}, {252}, {6}};
        const Tensor tensor = firstInput(place.open());
        COMPARE_PIXELS(tensor, QSize(64, 64), 50.977);
    }

    void padsRightAndBelowForYolox()
    {
        const Tensor tensor = firstInput(ModelFolder({{"x", {1, 3, 48, 48}}}).open({.preset = u"yolox"_s}));
        COMPARE_PIXELS(tensor, QSize(48, 48), 9348.660);
    }

    void putsAlphaOverWhiteWhereTheProcessorDoes()
    {
        const ModelFolder place;
        QImage translucent(1, 1, QImage::Format_ARGB32);
        translucent.fill(qRgba(0, 100, 200, 51));
        QVERIFY(translucent.save(place.folder.path(u"photos/a.png"_s)));
        place.state(R"({"do_resize": false, "do_rescale": false, "do_convert_rgb": true})");
        QCOMPARE(firstInput(place.open()).toFloats(), (std::vector<float>{204, 224, 244}));
        QCOMPARE(firstInput(place.open({.alpha = AlphaHandling::Drop})).toFloats(), (std::vector<float>{0, 100, 200}));
    }

    void readsMeanAndStdWhereTheProcessorIsNotNamed()
    {
        const ModelFolder place;
        place.state(R"({"size": 8, "mean": [0.2, 0.2, 0.2], "std": 0.4})");
        const Preprocessing resolved = place.open()->preprocessing().at("x");
        QCOMPARE(resolved.mean.at(0), 51.0);
        QCOMPARE(resolved.deviation.at(0), 102.0);
    }

    void neverCallsFollowedWhatIsNot_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* named, const QByteArray& config) {
            QTest::newRow(named) << config << QString::fromLatin1(named);
        };
        row("do_sharpen", R"({"size": 8, "do_sharpen": true})");
        row("Donut", R"({"image_processor_type": "DonutImageProcessor", "size": 8})");
        row("own.Code",
            R"({"image_processor_type": "ViTImageProcessor", "auto_map": {"AutoImageProcessor": "own.Code"}})");
        row("include_top", R"({"image_processor_type": "ViTImageProcessor", "include_top": true})");
        row("do_pad", R"({"size": 8, "do_pad": true})");
        row("do_normalize", R"({"size": 8, "do_normalize": true})");
        row("resample", R"({"size": 8, "resample": 9})");
        row("pixels: size", R"({"size": {"min_pixels": 64, "max_pixels": 256}})");
    }

    void neverCallsFollowedWhatIsNot()
    {
        QFETCH(QByteArray, config);
        QFETCH(QString, named);
        const ModelFolder place;
        place.state(config);
        QVERIFY2(place.doubts().contains(named) && place.doubts().contains(u"--preprocess"),
                 qPrintable(place.doubts()));
        QCOMPARE(place.doubts({.preset = u"unit"_s}), QString());
    }

    void saysWhereTheModelRulesOutTheStatedSize()
    {
        const ModelFolder place({{"x", {1, 3, 32, 32}}});
        for (const QByteArray& config : {detrConfig, QByteArray(R"({"size": 48})")}) {
            place.state(config);
            QVERIFY(place.doubts().contains(u"“size”") && place.doubts().contains(u"--resize"));
            QCOMPARE(sizeOf(firstInput(place.open())), QSize(32, 32));
            QCOMPARE(place.doubts({.resize = ResizeMode::Stretch}), QString());
        }
    }

    void leavesBytesAsTheyAreAndSaysSo()
    {
        const ModelFolder place({{"x", {1, 3, 8, 8}, DataType::UInt8}});
        place.state(R"({"size": 8, "image_mean": 0.5, "image_std": 0.5})");
        QCOMPARE(firstInput(place.open()).toFloats(), firstInput(place.open({.preset = u"raw"_s})).toFloats());
        QVERIFY(place.doubts().contains(u"--mean"));
    }

    void anotherWayOfResizingDropsTheStatedDetails()
    {
        const ModelFolder place({{"x", {1, 3, 26, 26}}});
        place.state(R"({"image_processor_type": "DeiTImageProcessor", "size": 33, "crop_size": 26})");
        const Preprocessing resolved = place.open({.resize = ResizeMode::Letterbox})->preprocessing().at("x");
        QCOMPARE(geometryOf({52, 26}, resolved).resized, QRect(0, 6, 26, 13));
    }

    void makesThePixelMask()
    {
        const ModelFolder place({{"pixel_mask", {2, 32, 32}, DataType::Int64}, {"pixel_values", {2, 3, 32, 32}}});
        place.state(detrConfig);
        const Feed feed = place.open()->feed(0);
        const Tensor& mask = feed.inputs.at(0).second;
        const Tensor& pixels = feed.inputs.at(1).second;
        QCOMPARE(mask.shape(), (Shape{2, 32, 32}));
        QCOMPARE(mask.type(), DataType::Int64);
        // 97 × 61 becomes 32 × 20, at the top.
        for (int index = 0; index < 32 * 32; ++index) {
            QCOMPARE(mask.valueAt(index), index < 20 * 32 ? 1 : 0);
            QCOMPARE(pixels.valueAt(index) != 0, index < 20 * 32);
        }
    }

    void givesThePixelMaskThePicturesSizeUnlessItHasItsOwn()
    {
        for (const auto& [declared, made] : {std::pair(Shape{-1, -1, -1}, Shape{1, 61, 97}), {{1, 4, 4}, {1, 4, 4}}}) {
            const ModelFolder place({{"pixel_values", {-1, -1, -1, -1}}, {"pixel_mask", declared, DataType::Bool}});
            const Tensor mask = place.open({.resize = ResizeMode::None})->feed(0).inputs.at(1).second;
            QCOMPARE(mask.shape(), made);
            QCOMPARE(mask.toFloats(), std::vector<float>(mask.size(), 1));
        }
    }

    void namesAMalformedValue()
    {
        const ModelFolder place;
        place.state(R"({"size": {"height": 0, "width": 8}})");
        const QString refusal = refusalOf([&] { place.open(); });
        QVERIFY2(refusal.contains(u"preprocessor_config.json") && refusal.contains(u"size.height"),
                 qPrintable(refusal));
    }

    void ignoresAnotherToolsConfig()
    {
        const ModelFolder place;
        place.folder.write(u"config.json"_s, "[not JSON");
        QVERIFY(hasNotice(place.open(), "preprocessing_guessed"));
    }
};

QTEST_GUILESS_MAIN(TestStatedPreprocessing)
#include "tst_stated_preprocessing.moc"
