#include "ui/document/model_versions.h"

namespace ql {
namespace {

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
            const auto* refusal = dynamic_cast<const NodeRefusal*>(&error);
            m_failure = EditFailure{missing[at], error, refusal ? refusal->node() : noNode};
            return;
        }
        if (m_versions.size() > mostKept)
            m_versions.erase(m_versions.begin() + 1);
        m_versions.push_back(version);
    }
}

} // namespace ql
