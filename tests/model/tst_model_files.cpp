#include "core/model/model_limits.h"
#include "tests/model/wire.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>

using namespace ql;
using namespace ql::test;
using namespace ql::test::wire;

namespace {

Model linearModel()
{
    return modelFromText(
        "g (float[N,64] x, float[64,32] w, float[32] b) => (float[N,32] y) { m = MatMul(x, w) y = Add(m, b) }",
        {"w", "b"});
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<float> weightOf(const QString& path)
{
    return loadModel(path).graph.initializers.at("w").toFloats();
}

QString complaintAbout(const std::function<void()>& action)
{
    const std::optional<Error> error = errorFrom(action);
    return error ? error->text() : QString();
}

constexpr SaveOptions allExternal{.externalAboveBytes = 0};

} // namespace

class TestModelFiles : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const
    {
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        return m_folder->filePath(name);
    }
    QString file(const QByteArray& bytes, const QString& name = u"m.onnx"_s) const { return save(path(name), bytes); }
    QString externalModel(const QByteArray& location, const QString& name, std::int64_t offset = 0) const
    {
        return file(modelHolding(tensor(DataType::Float, {2}) + external(location, offset)), name);
    }

private slots:
    void init() { m_folder.emplace(); }

    void savesTheSameBytesAndLoadsTheSameModel()
    {
        const Model original = linearModel();
        saveModel(original, path(u"a.onnx"_s));
        checkModelFile(path(u"a.onnx"_s));
        const Model loaded = loadModel(path(u"a.onnx"_s));
        saveModel(loaded, path(u"b.onnx"_s));
        QCOMPARE(contentOf(path(u"a.onnx"_s)), contentOf(path(u"b.onnx"_s)));
        QCOMPARE(compareOutputs(original, loaded).largest, 0);
        QCOMPARE(loaded.irVersion, 7);
        QCOMPARE(loaded.graph.typeOf("y").text(), "float32 N×32");
    }

    void theCheckerRejectsAValueThatNothingWrites()
    {
        Model broken = linearModel();
        broken.graph.nodes[1].inputs[0] = "nowhere";
        saveModel(broken, path(u"a.onnx"_s));
        QVERIFY(complaintAbout([&] { checkModelFile(path(u"a.onnx"_s)); }).contains("nowhere"_L1));
    }

    void givesEverySavedNodeItsOwnName()
    {
        Model model =
            modelFromText("g (float[2] x) => (float[2] y) { Relu = Relu(x) b = Relu(Relu) c = Relu(b) y = Relu(c) }");
        model.graph.nodes[2].name = model.graph.nodes[3].name = "twin";
        saveModel(model, path(u"a.onnx"_s));
        QStringList names;
        for (const Node& node : loadModel(path(u"a.onnx"_s)).graph.nodes)
            names.append(toQString(node.name));
        QCOMPARE(names.join(u' '), "Relu_1 Relu_2 twin twin_1"_L1);
    }

    void externalWeightsSurviveSavingTwiceUnderAnyName()
    {
        const Model original = linearModel();
        const QString target = path(u"模型 été 한국어/モデル.onnx"_s);
        saveModel(original, target, allExternal);
        saveModel(original, target, allExternal);
        QCOMPARE(QFileInfo(target + ".data"_L1).size(), 64 * 32 * 4);
        checkModelFile(target);

        const Model loaded = loadModel(target);
        QCOMPARE(sizeOnDisk(loaded), QFileInfo(target).size() + 64 * 32 * 4);
        const NamedTensors inputs = randomInputs(original);
        QCOMPARE(largestDifference(runModel(original, inputs)[0], Session(target, {}).run(inputs)[0]), 0);
        QCOMPARE(compareOutputs(original, loaded).largest, 0);
    }

    void neverOverwritesWhatTheSourceReads()
    {
        const QString source = path(u"a.onnx"_s);
        saveModel(linearModel(), source, allExternal);
        const QByteArray weights = contentOf(source + ".data"_L1);
        const Model loaded = loadModel(source);
        QVERIFY(QFile::link(source + ".data"_L1, path(u"b.onnx.data"_s)));
        for (const QString& target : {source, source + ".data"_L1, path(u"b.onnx"_s)})
            QVERIFY(complaintAbout([&] { saveModel(loaded, target, allExternal); }).contains("not overwritten"_L1));
        QCOMPARE(contentOf(source + ".data"_L1), weights);
    }

