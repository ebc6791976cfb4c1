#include "core/analysis/deployment_warnings.h"
#include "core/data/state_pairs.h"
#include "core/parity/paired_runs.h"
#include "core/run/run_data.h"
#include "tests/data/array_files.h"
#include "tests/support/models.h"

#include <QTest>

#include <set>

using namespace ql;
using namespace ql::test;

namespace {

/// Its state is the sum of the frames so far.
Model summingModel()
{
    return modelFromText("g (float[1,1] x, float[1,1] state) => (float[1,1] y, float[1,1] stateN) "
                         "{ stateN = Add(x, state) y = Neg(x) }");
}

Model plainModel()
{
    return modelFromText("g (float[1,1] x) => (float[1,1] y) { y = Neg(x) }");
}

Tensor column(const Floats& values)
{
    return Tensor::from({std::ssize(values), 1}, values);
}

Tensor repeating(int count, int period)
{
    Floats values;
    for (int at = 0; at < count; ++at)
        values.push_back(static_cast<float>(at % period) + 0.5F);
    return column(values);
}

RunData opened(const Model& model, const NamedTensors& calibration, const NamedTensors& evaluation = {})
{
    const DataFolder folder;
    const auto pathOf = [&](const NamedTensors& arrays, const QString& name) {
        return arrays.empty() ? QString() : writeNpz(folder, arrays, name);
    };
    return openRunData(
        {.calibrationPath = pathOf(calibration, u"c.npz"_s), .evaluationPath = pathOf(evaluation, u"e.npz"_s)}, model);
}

Floats valuesOf(const SamplesPtr& samples, size_t input)
{
    Floats values;
    for (size_t feed = 0; feed < samples->feedCount(); ++feed)
        values.push_back(samples->feed(feed).inputs[input].second.toFloats().front());
    return values;
}

bool overlaps(const SamplesPtr& evaluation, const SamplesPtr& calibration)
{
    return !noticeText(warningsAboutData(*evaluation, calibration.get(), {}), kinds::evaluatedOnCalibration).isEmpty();
}

} // namespace

class TestRunData : public QObject {
    Q_OBJECT

private slots:
    void statesArePairedBeyondDoubt_data()
    {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("outputs");
        QTest::addColumn<QString>("paired");
        const auto row = [](const char* inputs, const char* outputs, const char* paired) {
            QTest::addRow("%s to %s", inputs, outputs)
                << QString::fromLatin1(inputs) << QString::fromLatin1(outputs) << QString::fromLatin1(paired);
        };
        row("h c", "y cn hn", "hn cn");
        row("h0 c0", "y cn hn", "hn cn");
        row("initial_h initial_c", "Y Y_c Y_h", "Y_h Y_c");
        row("cache_0 cache_1", "new_cache_1 new_cache_0", "new_cache_0 new_cache_1");
        row("r1i r2i", "fgr r2o r1o", "r1o r2o");
        row("state", "57", "57");
        row("state", "57 58", "");
        row("h c", "57 58", "");
    }

    void statesArePairedBeyondDoubt()
    {
        QFETCH(QString, inputs);
        QFETCH(QString, outputs);
        std::vector<ModelInput> states;
        std::vector<std::string> names;
        ValueLookup values;
        for (const QString& name : inputs.split(u' ')) {
            states.push_back({name.toStdString(), DataType::Float, Shape{1, 2}});
            QVERIFY(isStateInput(states.back(), {}));
            values[states.back().name] = counting({1, 2});
        }
        for (const QString& name : outputs.split(u' '))
            values[names.emplace_back(name.toStdString())] = counting({1, 2});
        QStringList paired;
        for (const CarriedState& pair : pairStates(states, names, values))
            paired << toQString(pair.output);
        QTEST(paired.join(u' '), "paired");
    }

    void everyFeedHoldsTheFloatModelsState()
    {
        const NamedTensors arrays{{"x", counting({5, 1}, 1)},
                                  {"stream", Tensor::from<std::int64_t>({5}, {7, 7, 7, 2, 2})}};
        const SamplesPtr samples = opened(summingModel(), {}, arrays).evaluation;
        QCOMPARE(valuesOf(samples, 1), (Floats{0, 1, 3, 0, 4}));
        QCOMPARE(valuesOf(samples->subset({4, 2}), 1), (Floats{4, 3}));
        QCOMPARE(samples->subset({1})->carriedStates().at(0).output, "stateN");
        QVERIFY(hasNotice(samples, "state_carried") && !hasNotice(samples, kinds::inputFilled));
    }

    void eachFolderOfFramesIsAStream()
    {
        const DataFolder folder;
        for (float value = 1; const QString& name : u"a/2 a/10 b/1 b/2"_s.split(u' '))
            folder.write(name + u".npy"_s, npyBytes(column({value++})));
        QCOMPARE(valuesOf(openRunData({.evaluationPath = folder.path()}, summingModel()).evaluation, 1),
                 (Floats{0, 1, 0, 3}));
    }

    void statesThatAreGivenOrInDoubtAreNotCarried()
    {
        const Tensor frames = counting({3, 1}, 1);
        const SamplesPtr given = opened(summingModel(), {}, {{"x", frames}, {"state", column({9, 8, 7})}}).evaluation;
        QCOMPARE(valuesOf(given, 1), (Floats{9, 8, 7}));
        QVERIFY(given->carriedStates().empty());

        const Model unclear =
            modelFromText("g (float[1,1] x, float[1,1] state) => (a, b) { a = Add(x, state) b = Neg(a) }");
        QVERIFY(hasNotice(opened(unclear, {}, {{"x", frames}}).evaluation, kinds::inputFilled));
        const auto withStreams = [&](const Floats& ids) {
            return opened(summingModel(), {}, {{"x", frames}, {"stream", column(ids)}}).evaluation;
        };
        QVERIFY(hasNotice(withStreams({1, 2, 3}), kinds::inputFilled));
        QVERIFY(refusalOf([&] { withStreams({1, 2, 1}); }).contains(u"together"));
        QVERIFY(refusalOf([&] { withStreams({1, 2}); }).contains(u"3 frames"));
    }

