#include "core/bundle/bundle.h"
#include "core/data/arrays/npy_writer.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/run_folder.h"

using namespace ql;
using namespace ql::test;

class TestRealModels : public QObject {
    Q_OBJECT

    RunFolder m_folder;

    static QString modelPath(const QString& name) { return sharedPath(u"models/%1.onnx"_s.arg(name)); }

    /// The first and last kilobyte of some photographs and texts.
    void writeFileContents() const
    {
        std::vector<std::int32_t> bytes;
        QFileInfoList files = QDir(m_folder.path(u"photos"_s)).entryInfoList(QDir::Files).first(3);
        files += QDir(sharedPath(u"text"_s)).entryInfoList({u"*.txt"_s});
        for (const QFileInfo& file : std::as_const(files)) {
            const QByteArray content = m_folder.read(file.filePath());
            for (const char byte : QByteArray(content.first(1024) + content.last(1024)))
                bytes.push_back(static_cast<unsigned char>(byte));
        }
        saveNpy(Tensor::from({files.size(), 2048}, bytes), m_folder.path(u"files.npy"_s));
    }

    static NamedTensors soundSample(unsigned seed)
    {
        return {{"input", randomTensor({1, 576}, seed, -0.3F, 0.3F)},
                {"state", randomTensor({2, 1, 128}, seed, -0.1F, 0.1F)},
                {"sr", Tensor::scalar<std::int64_t>(16000)}};
    }

private slots:
    void initTestCase()
    {
        QL_REQUIRE_SHARED_DATA();
        for (const QFileInfo& photo : QDir(sharedPath(u"photos/calibration"_s)).entryInfoList(QDir::Files).first(6))
            m_folder.write(u"photos/"_s + photo.fileName(), m_folder.read(photo.filePath()));
        writeFileContents();
    }

    void aSmallClassifierPassesParity()
    {
        const ProgramResult result =
            m_folder.run(u"quantize --mean 0 --std 255 --output vww --json"_s,
                         {modelPath(u"vww_mobilenetv1_96"_s), u"--calibration"_s, sharedPath(u"photos/calibration"_s),
                          u"--evaluation"_s, sharedPath(u"photos/evaluation"_s)});
        QL_COMPARE_STATUS(result, 0);
        QVERIFY(result.json()[u"parity_passed"].toBool());
        QVERIFY(result.json()[u"top1_agreement_rate"].toDouble() > 0.95);
        QVERIFY(result.json()[u"compression_ratio"].toDouble() > 2);
    }

    void everyModeGivesAFaithfulBundle_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("data");
        QTest::addColumn<double>("leastSqnrDb");
        const auto rows = [](const char* model, const char* data, double leastSqnrDb) {
            for (const char* mode : {"static", "dynamic", "weights"})
                QTest::addRow("%s, %s", model, mode)
                    << QString::fromUtf8(model) << QString::fromUtf8(mode) << QString::fromUtf8(data) << leastSqnrDb;
        };
        rows("vww_mobilenetv1_96", "photos --preprocess unit", 15);
        rows("squeezenet_fp16", "photos --preprocess caffe", 10);
        rows("ultraface_rfb_320", "photos --mean 127 --std 128", 25);
        rows("fastestdet", "photos --preprocess unit --channel-order bgr", 5);
        rows("yunet_n_dynamic", "photos --preprocess raw --channel-order bgr --size 160", 5);
        rows("super_resolution", "photos --preprocess unit", 20);

        rows("vittrack", "photos --preprocess imagenet-stretch", 5);
        rows("ppocr_cls", "photos --preprocess symmetric --channel-order bgr --size 192x48", 5);
        rows("mnist_cntk", "photos --preprocess unit", 20);
        rows("magika_v3_3", "files.npy", 10);
    }
    void everyModeGivesAFaithfulBundle()
    {
        QFETCH(QString, model);
        QFETCH(QString, mode);
        QFETCH(QString, data);
        QFETCH(double, leastSqnrDb);
        // The test judges the file itself, which spares the run its timing and layer analysis.
        const ProgramResult result = m_folder.run(
            u"quantize --preset fast --no-verify --force --output out --json --mode %1 --calibration %2"_s.arg(mode,
                                                                                                               data),
            {modelPath(model)});
        QL_COMPARE_STATUS(result, 0);

        const BundlePtr bundle = loadBundle(m_folder.path(u"out"_s));
        QVERIFY(bundle->result.compressionRatio() > 1.4);
        const Model original = loadModel(modelPath(model));
        const NamedTensors inputs =
            openSamples(m_folder.path(data.section(u' ', 0, 0)), original, bundle->recipe.data)->feed(0).inputs;
        const double sqnrDb = compareOutputs(original, loadModel(bundle->result.quantizedModel.path), inputs).sqnrDb;
        QVERIFY2(sqnrDb > leastSqnrDb, qPrintable(QString::number(sqnrDb)));
    }

    void aModelInsideBranchesShrinks()
    {
        for (const QString& mode : {u"dynamic"_s, u"weights"_s}) {
            const ProgramResult result = m_folder.run(
                u"quantize --no-verify --force --output vad --json --mode "_s + mode, {modelPath(u"silero_vad"_s)});
            QL_COMPARE_STATUS(result, 0);
            QVERIFY2(result.json()[u"size_reduction"].toDouble() > 0.3, qPrintable(result.output.left(3000)));
            const OutputDifference difference = compareOutputs(
                loadModel(modelPath(u"silero_vad"_s)), loadModel(m_folder.path(u"vad/model.onnx"_s)), soundSample(1));
            QVERIFY2(difference.sqnrDb > 10, qPrintable(QString::number(difference.sqnrDb)));
        }
    }

    void quantizedModelsAreRefusedInEveryMode()
    {
        for (const QString& model : {u"shufflenet_v2_int8"_s, u"kws_dscnn_qdq_int8"_s}) {
            for (const QString& mode : {u"static --calibration photos"_s, u"dynamic"_s, u"weights"_s}) {
                const QJsonValue error =
                    m_folder.run(u"quantize --output twice --json --mode "_s + mode, {modelPath(model)})
                        .json()[u"error"];
                QCOMPARE(error[u"kind"].toString(), u"already_quantized"_s);
                QVERIFY(!error[u"remedy"].toString().isEmpty());
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestRealModels)
#include "tst_real_models.moc"
