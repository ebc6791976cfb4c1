#include "app/report_flags.h"
#include "core/bundle/bundle.h"

namespace ql {
namespace {

ExitStatus runReportCommand(const Arguments& arguments, Console& console)
{
    const QString path = absolutePath(arguments.required(u"output"));
    const ReportOptions options = reportOptionsFromArguments(arguments);
    requireReportPath(path, arguments.has(u"force"));
    const BundlePtr bundle = loadBundle(absolutePath(arguments.operands().front()), console.progress());
    writeReport(*bundle, path, options, console.progress().stage(Message::tr("Writing the report"), 0, 1));
    if (console.wantsJson())
        console.printJson({{u"format_version"_s, 1}, {u"bundle_dir"_s, bundle->folder}, {u"report_path"_s, path}});
    else
        console.print({Message::tr("Wrote %1").arg(QDir::toNativeSeparators(path)).text()});
    return ExitStatus::Done;
}

} // namespace

Command reportCommand()
{
    FlagGroup output{Message::tr("Output"),
                     {{u"output"_s, u"FILE.pdf"_s, Message::tr("Where to write the report. Required.")},
                      {u"force"_s, {}, Message::tr("Replace the file even where QuantLens did not write it.")}}};
    std::ranges::copy(reportFlags(), std::back_inserter(output.flags));
    return {.name = u"report"_s,
            .summary = Message::tr("Print a bundle as a PDF report, without the models or the data."),
            .operands = {u"BUNDLE"_s},
            .groups = {output},
            .examples = {u"quantlens report int8 --output report.pdf --language ja"_s},
            .drawingFlags = {u"output"_s},
            .run = runReportCommand};
}

} // namespace ql
