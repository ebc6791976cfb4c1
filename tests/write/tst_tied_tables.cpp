#include "core/backend/backend_files.h"
#include "core/weights/tied_tables.h"
#include "core/weights/weight_rounding.h"
#include "core/write/writer.h"
#include "tests/support/plans.h"
#include "tests/write/tied_models.h"

#include <QLoggingCategory>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

constexpr int tiedWidth = 64;

size_t countTies(const Model& model, const Settings& settings)
{
    const Planning planning = planFor(model, settings);
    return findTiedTables(weightSites(planning.prepared, planning.plan)).size();
}

} // namespace

class TestTiedTables : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QLoggingCategory::setFilterRules(u"*.debug=false"_s);
        QTest::addColumn<Settings>("settings");
        QTest::newRow("dynamic") << Settings{.mode = Mode::Dynamic};
        QTest::newRow("weights") << Settings{.mode = Mode::Weights};
        QTest::newRow("blocks") << Settings{.mode = Mode::Weights, .defaults = {.weightBits = 8}};
    }

    void everyTieIsFoundAndStoredOnce()
    {
        QFETCH_GLOBAL(Settings, settings);
        const NamedTensors tokens{{"ids", Tensor::from<std::int64_t>({1, 4}, {3, 299, 0, 17})}};
        for (const auto& [tie, model] : tiedModels(tiedWidth)) {
            QVERIFY2(countTies(model, settings) == 1, tie.c_str());
            const Planning planning = planFor(model, settings);
            const Model written =
                writeQuantized(planning.prepared, planning.plan, roundWeights(planning.prepared, planning.plan, {}),
                               *loadBackend(settings.backend));
            QVERIFY2(storedBytes(written) < tiedRows * tiedWidth * 5 / 4, tie.c_str());
            QVERIFY2(compareOutputs(model, written, tokens).sqnrDb > 30, tie.c_str());
        }
    }

    void oneOtherValueUndoesTheTie()
    {
        QFETCH_GLOBAL(Settings, settings);
        for (const char* tie : {"a copy", "a transposed copy"}) {
            Model model = tiedModels(tiedWidth).at(tie);
            const Tensor copy = *model.graph.initializer("copy");
            std::vector<float> values = copy.toFloats();
            values.back() += 0.5F;
            setWeight(model, "copy", Tensor::from(copy.shape(), std::move(values)));
            QCOMPARE(countTies(model, settings), 0U);
        }
    }
};

QTEST_GUILESS_MAIN(TestTiedTables)
#include "tst_tied_tables.moc"
