#include "core/data/pictures/pictures.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/data/text/token_spelling.h"
#include "tests/data/data_fixtures.h"

#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

/// A model with these outputs, and pictures in two folders.
struct ModelGiving {
    explicit ModelGiving(const std::vector<DeclaredInput>& outputs)
    {
        const Model declared = modelTaking(outputs);
        model.graph.outputs = declared.graph.inputs;
        for (const std::string& output : model.graph.outputs)
            model.graph.types[output] = declared.graph.typeOf(output);
        model.path = folder.prepared(u"model.onnx"_s);
        folder.writePicture(u"photos/day/a.png"_s);
        folder.writePicture(u"photos/night/b.png"_s);
    }

    SamplesPtr open(const QByteArray& classNames = {}) const
    {
        DataOptions options = forAllInputs({.mean = {0}});
        if (!classNames.isEmpty())
            options.classNamesPath = folder.write(u"names.txt"_s, classNames);
        return openSamples(folder.path(u"photos"_s), model, options);
    }

    DataFolder folder;
    Model model = modelTaking({{"x", {1, 3, 4, 4}}});
};

const QByteArray wordPieceTokenizer = R"({
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
    "model": {"type": "WordPiece", "vocab": {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "tea": 4, "##s": 5}}})";
const QByteArray byteLevelTokenizer = R"({
    "added_tokens": [{"id": 0, "content": "<s>"}], "decoder": {"type": "ByteLevel"},
    "model": {"type": "BPE", "vocab": {"<s>": 0, "A": 1, "Ġcaf": 2, "Ã": 3, "©": 4, "íķľ": 5}}})";

QString piecesOf(const QByteArray& tokenizer, const std::vector<std::int64_t>& ids)
{
    const DataFolder folder;
    folder.write(u"tokenizer.json"_s, tokenizer);
    return TokenSpelling::besideModel(folder.path(u"model.onnx"_s)).asWordPieces(ids).join(u'|');
}

} // namespace

class TestSampleDetails : public QObject {
    Q_OBJECT

private slots:
    void namesTheClassesOfOtherModelsThanClassifiers()
    {
        const std::vector<std::vector<DeclaredInput>> models{{{"y", {1, 7, 8400}}},
                                                             {{"y", {-1, -1, 3}}},
                                                             {{"y", {-1, 3, -1, -1}}},
                                                             {{"a", {-1, 4}}, {"b", {-1}}},
                                                             {{"scores", {1, 300}}, {"boxes", {1, 300, 4}}}};
        const QStringList names{u"cat"_s, u"dog toy"_s, u"7"_s};
        for (const std::vector<DeclaredInput>& outputs : models) {
            ModelGiving place(outputs);
            place.folder.write(u"photos-labels.csv"_s, "a.png,1\nb.png,cow");
            QCOMPARE(place.open("cat\ndog toy\n7")->classNames(), names);
            place.folder.write(u"config.json"_s, R"({"id2label": {"0": "cat", "1": "dog toy", "2": "7"}})");
            const SamplesPtr samples = place.open();
            QCOMPARE(samples->classNames(), names);
            QVERIFY(samples->notices().empty() && !samples->label(0));
            place.model.metadata = {{"names", "{0: 'ant', 1: \"bee's nest\"}"}};
            QCOMPARE(place.open()->classNames(), (QStringList{u"ant"_s, u"bee's nest"_s}));
        }
    }

    void refusesClassNamesOnlyForAClassifier()
    {
        QVERIFY(hasNotice(ModelGiving({{"y", {1, 6}}}).open("cat\ndog"), "class_names_do_not_fit"));
        QCOMPARE(ModelGiving({{"y", {-1, 6}}}).open("cat\ndog")->classNames().size(), 2);
        QCOMPARE(ModelGiving({{"map", {1, 2, 4, 4}}, {"pooled", {1, 9}}}).open("cat\ndog")->classNames().size(), 2);
    }

    void givesAMultiLabelModelNoSingleLabels()
    {
        const ModelGiving place({{"y", {1, 2}}});
        QVERIFY(place.open()->label(0));
        place.folder.write(u"config.json"_s,
                           R"({"problem_type": "multi_label_classification", "id2label": {"0": "a", "1": "b"}})");
        QVERIFY(!place.open()->label(0) && place.open()->notices().empty());
        QCOMPARE(place.open()->classNames().size(), 2);
    }

