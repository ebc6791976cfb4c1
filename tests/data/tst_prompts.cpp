#include "core/base/json_file.h"
#include "core/data/arrays/npz_writer.h"
#include "core/data/model_folder.h"
#include "core/data/typed_text.h"
#include "core/passes/passes.h"
#include "core/run/run_data.h"
#include "tests/support/decoders.h"
#include "tests/support/models.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

class PromptsTest : public QObject {
    Q_OBJECT

    QString written(const QString& name, const QString& text) const
    {
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        writeFileAtomically(m_folder->filePath(name), text.toUtf8());
        return m_folder->filePath(name);
    }
    SamplesPtr fromArrays(const NamedTensors& arrays) const
    {
        saveNpz(arrays, m_folder->filePath(u"arrays.npz"_s), {});
        return openSamples(m_folder->filePath(u"arrays.npz"_s), m_model, {});
    }
    static Tokens promptOf(const Samples& samples, size_t sample)
    {
        return samples.prompting()->decoder.tokensIn(samples.feed(sample).inputs);
    }
    static QString noticeOf(const Samples& samples, const std::string& kind)
    {
        const Notices notices = samples.notices();
        const auto found = std::ranges::find(notices, kind, &Notice::kind);
        return found == notices.end() ? QString() : found->message.english();
    }

    std::optional<QTemporaryDir> m_folder;
    Model m_model;

private slots:
    void init() { m_model = loadModel(saveTinyDecoder(m_folder.emplace().path())); }

    void readsLinesAsPrompts()
    {
        written(u"generation_config.json"_s, uR"({"eos_token_id": [10, 46]})"_s);
        written(u"tokenizer_config.json"_s, uR"({"eos_token": {"content": "<|end|>"}})"_s);
        const SamplesPtr samples = openSamples(written(u"a.txt"_s, u"Hi<|end|>\nCafé\n"_s), m_model, {});
        QCOMPARE(promptOf(*samples, 0), Tokens({'H', 'i', tinyEndToken}));
        QCOMPARE(samples->prompting()->endTokens, Tokens({10, 46, tinyEndToken}));
        QCOMPARE(samples->prompting()->mostPositions, tinyPositions);
        QCOMPARE(samples->prompting()->spell(promptOf(*samples, 1)).join(QString()), u"Café"_s);
        QVERIFY(samples->missingStates().empty() && samples->classNames().isEmpty() && samples->notices().empty());
        QCOMPARE(runModel(m_model, samples->feed(0).inputs).front().shape(), Shape({1, 3, 257}));
    }

    void leavesRoomForNewTokens()
    {
        const QString path = written(u"a.txt"_s, QString(300, u'a') + u"\nshort"_s);
        const SamplesPtr samples = openSamples(path, m_model, {.newTokens = 56});
        QCOMPARE(samples->name(0), QString(200, u'a'));
        QVERIFY(noticeOf(*samples, "texts_cut").contains(u"200 tokens: 1 of 2"));
        QCOMPARE(promptOf(*openSamples(path, m_model, {.maxTokens = 7}), 0).size(), 7U);
        QVERIFY(errorFrom([&] { openSamples(path, m_model, {.newTokens = tinyPositions}); }));
    }

