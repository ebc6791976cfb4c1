#include "core/quantize/first_draft.h"
#include "core/quantize/tuning.h"
#include "tests/quantize/quantizing.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

class TestSteps : public QObject {
    Q_OBJECT

    Model m_model = modelFromText(
        "g (float[4,32] x, float[32,32] w, float[32,8] v) => (y) { a = MatMul(x, w) r = Relu(a) y = MatMul(r, v) }",
        {"w", "v"});

    /// The titles of the stages that ran.
    QStringList run(const QuantizeRequest& request, const std::vector<TuningStep>& steps, Quantized& result) const
    {
        const std::shared_ptr backend = loadBackend(request.settings.backend);
        Draft draft = makeFirstDraft(m_model, *backend, request, result.notices, {});
        Tuning tuning(draft, request, result);
        QStringList titles;
        runSteps(tuning, Progress([&](const Message& stage, double) { titles.append(stage.english()); }), steps);
        titles.removeDuplicates();
        return tuning.finished ? titles : QStringList();
    }

private slots:
    void thePresetAndTheModeChooseTheSteps()
    {
        Quantized result;
        QCOMPARE(run(requestFor(m_model, Preset::Fast), tuningSteps(), result).join(u'|'),
                 u"Calibrating|Rounding the weights"_s);
        QuantizeRequest request = requestFor(m_model, Preset::Balanced);
        request.settings.mode = Mode::Weights;
        QCOMPARE(run(request, tuningSteps(), result).join(u'|'),
                 u"Ranking the layers|Fitting the weights|Checking the thresholds"_s);
        request.thresholds.minSqnrDb = 90;
        QCOMPARE(
            run(request, tuningSteps(), result).join(u'|'),
            u"Ranking the layers|Fitting the weights|Checking the thresholds|Searching for a model that meets the target"_s);
        request.calibration = nullptr;
        QCOMPARE(run(request, tuningSteps(), result).join(u'|'), u"Rounding the weights"_s);
    }

    void aTechniqueThatFailsIsDroppedAndTheModelIsStillMade()
    {
        std::vector<TuningStep> steps = tuningSteps();
        std::ranges::find(steps, std::vector{Technique::Search}, &TuningStep::techniques)->run =
            [](Tuning&, const Progress&) { throw std::logic_error("broken"); };
        Quantized result;
        QVERIFY(!run(requestFor(m_model, Preset::Best), steps, result).isEmpty());
        QVERIFY(!outcomeOf(result, "search").applied);
        QCOMPARE(std::ranges::count(result.notices, "technique_dropped", &Notice::kind), 1);
    }
};

QTEST_GUILESS_MAIN(TestSteps)
#include "tst_steps.moc"
