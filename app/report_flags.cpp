#include "app/report_flags.h"

#include "core/base/export_signature.h"
#include "core/base/thread_locale.h"

#include <QFileInfo>

namespace ql {

std::vector<Flag> reportFlags()
{
    return {{u"paper"_s, u"a4|letter"_s, Message::tr("The report's paper size. The default is A4.")},
            {u"report-samples"_s,
             {},
             Message::tr("Show the worst samples in the report, from both models. They may be private.")}};
}

ReportOptions reportOptionsFromArguments(const Arguments& arguments)
{
    const QString paper = arguments.value(u"paper").toLower();
    const QStringList papers{u"a4"_s, u"letter"_s};
    if (!paper.isEmpty() && !papers.contains(paper))
        arguments.refuseChoice(u"paper", papers);
    return {.language = threadLocale(),
            .paper = paper == papers.back() ? QPageSize::Letter : QPageSize::A4,
            .samples = arguments.has(u"report-samples")};
}

void requireReportPath(const QString& path, bool force, const QString& futureFolder)
{
    const QFileInfo info(path);
    if (QFile file(path); path == futureFolder || (info.exists() && !info.isFile())
                          || (info.size() > 0 && file.open(QIODevice::ReadOnly) && file.read(4) != "%PDF")) {
        throw Error(ErrorKind::OutputExists, path,
                    Message::tr("This is not a PDF file, so the report does not replace it."),
                    Message::tr("Give the report another name."));
    }
    if (!force)
        requireNothingToLose(path);
    const QFileInfo folder(info.absolutePath());
    if (info.absolutePath() == futureFolder) {
        if (info.suffix().compare("pdf"_L1, Qt::CaseInsensitive) != 0)
            throw usageError(Message::tr("Inside the bundle, the report's name must end in .pdf."));
    } else if (folder.exists() ? !folder.isDir() || !folder.isWritable()
                               : !futureFolder.startsWith(folder.filePath() + u'/')) {
        throw Error(ErrorKind::CannotWrite, path,
                    Message::tr("The report's folder is missing or cannot be written to."),
                    Message::tr("Create the folder, or choose another."));
    }
}

} // namespace ql
