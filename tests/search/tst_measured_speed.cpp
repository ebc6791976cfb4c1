#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/base/output_file.h"
#include "core/recipe/recipe.h"
#include "core/runtime/kernels.h"
#include "core/runtime/rate_probes.h"
#include "core/search/measured_speed.h"
#include "core/search/timing_cache.h"
#include "tests/support/plans.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

Model product(const std::string& tail = "y = Relu(p)")
{
    return modelFromText("g (float[N,8] x, float[8,8] w) => (float[N,8] y) { p = MatMul(x, w) " + tail + " }", {"w"});
}

Recipe recipeWithTimings(const QByteArray& timings)
{
    const QByteArray text = R"({"format_version": 1, "timings": )" + timings + "}";
    return recipeFromJson(QJsonDocument::fromJson(text).object(), QDir(), u"recipe.json"_s);
}

} // namespace

class TestMeasuredSpeed : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<const Backend> m_backend = loadBackend(u"ort-cpu"_s);

    QFileInfoList cacheFiles() const { return QDir(m_folder->filePath(u"timings"_s)).entryInfoList(QDir::Files); }

private slots:
    void init() { qputenv("QUANTLENS_DATA_DIR", QFile::encodeName(m_folder.emplace().path())); }

    void ratesAreMeasuredOnceAndThenRecalled()
    {
        Timings first;
        const TargetRates measured = ratesFor(*m_backend, first);
        QVERIFY(measured.describeTarget);
        QVERIFY(measured.rates != KernelRates());
        QVERIFY(first.rates == measured.rates);
        QVERIFY(cachedTimings("rates") == first);

        cacheTimings("rates", {.rates = KernelRates{.call = 7}});
        Timings second;
        QCOMPARE(ratesFor(*m_backend, second).rates.call, 7);
    }

    void theRecipeComesBeforeTheBackendAndThatBeforeTheMachine()
    {
        const auto backend = loadBackend(extendDefaultBackend(R"("rates": {"call": 9})"));
        cacheTimings("rates", {.rates = KernelRates{.call = 7}});
        Timings none;
        QVERIFY(ratesFor(*backend, none).rates == KernelRates{.call = 9});
        QVERIFY(none == Timings());
        Timings saved{.rates = KernelRates{.call = 8}};
        QCOMPARE(ratesFor(*backend, saved).rates.call, 8);
        QCOMPARE(ratesFor(*m_backend, saved).rates.call, 8);
    }

    void anotherTargetIsDescribedOnlyByItsOwnRates()
    {
        const Model model = product();
        const NamedTensors inputs = randomInputs(model);
        const auto bare = loadBackend(u"qnn"_s);
        const auto rated = loadBackend(extendDefaultBackend(R"("runs_on_onnxruntime_cpu": false, "rates": {})"));
        Timings timings;
        QVERIFY(!ratesFor(*bare, timings).describeTarget);
        QVERIFY(ratesFor(*rated, timings).describeTarget);
        QVERIFY(!measuredSpeedup({model, model, inputs}, *bare, timings, {}));
        QVERIFY(!measuredSpeedup({model, model, inputs}, *rated, timings, {}));
        QVERIFY(cacheFiles().isEmpty());

        const auto vnni = loadBackend(u"ort-cpu-vnni"_s);
        QCOMPARE(ratesFor(*vnni, timings).rates == KernelRates(), cpuInfo().saturates);
        QCOMPARE(!measuredSpeedup({model, model, inputs}, *vnni, timings, {}), cpuInfo().saturates);
    }

    void aDamagedCacheIsReplaced()
    {
        cacheTimings("rates", {.rates = KernelRates()});
        for (const char* damage : {"", "{\"rates\": {", "[]", R"({"rates": {"call": -1}})", R"({"rates": 3})"}) {
            writeFileAtomically(cacheFiles().front().filePath(), damage);
            QVERIFY2(cachedTimings("rates") == Timings(), damage);
        }
        Timings timings;
        ratesFor(*m_backend, timings);
        QVERIFY(timings.rates && cachedTimings("rates") == timings);
    }

    void aCacheThatCannotBeWrittenStopsNothing()
    {
        writeFileAtomically(m_folder->filePath(u"timings"_s), "A file where the folder would be.");
        const Model model = product();
        Timings timings;
        QVERIFY(measuredSpeedup({model, model, randomInputs(model)}, *m_backend, timings, {}) > 0);
        QCOMPARE(timings.speedups.size(), 1);
    }

    void theCacheIsBounded()
    {
        for (const char* entry : {"a", "b", "c", "d", "e"})
            cacheTimings(entry, {.speedups = {{entry, 2}}}, 3);
        QCOMPARE(cacheFiles().size(), 3);
    }

    void timingCanBeCancelled()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, measureKernelRates(progress));
        const Model model = product();
        Timings timings;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, measuredSpeedup({model, model, randomInputs(model)}, *m_backend, timings, {}, progress));
        QVERIFY(cacheFiles().isEmpty());
    }

    void theFingerprintFollowsStructureAndNotWeights()
    {
        const Model model = product();
        const NamedTensors inputs = randomInputs(model);
        const std::string own = fingerprintOf({model, model, inputs});

        Model refitted = model;
        setWeight(refitted, "w", randomTensor({8, 8}, 77));
        QCOMPARE(fingerprintOf({model, refitted, randomInputs(model, 5)}), own);

        Model retyped = model;
        setWeight(retyped, "w", randomTensor({8, 8}, 77).castTo(DataType::Int8));
        const Model other = product("y = Tanh(p)");
        const std::set<std::string> all{own,
                                        fingerprintOf({model, retyped, inputs}),
                                        fingerprintOf({model, other, inputs}),
                                        fingerprintOf({other, model, inputs}),
                                        fingerprintOf({model, product("y = Relu(x)"), inputs}),
                                        fingerprintOf({model, model, randomInputs(model, 1, 4)})};
        QCOMPARE(all.size(), 6);
    }

    void aSpeedupComesFromTheRecipeThenTheCacheThenTheClock()
    {
        const Model model = product();
        const NamedTensors inputs = randomInputs(model);
        const SpeedTrial trial{model, model, inputs};
        const std::string fingerprint = fingerprintOf(trial);

        Timings timed;
        const std::optional<double> speedup = measuredSpeedup(trial, *m_backend, timed, {});
        QVERIFY(speedup > 0);
        QCOMPARE(timed.speedups.at(fingerprint), *speedup);
        QVERIFY(cachedTimings(fingerprint) == timed);

        cacheTimings(fingerprint, {.speedups = {{fingerprint, 40}}});
        Timings recalled;
        QVERIFY(measuredSpeedup(trial, *m_backend, recalled, {}) == 40);
        QCOMPARE(recalled.speedups.at(fingerprint), 40);
        Timings saved{.speedups = {{fingerprint, 50}}};
        QVERIFY(measuredSpeedup(trial, *m_backend, saved, {}) == 50);
    }

    void aLargeGraphIsNotTimed()
    {
        const Model model = product();
        Model large = model;
        while (!isLargeGraph(large.graph))
            large.graph.nodes.push_back(model.graph.nodes.back());
        Timings timings;
        QVERIFY(!measuredSpeedup({model, large, randomInputs(model)}, *m_backend, timings, {}));
        QVERIFY(timings == Timings());
    }

    void recipesHoldTimings()
    {
        Recipe recipe;
        QVERIFY(!recipeToJson(recipe, QDir()).contains(u"timings"));
        recipe.settings.timings = {KernelRates{.floatConvMac = 0.021, .channelBlock = 8}, {{"0123abcd", 1.23}}};
        QVERIFY(recipeFromJson(recipeToJson(recipe, QDir()), QDir(), {}).settings == recipe.settings);

        for (const auto& [timings, place] : {std::pair(R"({"rates": {"call": 0}})", "timings.rates.call"),
                                             std::pair(R"({"rates": {"cal": 1}})", "cal"),
                                             std::pair(R"({"speedups": {"a": "fast"}})", "timings.speedups.a")}) {
            const std::optional<Error> error = errorFrom([text = timings] { recipeWithTimings(text); });
            QVERIFY2(error && error->text().contains(QLatin1StringView(place)), timings);
        }
    }

    void backendFilesAreToldTheirWrongRates()
    {
        for (const char* rates :
             {R"("rates": {"call": -1})", R"("rates": {"cal": 1})", R"("rates": 1)", R"("rates": null)"}) {
            const std::optional<Error> error = errorFrom([&] { loadBackend(extendDefaultBackend(rates)); });
            QVERIFY2(error && error->kind() == ErrorKind::InvalidBackend && error->text().contains(u"rates"), rates);
        }
    }
};

QTEST_GUILESS_MAIN(TestMeasuredSpeed)
#include "tst_measured_speed.moc"