    void theOtherModelCarriesItsOwnState()
    {
        const SamplesPtr samples = opened(summingModel(), {}, {{"x", counting({6, 1}, 1)}}).evaluation;
        const Session session(summingModel(), {});
        const std::vector<size_t> feeds{0, 1, 2, 4, 5};
        Floats taken;
        const auto drifting = [&](size_t, const NamedTensors& inputs) {
            taken.push_back(inputs[1].second.toFloats().front());
            return std::vector{column({0}), column({taken.back() + 100})};
        };
        const auto exact = [&](size_t, const NamedTensors& inputs) { return session.run(inputs); };
        const auto setup = std::make_shared<const TaskSetup>(TaskSetup{.roles = {{.name = "y"}, {.name = "stateN"}}});
        compareAnswers({*samples, feeds, session.outputNames(), exact, drifting, 2},
                       [&] { return OutputComparison(setup); }, {});
        QCOMPARE(taken, (Floats{0, 100, 200, 10, 110}));
    }

    void streamsAreHeldOutWholeOrAsATail()
    {
        QCOMPARE(valuesOf(opened(summingModel(), {{"x", counting({10, 1})}}).evaluation, 0), (Floats{7, 8, 9}));

        Floats ids;
        for (const float id : counting({7}).toFloats())
            ids.insert(ids.end(), 10, id);
        const SamplesPtr held = opened(summingModel(), {{"x", counting({70, 1})}, {"stream", column(ids)}}).evaluation;
        std::set<size_t> streams;
        for (size_t sample = 0; sample < held->size(); ++sample)
            streams.insert(held->streamFrame(sample)->stream);
        QCOMPARE(held->size(), 20U);
        QCOMPARE(streams.size(), 2U);
    }

    void recordingCanBeCancelled()
    {
        const DataFolder folder;
        const Recipe recipe{.evaluationPath = writeNpz(folder, {{"x", counting({50, 1})}})};
        Progress progress;
        progress = Progress([&](const Message&, double done) {
            if (done > 0.8)
                progress.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, openRunData(recipe, summingModel(), {}, progress));
    }

    void copiesCountOnce()
    {
        const SamplesPtr samples = opened(plainModel(), {}, {{"x", repeating(100, 4)}}).evaluation;
        QCOMPARE(valuesOf(samples, 0), (Floats{0.5, 1.5, 2.5, 3.5}));
        QVERIFY(noticeText(samples->notices(), "copies_left_out").contains(u"96 of 100"));
        QVERIFY(opened(summingModel(), {}, {{"x", repeating(100, 4)}}).evaluation->size() < 12);
    }

    void silenceIsAPartOfAStream()
    {
        const auto withSilence = [](float first) {
            Floats frames = counting({50}, first).toFloats();
            frames.resize(200);
            return NamedTensors{{"x", column(frames)}};
        };
        const SamplesPtr evaluation = opened(summingModel(), {}, withSilence(0.5)).evaluation;
        QCOMPARE(evaluation->size(), 200U);
        QVERIFY(!overlaps(evaluation, opened(summingModel(), {}, withSilence(100.5)).evaluation));
    }

    void calibrationLeavesOutWhatIsEvaluated()
    {
        const RunData inside = opened(plainModel(), {{"x", counting({100, 1})}}, {{"x", counting({60, 1})}});
        QCOMPARE(valuesOf(inside.calibration, 0), counting({40}, 60).toFloats());
        QVERIFY(hasNotice(inside.calibration, "evaluation_left_out"));
        QVERIFY(!overlaps(inside.evaluation, inside.calibration));

        const RunData tooFew = opened(plainModel(), {{"x", counting({40, 1})}}, {{"x", counting({50, 1}, 10)}});
        QCOMPARE(tooFew.calibration->size(), 40U);
        QVERIFY(noticeText(warningsAboutData(*tooFew.evaluation, tooFew.calibration.get(), {}),
                           kinds::evaluatedOnCalibration)
                    .contains(u"30 of the 50"));

        for (const int distinct : {20, 180}) {
            const RunData split = opened(plainModel(), {{"x", repeating(200, distinct)}});
            QVERIFY(split.heldOut && !overlaps(split.evaluation, split.calibration));
            QVERIFY(std::cmp_greater(2 * split.calibration->size(), distinct));
        }
    }

    void onlyAFewDiscreteRepeatsAreChance()
    {
        const auto from = [](float first) {
            return opened(plainModel(), {}, {{"x", counting({100, 1}, first)}}).evaluation;
        };
        QVERIFY(!overlaps(from(0), from(97)));
        QVERIFY(overlaps(from(0), from(80)));
        QVERIFY(overlaps(from(0.5), from(99.5)));
    }

    void pinnedNoiseIsTold()
    {
        const Model model = modelFromText("g (float[1,1] x) => (y) { n = RandomNormalLike(x) y = Add(x, n) }");
        QVERIFY(hasNotice(opened(model, {}, {{"x", counting({3, 1})}}).evaluation, "same_noise"));
        QVERIFY(!hasNotice(opened(plainModel(), {}, {{"x", counting({3, 1})}}).evaluation, "same_noise"));
    }
};

QTEST_GUILESS_MAIN(TestRunData)
#include "tst_run_data.moc"
