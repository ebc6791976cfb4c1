#include "tests/support/run_folder.h"

#include "core/base/json_file.h"
#include "core/data/arrays/npy_writer.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QDirIterator>

namespace ql::test {

QJsonObject ProgramResult::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

RunFolder::RunFolder()
{
    saveModel(modelFromText(
                  R"(g (float[N,16,8,8] x, float[32,16,3,3] w, float[32] b, float[16,32,3,3] v) => (float[N,16,4,4] y) {
        [stem] a = Conv(x, w, b) [relu] r = Relu(a) [head] y = Conv(r, v) })",
                  {"w", "b", "v"}),
              path(u"model.onnx"_s));
    saveNpy(randomTensor({70, 16, 8, 8}, 1), path(u"calibration.npy"_s));
    saveNpy(randomTensor({24, 16, 8, 8}, 2), path(u"evaluation.npy"_s));
}

QString RunFolder::path(const QString& name) const
{
    return QDir::cleanPath(QDir(m_folder.path()).filePath(name));
}

QByteArray RunFolder::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void RunFolder::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFileAtomically(path(name), bytes);
}

std::map<QString, QByteArray> RunFolder::snapshot(const QString& name) const
{
    std::map<QString, QByteArray> files;
    QDirIterator entries(path(name), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString file = entries.next();
        files.emplace(QDir(path(name)).relativeFilePath(file), read(file));
    }
    return files;
}

void RunFolder::start(QProcess& process, const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s, u"LANGUAGE"_s})
        environment.remove(name);
    environment.insert(u"LC_ALL"_s, u"C"_s);
    environment.insert(u"QUANTLENS_DATA_DIR"_s, m_userData.path());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start(binaryPath(u"quantlens"_s), arguments);
}

ProgramResult RunFolder::run(const QString& line, const QStringList& more) const
{
    QProcess process;
    start(process, QProcess::splitCommand(line) + more);
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace ql::test
