#include "core/backend/backend_files.h"
#include "core/backend/backend_names.h"
#include "core/base/json_file.h"
#include "tests/support/paths.h"
#include "tests/support/plans.h"

#include <QJsonArray>
#include <QStringEncoder>

using namespace ql;
using namespace ql::test;

namespace {

Pattern patternOf(const QString& backend, std::string_view name)
{
    const std::vector<Pattern> patterns = loadBackend(backend)->patterns;
    return patterns.at(std::ranges::find(patterns, name, &Pattern::name) - patterns.begin());
}

QString complaintAbout(const QString& path)
{
    const std::optional<Error> error = errorFrom([&] { loadBackend(path); });
    return error && error->kind() == ErrorKind::InvalidBackend ? error->text() : QString();
}

/// The keys that the complaint about an unknown one lists.
QStringList keysOfferedFor(const QByteArray& keys)
{
    QStringList offered =
        complaintAbout(extendDefaultBackend(keys)).section(u"are: "_s, 1).section(u'.', 0, 0).split(u", "_s);
    offered.sort();
    return offered;
}

} // namespace

class TestBackendFiles : public QObject {
    Q_OBJECT

private slots:
    void shippedBackendsLoadUnderTheirNames()
    {
        QCOMPARE(shippedBackendNames().size(), 8);
        for (const QString& name : shippedBackendNames()) {
            const auto backend = loadBackend(name);
            QCOMPARE(toQString(backend->name), name);
            QVERIFY(backend->supports(Mode::Static));
            QVERIFY(backend->files.isEmpty());
            QCOMPARE(backend->takes16BitActivations(), name.startsWith(u"qnn"));
        }
    }

    void readsEveryKeyOfVersionOne()
    {
        const QString path = sourcePath(u"tests/fixtures/backend/version1.json"_s);
        const auto backend = loadBackend(path);
        QCOMPARE(backend->runtime, u"Some NPU"_s);
        QVERIFY(backend->saturates && backend->dropsActivations && backend->needsStaticShapes
                && !backend->runsControlFlow);
        QCOMPARE(backend->dynamicForm, DynamicForm::DequantizeLinear);
        QCOMPARE(backend->blockForm, BlockForm::None);
        QCOMPARE(std::ranges::count(backend->patterns, "silu", &Pattern::name), 0);
        QVERIFY(patternOf(path, "attention").keepsFloat);

        const Pattern gate = patternOf(path, "gate");
        QCOMPARE(gate.output, OutputObserver::Optional);
        QCOMPARE(gate.nodes.at(0).conditions.size(), 2U);
        QVERIFY(gate.nodes.at(1).ops.empty());
        QCOMPARE(gate.nodes.at(2).inputs.at(1).kind, PatternInput::Kind::Variable);
        const KernelFormat& narrow = gate.formats.at(0);
        QVERIFY(narrow.input.range == (IntegerRange{-100, 100}));
        QCOMPARE(narrow.input.smallestScale, 0.001);
        QCOMPARE(narrow.output.exactZeroPoint, -3);
        QCOMPARE(narrow.weight.type, DataType::UInt8);
        QCOMPARE(narrow.bias, BiasForm::Float);
        QVERIFY(gate.formats.at(1).output.range == (IntegerRange{0, 65535}));
    }

    void readsTheKeysForBlocks()
    {
        const auto backend = loadBackend(sourcePath(u"tests/fixtures/backend/version1-blocks.json"_s));
        QCOMPARE(backend->blockForm, BlockForm::DequantizeLinear);
        QCOMPARE(backend->blockSize, 128);
        QVERIFY(!backend->takes8BitBlocks && backend->needsWholeBlocks && !backend->dequantizesGatheredRows);
    }

    void aChangedFormatReachesInheritedPatterns()
    {
        const QString base = writeBackendFile(
            R"({"format_version": 1, "name": "a", "extends": "ort-cpu", "formats": {"int8": {"weight": {"range": [-64, 64]}}}})",
            u"기본.json"_s);
        const QString path = writeBackendFile(R"({"format_version": 1, "name": "b", "extends": ".\\기본.json"})");
        const TensorConstraint weight = patternOf(path, "conv").formats.front().weight;
        QVERIFY(weight.range == (IntegerRange{-64, 64}) && weight.perChannel);
        QCOMPARE(loadBackend(path)->files, QStringList({path, base}));
        QCOMPARE(loadBackend(path)->title, u"b"_s);
    }

