#include "core/data/pictures/pictures.h"
#include "tests/support/models.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/document.h"
#include "ui/settings/preprocessing_form.h"

#include <QCheckBox>
#include <QTest>

using namespace ql;
using namespace ql::test;

class PreprocessingFormTest : public QObject {
    Q_OBJECT

private slots:
    void showsAndEditsWhatTheModelsFilesState()
    {
        const PrivateHome home;
        home.write(u"preprocessor_config.json"_s, R"({"image_processor_type": "DetrImageProcessor",
            "size": {"shortest_edge": 80, "longest_edge": 120}, "pad_size": {"height": 120, "width": 128}})");
        saveModel(modelFromText("g (float[1,3,H,W] x) => (float[1,3,H,W] y) { y = Relu(x) }"), home.path(u"m.onnx"_s));
        Document document;
        document.openModel(home.path(u"m.onnx"_s));
        QTRY_VERIFY_WITH_TIMEOUT(document.model.source(), 60'000);

        PreprocessingForm form(document, "x", true);
        form.show();
        const auto text = [&](const QString& name) { return fieldNamed<QLineEdit>(form, name); };
        const auto choice = [&](const QString& name) { return fieldNamed<QComboBox>(form, name)->currentText(); };
        QCOMPARE(choice(u"Resize"_s), u"Auto: Shorter side"_s);
        QCOMPARE(choice(u"Placement"_s), u"Auto: Top left"_s);
        QCOMPARE(choice(u"Border"_s), u"Auto: Normalized 0"_s);
        QCOMPARE(text(u"Resize for"_s)->placeholderText(), u"128×120"_s);
        QCOMPARE(text(u"Resize first to"_s)->placeholderText(), u"80×80"_s);
        QVERIFY(text(u"Longest side"_s)->isVisible() && !text(u"Multiple of"_s)->isVisible());
        saveScreenshot(form, u"preprocessing-form"_s);

        Preprocessing expected = resolvePreprocessing(*document.model.source(), {}).at("x");
        expected.multipleOf = 8;
        form.findChild<QCheckBox*>()->click();
        QVERIFY(text(u"Multiple of"_s)->isVisible());
        QTest::keyClicks(text(u"Multiple of"_s), u"8"_s);
        QTest::keyClick(text(u"Multiple of"_s), Qt::Key_Return);
        QVERIFY(resolvePreprocessing(*document.model.source(), document.recipe.current().data).at("x") == expected);
    }
};

QTEST_MAIN(PreprocessingFormTest)
#include "tst_preprocessing_form.moc"
