#include "app/help.h"

#include "app/text_table.h"
#include "core/base/language.h"
#include "core/base/version.h"
#include "core/model/model_io.h"
#include "core/runtime/session.h"

namespace ql {
namespace {

QString helpSection(const Message& title, const QString& body)
{
    return title.text() + ":\n"_L1 + body;
}

QString flagSection(const FlagGroup& group)
{
    TextRows rows;
    for (const Flag& flag : group.flags) {
        const Message help = flag.repeats ? Message::tr("%1 It may be repeated.").arg(flag.help) : flag.help;
        rows.emplace_back(u"--%1 %2"_s.arg(flag.name, flag.value).trimmed(), help.text());
    }
    return helpSection(group.title, twoColumns(rows));
}

QString exitStatusSection(bool withVerdict)
{
    TextRows rows{{u"0"_s, Message::tr("Done.").text()},
                  {u"1"_s, Message::tr("An error.").text()},
                  {u"2"_s, Message::tr("Wrong usage.").text()}};
    if (withVerdict)
        rows.emplace_back(u"3"_s,
                          Message::tr("Parity failed or was inconclusive. The bundle is still written.").text());
    rows.emplace_back(u"130"_s, Message::tr("Cancelled.").text());
    return helpSection(Message::tr("Exit status"), twoColumns(rows));
}

} // namespace

FlagGroup commonFlags()
{
    return {Message::tr("General"),
            {{u"json"_s, {}, Message::tr("Print one JSON document on standard output, for errors too.")},
             {u"language"_s, availableLanguages().join(u'|'),
              Message::tr("The language of messages and the report; the system's by default.")},
             {u"verbose"_s, {}, Message::tr("Print the log on standard error.")},
             {u"help"_s, {}, Message::tr("Show this help.")}}};
}

QString programHelp(const std::vector<Command>& commands)
{
    TextRows rows{
        {u"quantlens [FILE...]"_s, Message::tr("Open the window with models, data, recipes or bundles.").text()}};
    for (const Command& command : commands)
        rows.emplace_back(u"quantlens %1 ..."_s.arg(command.name), command.summary.text());
    rows.emplace_back(u"quantlens COMMAND --help"_s, Message::tr("Show the options of a command.").text());
    rows.emplace_back(u"quantlens --version"_s,
                      Message::tr("Show the versions of QuantLens and its libraries.").text());
    return QStringList{
        Message::tr("QuantLens browses ONNX models, quantizes them to int8, and shows what that changed.").text(),
        helpSection(Message::tr("Usage"), twoColumns(rows)), exitStatusSection(true)}
        .join("\n\n"_L1);
}

QString commandHelp(const Command& command)
{
    QStringList sections{command.summary.text(),
                         helpSection(Message::tr("Usage"), u"  quantlens %1 %2 [OPTION...]"_s.arg(
                                                               command.name, command.operands.join(u' ')))};
    for (const FlagGroup& group : command.groups)
        sections.append(flagSection(group));
    sections.append(flagSection(commonFlags()));
    if (!command.examples.isEmpty())
        sections.append(helpSection(Message::tr("Examples"), "  "_L1 + command.examples.join("\n  "_L1)));
    sections.append(exitStatusSection(command.givesVerdict));
    return sections.join("\n\n"_L1);
}

QString versionText()
{
    return u"QuantLens %1\nONNX Runtime %2, ONNX %3, Qt %4"_s.arg(productVersion(), runtimeVersion(),
                                                                  onnxLibraryVersion(), QLatin1StringView(qVersion()));
}

} // namespace ql