    void tellsWhereThePictureLies()
    {
        for (const QString& file : {u"a.jpg"_s, u"a.png"_s}) {
            const DataFolder folder;
            busyPattern(80, 40).save(folder.prepared(file));
            const auto areaWith = [&](const Preprocessing& way) {
                return openSamples(folder.path(), modelTaking({{"x", {1, 3, 20, 20}}}), forAllInputs(way))
                    ->pictureArea(0);
            };
            QCOMPARE(areaWith({.resize = ResizeMode::Stretch}), QRectF(0, 0, 1, 1));
            QCOMPARE(areaWith({.resize = ResizeMode::Letterbox}), QRectF(0, 0.25, 1, 0.5));
            QCOMPARE(areaWith({.resize = ResizeMode::CentreCrop}), QRectF(-0.5, 0, 2, 1));
        }
    }

    void givesTheTokensOfATextWithoutPadding()
    {
        const DataFolder folder;
        folder.write(u"tokenizer.json"_s, wordPieceTokenizer);
        Model model = modelTaking({{"input_ids", {1, 8}, DataType::Int64}});
        model.path = folder.path(u"model.onnx"_s);
        QCOMPARE(openSamples(folder.write(u"t.txt"_s, "teas x"), model, {})->tokens(0).join(u' '),
                 u"[CLS] tea ##s [UNK] [SEP]"_s);
    }

    void spellsTheTokensOfAnyTokenizer()
    {
        QCOMPARE(piecesOf(byteLevelTokenizer, {0, 1, 2, 3, 4, 5, 99}), u"<s>|A|caf|##|##é|##한|<99>"_s);
        QCOMPARE(piecesOf(R"({"model": {"type": "Unigram", "vocab": [["▁tea", -1], ["s", -2], ["<0x21>", 0]]}})",
                          {0, 1, 0, 2}),
                 u"tea|##s|tea|##!"_s);
        QCOMPARE(piecesOf(R"({"model": {"end_of_word_suffix": "</w>", "vocab": {"tea": 0, "s</w>": 1}}})", {0, 1, 0}),
                 u"tea|##s|tea"_s);
        QCOMPARE(piecesOf("no JSON", {0}), QString());
    }

    void eachDoubtEndsWithTheStepThatSettlesIt()
    {
        const DataFolder folder;
        Model model = modelTaking({{"x", {1, 3, -1, -1}}}, 1000);
        const auto doubt = [&](const char* kind, const Preprocessing& user) {
            Notices notices;
            resolvePreprocessing(model, forAllInputs(user), &notices);
            return noticeText(notices, kind).section(u"State "_s, 1);
        };
        const Preprocessing values{.mean = {0}, .deviation = {1}};
        QVERIFY(doubt(kinds::preprocessingGuessed, {}).contains(u"--mean and --std"));
        QCOMPARE(doubt(kinds::preprocessingGuessed, values), QString());
        QCOMPARE(doubt(kinds::preprocessingGuessed, {.preset = u"unit"_s}), QString());
        QVERIFY(doubt(kinds::sizeGuessed, {}).contains(u"--size"));
        QCOMPARE(doubt(kinds::sizeGuessed, {.size = QSize(8, 8)}), QString());

        model = modelTaking({{"x", {1, 3, 8, 8}, DataType::UInt8}});
        model.path = folder.prepared(u"model.onnx"_s);
        folder.write(u"preprocessor_config.json"_s, R"({"size": 16, "image_mean": 0.5, "image_std": 0.5})");
        const Preprocessing geometry{.size = QSize(8, 8), .resize = ResizeMode::Stretch};
        QVERIFY(doubt(kinds::preprocessingNotFollowed, {}).contains(u"all of --size"));
        QVERIFY(doubt(kinds::preprocessingNotFollowed, values).contains(u"with --resize"));
        QVERIFY(doubt(kinds::preprocessingNotFollowed, geometry).contains(u"with --mean and --std"));
        QCOMPARE(doubt(kinds::preprocessingNotFollowed, overlaid(values, geometry)), QString());
    }
};

QTEST_GUILESS_MAIN(TestSampleDetails)
#include "tst_sample_details.moc"
