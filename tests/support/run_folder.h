#pragma once

#include "core/base/text.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <map>

namespace ql::test {

struct ProgramResult {
    int status = -1;
    QString output;
    QString errors;

    /// Standard output, which must be one JSON object; empty where it is not.
    QJsonObject json() const;
};

/// A temporary folder with a small float model, model.onnx, and its samples, calibration.npy and evaluation.npy.
class RunFolder {
public:
    RunFolder();

    QString path(const QString& name = {}) const;
    QByteArray read(const QString& name) const;
    /// Makes the folders on the way.
    void write(const QString& name, const QByteArray& bytes) const;
    /// The content of every file below `name`, hidden ones too, and an empty entry for every folder.
    std::map<QString, QByteArray> snapshot(const QString& name = {}) const;

    /// Starts the quantlens program in this folder, without a display and with a data folder of its own.
    void start(QProcess& process, const QStringList& arguments) const;
    /// `line` is split at spaces outside double quotes; `more` follows as it is.
    ProgramResult run(const QString& line, const QStringList& more = {}) const;

private:
    QTemporaryDir m_folder;
    QTemporaryDir m_userData;
};

} // namespace ql::test

#define QL_COMPARE_STATUS(result, expected)                                                                            \
    QVERIFY2((result).status == (expected),                                                                            \
             qPrintable(QString::number((result).status) + u' ' + (result).errors + (result).output.left(2000)))
