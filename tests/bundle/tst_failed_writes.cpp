// This program stands between itself and the C library, so that any one step of writing a file can be made to fail.

#include "core/base/json_file.h"
#include "core/data/arrays/npy_writer.h"
#include "core/run/run.h"
#include "tests/support/models.h"
#include "tests/support/run_folder.h"

#include <QTest>

#include <atomic>
#include <cerrno>
#include <climits>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

/// Counts the steps that touch files below a folder. From the chosen one on, the disk is full.
struct FillingDisk {
    std::string folder;
    int failingStep = 0;
    /// Otherwise there is room again after that step and its retry.
    bool staysFull = false;
    std::atomic<int> steps = 0;
};

std::atomic<FillingDisk*> fillingDisk = nullptr;

bool failsAt(std::string_view path)
{
    FillingDisk* disk = fillingDisk;
    if (!disk || !path.starts_with(disk->folder))
        return false;
    const int step = disk->steps++;
    const bool fails = step >= disk->failingStep && (disk->staysFull || step <= disk->failingStep + 1);
    if (fails)
        errno = ENOSPC;
    return fails;
}

bool failsAt(int descriptor)
{
    if (!fillingDisk)
        return false;
    std::array<char, PATH_MAX> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
    return readlink(link.c_str(), path.data(), path.size() - 1) > 0 && failsAt(path.data());
}

} // namespace

extern "C" ssize_t write(int descriptor, const void* bytes, size_t count)
{
    // Half at a time, so that writes also fail after they have begun.
    const size_t taken = fillingDisk && count > 4096 ? count / 2 : count;
    return failsAt(descriptor) ? -1 : syscall(SYS_write, descriptor, bytes, taken);
}

extern "C" int fsync(int descriptor)
{
    return failsAt(descriptor) ? -1 : 0;
}

extern "C" int mkdir(const char* path, mode_t mode) noexcept
{
    return access(path, F_OK) != 0 && failsAt(path) ? -1 : mkdirat(AT_FDCWD, path, mode);
}

using namespace ql;
using namespace ql::test;

class TestFailedWrites : public QObject {
    Q_OBJECT

    std::unique_ptr<RunFolder> m_folder;
    Recipe m_recipe;

    void failEachStepOf(const std::function<void()>& work, int fewestSteps)
    {
        const auto before = m_folder->snapshot();
        for (int step = 0;; ++step) {
            for (const bool staysFull : {true, false}) {
                FillingDisk disk{QFileInfo(m_folder->path()).canonicalFilePath().toStdString(), step, staysFull};
                fillingDisk = &disk;
                const std::optional<Error> error = errorFrom(work);
                fillingDisk = nullptr;
                if (disk.steps <= step) {
                    QVERIFY(!error && m_folder->snapshot() != before);
                    QVERIFY2(step >= fewestSteps, qPrintable(QString::number(step)));
                    return;
                }
                QVERIFY2(error, qPrintable(u"Step %1 failed unnoticed"_s.arg(step)));
                QVERIFY2(error->kind() == ErrorKind::CannotWrite && !error->file().contains(u".partial"),
                         error->what());
                QVERIFY2(!staysFull || error->text().contains(qt_error_string(ENOSPC)), error->what());
                QVERIFY2(m_folder->snapshot() == before, error->what());
            }
        }
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<RunFolder>();
        m_folder->write(u"tokenizer.json"_s, "{}");
        m_folder->write(u"1_Pooling/config.json"_s, "{}");
        m_recipe = {.modelPath = m_folder->path(u"model.onnx"_s), .settings = {.mode = Mode::Weights}, .verify = false};
        runQuantization(m_recipe, m_folder->path(u"out"_s), {});
        m_folder->write(u"out/notes/mine.txt"_s, "mine");
    }

    void aRunLeavesTheEarlierBundleWhole()
    {
        failEachStepOf([&] { runQuantization(m_recipe, m_folder->path(u"out"_s), {.force = true}); }, 18);
    }

    void aCopyLeavesNothing()
    {
        const BundlePtr bundle = loadBundle(m_folder->path(u"out"_s));
        failEachStepOf([&] { saveBundleCopy(*bundle, m_folder->path(u"new/copy"_s), false); }, 16);
    }

    void singleFilesLeaveTheEarlierOne()
    {
        m_folder->write(u"file"_s, "earlier");
        const QString path = m_folder->path(u"file"_s);
        const Model model = loadModel(m_recipe.modelPath);
        failEachStepOf([&] { saveRecipe(m_recipe, path); }, 2);
        failEachStepOf([&] { saveNpy(randomTensor({40, 100}, 1), path); }, 4);
        failEachStepOf([&] { writeFileAtomically(path, QByteArray(20'000, 'a')); }, 4);
        failEachStepOf([&] { saveModel(model, path); }, 6);
    }
};

QTEST_GUILESS_MAIN(TestFailedWrites)
#include "tst_failed_writes.moc"
