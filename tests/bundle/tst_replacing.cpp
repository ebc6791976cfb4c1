#include "core/base/json_file.h"
#include "core/run/run.h"
#include "tests/support/models.h"
#include "tests/support/run_folder.h"

#include <QTest>

#include <filesystem>
#include <fstream>

using namespace ql;
using namespace ql::test;
namespace fs = std::filesystem;

/// What goes into a bundle besides the model, and what survives its replacement.
class TestReplacing : public QObject {
    Q_OBJECT

    std::unique_ptr<RunFolder> m_folder;
    Recipe m_recipe;

    BundlePtr run() { return runQuantization(m_recipe, m_folder->path(u"out"_s), {.force = true}); }
    fs::path systemPath(const QString& name) const { return m_folder->path(name).toStdString(); }

    QString listedCopies() const
    {
        const QJsonObject result = readJsonObject(m_folder->path(u"out/result.json"_s), ErrorKind::InvalidBundle);
        return result[u"copied_files"].toVariant().toStringList().join(u' ');
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<RunFolder>();
        qputenv("QUANTLENS_DATA_DIR", m_folder->path(u"data"_s).toUtf8());
        m_recipe = {.modelPath = m_folder->path(u"model.onnx"_s), .settings = {.mode = Mode::Weights}, .verify = false};
    }

    void sideFilesAreKnownByTheirExactNames()
    {
        m_recipe.modelPath = m_folder->path(u"repository/onnx/voice.onnx"_s);
        m_folder->write(u"repository/onnx/voice.onnx"_s, m_folder->read(u"model.onnx"_s));
        for (const QString& name :
             u"onnx/voice.onnx.json onnx/other.onnx.json onnx/tokens.txt chat_template.jinja "
             "processor_config.json 1_Pooling/config.json classes.txt aws_config.json config.yaml "
             "train_labels.csv labelled.txt vocab.bak tokenizer_backup.json "
             "additional_chat_templates/tools.jinja additional_chat_templates/notes.txt"_s.split(u' '))
            m_folder->write(u"repository/"_s + name, "{}");
        run();
        QCOMPARE(listedCopies(), u"1_Pooling/config.json additional_chat_templates/tools.jinja chat_template.jinja "
                                 u"classes.txt model.onnx.json "
                                 "processor_config.json tokens.txt"_s);
        // The copies, their two folders, the model and the three JSON files.
        QCOMPARE(m_folder->snapshot(u"out"_s).size(), 13U);
    }

    void theRunsOwnDataIsNeverCopied()
    {
        for (const QString& name : {u"labels.txt"_s, u"tokens.txt"_s, u"classes.txt"_s, u"vocab.txt"_s})
            m_folder->write(name, "1\n");
        QVERIFY(QFile::link(m_folder->path(u"tokens.txt"_s), m_folder->path(u"link.txt"_s)));
        m_folder->write(u"label_map.txt"_s, "cat/1.JPG 0\n");
        m_folder->write(u"labelmap.txt"_s, QByteArray("\xff\xfex\0.\0p\0n\0g\0", 12));
        m_folder->write(u"synset.txt"_s, QByteArray("x\0.\0p\0n\0g\0", 10));
        m_recipe.data.labelsPath = m_folder->path(u"labels.txt"_s);
        m_recipe.evaluationPath = m_folder->path(u"link.txt"_s);
        run();
        QCOMPARE(listedCopies(), u"classes.txt vocab.txt"_s);

        m_recipe.evaluationPath = m_folder->path();
        run();
        QCOMPARE(listedCopies(), u"tokens.txt vocab.txt"_s);
    }

    void addedAndEditedFilesWinOverCopies()
    {
        for (const QString& name : {u"config.json"_s, u"vocab.txt"_s, u"1_Pooling/config.json"_s})
            m_folder->write(name, "old");
        run();
        m_folder->write(u"out/config.json"_s, "edited");
        m_folder->write(u"out/labels.txt"_s, "added");
        m_folder->write(u"out/1_Pooling/notes.txt"_s, "added");
        for (const QString& name : {u"labels.txt"_s, u"vocab.txt"_s, u"1_Pooling/config.json"_s})
            m_folder->write(name, "new");

        for (int round = 0; round < 2; ++round) {
            QCOMPARE(std::ranges::count(run()->result.notices, kinds::usersFileKept, &Notice::kind), 2);
            QCOMPARE(m_folder->read(u"out/config.json"_s), "edited");
            QCOMPARE(m_folder->read(u"out/labels.txt"_s), "added");
            QCOMPARE(m_folder->read(u"out/1_Pooling/notes.txt"_s), "added");
            QCOMPARE(m_folder->read(u"out/1_Pooling/config.json"_s), "new");
            QCOMPARE(m_folder->read(u"out/vocab.txt"_s), "new");
            QCOMPARE(listedCopies(), u"1_Pooling/config.json vocab.txt"_s);
        }
    }

