#include "core/base/json_file.h"
#include "tests/support/models.h"
#include "tests/support/run_folder.h"

#include <QImage>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTest>

using namespace ql;
using namespace ql::test;

/// A marker stands in every sample, label, sample's name and private folder's name, and must be in nothing that
/// users pass on.
class TestPrivacy : public QObject {
    Q_OBJECT

    std::unique_ptr<RunFolder> m_folder;
    const QString m_models = u"zebra-user/zebra-client/models/"_s;

    /// model.onnx, and other.onnx, which disagrees with it.
    void writeModels(std::string_view text, const std::vector<std::string>& weights)
    {
        QDir(m_folder->path()).mkpath(m_models);
        Model model = modelFromText(text, weights);
        saveModel(model, m_folder->path(m_models + u"model.onnx"_s));
        setWeight(model, "w", randomTensor(model.graph.initializers.at("w").shape(), 99, -9, 9));
        saveModel(model, m_folder->path(m_models + u"other.onnx"_s));
    }

    void writePictures(const QString& folder)
    {
        writeModels(R"(g (float[1,3,8,8] image, float[64,3,3,3] k, float[64,3] w) => (float[1,3] logits) {
            c = Conv(image, k) p = GlobalAveragePool(c) f = Flatten(p) logits = MatMul(f, w) })",
                    {"k", "w"});
        for (int number = 0; number < 24; ++number) {
            const QString name = folder + u"/zebra-class%1/zebra-%2.png"_s.arg(number % 3).arg(number);
            QImage picture(8, 8, QImage::Format_RGB32);
            picture.fill(QColor::fromHsv(number * 15, 255, 255));
            m_folder->write(name, {});
            QVERIFY(picture.save(m_folder->path(name)));
        }
        m_folder->write(folder + u"/zebra-class0/zebra-damaged.png"_s, "zebra");
    }

    void writeTexts(const QString& file)
    {
        writeModels(R"(g (int64[1,L] input_ids, float[8,256] table, float[256,3] w) => (float[1,3] logits) {
            e = Gather(table, input_ids) p = ReduceMean<axes=[1], keepdims=0>(e) logits = MatMul(p, w) })",
                    {"table", "w"});
        m_folder->write(m_models + u"tokenizer.json"_s,
                        R"({"normalizer": {"type": "BertNormalizer"}, "pre_tokenizer": {"type": "BertPreTokenizer"},
            "post_processor": {"type": "BertProcessing", "sep": ["[SEP]", 3], "cls": ["[CLS]", 2]},
            "model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
                      "vocab": {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "a": 4, "b": 5, "c": 6, "d": 7}}})");
        QByteArray texts = "zebra " + QByteArray("a ").repeated(2000) + '\n';
        for (int number = 0; number < 24; ++number)
            texts +=
                "zebra " + QByteArray("a b ").repeated(number % 5) + QByteArray("c d ").repeated(number / 5) + '\n';
        m_folder->write(file, texts);
    }

    QByteArray textOfPdf(const QString& name) const
    {
        QProcess process;
        process.start(u"pdftotext"_s, {m_folder->path(name), u"-"_s});
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    QString leaksIn(const QString& bundle) const
    {
        QStringList leaks;
        for (const auto& [name, bytes] : m_folder->snapshot(bundle)) {
            const QByteArray text = name.endsWith(u".pdf") ? textOfPdf(bundle + u'/' + name) : bytes;
            for (const char* marker : {"zebra", "thumbnail_jpeg", "/Subtype /Image"}) {
                if (text.contains(marker) || bytes.contains(marker))
                    leaks.append(name + u": "_s + QString::fromUtf8(text.mid(text.indexOf(marker) - 60, 120)));
            }
        }
        return leaks.join(u'\n');
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty())
            QSKIP("Install poppler-utils to read the report back.");
    }

    void init() { m_folder = std::make_unique<RunFolder>(); }

    void nothingPrivateIsPassedOn_data()
    {
        QTest::addColumn<QString>("data");
        QTest::newRow("pictures beside the model") << m_models + u"photos"_s;
        QTest::newRow("pictures elsewhere") << u"zebra-share/zebra-photos"_s;
        QTest::newRow("texts") << u"zebra-user/texts.txt"_s;
    }
    void nothingPrivateIsPassedOn()
    {
        QFETCH(QString, data);
        const bool texts = data.endsWith(u".txt");
        texts ? writeTexts(data) : writePictures(data);
        const QString compare = u"compare %1model.onnx %1other.onnx --evaluation %2 "_s.arg(m_models, data);
        const ProgramResult compared = m_folder->run(compare + u"--output both --report both/r.pdf"_s);
        QL_COMPARE_STATUS(compared, 3);
        QVERIFY2(texts || compared.output.contains(u"zebra-damaged"), qPrintable(compared.output));
        QCOMPARE(m_folder->run(u"report both --output both/later.pdf --report-samples"_s).status, 0);
        QVERIFY(textOfPdf(u"both/later.pdf"_s).contains("Sample "));
        QCOMPARE(leaksIn(u"both"_s), QString());

        const ProgramResult quantized = m_folder->run(
            u"quantize %1model.onnx --calibration %2 --output out --report out/r.pdf"_s.arg(m_models, data));
        QVERIFY2(quantized.status == 0 || quantized.status == 3, qPrintable(quantized.errors));
        QCOMPARE(leaksIn(u"out"_s), QString());
        QCOMPARE(m_folder->run(u"quantize --recipe out --output again"_s).status, quantized.status);
        QCOMPARE(m_folder->read(u"again/model.onnx"_s), m_folder->read(u"out/model.onnx"_s));
        QCOMPARE(leaksIn(u"again"_s), QString());

        QCOMPARE(m_folder->run(compare + u"--output asked --keep-thumbnails"_s).status, 3);
        QVERIFY(m_folder->read(u"asked/analysis.json"_s).contains("zebra"));
        QCOMPARE(m_folder->run(compare + u"--report asked.pdf --report-samples"_s).status, 3);
        QVERIFY(textOfPdf(u"asked.pdf"_s).contains("zebra"));
    }

    void onePictureIsASampleToo()
    {
        writePictures(m_models + u"photos"_s);
        const ProgramResult result = m_folder->run(
            u"quantize %1model.onnx --calibration %1photos/zebra-class1/zebra-1.png --no-verify --output %1out --report %1out/r.pdf"_s
                .arg(m_models));
        QL_COMPARE_STATUS(result, 0);
        QCOMPARE(leaksIn(m_models + u"out"_s), QString());
    }

    void theHomeFolderIsPrivateEvenAsTheModelsOwn()
    {
        writePictures(m_models + u"photos"_s);
        const QByteArray home = qgetenv("HOME");
        qputenv("HOME", m_folder->path(m_models).toUtf8());
        const ProgramResult result =
            m_folder->run(u"quantize %1model.onnx --output out --report out/r.pdf"_s.arg(m_models));
        qputenv("HOME", home);
        QL_COMPARE_STATUS(result, 0);
        QVERIFY(!m_folder->read(u"out/recipe.json"_s).contains("models")
                && !textOfPdf(u"out/r.pdf"_s).contains("models/"));
    }

    void someoneElseIsToldWhatToName()
    {
        for (const QString& name : {u"model.onnx"_s, u"calibration.npy"_s})
            m_folder->write(m_models + name, m_folder->read(name));
        const QString quantize =
            u"quantize %1model.onnx --calibration %1calibration.npy --preset fast --no-verify --output "_s.arg(
                m_models);
        QCOMPARE(m_folder->run(quantize + u"out"_s).status, 0);
        QCOMPARE(m_folder->run(quantize + m_models + u"out"_s).status, 0);

        // It has a data folder of its own.
        const RunFolder other;
        const QString repeat = u"quantize --output again --force --recipe "_s;
        QVERIFY(other.run(repeat, {m_folder->path(u"out"_s)}).errors.contains(u"as MODEL"));
        other.write(u"alone/model.onnx"_s, other.read(u"model.onnx"_s));
        QVERIFY(
            other.run(repeat, {m_folder->path(u"out"_s), u"alone/model.onnx"_s}).errors.contains(u"as --calibration"));
        QCOMPARE(other.run(repeat, {m_folder->path(u"out"_s), u"model.onnx"_s}).status, 0);
        QCOMPARE(other.read(u"again/model.onnx"_s), m_folder->read(u"out/model.onnx"_s));
        // Beside the model, a path gives nothing away.
        QCOMPARE(other.run(repeat, {m_folder->path(m_models + u"out"_s)}).status, 0);
    }
};

QTEST_GUILESS_MAIN(TestPrivacy)
#include "tst_privacy.moc"
