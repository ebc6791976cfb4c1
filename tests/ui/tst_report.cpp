#include "core/base/format.h"
#include "core/base/json_file.h"
#include "core/base/language.h"
#include "core/base/thread_locale.h"
#include "core/run/run.h"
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
              formatSpeedup(json[u"latency"][u"speedup"].toDouble()),
              percent(json[u"accuracy"][u"float"]) + u"% in fp32"_s})
            QVERIFY2(pages.front().contains(expected), qPrintable(expected));

        const QString all = pages.join(u' ');
        for (const QJsonValue& fact : {json[u"hashes"][u"input_model_sha256"], json[u"hashes"][u"output_model_sha256"],
                                       json[u"versions"][u"onnxruntime"], json[u"cpu"][u"name"]})
            QVERIFY2(!fact.toString().isEmpty() && all.contains(fact.toString().simplified()),
                     qPrintable(fact.toString()));
        for (const LayerFigures& layer : m_bundle->analysis.layers)
            QVERIFY(all.contains(formatCosine(layer.accumulated.cosine) + u' '
                                 + formatNumber(layer.accumulated.maxAbsError)));
        QVERIFY(all.contains(u"Preprocessing of"));
        QVERIFY(!all.contains(sourcePath(u"resources"_s)));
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

    void aComparisonsCommandIsQuoted()
    {
        Bundle bundle = *m_bundle;
        bundle.result.mode.reset();
        bundle.result.floatModel.path = u"/models/a; b.onnx"_s;
        bundle.result.quantizedModel.path = u"/models/-c.onnx"_s;
        QVERIFY(printed(bundle).join(u' ').contains(u"quantlens compare 'a; b.onnx' ./-c.onnx"));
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
