#include "tests/support/decoders.h"
#include "tests/support/models.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// The model takes and gives its caches as float16, and computes as before.
Model withHalfCaches(Model model)
{
    Graph& graph = model.graph;
    for (const bool isInput : {true, false}) {
        for (const std::string& name : isInput ? graph.inputs : graph.outputs) {
            if (!name.ends_with(".key") && !name.ends_with(".value"))
                continue;
            const std::string inner = name + ".float";
            for (Node& node : graph.nodes)
                std::ranges::replace(isInput ? node.inputs : node.outputs, name, inner);
            graph.types.at(name).element = DataType::Float16;
            graph.types.at(name).dimensions.value().back() = {.size = 16};
            const std::string text = isInput ? "g (float16 x) => (float y) { y = Cast<to = 1>(x) }"
                                             : "g (float x) => (float16 y) { y = Cast<to = 10>(x) }";
            Node cast = modelFromText(text).graph.nodes.front();
            cast.id = model.newNodeId();
            cast.name = name + ".cast";
            cast.inputs = {isInput ? name : inner};
            cast.outputs = {isInput ? inner : name};
            graph.nodes.insert(isInput ? graph.nodes.begin() : graph.nodes.end(), cast);
        }
    }
    return model;
}

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

private slots:
    void stepsAsOnePassOverTheWholeText_data()
    {
        QTest::addColumn<DecoderForm>("form");
        QTest::newRow("plain") << DecoderForm::Plain;
        QTest::newRow("merged") << DecoderForm::Merged;
        QTest::newRow("group query") << DecoderForm::GroupQuery;
        QTest::newRow("no cache") << DecoderForm::NoCache;
    }

    void stepsAsOnePassOverTheWholeText()
    {
        QFETCH(DecoderForm, form);
        const Model whole = tinyDecoder({.form = DecoderForm::NoCache, .tiedHead = true});
        const Tensor texts = tokenRow(tinyTokens(u"abcdeVWXYZ"_s)).reshaped({2, 5});
        const Tensor expected = runModel(whole, Decoder::of(whole, true)->firstInputs(texts)).front();

        const Model model = tinyDecoder({.form = form, .tiedHead = true});
        const std::optional<Decoder> decoder = Decoder::of(model, form == DecoderForm::NoCache);
        QVERIFY(decoder && decoder->takesBatches());
        QCOMPARE(decoder->branchInput().empty(), form != DecoderForm::Merged);
        const Session session(model, {});
        Decoding decoding(*decoder, session);
        decoding.advance(tokenRow(tinyTokens(u"abcVWX"_s)).reshaped({2, 3}));
        decoding.advance(tokenRow(tinyTokens(u"dY"_s)).reshaped({2, 1}));
        const Tensor last = decoding.advance(tokenRow(tinyTokens(u"eZ"_s)).reshaped({2, 1}));
        for (int row = 0; row < 2; ++row)
            QVERIFY(largestDifference(expected.reshaped({10, 257}).rows(5 * row + 4, 1), last.rows(row, 1)) < 1e-3);
    }

    void keepsCachesInHalfPrecision()
    {
        const Model full = tinyDecoder({.form = DecoderForm::GroupQuery});
        const Model half = withHalfCaches(full);
        const auto thirdLogits = [](const Model& model) {
            const Session session(model, {});
            Decoding decoding(Decoder::of(model).value(), session);
            decoding.advance(tokenRow(tinyTokens(u"ab"_s)));
            return decoding.advance(tokenRow({'c'}));
        };
        const double difference = largestDifference(thirdLogits(full), thirdLogits(half));
        QVERIFY(difference > 0 && difference < 0.05);
    }

    void leavesADecoderWithItsEncodersCachesAlone_data()
    {
        QTest::addColumn<QString>("cache");
        QTest::newRow("Optimum") << ".0.encoder.key";
        QTest::newRow("ONNX Runtime") << "_key_cross_0";
    }

    void leavesADecoderWithItsEncodersCachesAlone()
    {
        QFETCH(QString, cache);
        QVERIFY(
            !Decoder::of(modelFromText(uR"(g (int64[B,S] input_ids, float[B,4,P,8] past_0, float[B,4,E,8] "past%1") =>
                (float[B,S,9] logits, float[B,4,T,8] present_0, float[B,4,E,8] "present%1")
                { logits, present_0, "present%1" = com.microsoft.Unknown(input_ids) })"_s.arg(cache)
                                           .toStdString())));
    }

    void knowsAModelWithoutCachesByItsConfig()
    {
        const QTemporaryDir folder;
        QVERIFY(!Decoder::of(tinyDecoder({.form = DecoderForm::NoCache})));
        QVERIFY(Decoder::of(loadModel(saveTinyDecoder(folder.path(), {.form = DecoderForm::NoCache}))));
    }

    void makesEmptyCaches_data()
    {
        QTest::addColumn<QString>("cache");
        QTest::addColumn<QString>("present");
        QTest::addColumn<Shape>("shape");
        QTest::newRow("stacked") << "float[2,B,4,P,8] past_0" << "float[2,B,4,T,8] present_0" << Shape{2, 3, 4, 0, 8};
        QTest::newRow("joined") << R"(float16[B,P,16] "past_key_values.0.key_value")"
                                << R"(float16[B,T,16] "present.0.key_value")" << Shape{3, 0, 16};
        QTest::newRow("dynamo") << "float[s3,4,s7,8] past_key_values_key_0" << "float[s3,4,s9,8] cat_5"
                                << Shape{3, 4, 0, 8};
        QTest::newRow("length last") << "float[B,4,D,P] key_cache" << "float[B,4,8,T] new_key_cache"
                                     << Shape{3, 4, 8, 0};
    }

    void makesEmptyCaches()
    {
        QFETCH(QString, cache);
        QFETCH(QString, present);
        QFETCH(Shape, shape);
        const std::optional<Decoder> decoder = Decoder::of(modelFromText(
            u"g (int32[B,S] input_ids, int64[S] cache_position, %1) => (float[B,S,9] logits, %2) {"
            "logits, %3 = com.microsoft.Unknown(input_ids) }"_s.arg(cache, present, present.section(u' ', 1))
                .toStdString()));
        QVERIFY(decoder);
        const NamedTensors inputs = decoder->firstInputs(tokenRow({1, 2, 3, 4, 5, 6}).reshaped({3, 2}));
        QCOMPARE(inputs[0].second.type(), DataType::Int32);
        QCOMPARE(inputs[1].second.toIntegers(), Tokens({0, 1}));
        QCOMPARE(inputs[2].second.shape(), shape);
        QCOMPARE(decoder->tokensIn(inputs), Tokens({1, 2}));
    }

    void leavesOtherModelsAlone_data()
    {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("output");
        QTest::newRow("sequence to sequence") << "int64[B,S] input_ids, float[B,E,8] encoder_hidden_states" << "logits";
        QTest::newRow("embeddings") << "int64[B,S] input_ids" << "last_hidden_state";
        QTest::newRow("fixed length") << "int64[B,1] input_ids" << "logits";
    }

    void leavesOtherModelsAlone()
    {
        QFETCH(QString, inputs);
        QFETCH(QString, output);
        QVERIFY(
            !Decoder::of(modelFromText(u"g (%1, float[B,4,P,8] past_0) => (float[B,S,9] %2, float[B,4,T,8] present_0)"
                                       "{ %2, present_0 = com.microsoft.Unknown(input_ids) }"_s.arg(inputs, output)
                                           .toStdString())));
    }
};

QTEST_GUILESS_MAIN(DecoderTest)
#include "tst_decoder.moc"
