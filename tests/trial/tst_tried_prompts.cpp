#include "core/analysis/result.h"
#include "core/data/typed_text.h"
#include "core/profile/profile.h"
#include "core/trial/sample_runner.h"
#include "tests/support/decoders.h"
#include "tests/support/models.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

class TriedPromptsTest : public QObject {
    Q_OBJECT

    SampleQuestion questionFor(const QString& prompt) const
    {
        const auto model = std::make_shared<const Model>(loadModel(saveTinyDecoder(m_folder.filePath(u"first"_s))));
        const SamplesPtr typed = openTypedText(prompt, *model, {.newTokens = 6});
        return {model, std::make_shared<const TriedSample>(pickSample(typed, 0, *model, {}, {}))};
    }

    QTemporaryDir m_folder;

private slots:
    void writesTheLikeliestTokens()
    {
        const Model whole = tinyDecoder({.form = DecoderForm::NoCache});
        QString text = u"Hello"_s;
        for (int step = 0; step < 6; ++step) {
            const NamedTensors inputs = Decoder::of(whole, true)->firstInputs(tokenRow(tinyTokens(text)));
            const Tensor logits = runModel(whole, inputs).front();
            const std::span<const float> last = logits.values<float>().last(257);
            text += QChar(static_cast<int>(std::ranges::max_element(last) - last.begin()));
        }
        const Answer answer = SampleRunner().ask(questionFor(u"Hello"_s)).answer;
        QCOMPARE(answer.task, Task::Generation);
        QCOMPARE(continuationText(answer.drawn.floatItems), text.sliced(5));
        QCOMPARE(answer.entries.front().name, text.sliced(5, 1));
        QVERIFY(answer.entries[0].value > answer.entries[1].value);
    }

    void stopsAtAnEndTokenOrWhenCancelled()
    {
        const Model model = tinyDecoder();
        const Session session(model, {});
        Prompting prompting = *tinyPrompts(model, 1)->prompting();
        prompting.endTokens = {continueGreedily(prompting, session, {'a'}, {}).tokens.front().prediction.index};
        const GreedyText text = continueGreedily(prompting, session, {'a'}, {});
        QVERIFY(text.hasEnded && text.tokens.size() == 1);
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, continueGreedily(prompting, session, {'a'}, cancelled));
    }

    void marksWhereASecondModelParts()
    {
        const SampleQuestion question = questionFor(u"Hello"_s);
        SampleRunner runner;
        RunResult result;
        result.quantizedModel.path = question.model->path;
        QVERIFY(
            std::ranges::none_of(runner.askBoth(question, result).answer.drawn.quantizedItems, &ListedItem::changed));
        result.quantizedModel.path = saveTinyDecoder(m_folder.filePath(u"second"_s), {.tiedHead = true});
        const Answer answer = runner.askBoth(question, result).answer;
        QVERIFY(answer.drawn.floatItems.back().changed && answer.drawn.quantizedItems.back().changed);
        QVERIFY(answer.entries.front().value > answer.entries.front().otherValue);
    }

    void profilesAStepWithFilledCaches()
    {
        const Profile profile = profileModel(tinyDecoder({.form = DecoderForm::Merged}), {});
        QCOMPARE(profile.cachedTokens, 32);
        const ValueLookup inputs(profile.inputs.begin(), profile.inputs.end());
        QCOMPARE(inputs.at("input_ids").shape(), Shape({1, 1}));
        QCOMPARE(inputs.at("past_key_values.1.value").shape(), Shape({1, 4, 32, 16}));
        QVERIFY(std::ranges::count(profile.rows, "later_l0_q", &ProfileRow::name) > 0);
    }
};

QTEST_GUILESS_MAIN(TriedPromptsTest)
#include "tst_tried_prompts.moc"
