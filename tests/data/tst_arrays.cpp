#include "core/data/arrays/npy_writer.h"
#include "core/data/arrays/stored_array.h"
#include "core/data/feeds.h"
#include "core/data/filler.h"
#include "tests/data/array_files.h"

#include <QTest>

#include <set>

using namespace ql;
using namespace ql::test;

namespace {

SamplesPtr openNpy(const QByteArray& bytes, const DeclaredInput& input, const DataOptions& options = {})
{
    static const DataFolder folder;
    static int count = 0;
    return openSamples(folder.write(u"%1.npy"_s.arg(++count), bytes), modelTaking({input}), options);
}

NamedTensors paddedText()
{
    return {{"input_ids", Tensor::from<std::int64_t>({2, 4}, {5, 6, 0, 0, 7, 8, 9, 0})},
            {"attention_mask", Tensor::from<std::int64_t>({2, 4}, {1, 1, 0, 0, 1, 1, 1, 0})}};
}

Model textModel(const Shape& shape)
{
    return modelTaking({{"input_ids", shape, DataType::Int32},
                        {"attention_mask", shape, DataType::Int64},
                        {"token_type_ids", shape, DataType::Int64}});
}

} // namespace

class TestArrays : public QObject {
    Q_OBJECT

private slots:
    void readsEveryStorageOrderAlike()
    {
        const QByteArray fortran =
            npyBytes(Tensor::from<float>({2, 2, 3}, {0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11})).replace("False", "True ");
        QByteArray bigEndian = npyBytes(counting({2, 2, 3})).replace("<f4", ">f4");
        for (char* element = bigEndian.end() - 48; element != bigEndian.end(); element += 4)
            std::reverse(element, element + 4);

        for (const QByteArray& bytes : {npyBytes(counting({2, 2, 3})), npyBytes(counting({2, 1, 2, 3})),
                                        npyBytes(counting({2, 2, 3}).castTo(DataType::Double)), fortran, bigEndian}) {
            const SamplesPtr samples = openNpy(bytes, {"x", {-1, 2, 3}});
            QCOMPARE(samples->size(), 2U);
            const Tensor second = firstInput(samples, 1);
            QCOMPARE(second.type(), DataType::Float);
            QCOMPARE(second.shape(), (Shape{1, 2, 3}));
            QCOMPARE(second.toFloats(), (Floats{6, 7, 8, 9, 10, 11}));
        }
    }

    void addsMissingAxesOfOne()
    {
        QCOMPARE(openNpy(npyBytes(counting({2, 3})), {"x", {1, 2, 3}})->size(), 1U);
        QCOMPARE(firstInput(openNpy(npyBytes(counting({5, 4, 4})), {"x", {1, 1, 4, 4}})).shape(), (Shape{1, 1, 4, 4}));
    }

    void refusesWhatDoesNotFit()
    {
        const auto refusal = [](const QByteArray& bytes, const DeclaredInput& input = {"x", {1, 3, 4, 4}}) {
            return refusalOf([&] { openNpy(bytes, input); });
        };
        const QByteArray good = npyBytes(counting({2, 3, 4, 4}));
        QVERIFY(refusal(good).isEmpty());
        QVERIFY(refusal(npyBytes(counting({2, 4, 4, 3}))).contains(u"transpose(0, 3, 1, 2)"));
        QVERIFY(refusal(npyBytes(counting({2, 3, 5, 5}))).contains(u"2×3×5×5"));
        QVERIFY(refusal(npyBytes(counting({0, 3, 4, 4}))).contains(u"No samples"));
        QVERIFY(refusal(good.chopped(1)).contains(u"cut off"));
        QVERIFY(refusal(good + QByteArray(192, 0)).contains(u"192 bytes more"));
        QVERIFY(refusal(good + good).contains(u"several arrays"));
        QVERIFY(refusal(QByteArray(good).replace("'<f4'", "'|O' ")).contains(u"pickled"));
        QVERIFY(refusal(QByteArray(good).replace("<f4", "<U1")).contains(u"plain numbers"));
        QVERIFY(refusal(npyHeaderBytes(DataType::Float, {1LL << 40, 1LL << 40})).contains(u"damaged"));
        QVERIFY(refusal("PK, but no archive").contains(u"damaged"));
        QVERIFY(refusal(npyBytes(Tensor::from<float>({1, 1}, {0.5})), {"x", {1, 1}, DataType::Int32}).contains(u"0.5"));
    }

