#include "core/base/json_file.h"
#include "core/data/text/tokenizer.h"
#include "tests/data/data_fixtures.h"
#include "tests/support/paths.h"

#include <QJsonArray>
#include <QTest>

using namespace ql;
using namespace ql::test;

namespace {

using Ids = std::vector<std::int64_t>;

/// The fuzzer starts from the same small files.
QJsonObject described(const QString& name)
{
    return readJsonObject(sourcePath(u"tests/fuzz/seeds/tokenizer/%1.json"_s.arg(name)), ErrorKind::InvalidData);
}

Tokenizer seed(const QString& name)
{
    return {described(name), name};
}

Tokenizer withPart(const QString& key, const QByteArray& part)
{
    QJsonObject description = described(u"unigram"_s);
    description[key] = QJsonDocument::fromJson(part).object();
    return {description, u"tokenizer.json"_s};
}

void compare(const EncodedText& encoded, const Ids& ids, const Ids& typeIds, bool wasCut)
{
    QCOMPARE(encoded.ids, ids);
    QCOMPARE(encoded.typeIds, typeIds);
    QCOMPARE(encoded.wasCut, wasCut);
}

} // namespace

/// The expected ids are those of Hugging Face's tokenizers 0.22.2.
class TestTokenizers : public QObject {
    Q_OBJECT

private slots:
    void encodes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<Ids>("ids");
        const auto row = [](const char* name, const QString& file, const QString& text, const Ids& ids) {
            QTest::newRow(name) << file << text << ids;
        };
        row("merges in their order", u"byte-level"_s, u"aaab ab's"_s, {0, 11, 12, 14, 17, 1});
        row("spaces and digits", u"byte-level"_s, u"a   a11\n"_s, {0, 2, 15, 13, 6, 6, 8, 1});
        row("bytes", u"byte-level"_s, u"é"_s, {0, 9, 10, 1});
        row("the longest added token", u"byte-level"_s, u"a  <mask> a<mask>a  b<s>"_s, {0, 2, 19, 13, 20, 3, 0, 1});
        row("a whole word", u"byte-level"_s, u"ba aba éba"_s, {0, 21, 14, 2, 7, 9, 10, 3, 2, 1});
        row("a pattern", u"split"_s, u"111 ab.ba ba"_s, {0, 9, 4, 6, 10, 5, 3, 2, 11, 1});
        row("composed", u"split"_s, u"e\u0301"_s, {0, 12, 1});
        row("byte fallback", u"byte-fallback"_s, u" a é日本b "_s, {6, 3, 1, 2, 0, 5});
        row("a byte order mark", u"byte-fallback"_s, u"a\ufeffa"_s, {6, 8});
        row("prefix and suffix", u"marked"_s, u"Ａb, aáb!! xx"_s, {4, 0, 5, 8, 6, 0, 0});
        row("a normalized added token", u"marked"_s, u"aab!a"_s, {5, 8, 5});
        row("the best sum", u"unigram"_s, u"ab aab b"_s, {2, 6, 5, 6, 2, 4, 1});
        row("unknowns are joined", u"unigram"_s, u"axy😀b"_s, {5, 0, 4, 1});
        row("a tie", u"unigram"_s, u"!!!!!"_s, {2, 7, 8, 8, 1});
        row("a table of characters", u"unigram"_s, u"ª\u3000e\u0301\001ª\u0301 ™®"_s, {5, 2, 4, 3, 2, 6, 0, 1});
        row("only the first word", u"first-word"_s, u"a a<s>abc b"_s, {1, 3, 4, 2, 0, 1, 5});
    }

    void encodes()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QTEST(seed(file).encode(text).ids, "ids");
    }

    void framesAndCutsPairs()
    {
        compare(seed(u"byte-level"_s).encode(u"a"_s, {}, u"b"_s), {0, 2, 1, 1, 3, 1}, {0, 0, 0, 0, 0, 0}, false);
        compare(seed(u"split"_s).encode(u"a"_s, {}, u"b"_s), {0, 2, 1, 3, 1}, {0, 0, 0, 1, 1}, false);
        compare(seed(u"marked"_s).encode(u"a"_s, {}, u"b"_s), {5, 7}, {0, 1}, false);
        compare(seed(u"unigram"_s).encode(u"a"_s, {5}, u"b"_s), {5, 1, 2, 4, 1}, {0, 0, 1, 1, 1}, false);
        compare(seed(u"split"_s).encode(u"a."_s, {8}, u"b.1.a.b"_s), {0, 2, 5, 1, 3, 5, 4, 1}, {0, 0, 0, 0, 1, 1, 1, 1},
                true);
        compare(seed(u"split"_s).encode(u"a.b.1"_s, {8}, u"b.1."_s), {0, 2, 5, 3, 1, 3, 5, 1}, {0, 0, 0, 0, 0, 1, 1, 1},
                true);
        compare(seed(u"split"_s).encode(u"a.b."_s, {8, true}, u"b.1."_s), {0, 3, 5, 1, 5, 4, 5, 1},
                {0, 0, 0, 0, 1, 1, 1, 1}, true);
    }

    void cutsAtEitherEnd()
    {
        const Tokenizer tokenizer = seed(u"split"_s);
        compare(tokenizer.encode(u"a.b"_s, {5}), {0, 2, 5, 3, 1}, Ids(5), false);
        compare(tokenizer.encode(u"a.b.1"_s, {5}), {0, 2, 5, 3, 1}, Ids(5), true);
        compare(tokenizer.encode(u"a.b.1"_s, {5, true}), {0, 3, 5, 4, 1}, Ids(5), true);
        compare(tokenizer.encode(u"a"_s, {1}), {0}, Ids(1), true);
    }

    void takesHugeWordsAndHalfCharacters()
    {
        QCOMPARE(seed(u"byte-level"_s).encode(QString(20'000, u'a')).ids.size(), 10'002);
        const Tokenizer composing = seed(u"split"_s);
        QCOMPARE(composing.encode(u"a"_s + u"e\u0301"_s.repeated(1000)).ids,
                 composing.encode(u"a"_s + u"é"_s.repeated(1000)).ids);
        QCOMPARE(seed(u"unigram"_s).encode(u"a "_s + QChar(0xd800) + u" a"_s).ids, (Ids{5, 2, 0, 5, 1}));
    }

    void spellsTheTextBack()
    {
        const auto spelled = [](const QString& file, const QString& text) {
            return seed(file).spell(seed(file).encode(text).ids).join(u'|');
        };
        QCOMPARE(spelled(u"byte-level"_s, u"aa abé\n"_s), u"<s>|aa| ab||é|\n|</s>"_s);
        QCOMPARE(spelled(u"byte-fallback"_s, u"a é"_s), u" a| ||é"_s);
        QCOMPARE(spelled(u"tokenizer"_s, u"hello 世"_s), u"[CLS]| hell|o| 世| [SEP]"_s);
        QCOMPARE(seed(u"split"_s).spell(Ids{2, 99}).join(u'|'), u"a|<99>"_s);
        QCOMPARE(seed(u"byte-level"_s).idOf(u"<mask>"_s), 19);
        QVERIFY(!seed(u"byte-level"_s).idOf(u"<mas"_s));
    }

    void refusesByName_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<QString>("named");
        const auto row = [](const QString& key, const QByteArray& part, const char* named) {
            QTest::newRow(named) << key << part << QString::fromUtf8(named);
        };
        row(u"normalizer"_s, R"({"type": "Sequence", "normalizers": [{"type": "NFC"}, {"type": "Nmt"}]})", "“Nmt”");
        row(u"pre_tokenizer"_s, R"({"type": "UnicodeScripts"})", "“UnicodeScripts”");
        row(u"pre_tokenizer"_s, R"({"type": "Split", "pattern": {"Regex": "[a&&b]"}})", "“[a&&b]”");
        row(u"post_processor"_s, R"({"type": "Other"})", "“Other”");
        row(u"model"_s, R"({"vocab": {"a": 0}, "unk_token": "a"})", "“WordLevel”");
        row(u"model"_s, R"({"vocab": {"a": 0}, "merges": ["a a"]})", "lacks the token aa");
        row(u"model"_s, R"({"vocab": [["a", 0]], "unk_id": 1})", "model.unk_id");
        row(u"normalizer"_s, R"({"type": "Precompiled", "precompiled_charsmap": "/////wAAAAA="})", "damaged");
        row(u"normalizer"_s, R"({"type": "Prepend", "prepend": ")" + QByteArray(100, 'a') + "\"}", "times as long");
    }

    void refusesByName()
    {
        QFETCH(QString, key);
        QFETCH(QByteArray, part);
        QFETCH(QString, named);
        const QString refusal = refusalOf([&] { withPart(key, part).encode(u"a"_s); });
        QVERIFY2(refusal.contains(named), qPrintable(refusal));
    }
};

QTEST_GUILESS_MAIN(TestTokenizers)
#include "tst_tokenizers.moc"
