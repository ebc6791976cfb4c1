#include "core/calibrate/continuations.h"
#include "core/parity/next_token.h"
#include "core/plan/weight_bits.h"
#include "tests/quantize/quantizing.h"
#include "tests/support/decoders.h"
#include "tests/support/plans.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// A backend with rates of its own is never timed, so nothing depends on the clock.
QuantizeRequest promptsFor(const Model& model, std::optional<int> bits = {})
{
    return {.settings = {.backend = extendDefaultBackend(R"("rates": {})"), .defaults = {.weightBits = bits}},
            .calibration = tinyPrompts(model, 12),
            // Met at once, so that no search hides what the other steps did.
            .thresholds = {.minScore = 10}};
}

QuantizeRequest without(QuantizeRequest request, std::initializer_list<Technique> techniques)
{
    for (const Technique technique : techniques)
        request.settings.techniques[technique] = false;
    return request;
}

/// The mean over a text that calibration did not see, with each model stepping on its own cache.
double divergenceOf(const Model& model, const Quantized& quantized)
{
    const Decoder decoder = Decoder::of(model, true).value();
    const Session exact(model, {});
    const Session rounded(quantized.model, {});
    Decoding wanted(decoder, exact);
    Decoding got(decoder, rounded);
    const Tokens text = tinyTokens(u"Seven quiet owls watched 42 boats drift past, and none of them said why. "
                                   u"Later the tide turned; the boats came back empty."_s);
    double sum = 0;
    for (const std::int64_t token : text) {
        sum += compareNextToken(wanted.advance(tokenRow({token})).values<float>(),
                                got.advance(tokenRow({token})).values<float>())
                   .divergence;
    }
    return sum / static_cast<double>(text.size());
}

int countWeights(const Quantized& quantized, int bits)
{
    return static_cast<int>(std::ranges::count_if(quantized.plan.weights, [&](const WeightPlan& weight) {
        return weight.blocks && weight.blocks->bits == bits;
    }));
}

std::vector<Tokens> textsOf(const SamplesPtr& samples, const Decoder& decoder)
{
    std::vector<Tokens> texts;
    for (size_t at = 0; at < samples->feedCount(); ++at)
        texts.push_back(decoder.tokensIn(samples->feed(at).inputs));
    return texts;
}

} // namespace

class TestDecoderTuning : public QObject {
    Q_OBJECT

