#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/data/data_folder.h"
#include "core/data/picture_file.h"
#include "core/data/picture_inputs.h"
#include "core/data/sample_source.h"

#include <QCryptographicHash>
#include <QDir>

namespace ql {
namespace {

class PictureFiles final : public SampleSource {
public:
    PictureFiles(QString folder, QStringList files, std::vector<PictureInput> inputs)
        : m_folder(std::move(folder))
        , m_files(std::move(files))
        , m_inputs(std::move(inputs))
    {
    }

    size_t size() const override { return m_files.size(); }
    QString name(size_t sample) const override { return m_files.at(static_cast<qsizetype>(sample)); }
    QImage picture(size_t sample) const override { return readPicture(pathOf(sample)); }

    NamedTensors inputs(size_t sample) const override
    {
        const QImage decoded = picture(sample);
        NamedTensors tensors;
        for (const PictureInput& input : m_inputs)
            tensors.emplace_back(input.input.name, input.tensorOf(decoded));
        return tensors;
    }

    QByteArray digest(size_t sample) const override
    {
        QFile file(pathOf(sample));
        QCryptographicHash hash(QCryptographicHash::Md5);
        return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
    }

private:
    QString pathOf(size_t sample) const { return m_folder + u'/' + name(sample); }

    QString m_folder;
    QStringList m_files;
    std::vector<PictureInput> m_inputs;
};

QStringList withoutBrokenPictures(const QString& folder, const QStringList& files, const Progress& progress,
                                  Notices& notices)
{
    std::vector<std::unique_ptr<Error>> faults(files.size());
    parallelFor(faults.size(), 0, progress, [&](size_t index) {
        try {
            checkPicture(folder + u'/' + files[static_cast<qsizetype>(index)]);
        } catch (const Error& error) {
            faults[index] = std::make_unique<Error>(error);
        }
    });

    constexpr qsizetype mostNamed = 20;
    QStringList whole;
    Notices named;
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (!faults[index]) {
            whole << files[index];
        } else if (std::ssize(named) < mostNamed) {
            named.push_back({"broken_picture",
                             Message::tr("%1 was skipped. %2").arg(files[index]).arg(faults[index]->cause()),
                             Severity::Information});
        }
    }
    if (whole.isEmpty())
        throw Error(*faults.front());
    if (whole.size() < files.size()) {
        notices.push_back({"skipped_pictures", Message::tr("Pictures skipped as unreadable: %1 of %2. The first is %3.")
                                                   .arg(files.size() - whole.size())
                                                   .arg(files.size())
                                                   .arg(*std::ranges::mismatch(files, whole).in1)});
        notices.insert(notices.end(), named.begin(), named.end());
    }
    return whole;
}

} // namespace

OpenedData openPictureFiles(const DataRequest& request)
{
    OpenedData data{.namedByFile = true};
    std::vector<PictureInput> inputs = pictureInputs(request.model, request.options, data.notices);
    if (inputs.size() != request.inputs.size()) {
        throw Error(ErrorKind::InvalidData, request.path,
                    Message::tr("These are pictures, but not every input of the model takes one: %1.")
                        .arg(inputNamesText(request.inputs)),
                    Message::tr("Save the samples as an .npz file with one array for each input."));
    }
    if (inputs.size() > 1) {
        data.notices.push_back({"same_picture_for_inputs",
                                Message::tr("Each picture is given to all %1 inputs. For different pictures, use an "
                                            ".npz file with one array for each input.")
                                    .arg(inputs.size()),
                                Severity::Information});
    }
    for (const PictureInput& input : inputs)
        data.preprocessing[input.input.name] = input.preprocessing;

    const QFileInfo place(request.path);
    const QString folder = place.isDir() ? place.absoluteFilePath() : place.absolutePath();
    QStringList files = place.isDir() ? filesBelow(folder, request.progress) : QStringList{place.fileName()};
    files.removeIf([](const QString& file) { return !isPictureFile(file); });
    if (!files.isEmpty())
        files = withoutBrokenPictures(folder, files, request.progress, data.notices);
    data.source = std::make_shared<PictureFiles>(folder, std::move(files), std::move(inputs));
    return data;
}

} // namespace ql
