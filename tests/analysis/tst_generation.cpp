#include "core/analysis/final_verdict.h"
#include "core/analysis/recheck.h"
#include "core/bundle/privacy.h"
#include "core/parity/paired_generation.h"
#include "core/parity/task/generation_task.h"
#include "core/parity/text_habits.h"
#include "tests/analysis/analysis_support.h"
#include "tests/analysis/generation_support.h"

#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int newTokens = 10;

Comparison generated(const Model& model, const Model& other, const SamplesPtr& prompts, std::int64_t batchTokens = 0,
                     int threads = 2)
{
    const Session first(model, {});
    const Session second(other, {});
    const Decoder decoder = prompts->prompting()->decoder;
    return compareGeneration({*prompts, {decoder, first}, {decoder, second}, batchTokens, threads},
                             generationSetup(model, prompts.get(), {}).value(), {});
}

/// Without caches, from the whole text.
std::vector<float> logitsAfter(const Session& session, const Decoder& decoder, const Tokens& text)
{
    return Decoding(decoder, session).advance(tokenRow(text)).toFloats();
}

Tokens greedyText(const Model& model, Tokens text)
{
    const Session session(model, {});
    for (int step = 0; step < newTokens; ++step) {
        const std::vector<float> logits = logitsAfter(session, Decoder::of(model, true).value(), text);
        text.push_back(std::ranges::max_element(logits) - logits.begin());
    }
    return text;
}

QString textOf(const std::vector<ListedItem>& items)
{
    QString text;
    for (const ListedItem& item : items)
        text += item.text;
    return text;
}

std::vector<ListedItem> itemsOf(const QString& text)
{
    std::vector<ListedItem> items;
    for (const std::int64_t token : tinyTokens(text))
        items.push_back({{static_cast<int>(token)}});
    return items;
}

/// With a limit that any divergence meets.
QStringList faultsOf(const Model& model, const Model& other)
{
    QStringList kinds;
    const Parity parity = generated(model, other, tinyPrompts(model, 12, 14)).parity;
    for (const ParityCheck& check : judgeParity(parity, {.minScore = 200}).checks) {
        if (check.verdict == Verdict::Failed)
            kinds << toQString(check.kind);
    }
    return kinds;
}

} // namespace

class TestGeneration : public QObject {
    Q_OBJECT

    Model saved(const Model& model, const QString& name) const
    {
        saveModel(model, m_folder.filePath(name));
        return loadModel(m_folder.filePath(name));
    }

    QTemporaryDir m_folder;

private slots:
    void theFiguresAreThoseOfTheFloatModelsText()
    {
        const Model model = tinyDecoder();
        const Model other = damagedDecoder(model, 0.5F);
        const Session first(model, {});
        const Session second(other, {});
        const Decoder decoder = Decoder::of(model).value();
        double divergence = 0;
        double surprise = 0;
        int positions = 0;
        for (const QString& prompt : tinyPromptTexts(3)) {
            const Tokens text = greedyText(model, tinyTokens(prompt));
            for (auto end = text.end() - newTokens; end != text.end(); ++end) {
                const auto start = text.end() - newTokens;
                if (end - start > 2 && std::search(start, end, end - 2, end + 1) != end)
                    continue;
                ++positions;
                const std::vector<float> logits = logitsAfter(second, decoder, {text.begin(), end});
                divergence += plainDivergence(logitsAfter(first, decoder, {text.begin(), end}), logits);
                surprise -= plainLogProbabilities(logits)[*end];
            }
        }
        const Comparison found = generated(model, other, tinyPrompts(model, 3, newTokens));
        QCOMPARE_LT(std::abs(found.parity.figure(metric_keys::klDivergence) * positions / divergence - 1), 1e-3);
        QCOMPARE_LT(std::abs(std::log(found.parity.figure(metric_keys::quantizedPerplexity)) - surprise / positions),
                    1e-4);
        QCOMPARE(std::ssize(found.evidence.scores), positions);
        QCOMPARE_LT(positions, 3 * newTokens);
    }

    void neitherThreadsNorBatchesNorFormsChangeThem()
    {
        const auto divergenceOf = [](DecoderForm form, std::int64_t batchTokens, int threads) {
            const Model model = tinyDecoder({form});
            return generated(model, damagedDecoder(model, 0.5F), tinyPrompts(model, 9, newTokens), batchTokens, threads)
                .parity.figure(metric_keys::klDivergence);
        };
        const double plain = divergenceOf(DecoderForm::Plain, 0, 1);
        QVERIFY(divergenceOf(DecoderForm::Plain, 0, 3) == plain);
        for (const DecoderForm form :
             {DecoderForm::Plain, DecoderForm::Merged, DecoderForm::GroupQuery, DecoderForm::NoCache})
            QCOMPARE_LT(std::abs(divergenceOf(form, 500, 2) / plain - 1), 1e-3);
    }

