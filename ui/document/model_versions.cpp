#include "ui/document/model_versions.h"

#include <QJsonArray>

namespace ql {
namespace {

/// The first of the message's arguments that is a node's name, or else that of a tensor which a node writes.
NodeId nodeNamedBy(const QJsonValue& message, const IndexedModel& model, bool byOutput)
{
    for (const QJsonValue argument : message[u"arguments"].toArray()) {
        const std::string name = argument[u"number"].isDouble() ? "" : argument[u"text"].toString().toStdString();
        for (const Node& node : model.model->graph.nodes) {
            if (!name.empty() && (byOutput ? std::ranges::count(node.outputs, name) > 0 : node.label() == name))
                return node.id;
        }
        if (const NodeId inner = nodeNamedBy(argument, model, byOutput); inner != noNode)
            return inner;
    }
    return noNode;
}

EditFailure failureOfEdit(const ModelEdit& edit, const Error& error, const IndexedModel& model)
{
    const NodeId named = nodeNamedBy(error.cause().toJson(), model, false);
    return {edit, error, named != noNode ? named : nodeNamedBy(error.cause().toJson(), model, true)};
}

VersionPtr versionAfter(const ModelVersion& before, const ModelEdit& edit, const RuntimeOptions& runtime,
                        const Progress& progress)
{
    Edited edited = applyEdits(*before.indexed.model, {&edit, 1}, runtime, progress);
    ModelVersion after{IndexedModel::of(std::move(edited.model)), before.edits, before.checks};
    after.edits.push_back(edit);
    after.checks.push_back(edited.checks.front());
    return std::make_shared<const ModelVersion>(std::move(after));
}

} // namespace

ModelVersions::ModelVersions(Model file)
    : m_versions{std::make_shared<const ModelVersion>(ModelVersion{IndexedModel::of(std::move(file))})}
{
}

VersionPtr ModelVersions::nearestTo(std::span<const ModelEdit> edits) const
{
    VersionPtr nearest;
    for (const VersionPtr& version : m_versions) {
        const size_t count = version->edits.size();
        if ((!nearest || count > nearest->edits.size()) && count <= edits.size()
            && std::ranges::equal(version->edits, edits.first(count)))
            nearest = version;
    }
    return nearest;
}

void ModelVersions::derive(std::span<const ModelEdit> edits, const RuntimeOptions& runtime, const Progress& progress)
{
    constexpr size_t mostKept = 16;
    m_failure.reset();
    VersionPtr version = nearestTo(edits);
    const std::span<const ModelEdit> missing = edits.subspan(version->edits.size());
    const auto share = [&](size_t done) { return static_cast<double>(done) / static_cast<double>(missing.size()); };
    for (size_t at = 0; at < missing.size(); ++at) {
        try {
            version = versionAfter(*version, missing[at], runtime,
                                   progress.stage(Message::tr("Editing the model"), share(at), share(at + 1)));
        } catch (const Error& error) {
            m_failure = failureOfEdit(missing[at], error, version->indexed);
            return;
        }
        if (m_versions.size() > mostKept)
            m_versions.erase(m_versions.begin() + 1);
        m_versions.push_back(version);
    }
}

} // namespace ql