    Model m_model = tinyDecoder();
    Quantized m_inFourBits = quantize(m_model, promptsFor(m_model, 4));

private slots:
    void continuationsFollowTheirPromptsAndRepeat()
    {
        const SamplesPtr prompts = tinyPrompts(m_model, 12);
        const Decoder& decoder = prompts->prompting()->decoder;
        const SamplesPtr continued = withContinuations(prompts, m_model, 100'000, {.threads = 2});
        const std::vector<Tokens> asked = textsOf(prompts, decoder);
        const std::vector<Tokens> texts = textsOf(continued, decoder);
        QCOMPARE(texts.size(), asked.size());
        for (size_t at = 0; at < texts.size(); ++at) {
            QCOMPARE(continued->feed(at).promptLength, static_cast<int>(asked[at].size()));
            QCOMPARE_GT(texts[at].size(), asked[at].size());
            QVERIFY(std::ranges::equal(asked[at], std::span(texts[at]).first(asked[at].size())));
        }
        QVERIFY(textsOf(withContinuations(prompts, m_model, 100'000, {.threads = 1}), decoder) == texts);
    }

    void morePromptsMakeNoMoreWork()
    {
        const auto continuedOf = [&](int count) {
            return withContinuations(tinyPrompts(m_model, count), m_model, 1500, {})->size();
        };
        QCOMPARE_LE(continuedOf(200), continuedOf(40) + 1);
    }

    void theDefaultIsEightBitsInBlocks_data()
    {
        QTest::addColumn<DecoderForm>("form");
        QTest::newRow("plain") << DecoderForm::Plain;
        QTest::newRow("merged") << DecoderForm::Merged;
        QTest::newRow("group query") << DecoderForm::GroupQuery;
        QTest::newRow("no cache") << DecoderForm::NoCache;
    }

    void theDefaultIsEightBitsInBlocks()
    {
        QFETCH(DecoderForm, form);
        const Model model = tinyDecoder({.form = form, .tiedHead = true});
        const Quantized quantized = quantize(model, promptsFor(model));
        QCOMPARE(countOps(quantized.model, "MatMulNBits"), form == DecoderForm::Merged ? 30 : 15);
        QCOMPARE(countWeights(quantized, 4), 0);
        QCOMPARE_LT(divergenceOf(model, quantized), 0.005);
    }

    void soItIsWithoutData()
    {
        QuantizeRequest request = promptsFor(m_model);
        request.calibration = nullptr;
        QCOMPARE(countOps(quantize(m_model, request).model, "MatMulNBits"), 15);
    }

    void aModeThatWasAskedForIsGiven()
    {
        QuantizeRequest request = promptsFor(m_model);
        request.settings.mode = Mode::Dynamic;
        const Quantized quantized = quantize(m_model, request);
        QCOMPARE(planOf(quantized, "l0_q").precision, Precision::Dynamic);
        QCOMPARE(countWeights(quantized, 8), 0);
    }

    void dynamicKernelsAreTakenOnlyWhereFasterAndFaithful()
    {
        QuantizeRequest request = promptsFor(m_model);
        request.settings = {.timings = {.rates = KernelRates()}};
        request.settings.timings.speedups = quantize(m_model, request).settings.timings.speedups;
        QCOMPARE(request.settings.timings.speedups.size(), 1);
        double& speedup = request.settings.timings.speedups.begin()->second;
        const auto modeTaken = [&] {
            const Quantized quantized = quantize(m_model, request);
            const bool saysWhy = std::ranges::count(quantized.notices, "mode_chosen", &Notice::kind) == 1;
            return saysWhy ? std::optional(quantized.plan.mode) : std::nullopt;
        };

        speedup = 1;
        QCOMPARE(modeTaken(), Mode::Weights);
        speedup = 2;
        QCOMPARE(modeTaken(), Mode::Dynamic);
        request = without(request, {Technique::Search});
        request.thresholds.minScore = 1e-6;
        QCOMPARE(modeTaken(), Mode::Weights);
    }

    void fourBitsGainFromFitting()
    {
        const Model model = tinyDecoder({.form = DecoderForm::GroupQuery, .tiedHead = true});
        const QuantizeRequest request = without(promptsFor(model, 4), {Technique::Sensitivity});
        const Quantized fitted = quantize(model, request);
        const Quantized nearest = quantize(model, without(request, {Technique::ErrorCompensation}));
        QVERIFY(outcomeOf(fitted, "error_compensation").applied);
        QCOMPARE_LT(divergenceOf(model, fitted), 0.9 * divergenceOf(model, nearest));
        // Fitting has not split a weight that is stored once.
        QCOMPARE_LE(bytesOf(fitted).size(), bytesOf(nearest).size() + 2000);
    }

    void someMatricesKeepEightBitsWithinTheBudget()
    {
        const Quantized& quantized = m_inFourBits;
        std::map<int, std::int64_t> valuesByBits;
        for (const WeightPlan& weight : quantized.plan.weights) {
            if (weight.blocks)
                valuesByBits[weight.blocks->bits] += quantized.reference.graph.initializer(weight.tensor)->size();
        }
        QCOMPARE_GT(valuesByBits[8], 0);
        QCOMPARE_LE(3 * valuesByBits[8], valuesByBits[4]);
        QVERIFY(!quantized.sensitivity.empty());
    }

    void theResultsSettingsRepeatIt()
    {
        QuantizeRequest request = promptsFor(m_model);
        request.settings = m_inFourBits.settings;
        request.runtime.threads = 1;
        QCOMPARE(bytesOf(quantize(m_model, request)), bytesOf(m_inFourBits));
    }

    void bothPassesOfAMergedExportAreTuned()
    {
        const Model merged = tinyDecoder({.form = DecoderForm::Merged});
        const Quantized ofMerged = quantize(merged, promptsFor(merged, 4));
        QCOMPARE(countWeights(ofMerged, 8), 2 * countWeights(m_inFourBits, 8));
        QCOMPARE_LT(divergenceOf(merged, ofMerged), 1.05 * divergenceOf(m_model, m_inFourBits));
    }
};

QTEST_GUILESS_MAIN(TestDecoderTuning)
#include "tst_decoder_tuning.moc"
