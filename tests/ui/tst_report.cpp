#include "core/analysis/final_verdict.h"
#include "core/analysis/findings.h"
#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/base/json_file.h"
#include "core/base/language.h"
#include "core/base/thread_locale.h"
#include "core/parity/metric.h"
#include "core/run/run.h"
#include "core/scheme/techniques.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "ui/report/report.h"

#include <QtConcurrent>

using namespace ql;
using namespace ql::test;

namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The text of each page, on one line.
QStringList pagesOf(const QString& pdf)
{
    QStringList pages = outputOf(u"pdftotext"_s, {u"-layout"_s, pdf, u"-"_s}).split(u'\f', Qt::SkipEmptyParts);
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

/// Korean and Japanese lines break anywhere, so spaces do not count.
bool says(QString page, QString text)
{
    return page.remove(u' ').contains(text.remove(u' '));
}

/// With every figure that the task can have, every limit set, and doubts about the data.
Bundle crowdedBundle(Bundle bundle, Task task)
{
    RunResult& result = bundle.result;
    Parity& parity = *result.parity;
    parity.task = {task, FoundTask::Source::Outputs, Message::tr("The outputs hold boxes with scores.")};
    std::optional<Task> owner;
    for (const Metric& metric : allMetrics()) {
        owner = metric.mainOf ? metric.mainOf : owner;
        const bool isLarge = metric.unit == Metric::Unit::Decibels || metric.unit == Metric::Unit::Count;
        const double plainUnit = metric.isCeiling ? 0.01 : 1;
        const double unit = isLarge ? 100 : plainUnit;
        if (owner == task && !figureOf(parity.figures, metric.key))
            parity.figures.push_back({std::string(metric.key), 0.987 * unit, Range{0.971 * unit, unit}, 0.912 * unit});
    }
    result.notices.push_back({kinds::evaluatedOnCalibration, Message::literal(u"Evaluate on other data."_s)});
    result.latency =
        Latency{{9, {8, 10}}, {3, {2, 4}}, 3, {2, 4}, Range{2.9, 3.1}, {{{4, {3, 5}}, {2, 3}, {1.2, 1.4}}}};
    Thresholds limits{0.5, 1, 1e6, 1e6, 0.5, 0.1};
    if (task == Task::Generation)
        limits.minScore = 0.05;
    judgeResult(result, limits);
    bundle.analysis.findings = deriveFindings(result, bundle.analysis);
    return bundle;
}

} // namespace

