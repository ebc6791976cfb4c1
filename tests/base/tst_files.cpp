#include "core/base/control_characters.h"
#include "core/base/output_file.h"
#include "core/base/scratch_folder.h"
#include "tests/support/models.h"

#include <QDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace ql;
using namespace ql::test;

class TestFiles : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void controlCharactersStayOnTheLine()
    {
        QCOMPARE(visibleOnOneLine(u"a\nb\rc\x1b[2Kd\u2028e\u0085 모델"_s), u"a\\nb\\rc\uFFFD[2Kd\uFFFDe\uFFFD 모델"_s);
    }

#ifdef Q_OS_UNIX
    void aPipeIsNotReplacedByAFile()
    {
        const QString path = m_folder.filePath(u"pipe"_s);
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        QCOMPARE(errorFrom([&] { writeFileAtomically(path, "text"); }).value().kind(), ErrorKind::CannotWrite);
        QVERIFY(!QFileInfo(path).isFile());
    }

    void onlyAKilledProgramsScratchIsCleared()
    {
        qputenv("TMPDIR", m_folder.path().toUtf8());
        const auto folders = [&] { return QDir(m_folder.path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot); };
        const pid_t child = fork();
        if (child == 0) {
            const ScratchFolder abandoned;
            writeFileAtomically(abandoned.filePath(u"weights"_s), "secret");
            raise(SIGKILL);
        }
        waitpid(child, nullptr, 0);
        QCOMPARE(folders().size(), 1);
        QVERIFY(!folders().front().permission(QFile::ExeGroup) && !folders().front().permission(QFile::ExeOther));

        std::optional<ScratchFolder> inUse(std::in_place);
        writeFileAtomically(inUse->filePath(u"weights"_s), "mine");
        clearAbandonedScratchFolders();
        QCOMPARE(folders().size(), 1);
        QCOMPARE(QFileInfo(inUse->filePath(u"weights"_s)).size(), 4);
        inUse.reset();
        QVERIFY(folders().isEmpty());
    }
#endif
};

QTEST_GUILESS_MAIN(TestFiles)
#include "tst_files.moc"
