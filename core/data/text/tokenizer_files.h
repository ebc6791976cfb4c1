#pragma once

#include <QJsonValue>
#include <QString>

namespace ql {

/// The tokenizer.json beside the model. Throws Error, naming the file of texts, where there is none.
QString tokenizerFileFor(const QString& modelPath, const QString& textsPath);

/// The text of a special token in tokenizer_config.json, which states it plainly or in an object. Empty for none.
QString specialTokenText(const QJsonValue& stated);

} // namespace ql
