#pragma once

#include "core/data/sample_source.h"

#include <QJsonObject>

namespace ql {

/// How the files beside a model, and the user, say that its texts are prepared.
struct TextSettings {
    /// With the special ones.
    size_t mostTokens = 0;
    /// The name of the file that states it, where one does.
    std::string_view statedIn;
    /// The length that every text is padded to, or 0.
    size_t paddedLength = 0;
    /// Whether a long text loses its start, and not its end.
    bool keepsEnd = false;
    bool lowersCase = false;
};

/// `tokenizer` is the content of tokenizer.json. Throws Error where the user asks for more than the model can take.
TextSettings textSettingsFor(const DataRequest& request, const ModelInput& tokens, const QJsonObject& tokenizer);

} // namespace ql
