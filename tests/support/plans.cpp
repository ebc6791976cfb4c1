#include "tests/support/plans.h"

#include "core/backend/backend_files.h"
#include "core/base/json_file.h"
#include "core/plan/planner.h"

#include <QTemporaryDir>

#include <array>

namespace ql::test {

const NodePlan& Planning::at(std::string_view output) const
{
    return decisions.at(nodeWriting(original, output).id);
}

QString Planning::outcomes(const QString& outputs) const
{
    constexpr std::array<std::string_view, 6> names{"", "", "int8", "int16", "dynamic", "weights"};
    QStringList words;
    for (const QString& output : outputs.split(u' ')) {
        const NodeId node = nodeWriting(original, output.toStdString()).id;
        const NodePlan& decision = decisions.at(node);
        const std::string_view name = names.at(static_cast<size_t>(decision.precision));
        words << toQString(name.empty() ? decision.reason.kind : name);
        if (provisional.nodes.at(node).precision != decision.precision)
            words.back() += u'!';
    }
    return words.join(u' ');
}

const WeightPlan& Planning::weight(std::string_view tensor) const
{
    const auto found =
        std::ranges::find_if(plan.weights, [&](const WeightPlan& each) { return each.tensor.starts_with(tensor); });
    return plan.weights.at(found - plan.weights.begin());
}

QString Planning::quantizedValues() const
{
    QStringList names;
    for (const auto& [name, activation] : plan.activations)
        names << toQString(name);
    return names.join(u' ');
}

Planning planFor(const Model& model, const Settings& settings, const PlanRevisions& revisions)
{
    const std::shared_ptr<const Backend> backend = loadBackend(settings.backend);
    const Mode mode = settings.mode.value_or(Mode::Static);
    Planning planning{.original = model,
                      .prepared =
                          prepareModel(model, prepareOptionsFor(model, *backend, settings, mode), {.threads = 1}).model,
                      .provisional = provisionalPlan(model, *backend, settings, mode)};
    planning.plan = makePlan(planning.prepared, model, *backend, settings, mode, revisions);
    planning.decisions = decisionsForOriginal(planning.plan, planning.prepared, model);
    return planning;
}

QString writeBackendFile(const QByteArray& content, const QString& name)
{
    static const QTemporaryDir folder;
    static int count = 0;
    QString path = folder.filePath(name.isEmpty() ? u"backend %1.json"_s.arg(++count) : name);
    writeFileAtomically(path, content);
    return path;
}

QString extendDefaultBackend(const QByteArray& keys)
{
    return writeBackendFile(R"({"format_version": 1, "name": "mine", "extends": "ort-cpu", )" + keys + '}');
}

} // namespace ql::test
