#include "core/analysis/final_verdict.h"
#include "core/base/language.h"
#include "core/bundle/bundle.h"
#include "core/parity/metric.h"
#include "core/plan/groups.h"
#include "core/scheme/plan.h"
#include "tests/support/decoders.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/common/weight_wording.h"
#include "ui/document/document.h"
#include "ui/draw/running_text.h"
#include "ui/draw/theme.h"
#include "ui/report/report.h"
#include "ui/results/outputs_panel.h"
#include "ui/results/readout_strip.h"
#include "ui/results/run_table.h"
#include "ui/results/speed_panel.h"
#include "ui/rules/rule_dialog.h"
#include "ui/settings/data_panel.h"
#include "ui/settings/settings_panel.h"

#include <QtTest>
#include <QtWidgets>

using namespace ql;
using namespace ql::test;

namespace {

/// Tokens are parted by "|".
Disagreement continued(const QString& prompt, const QString& common, const QString& floatRest, const QString& otherRest)
{
    const auto items = [&](const QString& rest) {
        std::vector<ListedItem> all;
        for (const QString& piece : common.isEmpty() ? QStringList() : common.split(u'|'))
            all.push_back({{.confidence = 0.9}, piece});
        for (const QString& piece : rest.isEmpty() ? QStringList() : rest.split(u'|'))
            all.push_back({{.confidence = 0.4}, piece, true});
        return all;
    };
    return {.name = prompt,
            .summary = Message::literal(u"They part at token 3."_s),
            .floatItems = items(floatRest),
            .quantizedItems = items(otherRest)};
}

QImage drawn(const Disagreement& sample, QSize size = {900, 300})
{
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    drawSample(painter, picture.rect(), sample, Task::Generation, {.otherName = u"int4"_s});
    painter.end();
    return picture;
}

double heightOf(const Disagreement& sample)
{
    QImage device(1, 1, QImage::Format_RGB32);
    QPainter painter(&device);
    return sampleHeight(painter, 900, sample, Task::Generation, {});
}

/// Around what is drawn in the frame's colour above the legend, in the left half.
QRect frameIn(const Disagreement& sample)
{
    const QImage picture = drawn(sample);
    QRect frame;
    for (int y = 0; y < std::min(heightOf(sample), 300.0) - 30; ++y) {
        for (int x = 0; x < picture.width() / 2; ++x) {
            if (const QRgb pixel = picture.pixel(x, y); qRed(pixel) - std::max(qGreen(pixel), qBlue(pixel)) > 70)
                frame |= QRect(x, y, 1, 1);
        }
    }
    return frame;
}

Latency latencyOf(double floatMs, double otherMs)
{
    const double gain = floatMs / otherMs;
    return {{floatMs}, {otherMs}, gain, {gain, gain}, Range{0.95 * gain, 1.05 * gain}};
}

std::shared_ptr<Bundle> fourBitRun()
{
    auto bundle = std::make_shared<Bundle>();
    RunResult& result = bundle->result;
    result.mode = Mode::Weights;
    result.otherFormat = NumberFormat::Int4;
    result.parity =
        Parity{.samples = 20,
               .figures = {{metric_keys::klDivergence, 0.0625, Range{0.05, 0.07}}, {metric_keys::largestError, 1.5}},
               .outputs = {{.name = "logits", .classAxis = 2, .classCount = 257, .values = 5140}},
               .task = FoundTask{.task = Task::Generation},
               .sentence = Message::literal(u"It mostly agrees."_s)};
    judgeResult(result, {});
    result.evaluation.samples = 20;
    result.latency = latencyOf(40, 10);
    result.generation = GenerationCosts{12, latencyOf(100, 150), 676'000'000, 157'000'000};
    Analysis& analysis = bundle->analysis;
    analysis.weights = {{.type = DataType::Int4, .blockSize = 32}};
    analysis.disagreements = {continued(u"The <b>secret</b> capital\n"_s, u"It| is"_s, u" Paris|."_s, u" Rome|."_s)};
    analysis.disagreeingSamples = 1;
    analysis.modelInterface.outputs = {{"logits", "float32"}};
    for (int layer = 0; layer < 60; ++layer) {
        const std::string name = std::to_string(layer) + ".key";
        analysis.modelInterface.inputs.push_back(
            {"past_key_values." + name, "float32", {{"batch", "3", "past", "64"}}});
        analysis.modelInterface.outputs.push_back(
            {"present." + name, "float32", {{"batch", "3", "dim." + name, "64"}}});
    }
    return bundle;
}

void choose(const QWidget& panel, const QString& field, const QString& entry)
{
    auto* box = fieldNamed<QComboBox>(panel, field);
    emit box->activated(box->findText(entry));
}

} // namespace

class GenerationViewsTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;

    QString printed(const Bundle& bundle, bool withSamples) const
    {
        writeReport(bundle, m_home.path(u"report.pdf"_s), {.samples = withSamples});
        QProcess reader;
        reader.start(u"pdftotext"_s, {u"-layout"_s, m_home.path(u"report.pdf"_s), u"-"_s});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
    }

    bool openDecoder(Document& document) const
    {
        document.openModel(saveTinyDecoder(m_home.path(u"decoder"_s)));
        return QTest::qWaitFor([&] { return document.plan.isForDecoder(); }, 30'000);
    }

private slots:
    void initTestCase()
    {
        installTranslations();
        setLanguage(u"en"_s);
        QLocale::setDefault(QLocale::c());
        QApplication::setPalette(lightPalette());
    }

    void controlsGetSigns()
    {
        QCOMPARE(withVisibleControls(u"a\n\t<|end|>\u202Eb\u200Dc\r"), u"a↵⇥<|end|>‹U+202E›b\u200Dc‹U+000D›"_s);
    }

    void theFrameIsOnTheFirstDifferenceAlone()
    {
        const QRect early = frameIn(continued({}, u"One"_s, u" two| three| four| five"_s, u" six"_s));
        const QRect late = frameIn(continued({}, u"One| two| three| four"_s, u" five"_s, u" six"_s));
        QVERIFY(early.isValid() && early.right() < late.left());
        QVERIFY(!frameIn(continued({}, u"One| two"_s, {}, {})).isValid());
    }

    void aDifferenceThatHasNoShapeIsFramedToo()
    {
        for (const QString& rest : {u" |a"_s, u"\n|a"_s, u"||猫"_s})
            QVERIFY2(frameIn(continued({}, u"One"_s, rest, u"b"_s)).width() > 4, qPrintable(rest));
    }

    void rightToLeftTextBeginsAtTheRight()
    {
        const Disagreement sample = continued(u"مرحبا بالعالم 😀 世界"_s, u"שלום| עו"_s, u"לם| 12| abc"_s, u"ד"_s);
        QVERIFY(frameIn(sample).left() > 300);
        QLabel shown;
        shown.setPixmap(QPixmap::fromImage(drawn(sample)));
        saveScreenshot(shown, u"generation-scripts"_s);
    }

    void longTextsWrapAndKeepWhatMattersInSight()
    {
        const auto sample = [](const QString& promptEnd, const QString& word) {
            return continued(u"猫"_s.repeated(5000) + promptEnd, u"x"_s.repeated(3000) + u"| a\n"_s.repeated(50),
                             word + u"| b"_s.repeated(900), u" c"_s);
        };
        QVERIFY(drawn(sample(u"?"_s, u" Paris"_s)) != drawn(sample(u"?"_s, u" Rome"_s)));
        QVERIFY(drawn(sample(u"?"_s, u" Paris"_s)) != drawn(sample(u"!"_s, u" Paris"_s)));
        QVERIFY(frameIn(sample(u"?"_s, u" Paris"_s)).isValid());
    }

    void aRunOfLineBreaksEndsOneLine()
    {
        const auto height = [](const QString& text) { return heightOf(continued({}, text, u"a"_s, u"b"_s)); };
        QVERIFY(height(u"one\ntwo"_s) > height(u"one two"_s));
        QCOMPARE(height(u"one\n\n\ntwo"_s), height(u"one\ntwo"_s));
    }

    void withoutWordsThePlaceStillShows()
    {
        QVERIFY(frameIn(continued({}, u"|"_s, u"|"_s, u"|"_s)).right()
                < frameIn(continued({}, u"|||||"_s, u"|"_s, u"|"_s)).left());
    }

    void theLimitIsACeiling()
    {
        Document document;
        OutputsPanel panel(document);
        panel.resize(1280, 600);
        panel.show();
        document.showBundle(fourBitRun());
        auto* field = fieldNamed<QLineEdit>(panel, u"Max. KL divergence"_s);
        QVERIFY(field && visibleText(panel).contains(u"Max. KL divergence"_s));
        for (const auto& [typed, limit] : {std::pair(u"0.05"_s, 0.05), {u"2"_s, 2.0}, {u"95%"_s, 2.0}}) {
            field->setText(typed);
            field->setModified(true);
            emit field->editingFinished();
            QCOMPARE(document.recipe.current().thresholds.minScore, limit);
        }
    }

    void prefillTokensAndMemoryAreShownApart()
    {
        Document document;
        ReadoutStrip strip(document);
        SpeedPanel panel(document);
        for (QWidget* widget : std::initializer_list<QWidget*>{&strip, &panel}) {
            widget->resize(1600, 400);
            widget->show();
        }
        document.showBundle(fourBitRun());
        for (const QString& text :
             {u"At most 0.1"_s, u"25.0 → 100 a second"_s, u"Prefill, 12 token"_s, u"1.5× slower"_s, u"676 → 157 MB"_s})
            QVERIFY2(visibleText(strip).contains(text), qPrintable(text));
        QVERIFY(!visibleText(strip).contains(u"Max error"_s));
        for (const QString& text : {u"New tokens: 4.0× faster"_s, u"Prefill: 1.5× slower"_s,
                                    u"Tokens a second\n120\n80.0"_s, u"Memory\n676 MB\n157 MB"_s})
            QTRY_VERIFY2(visibleText(panel).contains(text), qPrintable(text));
    }

    void bitsThatWereNotReadAreNotGuessed()
    {
        const auto run = fourBitRun();
        QCOMPARE(StoredBits(*run).of(7), 4);
        run->analysis.weights.push_back({.node = 1, .type = DataType::Int8, .blockSize = 32});
        QCOMPARE(StoredBits(*run).of(1), 8);
        QVERIFY(!StoredBits(*run).of(7));
    }

    void theRunTableHasADecodersColumns()
    {
        QStringList cells;
        for (const FigureColumn& column : runColumns({fourBitRun()}, 0))
            cells << column.title + u": "_s + column.cell(0).text;
        for (const QString& text :
             {u"Limit: At most 0.1"_s, u"New tokens: 4.0× faster"_s, u"Prefill: 1.5× slower"_s, u"Memory: 157 MB"_s})
            QVERIFY2(cells.join(u'\n').contains(text), qPrintable(cells.join(u'\n')));
    }

    void theReportHasTheWordsOnlyOnRequest()
    {
        if (QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty())
            QSKIP("Install poppler-utils to read the report back.");
        const QString plain = printed(*fourBitRun(), false);
        for (const QString& text : {u"4-bit weights in blocks"_s, u"100 tokens a second"_s, u"676 → 157 MB"_s,
                                    u"at most 0.1 (the default for 4 bits) 0.0625"_s,
                                    u"differ on 1 of the 20 samples"_s, u"Logits of the next token"_s})
            QVERIFY2(plain.contains(text), qPrintable(text));
        QCOMPARE(plain.count(u"and 59 more like it"_s), 2);
        for (const QString& text : {u"secret"_s, u"Paris"_s, u"int8"_s})
            QVERIFY2(!plain.contains(text), qPrintable(text));
        const QString whole = printed(*fourBitRun(), true);
        for (const QString& text : {u"The <b>secret</b> capital"_s, u"It is Paris."_s, u"It is Rome."_s})
            QVERIFY2(whole.contains(text), qPrintable(text));
    }

    void theBitsAndTheModeStayCoherent()
    {
        Document document;
        SettingsPanel panel(document);
        panel.show();
        QVERIFY(openDecoder(document));
        QCOMPARE(fieldNamed<QComboBox>(panel, u"Task"_s)->currentText(), u"Auto: Text generation"_s);
        QVERIFY(visibleText(panel).contains(u"8-bit blocks"_s));
        QVERIFY(document.plan.groups()->basis != GroupBasis::StaticPreview);
        const Settings& settings = document.recipe.current().settings;

        choose(panel, u"Mode"_s, u"Static"_s);
        choose(panel, u"Weight bits"_s, u"4"_s);
        QVERIFY(!settings.mode && settings.defaults.weightBits == 4);
        QTRY_VERIFY(visibleText(panel).contains(u"4-bit blocks"_s));
        QCOMPARE(document.plan.current()->mode, Mode::Weights);
        QCOMPARE(fieldNamed<QLineEdit>(panel, u"Max. KL divergence"_s)->placeholderText(),
                 QString::number(defaultDivergenceLimit(4)));

        choose(panel, u"Mode"_s, u"Dynamic"_s);
        QVERIFY(!settings.defaults.weightBits);
        document.recipe.undoStack()->undo();
        choose(panel, u"Backend"_s, u"qnn"_s);
        QTRY_VERIFY(visibleText(panel).contains(u"has no form for weights in blocks"_s));
        choose(panel, u"Weight bits"_s, u"Automatic"_s);
        QVERIFY(!fieldNamed<QComboBox>(panel, u"Weight bits"_s)->isEnabled());
    }

    void aRuleCanSetTheBits()
    {
        Document document;
        QVERIFY(openDecoder(document));
        const RuleDialog dialog(document, Rule{.selector = Rule::Selector::OperatorType, .match = u"MatMul"_s},
                                nullptr);
        choose(dialog, u"Weight bits"_s, u"8"_s);
        QCOMPARE(document.recipe.current().settings.rules.at(0).settings.weightBits, 8);
    }

    void theDataPanelShowsAPromptAndWhatAppliesToIt()
    {
        Document document;
        DataPanel panel(document);
        panel.show();
        const auto isOffered = [&](const QString& field) { return !fieldNamed<QLineEdit>(panel, field)->isHidden(); };
        QVERIFY(isOffered(u"Second text column"_s) && !isOffered(u"New tokens"_s));
        QVERIFY(openDecoder(document));
        QVERIFY(!isOffered(u"Second text column"_s) && isOffered(u"New tokens"_s));
        m_home.write(u"decoder/chat_template.jinja"_s, "<|user|>{{ message }}");
        document.recipe.edit({}, [&](Recipe& recipe) {
            recipe.evaluationPath = m_home.write(u"prompts.jsonl"_s, R"({"prompt": "<i>Hi</i>\n"})");
            recipe.data.newTokens = 5;
        });
        QTRY_VERIFY(visibleText(panel).contains(u"<i>Hi</i>↵\nTokens: 10. The model generates up to 5 more."_s));
        QVERIFY(visibleText(panel).contains(u"Prompts are taken as typed"_s));
        QVERIFY(!visibleText(panel).contains(u"Input shapes"_s) && !visibleText(panel).contains(u"past_key"_s));
    }
};

QTEST_MAIN(GenerationViewsTest)
#include "tst_generation_views.moc"
