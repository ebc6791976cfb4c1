#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"
#include "core/model/tensor.h"

#include <QStringList>

#include <map>
#include <variant>

namespace ql {

class MappedFile;

/// Where a file says that a tensor's bytes are.
struct ExternalLocation {
    std::string file;
    std::int64_t offset = 0;
    std::int64_t length = 0;
};

/// Throws `error` at every attempt to read it, so that the rest of the model stays usable.
std::shared_ptr<const Storage> unreadableStorage(Error error);

/// Finds the weight files of one model, without reading them. They must lie in the model's folder. Where the model
/// is a symbolic link they may lie in the folder of its target too, and in Hugging Face's cache among its blobs.
class ExternalData {
public:
    explicit ExternalData(QString modelPath);

    std::shared_ptr<const Storage> storage(const ExternalLocation& location, DataType type);
    /// Absolute, missing ones included.
    const QStringList& files() const { return m_paths; }
    /// One for each file that is missing, short or refused.
    const Notices& notices() const { return m_notices; }

private:
    struct WeightsFile {
        QString path;
        std::variant<std::shared_ptr<MappedFile>, Error> content;
        bool reported = false;
    };

    WeightsFile find(const std::string& location);
    std::shared_ptr<const Storage> refuse(WeightsFile& file, const Error& error);

    QString m_modelPath;
    std::map<std::string, WeightsFile> m_files;
    QStringList m_paths;
    Notices m_notices;
};

} // namespace ql
