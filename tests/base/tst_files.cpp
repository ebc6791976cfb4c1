#include "core/base/control_characters.h"
#include "core/base/output_file.h"
#include "core/base/paths.h"
#include "core/base/scratch_folder.h"
#include "core/base/text_file.h"
#include "tests/support/models.h"

#include <QDir>
#include <QStringEncoder>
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

    QString fileWith(const QByteArray& bytes)
    {
        writeFileAtomically(m_folder.filePath(u"text"_s), bytes);
        return m_folder.filePath(u"text"_s);
    }

private slots:
    void aByteOrderMarkDecidesTheEncoding()
    {
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            const QString path = fileWith(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"a\r\n모델\r😀"_s));
            QCOMPARE(readTextFile(path, ErrorKind::InvalidData), u"a\n모델\n😀"_s);
            QCOMPARE(beginningOfTextFile(path), u"a\n모델\n😀"_s);
        }
    }

    void otherBytesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
            QTest::addRow("unmarked %s", QStringEncoder(encoding).name())
                << QByteArray(QStringEncoder(encoding)(u"모델 a\n"_s)) << "Line 1 holds a NUL character";
        }
        QTest::newRow("Latin-1") << QByteArray("a\ncaf\xe9\n") << "Line 2 is not UTF-8";
        QTest::newRow("cut UTF-8") << QByteArray("a\n\xeb\xaa") << "Line 2 is not UTF-8";
        QTest::newRow("cut UTF-16") << QByteArray("\xff\xfe\xa8\xba\x78") << "Line 1 is not UTF-8";
    }
    void otherBytesAreRefused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString path = fileWith(bytes);
        const std::optional<Error> error = errorFrom([&] { readTextFile(path, ErrorKind::InvalidData); });
        QVERIFY(error && error->kind() == ErrorKind::InvalidData && error->file() == path);
        QVERIFY2(error->text().contains(cause) && error->text().contains(u"save it again as UTF-8"), error->what());
    }

    void aBeginningEndsWithAWholeCharacter()
    {
        const QString text(30'000, u'모');
        const QString beginning = beginningOfTextFile(fileWith(text.toUtf8()));
        QVERIFY(!beginning.isEmpty() && beginning != text && text.startsWith(beginning));
        QCOMPARE(beginningOfTextFile(fileWith("caf\xe9.jpg")), u"caf\uFFFD.jpg"_s);
        QVERIFY(beginningOfTextFile(m_folder.path()).isEmpty());
    }

    void controlCharactersStayOnTheLine()
    {
        QCOMPARE(visibleOnOneLine(u"a\nb\rc\x1b[2Kd\u2028e\u0085 모델"_s), u"a\\nb\\rc\uFFFD[2Kd\uFFFDe\uFFFD 모델"_s);
    }

#ifdef Q_OS_UNIX
    void aLinkLiesWhereItStandsAndWhereItLeads()
    {
        const QTemporaryDir here;
        const QString link = here.filePath(u"link"_s);
        QVERIFY(QFile::link(fileWith("a"), link));
        QVERIFY(liesWithin(link, here.path()) && liesWithin(link, m_folder.path()) && liesWithin(link, u"/"_s));
        QVERIFY(isSpelledWithin(link, here.path()) && !isSpelledWithin(link, m_folder.path()));
        QVERIFY(isSpelledWithin(u"/a"_s, u"/a"_s) && !isSpelledWithin(u"/ab"_s, u"/a"_s) && !isSpelledWithin(link, {}));
    }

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