    void fillsAFixedBatchWithoutCountingTheFiller()
    {
        const SamplesPtr samples = openNpy(npyBytes(counting({10, 2})), {"x", {4, 2}});
        QCOMPARE(samples->size(), 10U);
        QCOMPARE(samples->feedCount(), 3U);
        QVERIFY(hasNotice(samples, "batch_filled"));
        const Feed last = samples->feed(2);
        QCOMPARE(last.firstSample, 8U);
        QCOMPARE(last.inputs[0].second.shape(), (Shape{4, 2}));
        QCOMPARE(withoutFiller(last.inputs[0].second, last.axes.at("x"), last).toFloats(), (Floats{16, 17, 18, 19}));
    }

    void sharesScalarsAndStates()
    {
        const DataFolder folder;
        const Model model = modelTaking({{"input", {-1, -1}}, {"state", {2, -1, 4}}, {"sr", {}, DataType::Int64}});
        const auto open = [&](const NamedTensors& arrays) { return openSamples(writeNpz(folder, arrays), model, {}); };
        const std::pair<std::string, Tensor> audio{"input", counting({2, 5})};
        const std::pair<std::string, Tensor> rate{"sr", Tensor::scalar<std::int64_t>(16'000)};

        const Feed shared = open({rate, audio, {"state", counting({2, 1, 4})}})->feed(1);
        QCOMPARE(shared.inputs[0].second.shape(), (Shape{1, 5}));
        QCOMPARE(shared.inputs[1].second.shape(), (Shape{2, 1, 4}));
        QCOMPARE(shared.inputs[2].second.valueAt(0), 16'000);
        QCOMPARE(open({rate, audio, {"state", counting({2, 2, 1, 4})}})->feed(1).inputs[1].second.valueAt(0), 8);
        QVERIFY(hasNotice(open({rate, audio}), "input_filled"));
        QVERIFY(refusalOf([&] { open({audio}); }).contains(u"“sr”"));
        QVERIFY(refusalOf([&] { open({rate, audio, {"state", counting({3, 2, 1, 4})}}); }).contains(u"3 samples"));
    }

    void readsAFolderOfDifferentShapes()
    {
        const DataFolder folder;
        folder.write(u"s10.npy"_s, npyBytes(counting({1, 9, 8})));
        folder.write(u"s2.npy"_s, npyBytes(counting({5, 8})));
        const SamplesPtr samples = openSamples(folder.path(), modelTaking({{"x", {1, -1, 8}}}), {});
        QCOMPARE(firstInput(samples, 0).shape(), (Shape{1, 5, 8}));
        QCOMPARE(firstInput(samples, 1).shape(), (Shape{1, 9, 8}));
    }

    void readsOnnxTestDataSets()
    {
        const DataFolder folder;
        // TensorProtos of type float and shape 1×1 that hold 1 and 2.
        folder.write(u"test_data_set_0/input_0.pb"_s, QByteArray::fromHex("0801080110014a040000803f"));
        folder.write(u"test_data_set_1/input_0.pb"_s, QByteArray::fromHex("0801080110014a0400000040"));
        const SamplesPtr samples = openSamples(folder.path(), modelTaking({{"x", {1, 1}}}), {});
        QCOMPARE(samples->size(), 2U);
        QCOMPARE(firstInput(samples, 1).toFloats(), Floats{2});
    }

    void aPixelMaskIsNotMadeUpAsOneForTokens()
    {
        const DataFolder folder;
        const QString path = writeNpz(folder, {{"pixel_values", counting({2, 3, 2, 2})}});
        for (const std::string mask : {"pixel_mask", "pixel_attention_mask"}) {
            const Model model = modelTaking({{"pixel_values", {-1, 3, 2, 2}}, {mask, {-1, 2, 2}, DataType::Int64}});
            QVERIFY(refusalOf([&] { openSamples(path, model, {}); }).contains(u"no array for the input"));
        }
    }

    void cutsPaddingWhereTheLengthIsOpen()
    {
        const DataFolder folder;
        Feed feed = openSamples(writeNpz(folder, paddedText()), textModel({-1, -1}), {})->feed(1);
        cutPadding(feed, modelInputs(textModel({-1, -1}), {}));
        QCOMPARE(feed.inputs[0].second.toFloats(), (Floats{7, 8, 9}));
        QCOMPARE(feed.inputs[2].second.toFloats(), (Floats{0, 0, 0}));
        QVERIFY(feed.tokenMask.empty());
    }

    void masksPaddingWhereTheLengthIsFixed()
    {
        const DataFolder folder;
        const QString path = writeNpz(folder, paddedText());
        Feed single = openSamples(path, textModel({1, 4}), {})->feed(0);
        cutPadding(single, modelInputs(textModel({1, 4}), {}));
        QCOMPARE(single.inputs[0].second.size(), 4);
        QCOMPARE(withoutFiller(single.inputs[0].second, single.axes.at("input_ids"), single).toFloats(),
                 (Floats{5, 6}));

        const Feed batch = openSamples(path, textModel({3, 4}), {})->feed(0);
        const Tensor real = withoutFiller(batch.inputs[0].second, batch.axes.at("input_ids"), batch);
        QCOMPARE(real.shape(), (Shape{1, 5}));
        QCOMPARE(real.toFloats(), (Floats{5, 6, 7, 8, 9}));
    }

    void takesBytesAsPicturesOnlyWithAPreprocessing()
    {
        const QByteArray bytes = npyBytes(Tensor::from<std::uint8_t>({1, 2, 2}, {0, 51, 102, 255}));
        const SamplesPtr plain = openNpy(bytes, {"x", {1, 1, 2, 2}});
        QCOMPARE(firstInput(plain).valueAt(3), 255);
        QVERIFY(hasNotice(plain, "bytes_not_preprocessed"));
        QCOMPARE(plain->picture(0).pixel(1, 0), qRgb(51, 51, 51));
        const SamplesPtr scaled = openNpy(bytes, {"x", {1, 1, 2, 2}}, {.preprocessing = {{"", {.preset = u"unit"_s}}}});
        QCOMPARE(firstInput(scaled).toFloats(), (Floats{0, 0.2F, 0.4F, 1}));
    }

    void noticesOddValues()
    {
        QVERIFY(
            hasNotice(openNpy(npyBytes(Tensor::from<float>({3, 1}, {1, 1, 1})), {"x", {1, 1}}), "identical_samples"));
        QVERIFY(
            hasNotice(openNpy(npyBytes(Tensor::from<double>({1, 1}, {qQNaN()})), {"x", {1, 1}}), "non_finite_data"));
        QVERIFY(hasNotice(openNpy(npyBytes(counting({1, 3, 8, 8})), {"x", {1, 3, 8, 8}}), "raw_pixels"));
    }

    void holdsOutASeededShare()
    {
        const SamplesPtr samples = openNpy(npyBytes(counting({20, 1})), {"x", {1, 1}});
        const HeldOutSplit split = holdOut(samples, 0.3, 7);
        QCOMPARE(split.evaluation->size(), 6U);
        std::multiset<double> seen;
        for (const SamplesPtr& part : {split.calibration, split.evaluation}) {
            for (size_t sample = 0; sample < part->size(); ++sample)
                seen.insert(firstInput(part, sample).valueAt(0));
        }
        QVERIFY(std::ranges::equal(seen, counting({20}).toFloats()));
        QCOMPARE(holdOut(samples, 0.3, 7).evaluation->fingerprint({}), split.evaluation->fingerprint({}));
        QVERIFY(holdOut(samples, 0.3, 8).evaluation->fingerprint({}) != split.evaluation->fingerprint({}));
    }

    void everySampleCountsInTheFingerprint()
    {
        const auto fingerprintWith = [](size_t changed) {
            std::vector<float> values(200, 0.5F);
            values.at(changed) = 1;
            return openNpy(npyBytes(Tensor::from({200, 1}, values)), {"x", {1, 1}})->fingerprint({});
        };
        QCOMPARE(fingerprintWith(1), fingerprintWith(1));
        QVERIFY(fingerprintWith(1) != fingerprintWith(2));
    }

    void writesWhatItReads()
    {
        const DataFolder folder;
        const QString path = folder.prepared(u"weights.npy"_s);
        for (const Tensor& value : {counting({2, 3}), counting({}), counting({3}).castTo(DataType::BFloat16)}) {
            saveNpy(value, path);
            const Tensor read = openStoredArrays(path).at(0)->readAll();
            QCOMPARE(read.shape(), value.shape());
            QCOMPARE(read.toFloats(), value.toFloats());
        }
    }
};

QTEST_GUILESS_MAIN(TestArrays)
#include "tst_arrays.moc"
