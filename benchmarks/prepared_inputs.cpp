// prepared_inputs PICTURES MODEL...: saves what each model would be given for the pictures, as SAMPLE-INPUT.npy beside
// it, and the notices as notices.txt. benchmarks/preprocessing.py compares these with the libraries' own tensors.

#include "core/base/error.h"
#include "core/data/arrays/npy_writer.h"
#include "core/data/samples.h"
#include "core/model/model_io.h"

#include <QCoreApplication>
#include <QDir>

using namespace ql;

namespace {

QString saveInputs(const QString& pictures, const QString& modelPath, const QDir& folder)
{
    const SamplesPtr samples = openSamples(pictures, loadModel(modelPath), {});
    for (size_t sample = 0; sample < samples->size(); ++sample) {
        for (const auto& [input, value] : samples->feed(sample).inputs)
            saveNpy(value, folder.filePath(u"%1-%2.npy"_s.arg(samples->name(sample), toQString(input))));
    }
    QString said;
    for (const Notice& notice : samples->notices())
        said += u"%1: %2\n"_s.arg(toQString(notice.kind), notice.message.english());
    return said;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    for (const QString& modelPath : arguments.mid(2)) {
        const QDir folder = QFileInfo(modelPath).dir();
        QString said;
        try {
            said = saveInputs(arguments[1], modelPath, folder);
        } catch (const Error& error) {
            said = u"error: "_s + error.text();
        }
        QFile notices(folder.filePath(u"notices.txt"_s));
        if (!notices.open(QIODevice::WriteOnly) || notices.write(said.toUtf8()) < 0)
            return 1;
    }
    return 0;
}
