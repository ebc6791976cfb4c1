#include "core/analysis/target_record.h"

namespace ql {

// JsonLink finds these by the types of their arguments, which it would not in an unnamed namespace.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void linkFields(JsonLink& link, FallbackNode& node)
{
    link("id", node.id);
    link("name", node.name);
    link("short_name", node.shortName);
    link("op", node.op);
}

static void linkFields(JsonLink& link, TargetFigure& figure)
{
    link("metric", figure.metric);
    link("target", figure.onTarget);
    link("reference", figure.onReference);
}

// NOLINTEND(misc-use-anonymous-namespace)

Message TargetRecord::placement() const
{
    if (!runs())
        return Message::tr("It refused the file, so all figures are from the reference CPU.");
    if (!cpuNodes.empty())
        return Message::tr("It left %n node(s) to the CPU.", nullptr, static_cast<int>(cpuNodes.size()));
    return facts.provider.empty() ? Message() : Message::tr("It took the whole graph.");
}

void linkFields(JsonLink& link, TargetFacts& facts)
{
    std::optional<std::string> provider = facts.provider.empty() ? std::nullopt : std::optional(facts.provider);
    link("onnxruntime", facts.runtimeVersion);
    link("provider", provider);
    link("vendor", facts.vendor);
    link("device", facts.device);
    link("emulator", facts.isEmulator);
    link("options", facts.options);
    facts.provider = provider.value_or("");
}

void linkFields(JsonLink& link, TargetRecord& target)
{
    linkFields(link, target.facts);
    link("matches_backend", target.matchesBackend);
    link.derived("runs", target.runs());
    link("refusal", target.refusal);
    link.derived("loaded_wholly", target.loadedWholly());
    link("cpu_nodes", target.cpuNodes);
    link("figures", target.figures);
    link("is_reference", target.isReference);
}

} // namespace ql
