#include "core/data/pictures/fed_picture.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/trial/conventions/preprocessing_search.h"
#include "tests/data/colour_classes.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Standing = RankedPreprocessing::Standing;

const Preprocessing symmetricBgr{.preset = u"symmetric"_s, .channelOrder = ChannelOrder::Bgr};

bool warnsOf(const Notices& notices, std::string_view kind)
{
    return std::ranges::count(notices, kind, &Notice::kind) > 0;
}

/// A folder for one model and its pictures.
struct Place {
    QTemporaryDir folder;
    DataOptions options;

    explicit Place(int labelShift = 0) { saveColourPictures(folder.path(), labelShift); }

    PreprocessingRanking rank(Model model, const QString& data = u"photos"_s) const
    {
        model.path = folder.filePath(u"model.onnx"_s);
        return rankPreprocessing(model, *openSamples(folder.filePath(data), model, options), {.data = options});
    }
};

const RankedPreprocessing& suggestionOf(const PreprocessingRanking& ranking)
{
    return ranking.rows.at(ranking.suggested.value_or(ranking.rows.size()));
}

} // namespace

class FindingPreprocessingTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheTruth_data()
    {
        QTest::addColumn<bool>("labelled");
        QTest::addColumn<QString>("shape");
        QTest::newRow("labels") << true << u"1,3,8,8"_s;
        QTest::newRow("no labels") << false << u"1,3,8,8"_s;
        QTest::newRow("labels, a fixed batch") << true << u"5,3,8,8"_s;
        QTest::newRow("no labels, a fixed batch") << false << u"5,3,8,8"_s;
    }

    void findsTheTruth()
    {
        QFETCH(const bool, labelled);
        QFETCH(const QString, shape);
        Place place;
        place.options.labelsPath = labelled ? place.folder.filePath(u"labels.csv"_s) : QString();
        const PreprocessingRanking ranking = place.rank(colourClassifier(symmetricBgr, shape));
        QCOMPARE(ranking.measure, labelled ? RankingMeasure::Accuracy : RankingMeasure::SteadyConfidence);
        const RankedPreprocessing& found = suggestionOf(ranking);
        QVERIFY((found.candidate.settings == std::map<std::string, Preprocessing>{{"", symmetricBgr}}));
        QCOMPARE(found.pictures, colourClasses);
        QVERIFY(labelled ? found.figure == 1.0 : found.figure > 0.8);
        QVERIFY(ranking.notices.empty());

        // Cropping a picture of one colour changes nothing, and too large values saturate the softmax.
        for (const RankedPreprocessing& row : ranking.rows) {
            if (row.candidate.lead().resize == ResizeMode::CentreCrop)
                QCOMPARE(row.standing, Standing::NotRuledOut);
            if (describeValueRange(row.candidate.lead()).english() == u"0 to 255")
                QCOMPARE(row.standing, Standing::Worse);
        }
        QVERIFY(ranking.rows.back().pictures < colourClasses);
    }

    void ranksASegmenter()
    {
        Place place;
        const Model model = colourModel(uR"(g (float[1,3,8,8] x, float[24,3,1,1] w, float[24] b)
            => (float[1,24,8,8] logits) { logits = Conv(x, w, b) })"_s,
                                        symmetricBgr);
        QCOMPARE(suggestionOf(place.rank(model)).candidate.lead().mean, std::vector{127.5});

        QDir(place.folder.path()).mkdir(u"masks"_s);
        place.options.labelsPath = place.folder.filePath(u"masks"_s);
        for (int index = 0; index < colourClasses; ++index) {
            QImage mask(30, 20, QImage::Format_Grayscale8);
            mask.fill(index);
            QVERIFY(mask.save(place.folder.filePath(u"masks/%1.png"_s.arg(index))));
        }
        const PreprocessingRanking ranking = place.rank(model);
        QCOMPARE(ranking.measure, RankingMeasure::MeanIou);
        QCOMPARE(suggestionOf(ranking).figure, 1.0);
        QCOMPARE(suggestionOf(ranking).candidate.lead().channelOrder, ChannelOrder::Bgr);
    }

    void setsAsideLabelsThatNoCandidateFits()
    {
        Place place(7);
        place.options.labelsPath = place.folder.filePath(u"labels.csv"_s);
        Model model = colourClassifier(symmetricBgr);
        std::vector<float> biases = model.graph.initializer("b")->toFloats();
        biases[0] = 1e9F;
        setWeight(model, "b", Tensor::from({colourClasses}, biases));
        const PreprocessingRanking ranking = place.rank(model);
        QCOMPARE(ranking.measure, RankingMeasure::SteadyConfidence);
        QVERIFY(warnsOf(ranking.notices, "labels_unused"));
        // It is quite sure of one class, whatever it is shown.
        QVERIFY(!ranking.suggested && warnsOf(ranking.notices, "no_candidate_answers"));
    }

    void whatTheModelsFilesStateNeedsNoSettings()
    {
        Place place;
        QFile config(place.folder.filePath(u"preprocessor_config.json"_s));
        QVERIFY(config.open(QIODevice::WriteOnly));
        config.write(R"({"size": 8, "image_mean": [0.9, 0.1, 0.5], "image_std": 0.1})");
        config.close();
        place.options.preprocessing[""].preset = u"raw"_s;
        const PreprocessingRanking ranking =
            place.rank(colourClassifier({.mean = {229.5, 25.5, 127.5}, .deviation = {25.5}}));
        QVERIFY(suggestionOf(ranking).candidate.statedByFiles);
        QVERIFY(suggestionOf(ranking).candidate.settings.empty());
    }

    void everyCandidateSettlesTheDoubt()
    {
        const Place place;
        const Model model = colourClassifier({.preset = u"unit"_s, .size = QSize(8, 8)}, u"N,3,H,W"_s);
        const PreprocessingRanking ranking = place.rank(model, u"photos/0.png"_s);
        QVERIFY(warnsOf(ranking.notices, "few_pictures") && warnsOf(ranking.notices, kinds::sizeGuessed));
        QVERIFY(ranking.rows.size() >= 12 && !ranking.suggested);
        for (const RankedPreprocessing& row : ranking.rows) {
            Notices notices;
            QVERIFY(row.candidate.matches(resolvePreprocessing(model, {row.candidate.settings}, &notices)));
            QVERIFY(notices.empty());
            QVERIFY2(row.standing != Standing::Worse, "One picture tells nothing apart.");
        }
    }

    void saysWhereThereIsNothingToRankBy()
    {
        const PreprocessingRanking ranking =
            Place().rank(modelFromText("g (float[1,3,8,8] x) => (float[1,3,8,8] image) { image = Relu(x) }"));
        QCOMPARE(ranking.measure, RankingMeasure::None);
        QVERIFY(!ranking.suggested && !ranking.rows.front().figure && warnsOf(ranking.notices, "nothing_to_rank_by"));
    }

    void suggestsNothingForTwoClassesWithoutLabels()
    {
        const PreprocessingRanking ranking = Place().rank(modelFromText(
            R"(g (float[1,3,8,8] x, float[2,3,1,1] w) => (float[1,2] logits) {
                c = Conv(x, w) p = GlobalAveragePool(c) logits = Flatten(p) })",
            {"w"}));
        QVERIFY(ranking.rows.front().figure > 0.1);
        QVERIFY(!ranking.suggested && warnsOf(ranking.notices, "few_classes"));
    }

    void refusesSamplesThatArePreparedAlready()
    {
        const Model model = colourClassifier(symmetricBgr);
        const auto error = errorFrom([&] { rankPreprocessing(model, *samplesFromTensors({randomInputs(model)}), {}); });
        QVERIFY(error && error->text().contains(u"no preprocessing to find"));
    }

    void thePairedTestIsMcNemarsForRightAndWrong()
    {
        const std::vector<double> first{1, 1, 1, 1, 1, 0, 0, 1, std::nan("")};
        const std::vector<double> second{0, 0, 0, 0, 0, 1, 0, 1, 1};
        QCOMPARE(pairedLead(first, second), (5 - 1) / std::sqrt(5 + 1));
    }

    void anInputsShapeOverrulesThePictureSize()
    {
        const Model model = modelFromText("g (float[N,3,H,W] x) => (y) { y = Relu(x) }");
        DataOptions options{{{"", {.preset = u"imagenet"_s}}}, {{"x", {1, 3, 48, 64}}}};
        Notices notices;
        QCOMPARE(resolvePreprocessing(model, options, &notices).at("x").size, QSize(64, 48));
        QVERIFY(notices.empty());
        options.preprocessing[""].size = QSize(32, 32);
        QCOMPARE(resolvePreprocessing(model, options, &notices).at("x").size, QSize(64, 48));
        QVERIFY(warnsOf(notices, "size_overruled"));
    }

    void theFedPictureShowsOrderAndMean()
    {
        const auto fed = [](const Preprocessing& settings) {
            const Model model = modelFromText("g (float[1,2,2,3] x) => (y) { y = Relu(x) }");
            const Preprocessing resolved = resolvePreprocessing(model, {{{"", settings}}}).at("x");
            QImage red(2, 2, QImage::Format_RGB32);
            red.fill(Qt::red);
            return fedPicture(pictureTensor(fittedPicture(red, resolved), resolved, DataType::Float), &resolved);
        };
        QCOMPARE(fed({.preset = u"symmetric"_s}).pixels.pixel(1, 1), qRgb(255, 0, 0));
        QCOMPARE(fed({.preset = u"unit"_s}).pixels.pixel(1, 1), qRgb(255, 128, 128));
        const FedPicture swapped = fed(symmetricBgr);
        QCOMPARE(swapped.pixels.pixel(1, 1), qRgb(0, 0, 255));
        QCOMPARE(swapped.channels.front().name.english(), u"Blue"_s);
        QCOMPARE(swapped.channels.front().range.high, -1.0F);
        QCOMPARE(swapped.channels.back().range.low, 1.0F);
    }
};

QTEST_GUILESS_MAIN(FindingPreprocessingTest)
#include "tst_finding_preprocessing.moc"