    void readsFilesAsWindowsEditorsSaveThem()
    {
        const QString text = u"{\r\n\"format_version\": 1,\r\n\"name\": \"내 칩\",\r\n\"extends\": \"qnn\"\r\n}\r\n"_s;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QCOMPARE(loadBackend(writeBackendFile(bytes))->title, u"내 칩"_s);
        }
    }

    void namesThePlaceAndCauseOfAMistake_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* keys, const char* expected) {
            QTest::newRow(expected) << QByteArray(keys) << QString::fromUtf8(expected);
        };
        const auto nodes = [&](const char* list, const char* expected) {
            row((R"("patterns": [{"name": "p", "formats": "int8", "nodes": )" + QByteArray(list) + "}]").constData(),
                expected);
        };
        row("\n\n\"saturates\": tru", "line 3");
        row(R"("saturate": true)", "At saturate: There is no such key");
        row(R"("saturates": "no")", "At saturates: It must be true or false");
        row(R"("remove": ["convolution"])", "At remove[0]: The extended backend has no pattern called “convolution”");
        row(R"("formats": {"int8": {"input": {"type": "int4"}}})", "At formats.int8.input.type: “int4” is not one of");
        row(R"("formats": {"int8": {"weight": {"range": [0, 255]}}})",
            "0..255 does not fit in int8, which holds -128..127");
        row(R"("formats": {"int8": {"input": {"range": [9, 1]}}})", "The first number, 9, must be below the second, 1");
        row(R"("formats": {"int8": {"input": {"range": [0, 1.5]}}})", "input.range[1]: It must be a whole number");
        row(R"("formats": {"int8": {"input": {"smallest_scale": 0}}})", "smallest_scale: A scale must be above 0");
        row(R"("formats": {"int8": {"output": {"exact_scale": 1}}})", "must be given together");
        row(R"("formats": {"a": {"like": "b"}, "b": {"like": "a"}})", "like each other in a circle");
        row(R"("patterns": [{"name": "conv", "formats": "fp8"}])", "At patterns[0].formats: No format is called “fp8”");
        row(R"("patterns": [{"name": "p", "formats": "int8"}])", "At patterns[0].nodes: It is missing");
        row(R"("patterns": [{"name": "conv"}, {"name": "conv"}])", "At patterns[1].name: An earlier pattern");
        nodes("[]", "At patterns[0].nodes: The list is empty");
        nodes("[3]", "At patterns[0].nodes[0]: It must be an object");
        nodes(R"([{"op": "Add", "inputs": ["conv"]}])", "nodes[0].inputs[0]: “conv” names no earlier node");
        nodes(R"(["Conv", {"op": "Add", "inputs": ["*"]}])", "nodes[0]: No later node reads this one");
        nodes(R"([{"op": "Conv", "optional": true}])", "The root of a pattern cannot be optional");
    }

    void namesThePlaceAndCauseOfAMistake()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, expected);
        const QString path = extendDefaultBackend(keys);
        const QString complaint = complaintAbout(path);
        QVERIFY2(complaint.contains(expected, Qt::CaseInsensitive), qPrintable(complaint));
        QVERIFY(complaint.contains(QFileInfo(path).fileName()));
    }

    void reportsSeveralMistakesAtOnce()
    {
        const QString complaint = complaintAbout(extendDefaultBackend(R"("saturates": 1, "runtime": 2, "remove": 3)"));
        QCOMPARE(complaint.count(u"At "_s), 3);
    }

    void refusesWhatCannotBeFollowed()
    {
        QVERIFY(complaintAbout(u"ort-gpu"_s).contains(u"ort-cpu, ort-cpu-vnni"));
        QVERIFY(complaintAbout(writeBackendFile(R"({"format_version": 2, "name": "a"})")).contains(u'2'));
        QVERIFY(complaintAbout(writeBackendFile("[]")).contains(u"format_version"));
        QVERIFY(complaintAbout(writeBackendFile(R"({"format_version": 1, "name": "a", "extends": "gone.json"})"))
                    .contains(u"At extends: “gone.json” is neither"));
        QVERIFY(complaintAbout(
                    writeBackendFile(R"({"format_version": 1, "name": "a", "extends": "self.json"})", u"self.json"_s))
                    .contains(u"circle"));
    }

    void theSchemaListsWhatTheParserTakes()
    {
        const QJsonObject schema = readJsonObject(sourcePath(u"docs/backend.schema.json"_s), ErrorKind::Internal);
        const auto properties = [&](const char16_t* part) {
            return schema[u"$defs"][QStringView(part)][u"properties"].toObject();
        };
        QCOMPARE(schema[u"properties"].toObject().keys(), keysOfferedFor(R"("x": 1)"));
        QCOMPARE(properties(u"rates").keys(), keysOfferedFor(R"("rates": {"x": 1})"));
        QCOMPARE(properties(u"format").keys(), keysOfferedFor(R"("formats": {"f": {"x": 1}})"));
        QCOMPARE(properties(u"activation").keys(), keysOfferedFor(R"("formats": {"f": {"input": {"x": 1}}})"));
        QCOMPARE(properties(u"weight").keys(), keysOfferedFor(R"("formats": {"f": {"weight": {"x": 1}}})"));
        QCOMPARE(properties(u"pattern").keys(), keysOfferedFor(R"("patterns": [{"name": "conv", "x": 1}])"));
        QCOMPARE(properties(u"node").keys(),
                 keysOfferedFor(R"("patterns": [{"name": "conv", "nodes": {"op": "Conv", "x": 1}}])"));

        const auto words = [&](const char16_t* part, QStringView key) {
            return properties(part).value(key)[u"enum"].toVariant().toStringList();
        };
        QCOMPARE(words(u"pattern", u"output"), namesOf<OutputObserver>());
        QCOMPARE(words(u"pattern", u"fusion"), namesOf<Fusion>());
        QCOMPARE(words(u"node", u"role"), namesOf<PatternRole>());
    }
};

QTEST_GUILESS_MAIN(TestBackendFiles)
#include "tst_backend_files.moc"
