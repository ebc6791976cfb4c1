#include "core/base/format.h"
#include "core/recipe/setting_wording.h"
#include "core/scheme/setting_titles.h"
#include "core/scheme/techniques.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"
#include "ui/report/report_wording.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <array>

namespace ql {
namespace {

/// Words the settings that differ from the defaults.
class SettingRows {
public:
    explicit SettingRows(const Bundle& bundle)
    {
        addEdits(bundle.result);
        if (!bundle.isComparison()) {
            // A search that has run stands in the recipe as its rules, and is switched off there.
            Settings settings = bundle.recipe.settings;
            if (!bundle.result.search.empty() || bundle.result.searchAim != SearchAim::Nothing)
                settings.techniques.erase(Technique::Search);
            addQuantizing(settings);
            addRules(bundle.recipe.settings.rules, bundle.analysis.nodes);
        }
        addData(bundle.recipe.data);
        addChecking(bundle.recipe);
    }

    const std::vector<ReportRow>& rows() const { return m_rows; }

private:
    void add(const Message& title, const QString& text, const QString& note = {})
    {
        if (!text.isEmpty())
            m_rows.push_back(factRow(title, text, note));
    }

    void addFile(const Message& title, const QString& path) { add(title, QFileInfo(path).fileName()); }

    void addEdits(const RunResult& result)
    {
        for (size_t at = 0; at < result.edits.size(); ++at)
            add(Message::tr("Edit %1").arg(at + 1), result.edits[at].description.text(),
                result.edits[at].finding.text());
        if (!result.edits.empty()) {
            add(Message::tr("Float reference"), Message::tr("The edited model, against which all is measured").text(),
                Message::tr("It has %1, and the unedited file %2.")
                    .arg(formatBytes(result.floatModel.sizeBytes))
                    .arg(formatBytes(result.floatFileBytes()))
                    .text());
        }
    }

    void addQuantizing(const Settings& settings)
    {
        const Settings& usual = m_usual.settings;
        if (settings.backend != usual.backend)
            addFile(Message::tr("Backend"), settings.backend);
        if (settings.preset != usual.preset)
            add(Message::tr("Preset"), presetTitle(settings.preset).text());
        if (settings.minIntegerShare)
            add(Message::tr("Min. integer share"), formatPercent(*settings.minIntegerShare));
        std::array<QStringList, 2> switched;
        for (const auto& [technique, isOn] : settings.techniques) {
            if (isOn != isSwitchedOn(technique, {.preset = settings.preset}))
                switched[isOn ? 1 : 0].append(infoOf(technique).title.text());
        }
        add(Message::tr("Switched on"), switched[1].join(u", "));
        add(Message::tr("Switched off"), switched[0].join(u", "));
        if (settings.searchSeconds != usual.searchSeconds)
            add(Message::tr("Search time (s)"), formatNumber(settings.searchSeconds, 6));
        if (settings.defaults != usual.defaults)
            add(Message::tr("For all nodes"), nodeSettingsText(settings.defaults));
    }

    void addRules(const std::vector<Rule>& rules, const std::vector<NodeOutcome>& nodes)
    {
        constexpr size_t mostRows = 6;
        QHash<QString, QString> writers;
        for (const NodeOutcome& node : nodes)
            writers.insert(toQString(node.output), toQString(node.name));
        const std::array titles{Message::tr("Rules for operators: %1"), Message::tr("Rules for scopes: %1"),
                                Message::tr("Rules for name patterns: %1"), Message::tr("Rules for nodes: %1")};
        const auto effectOf = [](const Rule& rule) {
            const QString text = nodeSettingsText(rule.settings);
            return rule.fromSearch ? Message::tr("%1 (from the search)").arg(text).text() : text;
        };
        auto groups = groupedBy(rules, [&](const Rule& rule) { return std::pair(rule.selector, effectOf(rule)); });
        std::ranges::stable_sort(groups, std::greater(), [](const auto& alike) { return alike.size(); });
        groups.resize(std::min(groups.size(), mostRows));
        std::int64_t unlisted = std::ssize(rules);
        for (const std::vector<const Rule*>& alike : groups) {
            QStringList matches;
            for (const Rule* rule : alike)
                matches.append(rule->selector == Rule::Selector::Node ? writers.value(rule->match, rule->match)
                                                                      : rule->match);
            add(titles.at(static_cast<size_t>(alike.front()->selector)).arg(alike.size()), effectOf(*alike.front()),
                firstOfList(matches));
            unlisted -= std::ssize(alike);
        }
        if (unlisted > 0)
            add(Message::tr("Other rules"), formatCount(unlisted));
    }

    void addData(const DataOptions& data)
    {
        QStringList shapes;
        for (const auto& [input, shape] : data.inputShapes) {
            QStringList sizes;
            for (const std::int64_t size : shape)
                sizes.append(QString::number(size));
            shapes.append(u"%1 %2"_s.arg(toQString(input), sizes.join(u" × ")).trimmed());
        }
        add(Message::tr("Input shapes"), firstOfList(shapes, 6));
        addFile(Message::tr("Labels"), data.labelsPath);
        add(Message::tr("Label column"), data.labelColumn);
        if (data.labelOrder) {
            const Message order = data.labelOrder == LabelOrder::Natural ? Message::tr("By number: 2 before 10")
                                                                         : Message::tr("By character: 10 before 2");
            add(Message::tr("Order of the labelled files"), order.text());
        }
        addFile(Message::tr("Class names"), data.classNamesPath);
        add(Message::tr("Text column"), data.textColumn);
        add(Message::tr("Second text column"), data.pairColumn);
        if (data.newTokens)
            add(Message::tr("New tokens"), formatCount(*data.newTokens));
        if (data.maxTokens)
            add(Message::tr("Most tokens of a text"), formatCount(*data.maxTokens));
    }

    void addChecking(const Recipe& recipe)
    {
        const TaskChoice& choice = recipe.taskChoice;
        if (choice.task)
            add(Message::tr("Task"), taskTitle(*choice.task).text());
        addFile(Message::tr("Detector's layout"), choice.layout);
        QStringList axes;
        for (const auto& [output, axis] : choice.classAxes)
            axes.append(
                Message::tr("%1: %2").arg(output).arg(axis ? formatCount(*axis) : Message::tr("none").text()).text());
        add(Message::tr("Class axes"), firstOfList(axes, 6));
        if (recipe.thresholds != m_usual.thresholds)
            add(Message::tr("Thresholds"), Message::tr("As in the checks on page one").text());
        if (!recipe.verify)
            add(Message::tr("Switched off"), Message::tr("Verification").text());
        if (recipe.heldOutShare != m_usual.heldOutShare)
            add(Message::tr("Share held out for evaluation"), formatPercent(recipe.heldOutShare, 0));
        if (recipe.seed != m_usual.seed)
            add(Message::tr("Seed"), QString::number(recipe.seed));
        if (recipe.keepThumbnails)
            add(Message::tr("Kept in the bundle"), Message::tr("The names and pictures of the worst samples").text());
        QStringList libraries;
        for (const QString& library : recipe.mentionedOpLibraries)
            libraries.append(QFileInfo(library).fileName());
        add(Message::tr("Operator libraries"), firstOfList(libraries, 6));
    }

    Recipe m_usual;
    std::vector<ReportRow> m_rows;
};

} // namespace

void addSettingsSection(ReportPages& pages, const Bundle& bundle)
{
    const SettingRows settings(bundle);
    if (settings.rows().empty())
        return;
    pages.addHeading(Message::tr("Settings that differ from the defaults"), 60);
    addTable(pages, {factColumns(), settings.rows()});
}

} // namespace ql