    void aCancelledSaveLeavesNothing()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveModel(linearModel(), path(u"a.onnx"_s), allExternal, progress));
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void readsWeightsBeyondFourGigabytesAndAtOddOffsets()
    {
        constexpr std::int64_t offset = (std::int64_t{1} << 32) + 1;
        QFile data(path(u"w.bin"_s));
        QVERIFY(data.open(QIODevice::WriteOnly) && data.seek(offset));
        data.write(floats({3, 4}));
        data.close();
        QCOMPARE(weightOf(externalModel("w.bin", u"m.onnx"_s, offset)), (std::vector<float>{3, 4}));
    }

    void opensASymlinkedCacheAndWindowsSeparators()
    {
        QVERIFY(QFile::link(externalModel("sub\\w.bin", u"blobs/1"_s), path(u"snapshot/m.onnx"_s)));
        QVERIFY(QFile::link(file(floats({1, 2}), u"blobs/2"_s), path(u"snapshot/sub/w.bin"_s)));
        const QString model = path(u"snapshot/m.onnx"_s);
        QCOMPARE(weightOf(model), (std::vector<float>{1, 2}));
        QCOMPARE(Session(model, {}).run({})[0].toFloats(), (std::vector<float>{1, 2}));
    }

    void weightsCannotLeaveTheFolder()
    {
        const QString elsewhere = file(floats({1, 2}), u"other.bin"_s);
        QVERIFY(QFile::link(elsewhere, path(u"model/link.bin"_s)));
        for (const QByteArray& location :
             QByteArrayList{"../other.bin", "a/../../other.bin", "..\\other.bin", "link.bin", elsewhere.toUtf8()}) {
            const Model model = loadModel(externalModel(location, u"model/m.onnx"_s));
            QCOMPARE(model.notices.size(), 1U);
            QVERIFY(complaintAbout([&] { requireWeights(model); }).contains("outside the model's folder"_L1));
        }
    }

    void showsTheGraphWithoutItsWeights()
    {
        const QString source = externalModel("w.bin", u"m.onnx"_s);
        const Model missing = loadModel(source);
        QCOMPARE(missing.graph.typeOf("y").text(), "float32 2");
        QVERIFY(missing.notices.at(0).message.english().contains(u"“w.bin” is missing"_s));
        QCOMPARE(errorFrom([&] { requireWeights(missing); }).value().file(), path(u"w.bin"_s));

        file(floats({1}), u"w.bin"_s);
        QVERIFY(complaintAbout([&] { requireWeights(loadModel(source)); }).contains("has 4 bytes"_L1));
    }

    void survivesAWeightsFileThatIsRewrittenWhileOpen()
    {
        const QString source = path(u"a.onnx"_s);
        saveModel(linearModel(), source, allExternal);
        const Model model = loadModel(source);
        const std::span<const float> values = model.graph.initializers.at("w").values<float>();
        QVERIFY(values.back() != 0);
        QVERIFY(QFile::resize(source + ".data"_L1, 0));
        QCOMPARE(values.back(), 0.0F);
        QTRY_VERIFY(complaintAbout([&] { requireWeights(model); }).contains("has changed"_L1));
    }

    void saysWhatAFileReallyIs_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const QByteArray whole = modelHolding(tensor(DataType::Float, {64}) + block(9, QByteArray(256, 0)));
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("lfs") << QByteArray("version https://git-lfs.github.com/spec/v1\noid sha256:0")
                             << "git lfs pull";
        QTest::newRow("zip") << QByteArray("PK\x03\x04 model.onnx") << "Unpack";
        QTest::newRow("pytorch") << QByteArray("PK\x03\x04 archive/data.pkl") << "PyTorch";
        QTest::newRow("page") << QByteArray("\n<!DOCTYPE html>") << "web page";
        QTest::newRow("tflite") << QByteArray("\x1c\0\0\0TFL3", 8) << "TensorFlow Lite";
        QTest::newRow("text") << QByteArray("Hello, world") << "not an ONNX model";
        QTest::newRow("half") << whole.left(150) << "cut short";
        QTest::newRow("without opsets") << whole.chopped(4) << "incomplete";
        QTest::newRow("no graph") << model({}) << "no graph";
    }
    void saysWhatAFileReallyIs()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        const Error error = errorFrom([&] { loadModel(file(content)); }).value();
        QVERIFY2(error.text().contains(expected), error.what());
        QCOMPARE(error.file(), path(u"m.onnx"_s));
        QVERIFY(!error.remedy().isEmpty());
    }

    void refusesWhatIsBeyondTheLimits()
    {
        const auto nested = [](int depth) {
            QByteArray graph = identityGraph({});
            while (depth-- > 0)
                graph = block(1, block(4, "If") + block(5, block(1, "then_branch") + block(6, graph)));
            return model(graph);
        };
        QCOMPARE(countOps(loadModel(file(nested(maxGraphNesting))), "If"), maxGraphNesting);

        const QByteArray sparse =
            block(1, tensor(DataType::Float, {0})) + block(2, tensor(DataType::Int64, {0})) + number(3, 1 << 30);
        for (const QByteArray& content : {nested(maxGraphNesting + 1), model(block(1, {}).repeated(maxModelNodes + 1)),
                                          modelHolding(tensor(DataType::Float, {1LL << 40, 1LL << 40})),
                                          modelHolding(tensor(DataType::Float, Shape(maxTensorRank + 1, 1))),
                                          model(identityGraph(block(15, sparse)))})
            QCOMPARE(errorFrom([&] { loadModel(file(content)); }).value().kind(), ErrorKind::LimitExceeded);
    }

    void bothEncodingsGiveTheSameValues()
    {
        struct Case {
            DataType type;
            QByteArray raw;
            QByteArray typed;
            std::vector<float> values;
        };
        const std::vector<Case> cases{
            {DataType::Int64, "ffffffffffffffff", number(7, -1), {-1}},
            {DataType::Int8, "807f", number(5, -128) + number(5, 127), {-128, 127}},
            {DataType::UInt32, "00000080", number(11, 1LL << 31), {0x1p31F}},
            {DataType::Bool, "0100", number(5, 1) + number(5, 0), {1, 0}},
            {DataType::Float, "0000c03f", block(4, floats({1.5})), {1.5}},
            {DataType::Float16, "003e00c0", number(5, 0x3e00) + number(5, 0xc000), {1.5, -2}},
            {DataType::BFloat16, "c03f00c0", number(5, 0x3fc0) + number(5, 0xc000), {1.5, -2}},
            {DataType::Int4, "7f08", number(5, 0x7f) + number(5, 8), {-1, 7, -8}},
            {DataType::Float8E4M3FN, "7e81", number(5, 0x7e) + number(5, 0x81), {448, -0x1p-9F}},
            {DataType::Float8E5M2, "7b", number(5, 0x7b), {57344}},
            {DataType::Float4E2M1, "f1", number(5, 0xf1), {0.5, -6}},
        };
        for (const Case& known : cases) {
            const QByteArray header =
                tensor(known.type, known.values.size() == 1 ? Shape() : Shape{std::ssize(known.values)});
            QCOMPARE(weightOf(file(modelHolding(header + block(9, QByteArray::fromHex(known.raw))))), known.values);
            QCOMPARE(loadTensorFile(file(header + known.typed)).second.toFloats(), known.values);
        }
    }

    void fillsOutSparseWeights()
    {
        const QByteArray sparse = block(1, tensor(DataType::Float, {1}) + block(9, floats({5})))
                                + block(2, tensor(DataType::Int64, {1, 2}) + number(7, 1) + number(7, 0)) + number(3, 2)
                                + number(3, 2);
        QCOMPARE(weightOf(file(model(identityGraph(block(15, sparse))))), (std::vector<float>{0, 0, 5, 0}));
    }

    void aTensorThatCannotBeReadLeavesTheRestUsable()
    {
        const Model unknown = loadModel(file(modelHolding(tensor(static_cast<DataType>(99), {2}) + block(9, "ab"))));
        QCOMPARE(unknown.graph.typeOf("w").text(), "unsupported 2");
        QCOMPARE(errorFrom([&] { requireWeights(unknown); }).value().kind(), ErrorKind::Unsupported);

        const Model tooShort = loadModel(file(modelHolding(tensor(DataType::Float, {2}) + block(9, "ab"))));
        QCOMPARE(tooShort.graph.nodes.size(), 1U);
        QVERIFY(complaintAbout([&] { requireWeights(tooShort); }).contains("do not fit its shape"_L1));
    }

    void runsAnIrVersionNewerThanTheRuntime()
    {
        const QString source =
            file(model(identityGraph(block(5, tensor(DataType::Float, {1}) + block(9, floats({7})))), 99));
        QCOMPARE(Session(source, {}).run({})[0].valueAt(0), 7);
        QCOMPARE(runModel(loadModel(source), {})[0].valueAt(0), 7);
    }

    void weightsListedAsInputsNeedNoData()
    {
        for (const int irVersion : {3, 7}) {
            const Model model =
                parseModelText("<ir_version: " + std::to_string(irVersion) + R"(, opset_import: ["" : 8]>
                g (float[2] x, float[2] w = {1, 2}) => (float[2] y) { y = Mul(x, w) })");
            QCOMPARE(model.graph.inputs, std::vector<std::string>{"x"});
            QCOMPARE(model.notices.at(0).kind, "weights_listed_as_inputs");
            saveModel(model, path(u"a.onnx"_s));
            checkModelFile(path(u"a.onnx"_s));
            const Model saved = loadModel(path(u"a.onnx"_s));
            QCOMPARE(saved.irVersion, 4);
            QVERIFY(saved.notices.empty());
        }
    }

    void realModelsSurviveSaving()
    {
        QL_REQUIRE_SHARED_DATA();
        for (const QFileInfo& source : QDir(sharedPath(u"models"_s)).entryInfoList({u"*.onnx"_s})) {
            const Model model = loadModel(source.filePath());
            saveModel(model, path(source.fileName()));
            checkModelFile(path(source.fileName()));
            QCOMPARE(Session(path(source.fileName()), {}).outputNames(), model.graph.outputs);
        }
    }
};

QTEST_GUILESS_MAIN(TestModelFiles)
#include "tst_model_files.moc"
