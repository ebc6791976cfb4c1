#include "core/data/text/tokenizer_files.h"

#include "core/base/error.h"
#include "core/data/beside_model.h"

namespace ql {

QString tokenizerFileFor(const QString& modelPath, const QString& textsPath)
{
    QString path = fileBesideModel(modelPath, u"tokenizer.json"_s);
    if (path.isEmpty()) {
        throw Error(ErrorKind::InvalidData, textsPath,
                    Message::tr("This is text, but there is no tokenizer.json beside the model."),
                    Message::tr("Copy it there, or save the token ids as an .npz file with one array for each input."));
    }
    return path;
}

QString specialTokenText(const QJsonValue& stated)
{
    return stated.toString(stated[u"content"].toString());
}

} // namespace ql
