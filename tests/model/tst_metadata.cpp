#include "core/data/arrays/npy_writer.h"
#include "core/run/run.h"
#include "tests/model/wire.h"
#include "tests/support/models.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;
using namespace ql::test::wire;

namespace {

QByteArray entry(std::uint64_t field, const QByteArray& value)
{
    return block(field, block(1, "key") + block(2, value));
}

QByteArray describedValue(const QByteArray& name)
{
    const QByteArray shape = block(1, number(1, 1) + block(3, "DATA_BATCH")) + block(1, number(1, 64));
    return block(1, name) + block(2, block(1, number(1, 1) + block(2, shape)) + block(6, "TENSOR"))
         + block(3, "about " + name) + entry(4, "of " + name);
}

/// y = MatMul(Tanh(x), w), with something said about every part.
QByteArray describedModel()
{
    const QByteArray weight = tensor(DataType::Float, {64, 64}) + block(9, floats(randomTensor({64, 64}, 1).toFloats()))
                            + block(12, "about w") + entry(16, "of w");
    return model(block(1, block(1, "x") + block(2, "t") + block(4, "Tanh") + entry(9, "of Tanh"))
                     + block(1,
                             block(1, "t") + block(1, "w") + block(2, "y") + block(4, "MatMul") + entry(9, "of MatMul"))
                     + block(2, "g") + block(5, weight) + block(11, describedValue("x"))
                     + block(12, describedValue("y")) + block(13, describedValue("t")) + entry(16, "of g"),
                 10)
         + entry(14, "of the model");
}

Metadata said(const std::string& value)
{
    return {{"key", value}};
}

} // namespace

class TestMetadata : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_source = save(m_folder.filePath(u"source.onnx"_s), describedModel());

    static void verifyNotes(const Model& model)
    {
        QVERIFY(model.graph.metadata == said("of g"));
        QVERIFY(std::ranges::count(model.metadata, said("of the model").front()) == 1);
        for (const std::string name : {"x", "y"}) {
            QVERIFY(model.graph.valueNotes.at(name)
                    == ValueNotes("about " + name, said("of " + name), "TENSOR", {"DATA_BATCH", ""}));
        }
        QVERIFY(model.graph.valueNotes.at("t").metadata == said("of t"));
        for (const char* op : {"of Tanh", "of MatMul"})
            QVERIFY2(std::ranges::count(model.graph.nodes, said(op), &Node::metadata) > 0, op);
        QVERIFY(std::ranges::any_of(model.graph.tensorNotes, [](const auto& notes) {
            return notes.second == ValueNotes("about w", said("of w"));
        }));
    }

private slots:
    void survivesSaving()
    {
        const QString path = m_folder.filePath(u"saved.onnx"_s);
        for (const SaveOptions options : {SaveOptions(), SaveOptions{.externalAboveBytes = 0}}) {
            saveModel(loadModel(m_source), path, options);
            checkModelFile(path);
            verifyNotes(loadModel(path));
        }
    }

    void survivesQuantizing()
    {
        saveNpy(randomTensor({8, 64}, 2), m_folder.filePath(u"samples.npy"_s));
        for (const Mode mode : {Mode::Static, Mode::Dynamic, Mode::Weights}) {
            const Recipe recipe{.modelPath = m_source,
                                .calibrationPath = m_folder.filePath(u"samples.npy"_s),
                                .settings = {.mode = mode, .preset = Preset::Fast}};
            const BundlePtr bundle = runQuantization(recipe, m_folder.filePath(u"out"_s), {.force = true});
            verifyNotes(loadModel(bundle->result.quantizedModel.path));
        }
    }
};

QTEST_GUILESS_MAIN(TestMetadata)
#include "tst_metadata.moc"
