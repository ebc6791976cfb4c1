#include "ui/report/report_wording.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace ql {

QString reportedModelName(const QString& path)
{
    const QFileInfo file(path);
    const QString folder = file.dir().dirName();
    const bool saysNothing = file.completeBaseName().startsWith("model"_L1) && file.completeBaseName().size() <= 16;
    return saysNothing && folder.size() > 1 && folder != "onnx"_L1 ? folder + u'/' + file.fileName() : file.fileName();
}

QString sampleCountText(std::int64_t samples)
{
    return Message::tr("%1 sample(s)", nullptr, static_cast<int>(samples)).arg(samples).text();
}

QString withShortNames(const QString& text)
{
    // The end of a name says more than its start, which most of a model's names share.
    static const QRegularExpression longName(uR"((?<![!-~])([!-~]{20})[!-~]{8,}([!-~]{36}))"_s);
    return QString(text).replace(longName, uR"(\1…\2)"_s);
}

QString firstOfList(const QStringList& items, qsizetype most)
{
    const QString list = withShortNames(items.mid(0, most).join(u", "));
    return items.size() > most ? Message::tr("%1 and %2 more").arg(list).arg(items.size() - most).text() : list;
}

} // namespace ql
