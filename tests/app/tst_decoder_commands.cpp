#include "tests/support/decoders.h"
#include "tests/support/run_folder.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

class DecoderCommandsTest : public QObject {
    Q_OBJECT

    static void addForms()
    {
        QTest::addColumn<DecoderForm>("form");
        QTest::newRow("plain") << DecoderForm::Plain;
        QTest::newRow("merged") << DecoderForm::Merged;
        QTest::newRow("group query") << DecoderForm::GroupQuery;
        QTest::newRow("no cache") << DecoderForm::NoCache;
    }

private slots:
    void everyCommandTakesAFolder_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line : {"inspect chat", "infer chat --text Hi", "profile chat", "diff chat chat",
                                 "edit chat --simplify --output simple.onnx", "quantize chat --output out",
                                 "compare chat chat --evaluation prompts.txt --new-tokens 2"})
            QTest::newRow(line) << QString::fromLatin1(line);
    }

    void everyCommandTakesAFolder()
    {
        QFETCH(QString, line);
        const RunFolder folder;
        const QString model = saveTinyDecoder(folder.path(u"chat"_s));
        folder.write(u"prompts.txt"_s, tinyPromptTexts(4).join(u'\n').toUtf8());
        QVERIFY(QDir(folder.path(u"chat"_s)).mkdir(u"onnx"_s));
        QVERIFY(QFile::rename(model, folder.path(u"chat/onnx/decoder_model_merged.onnx"_s)));
        const ProgramResult found = folder.run(line, {u"--json"_s});
        QVERIFY2(!found.json().isEmpty() && !found.json().contains(u"error"), qPrintable(found.errors));

        folder.write(u"chat/onnx/encoder_model.onnx"_s, {});
        const ProgramResult ambiguous = folder.run(line);
        QL_COMPARE_STATUS(ambiguous, 2);
        QVERIFY(ambiguous.errors.contains(u"onnx/decoder_model_merged.onnx, onnx/encoder_model.onnx"));
    }

    void withoutDataTheResultIsTimedAndUnchecked_data() { addForms(); }

    void withoutDataTheResultIsTimedAndUnchecked()
    {
        QFETCH(DecoderForm, form);
        const RunFolder folder;
        saveTinyDecoder(folder.path(u"chat"_s), {.form = form});
        const ProgramResult result = folder.run(u"quantize chat --output out --json"_s);
        QL_COMPARE_STATUS(result, 0);
        const QJsonValue json = result.json();
        QCOMPARE(json[u"verdict"], u"not_checked"_s);
        QVERIFY(json[u"latency"][u"speedup"].toDouble() > 0);
    }

    void inferContinuesAPrompt_data() { addForms(); }

    void inferContinuesAPrompt()
    {
        QFETCH(DecoderForm, form);
        const RunFolder folder;
        saveTinyDecoder(folder.path(u"chat"_s), {.form = form});
        saveTinyDecoder(folder.path(u"whole"_s), {.form = DecoderForm::NoCache});
        const QJsonValue expected = folder.run(u"infer whole --text Hello --new-tokens 9 --json"_s).json()[u"answer"];
        QCOMPARE(expected[u"token_ids"].toArray().size(), 9);
        QCOMPARE(expected[u"next_tokens"][0][u"id"], expected[u"token_ids"][0]);
        const ProgramResult result = folder.run(u"infer chat --text Hello --new-tokens 9"_s);
        QL_COMPARE_STATUS(result, 0);
        QVERIFY2(result.output.contains(expected[u"text"].toString()), qPrintable(result.output));
    }

    void theBundleHoldsTheModelsFilesAndNoPrompt()
    {
        const RunFolder folder;
        saveTinyDecoder(folder.path(u"chat"_s));
        folder.write(u"chat/generation_config.json"_s, R"({"eos_token_id": 256})");
        folder.write(u"chat/tokenizer_config.json"_s, R"({"eos_token": "<|end|>"})");
        folder.write(u"chat/chat_template.jinja"_s, "{{ message + '<|end|>' }}");
        const auto originals = folder.snapshot(u"chat"_s);
        folder.write(u"chat/prompts.txt"_s, (tinyPromptTexts(12).join(u" Xanadu\n"_s) + u" Xanadu"_s).toUtf8());
        const ProgramResult result =
            folder.run(u"quantize chat --calibration chat/prompts.txt --new-tokens 4 --preset fast --output out"_s);
        QVERIFY2(result.output.contains(u"Prompts are taken as typed"), qPrintable(result.output + result.errors));

        for (const auto& [path, bytes] : originals) {
            const QString name = QFileInfo(path).fileName();
            QCOMPARE(folder.read(u"out/"_s + name) == bytes, name != u"model.onnx");
        }
        for (const auto& [path, bytes] : folder.snapshot(u"out"_s))
            QVERIFY2(!bytes.contains("Xanadu"), qPrintable(path));
        QCOMPARE(folder.run(u"infer out --text Hello --json"_s).json()[u"task"], u"generation"_s);
    }
};

QTEST_GUILESS_MAIN(DecoderCommandsTest)
#include "tst_decoder_commands.moc"
