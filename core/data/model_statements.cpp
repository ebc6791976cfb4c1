#include "core/data/model_statements.h"

#include "core/data/beside_model.h"

#include <algorithm>

namespace ql {

JsonField modelConfigOf(const QString& modelPath)
{
    try {
        return jsonBesideModel(modelPath, u"config.json"_s);
    } catch (const Error&) {
        return {{}, {}, ErrorKind::InvalidData};
    }
}

QString metadataEntry(const Model& model, std::string_view key)
{
    const auto found = std::ranges::find(model.metadata, key, &std::pair<std::string, std::string>::first);
    return found == model.metadata.end() ? QString() : toQString(found->second);
}

} // namespace ql
