// A language model from a text file to its verdict, as the terminal and the bundle show it.

#include "core/run/run.h"
#include "tests/analysis/generation_support.h"
#include "tests/support/run_folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

const QString prompts = u" --evaluation prompts.txt --new-tokens 6 --layer-samples 0 "_s;

/// lm/model.onnx, with close.onnx and far.onnx beside its folder.
void writeDecoders(const RunFolder& folder)
{
    folder.write(u"prompts.txt"_s, tinyPromptTexts(20).join(u'\n').toUtf8());
    QDir(folder.path()).mkdir(u"lm"_s);
    const Model model = loadModel(saveTinyDecoder(folder.path(u"lm"_s)));
    saveModel(damagedDecoder(model, 0.02F), folder.path(u"close.onnx"_s));
    saveModel(damagedDecoder(model, 0.9F), folder.path(u"far.onnx"_s));
}

QStringList failedChecks(const ProgramResult& run)
{
    QStringList kinds;
    for (const QJsonValue check : run.json()[u"checks"].toArray()) {
        if (check[u"verdict"] == u"failed"_s)
            kinds << check[u"kind"].toString();
    }
    return kinds;
}

bool holdsAPrompt(const QString& text)
{
    return std::ranges::any_of(tinyPromptTexts(20), [&](const QString& prompt) { return text.contains(prompt); });
}

} // namespace

class TestGenerationCommand : public QObject {
    Q_OBJECT

private slots:
    void theTerminalShowsTheTextsThatTheBundleLeavesOut()
    {
        const RunFolder folder;
        writeDecoders(folder);
        const QString comparing = u"compare lm/model.onnx far.onnx --output out --force"_s + prompts;
        const ProgramResult run = folder.run(comparing);
        QL_COMPARE_STATUS(run, 3);
        for (const QString& row :
             {u"KL divergence"_s, u"Same top token"_s, u"Perplexity"_s, u"New token"_s, u"Prefill"_s})
            QVERIFY2(run.output.contains(row), qPrintable(run.output));
        QVERIFY(!run.output.contains(u"Top-1 agreement") && !run.output.contains(u"near ties"));
        QCOMPARE(run.output.count(u'►'), 3);
        QVERIFY(holdsAPrompt(run.output));
        QVERIFY(!holdsAPrompt(QString::fromUtf8(folder.read(u"out/analysis.json"_s))));

        folder.run(comparing + u"--keep-thumbnails"_s);
        QVERIFY(holdsAPrompt(QString::fromUtf8(folder.read(u"out/analysis.json"_s))));
    }

    void everyLimitHoldsForADecoder()
    {
        const RunFolder folder;
        writeDecoders(folder);
        const QString comparing = u"compare lm/model.onnx close.onnx --json"_s + prompts;
        const ProgramResult run = folder.run(comparing);
        QL_COMPARE_STATUS(run, 0);
        const QJsonValue result = run.json();
        QCOMPARE(result[u"task"].toString(), u"generation"_s);
        QCOMPARE(result[u"score"][u"limit"].toDouble(), 0.02);
        QVERIFY(result[u"score"][u"lower_is_better"].toBool());
        QCOMPARE(failedChecks(folder.run(comparing
                                         + u"--min-score 1e-9 --min-sqnr 150 --max-abs-error 1e-9 "
                                           "--max-mean-abs-error 1e-9 --min-speedup 900"_s))
                     .join(u' '),
                 u"kl_divergence kl_divergence_p99 sqnr max_abs_error mean_abs_error speedup"_s);
        QVERIFY(failedChecks(folder.run(u"compare lm/model.onnx far.onnx --json --min-agreement 0.99"_s + prompts))
                    .contains(u"agreement"_s));
    }

    void fourBitsHaveTheirOwnLimitAlsoWhenCheckedAgain()
    {
        const RunFolder folder;
        writeDecoders(folder);
        const QJsonValue result =
            folder.run(u"quantize lm/model.onnx --weight-bits 4 --preset fast --output out --json"_s + prompts).json();
        QCOMPARE(result[u"score"][u"limit"].toDouble(), 0.1);
        const BundlePtr bundle = loadBundle(folder.path(u"out"_s));
        const RunResult again = runRecheck(*bundle, bundle->recipe, folder.path(u"again"_s), {})->result;
        QCOMPARE(again.judgement.thresholds.minScore, 0.1);
        QCOMPARE(again.parity.value().figure(metric_keys::klDivergence), result[u"score"][u"value"].toDouble());
        QVERIFY(again.generation);
    }
};

QTEST_GUILESS_MAIN(TestGenerationCommand)
#include "tst_generation_command.moc"
