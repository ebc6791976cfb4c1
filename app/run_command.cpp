#include "app/run_command.h"

#include "app/recipe_flags.h"
#include "app/report_flags.h"
#include "app/summary.h"

namespace ql {

FlagGroup outputFlags(const Message& outputHelp)
{
    FlagGroup group{
        Message::tr("Output"),
        {{u"output"_s, u"DIR"_s, outputHelp},
         {u"force"_s,
          {},
          Message::tr(
              "Replace an earlier bundle there, and any PDF at the report's path. Any other folder is left alone.")},
         {u"keep-thumbnails"_s,
          {},
          Message::tr(
              "Keep the names and thumbnails of the samples that disagree in the bundle. They may be private.")},
         {u"layer-samples"_s, u"N"_s,
          Message::tr("How many samples the layers are compared on: 32 by default, 0 for none.")},
         {u"report"_s, u"FILE.pdf"_s, Message::tr("Write the PDF report too.")}}};
    std::ranges::copy(reportFlags(), std::back_inserter(group.flags));
    return group;
}

Recipe recipeToRun(const Arguments& arguments)
{
    Recipe recipe = recipeFromArguments(arguments);
    recipe.keepThumbnails = recipe.keepThumbnails || arguments.has(u"keep-thumbnails");
    return recipe;
}

ExitStatus runAndReport(const Arguments& arguments, Console& console, const BundleMaker& makeBundle)
{
    const QString output = arguments.path(u"output");
    const QString report = arguments.path(u"report");
    const ReportOptions reportOptions = reportOptionsFromArguments(arguments);
    const RunOptions options{.force = arguments.has(u"force"),
                             .runtime = runtimeFromArguments(arguments),
                             .layerSamples = arguments.integer(u"layer-samples", 0, 1'000'000),
                             .history = RunHistory()};
    if (!report.isEmpty())
        requireReportPath(report, options.force, output);

    const double runShare = report.isEmpty() ? 1 : 0.95;
    const BundlePtr bundle = makeBundle(output, options, console.progress().part(0, runShare));
    if (!report.isEmpty()) {
        // Something may have appeared there during the run.
        requireReportPath(report, options.force);
        writeReport(*bundle, report, reportOptions,
                    console.progress().stage(Message::tr("Writing the report"), runShare, 1));
    }

    if (console.wantsJson())
        console.printJson(resultToJson(bundle->result));
    else
        console.print(summaryLines(*bundle, report));
    const Verdict verdict = bundle->result.judgement.verdict;
    return verdict == Verdict::Passed || verdict == Verdict::NotChecked ? ExitStatus::Done
                                                                        : ExitStatus::ParityNotPassed;
}

} // namespace ql
