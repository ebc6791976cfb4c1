#include "core/data/model_statements.h"

#include "core/data/beside_model.h"

#include <algorithm>

namespace ql {

JsonField modelConfigOf(const QString& modelPath, const QString& fileName)
{
    try {
        return jsonBesideModel(modelPath, fileName);
    } catch (const Error&) {
        return {{}, {}, ErrorKind::InvalidData};
    }
}

std::optional<int> languageModelSize(const QString& modelPath, QStringView keys)
{
    const QJsonValue config = modelConfigOf(modelPath).value();
    const QJsonValue built = modelConfigOf(modelPath, u"genai_config.json"_s).value();
    for (const QJsonValue& part : {config, config[u"text_config"], built[u"model"], built[u"model"][u"decoder"]}) {
        for (const QStringView key : keys.tokenize(u' ')) {
            if (part[key].toInt() > 0)
                return part[key].toInt();
        }
    }
    return {};
}

QString metadataEntry(const Model& model, std::string_view key)
{
    const auto found = std::ranges::find(model.metadata, key, &std::pair<std::string, std::string>::first);
    return found == model.metadata.end() ? QString() : toQString(found->second);
}

} // namespace ql
