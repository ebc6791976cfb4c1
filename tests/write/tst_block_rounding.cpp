#include "core/plan/weight_bits.h"
#include "core/weights/block_rounding.h"
#include "tests/support/models.h"

#include <QTest>

#include <cmath>

using namespace ql;
using namespace ql::test;

namespace {

constexpr Blocks fourBits{.size = 32, .bits = 4, .signedScales = true};

double errorAt(float scale, std::span<const float> block, std::span<const float> importance, IntegerRange range)
{
    double error = 0;
    for (size_t at = 0; at < block.size(); ++at) {
        const double integer = std::clamp<double>(std::nearbyint(block[at] / scale), range.low, range.high);
        error += (importance.empty() ? 1 : importance[at]) * std::pow(integer * scale - block[at], 2);
    }
    return error;
}

float largestOf(std::span<const float> block)
{
    return std::ranges::max(block, {}, [](float value) { return std::abs(value); });
}

} // namespace

class TestBlockRounding : public QObject {
    Q_OBJECT

private slots:
    void theSearchBeatsTheLargestValuesScale()
    {
        const IntegerRange range = specOf(fourBits).range;
        double searched = 0;
        double plain = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const std::vector<float> block = randomTensor({32}, seed).toFloats();
            searched += errorAt(blockScale(block, {}, fourBits, range), block, {}, range);
            plain += errorAt(largestOf(block) / -8, block, {}, range);
        }
        QVERIFY2(searched < 0.9 * plain, qPrintable(QString::number(searched / plain)));
    }

    void importanceShiftsTheError()
    {
        const IntegerRange range = specOf(fourBits).range;
        std::vector<float> importance(32, 1e30F);
        importance[3] = importance[20] = 1e33F;
        double weighted = 0;
        double alike = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const std::vector<float> block = randomTensor({32}, seed).toFloats();
            weighted += errorAt(blockScale(block, importance, fourBits, range), block, importance, range);
            alike += errorAt(blockScale(block, {}, fourBits, range), block, importance, range);
            QCOMPARE(blockScale(block, std::vector<float>(32), fourBits, range),
                     blockScale(block, {}, fourBits, range));
        }
        QVERIFY2(weighted < 0.5 * alike, qPrintable(QString::number(weighted / alike)));
    }

    void scalesAreNegativeOnlyWhereAllowed()
    {
        const std::vector<float> block{8, 1, -3, 2};
        QCOMPARE(blockScale(block, {}, fourBits, {-8, 7}), -1.0F);
        QVERIFY(blockScale(block, {}, {.bits = 4}, {-8, 7}) > 0);
    }

    void eightBitsClipNothing()
    {
        for (const bool signedScales : {false, true}) {
            const Blocks blocks{.size = 16, .bits = 8, .signedScales = signedScales};
            const std::vector<float> exact = randomTensor({1000}, 1).toFloats();
            std::vector<float> integers = exact;
            std::vector<Affine> scales;
            roundInBlocks(integers, blocks, specOf(blocks).range, scales);
            QCOMPARE(scales.size(), 63U);
            for (size_t at = 0; at < exact.size(); ++at)
                QVERIFY(std::abs(integers[at] - exact[at] / scales[at / 16].scale) < 0.501F);
        }
    }

    void extremeBlocksGetUsableScales()
    {
        for (const int bits : {4, 8}) {
            const Blocks blocks{.size = 4, .bits = bits, .signedScales = true};
            for (const float size : {0.0F, 1e-44F, 1e-38F, 1e-20F, 1e37F}) {
                std::vector<float> values{size, -size / 2, 0, size / 4};
                std::vector<Affine> scales;
                roundInBlocks(values, blocks, specOf(blocks).range, scales);
                QVERIFY(std::isnormal(scales.at(0).scale));
                QVERIFY(std::abs(values[0] * scales[0].scale - size) <= std::max(size / 10, 1e-30F));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestBlockRounding)
#include "tst_block_rounding.moc"