    void eachModelWritesItsOwnContinuation()
    {
        const Model model = tinyDecoder();
        const Model other = damagedDecoder(model, 0.9F);
        const TaskEvidence evidence = generated(model, other, tinyPrompts(model, 16, newTokens), 500).evidence;
        QCOMPARE_GT(evidence.disagreeingSamples, 12);
        QCOMPARE(evidence.disagreements.size(), 12U);
        QVERIFY(std::ranges::is_sorted(evidence.disagreements, std::greater(), &Disagreement::share));
        const Disagreement& entry = evidence.disagreements.back();
        const QString prompt = tinyPromptTexts(16).at(static_cast<qsizetype>(entry.sample));
        QCOMPARE(tinyTokens(prompt + textOf(entry.floatItems)), greedyText(model, tinyTokens(prompt)));
        QCOMPARE(tinyTokens(prompt + textOf(entry.quantizedItems)), greedyText(other, tinyTokens(prompt)));
        for (size_t at = 0; at < entry.floatItems.size(); ++at) {
            const auto length = static_cast<qsizetype>(at) + 1;
            QCOMPARE(entry.floatItems[at].changed,
                     textOf(entry.floatItems).left(length) != textOf(entry.quantizedItems).left(length));
        }

        const TaskEvidence equal = generated(model, model, tinyPrompts(model, 5, newTokens)).evidence;
        QCOMPARE(equal.disagreeingSamples, 0);
        QCOMPARE(textOf(equal.disagreements.at(0).quantizedItems).size(), newTokens);
    }

    void aTextEndsAtAnEndTokenButNotAtOnce()
    {
        const Model model = tinyDecoder();
        Tokens allButOne(tinyEndToken);
        std::iota(allButOne.begin(), allButOne.end(), 1);
        const Comparison found = generated(model, model, tinyPrompts(model, 4, 20, allButOne), 500);
        QCOMPARE(found.parity.agreement.value().decisions, 4 * (fewestNewTokens + 1));
        QCOMPARE(found.notices.at(0).kind, "ends_at_once");
    }

    void faultsOfWholeTextsFailWhateverTheLimit()
    {
        const Model model = tinyDecoder();
        const Model ending = favouring(model, tinyEndToken, 30);
        QCOMPARE(faultsOf(model, damagedDecoder(model, 0.5F)), QStringList());
        QCOMPARE(faultsOf(ending, ending), QStringList());
        QCOMPARE(faultsOf(ending, model), QStringList{u"text_endings"_s});
        QCOMPARE(faultsOf(model, ending), QStringList{u"text_endings"_s});
        QCOMPARE(faultsOf(model, favouring(model, 'a', 30)), QStringList{u"repetition"_s});
        QCOMPARE(faultsOf(model, favouring(model, 'a', std::nanf(""))), QStringList{u"finite"_s});
    }

    void aLoopNeitherCountsNorFillsTheText()
    {
        const Model model = favouring(tinyDecoder(), '\n', 30);
        const Comparison found = generated(model, model, tinyPrompts(model, 1, 24));
        const QString text = textOf(found.evidence.disagreements.at(0).floatItems);
        QVERIFY2(text.startsWith(QString(11, u'\n')) && !text.sliced(9).contains(u"\n\n\n"), qPrintable(text));
        // All but three of the first twelve positions would repeat.
        QCOMPARE_LE(found.parity.agreement.value().decisions, 24 - 9);
        QCOMPARE_GT(found.parity.agreement.value().decisions, 3);
        QCOMPARE(faultsOf(model, damagedDecoder(model, 0.5F)), QStringList());
    }

    void repetitionCountsOnlyBeyondTheFloatModels()
    {
        const std::vector<ListedItem> loop = itemsOf(u"So it goes, goes, goes, goes, go"_s);
        const std::vector<ListedItem> prose = itemsOf(u"So it goes, and so it goes on..."_s);
        QVERIFY(endsInLoop(loop) && !endsInLoop(prose) && !endsInLoop({}));
        const auto verdictWith = [&](int floatLoops, int otherLoops) {
            TextHabits habits;
            for (int text = 0; text < 40; ++text)
                habits.addFollowed({}, text < floatLoops ? loop : prose);
            for (int text = 0; text < 12; ++text)
                habits.addOwn(prose, text < otherLoops ? loop : prose);
            return habits.repetitionCheck().verdict;
        };
        QCOMPARE(verdictWith(0, 3), Verdict::Passed);
        QCOMPARE(verdictWith(0, 5), Verdict::Failed);
        QCOMPARE(verdictWith(12, 5), Verdict::Passed);
    }

