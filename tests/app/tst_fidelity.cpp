#include "core/bundle/bundle.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

#include <cmath>

using namespace ql;
using namespace ql::test;

/// Real models with the default preset, judged here on photographs that the program never sees.
class TestFidelity : public QObject {
    Q_OBJECT

    RunFolder m_folder;

    void copyPhotos(const QString& set, int count) const
    {
        for (const QFileInfo& photo : QDir(sharedPath(u"photos/"_s + set)).entryInfoList(QDir::Files).first(count))
            m_folder.write(set + u'/' + photo.fileName(), m_folder.read(photo.filePath()));
    }

    /// Over all the samples together.
    static double worstOutputSqnrDb(const Model& original, const Model& quantized, const Samples& samples)
    {
        const Session expected(original, {});
        const Session actual(quantized, {});
        std::vector<double> signal(original.graph.outputs.size());
        std::vector<double> noise(signal.size());
        for (size_t feed = 0; feed < samples.feedCount(); ++feed) {
            const NamedTensors inputs = samples.feed(feed).inputs;
            const std::vector<Tensor> exact = expected.run(inputs);
            const std::vector<Tensor> rounded = actual.run(inputs);
            for (size_t output = 0; output < signal.size(); ++output) {
                const std::vector<float> others = rounded[output].toFloats();
                for (size_t at = 0; const double value : exact[output].toFloats()) {
                    const double error = value - others.at(at++);
                    signal[output] += value * value;
                    noise[output] += error * error;
                }
            }
        }
        double worst = std::numeric_limits<double>::infinity();
        for (size_t output = 0; output < signal.size(); ++output) {
            const double sqnrDb = 10 * std::log10(signal[output] / noise[output]);
            if (std::isnan(sqnrDb))
                return sqnrDb;
            worst = std::min(worst, sqnrDb);
        }
        return worst;
    }

private slots:
    void initTestCase()
    {
        QL_REQUIRE_SHARED_DATA();
        copyPhotos(u"calibration"_s, 64);
        copyPhotos(u"evaluation"_s, 48);
    }

    void anIntegerModelStaysAboveItsFloor_data()
    {
        QTest::addColumn<QString>("preprocessing");
        QTest::addColumn<double>("floorDb");
        // Each floor leaves about 3 dB for other processors' rounding and rates.
        const auto row = [](const char* model, const char* preprocessing, double floorDb) {
            QTest::newRow(model) << QString::fromUtf8(preprocessing) << floorDb;
        };
        row("vww_mobilenetv1_96", "--preprocess unit", 33);
        row("squeezenet_fp16", "--preprocess caffe", 24);
        row("ppocr_cls", "--preprocess symmetric --channel-order bgr --size 192x48", 23);
        row("ultraface_rfb_320", "--mean 127 --std 128", 48);
        row("fastestdet", "--preprocess unit --channel-order bgr", 15);
        row("yunet_n_dynamic", "--preprocess raw --channel-order bgr --size 160", 11.5);
        row("yolox_nano", "--preprocess yolox", 20);
        row("vittrack", "--preprocess imagenet-stretch", 26);
        row("super_resolution", "--preprocess unit", 44);
    }
    void anIntegerModelStaysAboveItsFloor()
    {
        QFETCH(QString, preprocessing);
        QFETCH(double, floorDb);
        const QString path = sharedPath(u"models/%1.onnx"_s.arg(QLatin1StringView(QTest::currentDataTag())));
        const ProgramResult result = m_folder.run(
            u"quantize --min-integer-share 0.95 --calibration calibration --no-verify --force --output out "_s
                + preprocessing,
            {path});
        QL_COMPARE_STATUS(result, 0);

        // Fidelity that was bought by leaving the model in float would not count.
        const BundlePtr bundle = loadBundle(m_folder.path(u"out"_s));
        QCOMPARE_GT(bundle->result.compressionRatio(), 1.7);
        const Model original = loadModel(path);
        const Model quantized = loadModel(bundle->result.quantizedModel.path);
        QCOMPARE_GE(bundle->result.integerShareLimit.value().share.value_or(0), 0.95);

        const SamplesPtr heldOut = openSamples(m_folder.path(u"evaluation"_s), original, bundle->recipe.data);
        const double sqnrDb = worstOutputSqnrDb(original, quantized, *heldOut);
        qInfo("%.1f dB", sqnrDb);
        QCOMPARE_GT(sqnrDb, floorDb);
    }

    void theDefaultKeepsADetectorsObjects()
    {
        m_folder.run(u"quantize --calibration calibration --evaluation evaluation --layer-samples 0 --force --output "
                     "out --preprocess unit --channel-order bgr"_s,
                     {sharedPath(u"models/fastestdet.onnx"_s)});
        const BundlePtr bundle = loadBundle(m_folder.path(u"out"_s));
        QCOMPARE_GT(bundle->result.compressionRatio(), 2.5);
        const Figure* objects = figureOf(bundle->result.parity.value().figures, "object_f1");
        QVERIFY(objects);
        QCOMPARE_GT(objects->strict.value_or(0), 0.9);
    }
};

QTEST_GUILESS_MAIN(TestFidelity)
#include "tst_fidelity.moc"