class TestReport : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    BundlePtr m_bundle;

    QString pdf() const { return m_folder.filePath(u"report.pdf"_s); }

    QStringList printed(const Bundle& bundle, const ReportOptions& options = {}) const
    {
        writeReport(bundle, pdf(), options);
        return pagesOf(pdf());
    }

    BundlePtr runExample(const QString& name, bool verify) const
    {
        Recipe recipe = loadRecipe(sourcePath(u"resources/examples/fashion-mnist/recipe.json"_s));
        recipe.settings.preset = Preset::Fast;
        recipe.verify = verify;
        recipe.keepThumbnails = true;
        return loadBundle(runQuantization(recipe, m_folder.filePath(name), {})->folder);
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty())
            QSKIP("Install poppler-utils to read the report back.");
        qputenv("QUANTLENS_DATA_DIR", m_folder.filePath(u"data"_s).toUtf8());
        installTranslations();
        setLanguage(u"en"_s);
        QLocale::setDefault(QLocale::c());
        m_bundle = runExample(u"checked"_s, true);
    }

    void pageOneSaysWhatResultJsonSays()
    {
        const QJsonObject json = readJsonObject(m_bundle->folder + u"/result.json"_s, ErrorKind::InvalidBundle);
        const auto percent = [](const QJsonValue& share) { return QString::number(share.toDouble() * 100, 'f', 1); };
        const QJsonValue interval = json[u"top1_agreement_interval"];
        const QStringList pages = printed(*m_bundle);
        QCOMPARE(json[u"verdict"].toString(), u"passed"_s);
        for (const QString& expected :
             {u"Passed"_s, json[u"verdict_reason"][u"text"].toString(), u"at least 95.0%"_s,
              percent(json[u"top1_agreement_rate"]) + u'%', percent(interval[0]) + u'–' + percent(interval[1]),
              formatBytes(json[u"original_size_bytes"].toInteger()),
              formatBytes(json[u"quantized_size_bytes"].toInteger()),
              u"(%1×)"_s.arg(json[u"compression_ratio"].toDouble(), 0, 'f', 1),
              formatNumber(json[u"max_abs_error"].toDouble()), formatNumber(json[u"mean_abs_error"].toDouble()),
              speedText(*m_bundle->result.latency), json[u"task_sentence"][u"text"].toString(),
              u"Task: Classification. "_s + json[u"task_found"][u"how"][u"text"].toString(),
              u"Accuracy of fp32 "_s + percent(json[u"accuracy"][u"float"]),
              u"Accuracy of int8 "_s + percent(json[u"accuracy"][u"quantized"])})
            QVERIFY2(pages.front().contains(expected), qPrintable(expected));

        const QString all = pages.join(u' ');
        for (const QJsonValue& fact : {json[u"hashes"][u"input_model_sha256"], json[u"hashes"][u"output_model_sha256"],
                                       json[u"versions"][u"onnxruntime"], json[u"cpu"][u"name"]})
            QVERIFY2(!fact.toString().isEmpty() && all.contains(fact.toString().simplified()),
                     qPrintable(fact.toString()));
        for (const LayerFigures& layer : m_bundle->analysis.layers)
            QVERIFY(all.contains(formatCosine(layer.accumulated.cosine) + u' '
                                 + formatNumber(layer.accumulated.maxAbsError)));
        QVERIFY(all.contains(u"A picture: 28 wide"));
        QVERIFY(!all.contains(sourcePath(u"resources"_s)));
    }

    void pageOneHoldsEveryTaskInEveryLanguage_data()
    {
        QTest::addColumn<int>("task");
        for (int task = 0; const char* name : enumNames<Task>)
            QTest::newRow(name) << task++;
    }
    void pageOneHoldsEveryTaskInEveryLanguage()
    {
        QFETCH(int, task);
        Bundle bundle = crowdedBundle(*m_bundle, static_cast<Task>(task));
        bundle.analysis = {.findings = bundle.analysis.findings};
        const RunResult& result = bundle.result;
        QCOMPARE(result.judgement.verdict, Verdict::Inconclusive);
        for (const QString& code : availableLanguages()) {
            // Letter is the shorter paper, and A4 the narrower.
            for (const auto paper : {QPageSize::Letter, QPageSize::A4}) {
                const QString page = printed(bundle, {QLocale(code), paper}).front();
                const LocaleScope language{QLocale(code)};
                QStringList expected{result.parity->sentence.text(), result.judgement.summary.text(),
                                     speedStagesText(*result.latency, result.otherName()),
                                     Message::tr("Signature").text()};
                for (const ParityCheck& check : result.judgement.checks)
                    expected.append(check.title.text() + check.required.text() + check.measured.text());
                for (const MeasuredMetric& measured : measuredMetrics(result.parity->figures))
                    expected.append(measured.text());
                for (const QString& text : expected)
                    QVERIFY2(says(page, text), qPrintable(text + u" is not in "_s + page));
            }
        }
    }

    void nearTiesAreOwnedUpTo()
    {
        const QString page = printed(crowdedBundle(*m_bundle, Task::Detection)).front();
        QVERIFY(page.contains(u"98.7%") && page.contains(u"97.1–100%") && page.contains(u"Object F1: 91.2%"));
    }

    void checksThatPageOneCannotHoldFollowIt()
    {
        Bundle bundle = *m_bundle;
        std::vector<ParityCheck>& checks = bundle.result.judgement.checks;
        for (int number = 0; number <= 60; ++number)
            checks.push_back({"kind", passedIf(number < 60), Message::literal(u"Check no. %1."_s.arg(number))});
        const QStringList pages = printed(bundle);
        QVERIFY(pages[0].contains(u"Check no. 60.") && pages[0].contains(u"Signature"));
        QCOMPARE(pages.join(u' ').count(u"Check no."), 61);
    }

    void anIntegratorFindsTheInputsAndOutputs()
    {
        Bundle bundle = *m_bundle;
        ModelInterface& declared = bundle.analysis.modelInterface;
        QCOMPARE(declared.inputs.size(), size_t(1));
        QCOMPARE(declared.inputs[0].sizes.value().back(), "28");
        for (int layer = 0; layer < 40; ++layer)
            declared.inputs.push_back({"past." + std::to_string(layer) + ".key", "float16", {{"batch", "12", "?"}}});
        const QString all = printed(bundle).join(u' ');
        for (const QString& expected :
             {toQString(declared.inputs[0].name) + u" float32"_s, u"past.0.key float16 batch × 12 × ?"_s,
              u"39 more like it"_s, u"Scores of 10 classes along axis 1"_s, u"ONNX %1"_s.arg(declared.opsets.at(""))})
            QVERIFY2(all.contains(expected), qPrintable(expected));

        QVERIFY(!all.contains(u"not confirmed"));
        bundle.result.notices.push_back({kinds::preprocessingGuessed});
        QVERIFY(printed(bundle).join(u' ').contains(u"not confirmed"));
    }

    void anOldBundleClaimsNothingThatItLacks()
    {
        Bundle bundle = *m_bundle;
        bundle.result.parity->task.reset();
        bundle.result.parity->sentence = {};
        bundle.analysis.modelInterface = {};
        const QString all = printed(bundle).join(u' ');
        QVERIFY(all.contains(u"Top-1 agreement") && all.contains(u"A picture: 28 wide"));
        QVERIFY(!all.contains(u"Task:") && !all.contains(u"opsets") && !all.contains(u"float32"));
    }

    void whatRepeatsIsGroupedAndInWords()
    {
        Bundle bundle = *m_bundle;
        Analysis& analysis = bundle.analysis;
        for (int number = 0; number < 300; ++number) {
            const std::string name = "model/" + std::string(150, 'x') + "/conv_" + std::to_string(number);
            const Message sentence = Message::tr("%1 has %2 inputs.").arg(name).arg(number);
            analysis.nodes.push_back({.id = 1000 + number, .name = name, .op = "Conv", .reason = {"kind", sentence}});
            analysis.findings.push_back({{"kind", sentence}});
            analysis.patterns.push_back({name, 1});
            bundle.recipe.settings.rules.push_back({.match = toQString(name), .settings = {.keepFloat = true}});
        }
        const QStringList pages = printed(bundle, {.paper = QPageSize::Letter});
        QVERIFY(pages.mid(0, 7).join(u' ').contains(u"Every layer"));
        const QString all = pages.join(u' ');
        QVERIFY(all.contains(u"Rules for nodes: 300 keep in float") && all.contains(u"left out: 297"));
        QVERIFY(all.count(u" inputs.") < 10 && !all.contains(QString(40, u'x')));
        QVERIFY(all.contains(infoOf(Technique::Structure).title.text()));
        for (const auto* raw : {u"{", u"\"", u"range_search", u"keep_float", u"held_out"})
            QVERIFY2(!all.contains(QStringView(raw)), qPrintable(QString::fromUtf16(raw)));
    }

    void aLongNetworkListsEveryLayerOnFewPages()
    {
        Bundle bundle = *m_bundle;
        const qsizetype before = printed(bundle).size();
        bundle.analysis.layers.resize(301, bundle.analysis.layers.back());
        for (int number = 0; LayerFigures & layer : bundle.analysis.layers)
            layer.name = "block" + std::to_string(number++) + ".conv";
        const QStringList pages = printed(bundle);
        QVERIFY(pages.size() <= before + 4);
        const QString all = pages.join(u' ');
        for (const LayerFigures& layer : bundle.analysis.layers)
            QVERIFY2(all.contains(toQString(layer.name)), layer.name.c_str());
    }

    void layersOutsideTheIntegerKernelsAreExplained()
    {
        Bundle bundle = *m_bundle;
        NodeOutcome& heaviest = *std::ranges::max_element(bundle.analysis.nodes, {}, &NodeOutcome::macs);
        heaviest.precision = Precision::WeightsOnly;
        heaviest.reason = {"sensitive", Message::literal(u"It is sensitive."_s)};
        bundle.recipe.settings.minIntegerShare = 0.5;
        const QString all = printed(bundle).join(u' ');
        QVERIFY(all.contains(u"It is sensitive. Conv int8 1") && all.contains(u"Min. integer share 50.0%"));

        bundle.result.mode = Mode::Weights;
        bundle.result.notices = {{kinds::noSpeedFromIntegers, Message::literal(u"No speed."_s), Severity::Information}};
        bundle.analysis.findings = deriveFindings(bundle.result, bundle.analysis);
        const QStringList pages = printed(bundle);
        QVERIFY(pages.first().contains(u"No speed."));
        QCOMPARE(pages.join(u' ').count(u"No speed."), 1);
    }

    void speedAndTheSecondModelAreNamedTruly()
    {
        Bundle bundle = crowdedBundle(*m_bundle, Task::Classification);
        bundle.result.latency->speedupInterval = {0.8, 3.1};
        bundle.result.otherFormat = NumberFormat::Float16;
        const QString all = printed(bundle, {.samples = true}).join(u' ');
        QVERIFY(all.contains(u"No measurable difference") && !all.contains(u"× faster"));
        QVERIFY(all.contains(u"fp32, cleaned up 4.00 ms") && all.contains(u"fp16 3.00 ms"));
        QVERIFY(!all.contains(u"int8") && !all.contains(u"Quantized model"));
    }

    void textIsFoundAsItWasWritten()
    {
        // Each shares a glyph with a radical, a sign or another ideograph that comes before it in Unicode.
        const QString name = u"量子化・日入力西民長～晩胶"_s;
        Bundle bundle = *m_bundle;
        bundle.analysis.layers.back().name = name.toStdString();
        for (const QString& code : availableLanguages()) {
            const QString all = printed(bundle, {.language = QLocale(code)}).join(u' ');
            QVERIFY2(says(all, name), qPrintable(code));
            QVERIFY(!all.contains(QRegularExpression(uR"([\x{2E80}-\x{2FDF}\x{F900}-\x{FAFF}])"_s)));
        }
    }

    void plotsAreVectorsAndFontsAreEmbedded()
    {
        QVERIFY(printed(*m_bundle).join(u' ').contains(u"SQNR along the network"));
        constexpr int headerLines = 2;
        QCOMPARE(outputOf(u"pdfimages"_s, {u"-list"_s, pdf()}).count(u'\n'), headerLines);
        const QStringList fonts = outputOf(u"pdffonts"_s, {pdf()}).split(u'\n', Qt::SkipEmptyParts).mid(headerLines);
        QVERIFY(!fonts.isEmpty());
        for (const QString& font : fonts)
            QVERIFY2(font.contains(QRegularExpression(uR"(yes +\w+ +yes)"_s)), qPrintable(font));
    }

    void anUncheckedRunNeverLooksLikeAPass()
    {
        const QStringList pages = printed(*runExample(u"unchecked"_s, false));
        for (const QString& page : pages) {
            QVERIFY(page.contains(u"Not checked"));
            QVERIFY(!page.contains(u"pass", Qt::CaseInsensitive));
        }
        QVERIFY(pages.size() > 1);
    }

    void samplesAppearOnlyOnRequest()
    {
        Bundle bundle = *m_bundle;
        bundle.analysis.disagreements.at(0).name = u"patient-17.png"_s;
        QVERIFY(!printed(bundle).join(u' ').contains(u"patient-17"));
        QVERIFY(printed(bundle, {.samples = true}).join(u' ').contains(u"patient-17.png"));
        QVERIFY(outputOf(u"pdfimages"_s, {u"-list"_s, pdf()}).count(u'\n') > 2);

        Disagreement& worst = bundle.analysis.disagreements.front();
        worst.floatItems = worst.quantizedItems = {{{}, u"patient-18"_s, true}};
        for (const Task task : {Task::Tagging, Task::Embedding, Task::Ranking}) {
            bundle.result.parity->task->task = task;
            QVERIFY(!printed(bundle).join(u' ').contains(u"patient"));
            QCOMPARE(printed(bundle, {.samples = true}).join(u' ').count(u"patient-18"), 2);
        }
    }

    void longTablesRepeatTheirHeaderOnNumberedPages()
    {
        Bundle bundle = *m_bundle;
        LayerFigures layer = bundle.analysis.layers.back();
        layer.name = std::string(300, 'a') + "_tail";
        bundle.analysis.layers.insert(bundle.analysis.layers.end(), 120, layer);
        bundle.analysis.layers.back().name = "<b>한국어</b> かな";
        const QStringList pages = printed(bundle, {.paper = QPageSize::Letter});
        int tablePages = 0;
        for (int number = 1; const QString& page : pages) {
            QVERIFY(page.contains(u"Page %1 of %2"_s.arg(number++).arg(pages.size())));
            if (page.count(u"a_tail") > 4) {
                QVERIFY(page.contains(u"Accum."));
                ++tablePages;
            }
        }
        QVERIFY(tablePages >= 3);
        QVERIFY(pages.join(u' ').remove(u' ').contains(u"<b>한국어</b>かな"));
        QVERIFY(outputOf(u"pdfinfo"_s, {pdf()}).contains(u"612 x 792"));
    }

    void aWorkerWritesItInItsOwnNumberFormat()
    {
        const QFuture<void> written =
            QtConcurrent::run([&] { writeReport(*m_bundle, pdf(), {.language = QLocale(QLocale::German)}); });
        QTRY_VERIFY_WITH_TIMEOUT(written.isFinished(), 120'000);
        const QString all = pagesOf(pdf()).join(u' ');
        QVERIFY(all.contains(u"at least 95,0%"));
        QVERIFY(all.contains(u"SQNR along the network"));
        QCOMPARE(threadLocale(), QLocale::c());
    }

    void editsAreListedWithWhatTheirChecksFound()
    {
        Bundle bundle = *m_bundle;
        bundle.result.edits = {{Message::literal(u"Add the output h"_s), false, Message::literal(u"Not run."_s)}};
        bundle.result.uneditedBytes = 12'300'000;
        const QString text = printed(bundle).join(u' ');
        QVERIFY(says(text, u"Edit 1 Add the output h Not run."_s) && says(text, u"unedited file 12.3 MB"_s));
    }

    void aComparisonsCommandIsQuoted()
    {
        Bundle bundle = *m_bundle;
        bundle.result.mode.reset();
        bundle.result.floatModel.path = u"/models/a; b.onnx"_s;
        bundle.result.quantizedModel.path = u"/models/-c.onnx"_s;
        QVERIFY(printed(bundle).join(u' ').contains(u"quantlens compare 'a; b.onnx' ./-c.onnx"));
        bundle.result.floatModel.path = bundle.result.quantizedModel.path = u"/models/a.onnx"_s;
        QVERIFY(printed(bundle).join(u' ').contains(u"quantlens compare FLOAT_FOLDER/a.onnx a.onnx"));
    }

    void aFailureLeavesTheEarlierReport()
    {
        writeFileAtomically(pdf(), "earlier");
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeReport(*m_bundle, pdf(), {}, progress));
        QCOMPARE(QFileInfo(pdf()).size(), 7);
        QCOMPARE(errorFrom([&] { writeReport(*m_bundle, m_folder.filePath(u"absent/report.pdf"_s)); }).value().kind(),
                 ErrorKind::CannotWrite);
    }
};

QTEST_MAIN(TestReport)
#include "tst_report.moc"