    void aComparisonIsJudgedTimedAndStored()
    {
        const Model model = saved(tinyDecoder(), u"float.onnx"_s);
        const Model other = saved(damagedDecoder(model, 0.02F), u"other.onnx"_s);
        VerifyRequest request{.evaluation = tinyPrompts(model, 20, 7),
                              .layerSampleLimit = 1,
                              .timingSeconds = 0.01,
                              .runtime = {.threads = 2}};
        const Verification verification = compareModels(model, other, request);
        const auto& [result, analysis] = verification;
        QCOMPARE(result.judgement.verdict, Verdict::Passed);
        QCOMPARE(result.judgement.thresholds.minScore, 0.02);
        QCOMPARE(result.parity.value().outputs.size(), 1U);
        QVERIFY(result.latency && result.threadedLatency && !analysis.operatorTimes.empty());
        QCOMPARE_GT(result.generation.value().promptTokens, 10);
        const QJsonObject json = resultToJson(result);
        QCOMPARE(resultToJson(resultFromJson(json, QDir::root(), {})), json);
        QVERIFY(json[u"generation"][u"prefill"][u"quantized_ms"].toDouble() > 0);

        RunResult atFourBits = result;
        atFourBits.otherFormat = NumberFormat::Int4;
        judgeResult(atFourBits, {});
        QCOMPARE(atFourBits.judgement.checks.front().required.english(), u"at most 0.1 (the default for 4 bits)"_s);
        RunResult askedFor = result;
        judgeResult(askedFor, {}, true);
        QCOMPARE(askedFor.judgement.thresholds.minScore, 0.1);

        request.thresholds.minScore = 1e-9;
        QCOMPARE(checkOutputsAgain(model, other, nullptr, verification, request).result.judgement.verdict,
                 Verdict::Failed);
        request.thresholds.minScore = 0.95;
        QVERIFY(checkOutputsAgain(model, other, nullptr, verification, request).result.notice("loose_limit"));
        request.thresholds.minScore = -1;
        QVERIFY(errorFrom([&] { checkOutputsAgain(model, other, nullptr, verification, request); }));
    }

    void aBundleSpellsNeitherPromptsNorContinuations()
    {
        const Model model = saved(tinyDecoder(), u"float.onnx"_s);
        const auto [result, analysis] =
            compareModels(model, saved(damagedDecoder(model, 0.9F), u"other.onnx"_s),
                          {.evaluation = tinyPrompts(model, 2, 4), .layerSampleLimit = 0, .timingSeconds = 0});
        QVERIFY(tinyPromptTexts(2).contains(analysis.disagreements.at(0).name));
        const BundleDocuments shared =
            shareableDocuments({.folder = m_folder.path(), .result = result, .analysis = analysis}, {});
        const Disagreement entry = analysisFromJson(shared.analysis, {}).disagreements.at(0);
        QVERIFY(entry.name.isEmpty() && entry.floatTop.index == 0 && !entry.floatItems.empty());
        for (const auto* items : {&entry.floatItems, &entry.quantizedItems}) {
            for (const ListedItem& item : *items)
                QVERIFY(item.text.isEmpty() && item.prediction.index == 0);
        }
    }

    void stepsWithFilledCachesAreJudgedAsTheyAre()
    {
        const Model model = saved(tinyDecoder(), u"float.onnx"_s);
        const Session session(model, {});
        Decoding decoding(Decoder::of(model).value(), session);
        decoding.advance(tokenRow(tinyTokens(u"So"_s)));
        std::vector<NamedTensors> steps;
        for (const std::int64_t token : tinyTokens(u"me text, one step at a time"_s)) {
            steps.push_back(decoding.inputsFor(tokenRow({token})));
            decoding.advance(tokenRow({token}));
        }
        const RunResult result =
            compareModels(model, saved(damagedDecoder(model, 0.02F), u"other.onnx"_s),
                          {.evaluation = samplesFromTensors(steps), .layerSampleLimit = 0, .timingSeconds = 0})
                .result;
        QCOMPARE(result.judgement.verdict, Verdict::Inconclusive);
        QVERIFY(result.judgement.figuresMeetThresholds && result.notice("too_few_positions"));
        QCOMPARE(result.parity.value().task.value().task, Task::Generation);
        QCOMPARE(result.parity.value().agreement.value().decisions, std::ssize(steps));
    }

    void withoutDataAPromptIsMadeUp()
    {
        const Model model = saved(tinyDecoder(), u"float.onnx"_s);
        const RunResult result = compareModels(model, model, {.timingSeconds = 0.01, .runtime = {.threads = 1}}).result;
        QCOMPARE(result.judgement.verdict, Verdict::NotChecked);
        QCOMPARE_GT(result.generation.value().prefill.floatModel.medianMs, 0);
    }
};

QTEST_GUILESS_MAIN(TestGeneration)
#include "tst_generation.moc"