    void aBundleThatCannotBeOpenedCanBeReplaced()
    {
        run();
        m_folder->write(u"out/result.json"_s, m_folder->read(u"out/result.json"_s).replace("not_checked", "unknown"));
        m_folder->write(u"out/recipe.json"_s, "{");
        QVERIFY(loadBundle(run()->folder));
    }

    void withoutAHashACopyGoesOnlyIfItEqualsItsSource()
    {
        m_folder->write(u"config.json"_s, "same");
        m_folder->write(u"vocab.txt"_s, "old");
        run();
        QJsonObject result = readJsonObject(m_folder->path(u"out/result.json"_s), ErrorKind::InvalidBundle);
        result.remove(u"hashes");
        writeJsonFile(m_folder->path(u"out/result.json"_s), result);
        m_folder->write(u"out/vocab.txt"_s, "edited");
        run();
        QCOMPARE(listedCopies(), u"config.json"_s);
        QCOMPARE(m_folder->read(u"out/vocab.txt"_s), "edited");
    }

    void aFileInTheWayOfWeightsStopsTheRun()
    {
        run();
        m_folder->write(u"out/other.onnx.data"_s, "mine");
        saveModel(loadModel(m_recipe.modelPath), m_folder->path(u"other.onnx"_s), {.externalAboveBytes = 0});
        m_recipe.evaluationPath = m_folder->path(u"evaluation.npy"_s);
        const auto compare = [&] {
            runComparison(m_recipe, m_folder->path(u"other.onnx"_s), m_folder->path(u"out"_s), {.force = true});
        };
        QCOMPARE(errorFrom(compare).value().kind(), ErrorKind::OutputExists);
        QCOMPARE(m_folder->read(u"out/other.onnx.data"_s), "mine");

        QFile::remove(m_folder->path(u"out/other.onnx.data"_s));
        compare();
        compare();
        QVERIFY(loadBundle(m_folder->path(u"out"_s))->isComparison());
        m_folder->write(u"out/other.onnx.data"_s, m_folder->read(u"other.onnx.data"_s).replace(0, 4, "four"));
        QCOMPARE(errorFrom([&] { loadBundle(m_folder->path(u"out"_s)); }).value().kind(), ErrorKind::InvalidBundle);
    }

    void aCutOrReplacedModelHasNoVerdict()
    {
        const BundlePtr made = run();
        const QByteArray whole = m_folder->read(u"out/model.onnx"_s);
        for (const QByteArray& other : {whole.chopped(1), QByteArray(), QByteArray(whole).replace(5000, 4, "four"),
                                        m_folder->read(u"model.onnx"_s)}) {
            m_folder->write(u"out/model.onnx"_s, other);
            QCOMPARE(errorFrom([&] { loadBundle(made->folder); }).value().kind(), ErrorKind::InvalidBundle);
            QCOMPARE(errorFrom([&] { saveBundleCopy(*made, m_folder->path(u"copy"_s), false); }).value().kind(),
                     ErrorKind::InvalidBundle);
        }
        QFile::remove(m_folder->path(u"out/model.onnx"_s));
        QVERIFY(loadBundle(made->folder));
    }

#ifdef Q_OS_LINUX
    void namesThatAreNotUtf8Stay()
    {
        const fs::path latin1 = systemPath(u"out"_s) / "caf\xE9.txt";
        fs::create_directory(latin1.parent_path());
        std::ofstream(latin1) << "mine";
        QCOMPARE(errorFrom([&] { run(); }).value().kind(), ErrorKind::OutputExists);

        fs::remove(latin1);
        run();
        std::ofstream(latin1) << "mine";
        run();
        QCOMPARE(fs::file_size(latin1), 4U);
        fs::remove(latin1);
    }

    void foldersKeepTheirMode()
    {
        fs::create_directory(systemPath(u"out"_s));
        for (const int mode : {0700, 02770}) {
            fs::permissions(systemPath(u"out"_s), fs::perms(mode));
            run();
            QCOMPARE(int(fs::status(systemPath(u"out"_s)).permissions()), mode);
        }
        m_folder->write(u"out/shared/notes.txt"_s, "mine");
        fs::permissions(systemPath(u"out/shared"_s), fs::perms(0777));
        run();
        QCOMPARE(int(fs::status(systemPath(u"out/shared"_s)).permissions()), 0777);
    }
#endif
};

QTEST_GUILESS_MAIN(TestReplacing)
#include "tst_replacing.moc"
