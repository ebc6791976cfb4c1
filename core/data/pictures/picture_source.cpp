#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/data/data_folder.h"
#include "core/data/pictures/picture_inputs.h"
#include "core/data/pictures/picture_store.h"
#include "core/data/sample_source.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ql {
namespace {

/// A picture that can be used, and its number in the store.
struct WholePicture {
    QString name;
    size_t file = 0;
};

class PictureFiles final : public SampleSource {
public:
    PictureFiles(std::shared_ptr<PictureStore> store, std::vector<WholePicture> pictures,
                 std::vector<ModelInput> inputs, std::vector<PictureInput> pictureInputs)
        : m_store(std::move(store))
        , m_pictures(std::move(pictures))
        , m_inputs(std::move(inputs))
        , m_pictureInputs(std::move(pictureInputs))
    {
    }

    size_t size() const override { return m_pictures.size(); }
    QString name(size_t sample) const override { return m_pictures.at(sample).name; }
    QImage picture(size_t sample) const override { return m_store->original(m_pictures.at(sample).file); }
    QImage thumbnail(size_t sample) const override { return m_store->thumbnail(m_pictures.at(sample).file); }
    QByteArray digest(size_t sample) const override { return m_store->digest(m_pictures.at(sample).file); }

    QRectF pictureArea(size_t sample) const override
    {
        return pictureAreaOf(m_store->originalSize(m_pictures.at(sample).file), m_pictureInputs.front().preprocessing);
    }

    NamedTensors inputs(size_t sample) const override
    {
        const std::vector<FittedPicture> fitted = m_store->fitted(m_pictures.at(sample).file);
        NamedTensors tensors;
        size_t next = 0;
        for (const ModelInput& input : m_inputs) {
            if (isPixelMask(input.name)) {
                tensors.emplace_back(input.name, pixelMaskFor(input, fitted.front().geometry));
            } else {
                tensors.emplace_back(input.name, m_pictureInputs[next].tensorOf(fitted[next]));
                ++next;
            }
        }
        return tensors;
    }

private:
    std::shared_ptr<PictureStore> m_store;
    std::vector<WholePicture> m_pictures;
    std::vector<ModelInput> m_inputs;
    std::vector<PictureInput> m_pictureInputs;
};

std::vector<WholePicture> withoutBrokenPictures(PictureStore& store, const std::vector<FolderEntry>& files,
                                                const DataRequest& request, Notices& notices)
{
    std::vector<std::unique_ptr<Error>> faults(files.size());
    parallelFor(faults.size(), 0, request.progress, [&](size_t index) {
        try {
            store.check(index);
        } catch (const Error& error) {
            const QString file = error.file().isEmpty() ? request.path : error.file();
            faults[index] = std::make_unique<Error>(error.kind(), file, error.cause(), error.remedy());
        }
    });

    constexpr size_t mostNamed = 20;
    std::vector<WholePicture> whole;
    Notices named;
    for (size_t index = 0; index < files.size(); ++index) {
        if (!faults[index]) {
            whole.push_back({files[index].name, index});
        } else if (named.size() < mostNamed) {
            named.push_back({"broken_picture",
                             Message::tr("%1 was skipped. %2").arg(files[index].name).arg(faults[index]->cause()),
                             Severity::Information});
        }
    }
    if (whole.size() == files.size())
        return whole;
    if (whole.empty())
        throw Error(*faults.front());
    const auto firstFault = std::ranges::find_if(faults, [](const auto& fault) { return fault != nullptr; });
    notices.push_back({"skipped_pictures", Message::tr("Pictures skipped as unreadable: %1 of %2. The first is %3.")
                                               .arg(files.size() - whole.size())
                                               .arg(files.size())
                                               .arg(files[firstFault - faults.begin()].name)});
    notices.insert(notices.end(), named.begin(), named.end());
    return whole;
}

std::vector<FolderEntry> pictureFilesAt(const DataRequest& request, Notices& notices)
{
    const QFileInfo place(request.path);
    if (!place.isDir())
        return {{place.fileName(), place.filesystemAbsoluteFilePath()}};
    std::vector<FolderEntry> files = sampleFilesBelow(request.path, DataKind::Images, request.progress, notices);
    if (const QString& labels = request.options.labelsPath; !labels.isEmpty()) {
        // What lies in a folder of labels is no sample, whatever the folder is called.
        const QString folder = QDir(physicalPath(request.path)).relativeFilePath(physicalPath(labels)) + u'/';
        const auto isLabel = [&](const FolderEntry& file) { return file.name.startsWith(folder); };
        if (!std::ranges::all_of(files, isLabel))
            std::erase_if(files, isLabel);
    }
    return files;
}

} // namespace

OpenedData openPictureFiles(const DataRequest& request)
{
    OpenedData data{.namedByFile = true};
    std::vector<PictureInput> inputs = pictureInputs(request.model, request.options, data.notices);
    const auto masks = std::ranges::count_if(request.inputs, isPixelMask, &ModelInput::name);
    if (inputs.empty() || inputs.size() + masks != request.inputs.size()) {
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
    std::vector<Preprocessing> ways;
    for (const PictureInput& input : inputs) {
        data.preprocessing[input.input.name] = input.preprocessing;
        ways.push_back(input.preprocessing);
    }

    const std::vector<FolderEntry> files = pictureFilesAt(request, data.notices);
    PictureStore::Paths paths;
    std::ranges::transform(files, std::back_inserter(paths), &FolderEntry::path);
    std::shared_ptr<PictureStore> store = PictureStore::shared(std::move(paths), std::move(ways));
    std::vector<WholePicture> whole = withoutBrokenPictures(*store, files, request, data.notices);
    data.source = std::make_shared<PictureFiles>(std::move(store), std::move(whole), request.inputs, std::move(inputs));
    return data;
}

} // namespace ql