    void keepsTheEndOfAVeryLongPromptWhereTheTokenizerSaysSo()
    {
        written(u"tokenizer_config.json"_s, uR"({"truncation_side": "left"})"_s);
        const SamplesPtr samples = openTypedText(u"word "_s.repeated(100'000) + u"end"_s, m_model, {.maxTokens = 5});
        QCOMPARE(samples->name(0), u"d end"_s);
        QVERIFY(!noticeOf(*samples, "texts_cut").isEmpty());
    }

    void readsPartOfALongFileEvenWithLabels()
    {
        const QString path = written(u"a.txt"_s, QString(u"word "_s.repeated(200) + u'\n').repeated(10'000));
        const SamplesPtr samples = openSamples(path, m_model, {.labelsPath = written(u"labels.txt"_s, u"1\n"_s)});
        QCOMPARE_LT(samples->size(), 10'000U);
        QVERIFY(!noticeOf(*samples, "labels_unused").isEmpty());
    }

    void takesChatPromptsOnlyAsTyped()
    {
        written(u"chat_template.jinja"_s, u"{{ message + '<|end|>' }}"_s);
        QVERIFY(!noticeOf(*openTypedText(u"Hi"_s, m_model, {}), "chat_template_not_applied").isEmpty());
        const SamplesPtr typed = openSamples(
            written(u"a.jsonl"_s, uR"({"completion": "It is a long answer", "prompt": "a<|end|>\n"})"_s), m_model, {});
        QCOMPARE(promptOf(*typed, 0), Tokens({'a', tinyEndToken, '\n'}));
        QVERIFY(typed->notices().empty());
        const QString chats = written(u"b.jsonl"_s, uR"({"messages": [{"role": "user", "content": "Hi"}]})"_s);
        QVERIFY(errorFrom([&] { openSamples(chats, m_model, {}); })->text().contains(u"lists of messages"));
    }

    void refusesTextForADecoderThatNeedsItsEncoder()
    {
        m_model.graph.inputs.emplace_back("encoder_hidden_states");
        m_model.graph.types["encoder_hidden_states"] = typeOfTensor(randomTensor({1, 4, 8}, 1));
        QVERIFY(errorFrom([&] { openTypedText(u"Hi"_s, m_model, {}); })->text().contains(u"sequence-to-sequence"));
    }

    void takesArraysWithoutTheirPadding()
    {
        const Tensor ids = tokenRow({256, 256, 5, 6, 7, 8, 9, 256}).reshaped({2, 4});
        const SamplesPtr bare = fromArrays({{"input_ids", ids}});
        QCOMPARE(promptOf(*bare, 0), Tokens({5, 6}));
        QCOMPARE(promptOf(*bare, 1), Tokens({7, 8, 9}));
        QVERIFY(bare->missingStates().empty() && bare->notices().empty());
        const SamplesPtr masked = fromArrays({{"input_ids", ids},
                                              {"attention_mask", tokenRow({0, 1, 1, 1, 1, 1, 0, 0}).reshaped({2, 4})},
                                              {"past_key_values.0.key", randomTensor({2, 4, 0, 16}, 1)}});
        QCOMPARE(promptOf(*masked, 0), Tokens({256, 5, 6}));
        QCOMPARE(promptOf(*masked, 1), Tokens({7, 8}));
    }

    void feedsFilledCachesAsTheyAre()
    {
        const NamedTensors step = syntheticInputs(m_model, {{"input_ids", {1, 1}}, {"attention_mask", {1, 6}}});
        const SamplesPtr samples = fromArrays(step);
        QVERIFY(!samples->prompting());
        QCOMPARE(runModel(m_model, samples->feed(0).inputs).back().shape(), Shape({1, 4, 6, 16}));
    }

    void makesUpInputsThatAgree()
    {
        for (const DecoderForm form : {DecoderForm::Plain, DecoderForm::Merged, DecoderForm::GroupQuery}) {
            const Model model = tinyDecoder({.form = form});
            QCOMPARE(runModel(model, syntheticInputs(model)).back().shape(), Shape({1, 4, 32, 16}));
            const NamedTensors step =
                syntheticInputs(model, {{"input_ids", {2, 1}}, {"past_key_values.0.key", {-1, 4, 7, 16}}});
            QCOMPARE(runModel(model, step).back().shape(), Shape({2, 4, 8, 16}));
        }
    }

    void boundsTheSetsOfARun_data()
    {
        QTest::addColumn<int>("prompts");
        QTest::addColumn<int>("calibration");
        QTest::addColumn<int>("evaluation");
        QTest::newRow("too few for a verdict") << 10 << 7 << 3;
        QTest::newRow("just enough") << 40 << 16 << 24;
        QTest::newRow("long") << 3000 << 256 << 32;
    }

    void boundsTheSetsOfARun()
    {
        QFETCH(int, prompts);
        const Recipe recipe{.calibrationPath = written(u"a.txt"_s, tinyPromptTexts(prompts).join(u'\n'))};
        const RunData data = openRunData(recipe, m_model);
        QTEST(static_cast<int>(data.calibration->size()), "calibration");
        QTEST(static_cast<int>(data.evaluation->size()), "evaluation");
        QVERIFY(data.calibration->prompting() && data.evaluation->prompting());
        QCOMPARE(noticeOf(*data.evaluation, "prompts_left_out").contains(u"32 of the 3"), prompts == 3000);
        QVERIFY(noticeOf(*data.calibration, "prompts_left_out").isEmpty());
        QCOMPARE(openRunData(recipe, m_model).evaluation->fingerprint({}), data.evaluation->fingerprint({}));
    }

    void takesTheTasksWordForAModelWithoutCaches()
    {
        const Model model = loadModel(saveTinyDecoder(m_folder->path(), {.form = DecoderForm::NoCache}));
        written(u"config.json"_s, u"{}"_s);
        Recipe recipe{.calibrationPath = written(u"a.txt"_s, u"One\nTwo"_s)};
        QVERIFY(!openRunData(recipe, model).evaluation->prompting());
        recipe.taskChoice.task = Task::Generation;
        QVERIFY(openRunData(recipe, model).evaluation->prompting());
    }

    void findsTheModelInAFolder_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("found");
        QTest::newRow("one") << "a.onnx" << "a.onnx";
        QTest::newRow("hub") << "config.json onnx/model.onnx onnx/model_q4.onnx" << "onnx/model.onnx";
        QTest::newRow("merged") << "config.json decoder_model.onnx decoder_model_merged.onnx"
                                << "decoder_model_merged.onnx";
        QTest::newRow("two parts") << "config.json decoder_model_merged.onnx encoder_model.onnx" << "";
        QTest::newRow("samples") << "a.png onnx/other.onnx" << "";
    }

    void findsTheModelInAFolder()
    {
        QFETCH(QString, files);
        QFETCH(QString, found);
        for (const QString& file : files.split(u' '))
            written(u"export/"_s + file, {});
        const QDir folder(m_folder->filePath(u"export"_s));
        if (found.isEmpty())
            QVERIFY(errorFrom([&] { modelFileAt(folder.path()); }));
        else
            QCOMPARE(modelFileAt(folder.path()), folder.filePath(found));
    }
};

QTEST_GUILESS_MAIN(PromptsTest)
#include "tst_prompts.moc"
