#include "core/trial/named_tensors.h"

#include "core/base/json_field.h"
#include "core/data/filler.h"
#include "core/model/graph_index.h"

namespace ql {
namespace {

Message remedyForUnknownTensor(const Model& model, const std::string& name)
{
    QStringList known;
    for (const Node& node : model.graph.nodes) {
        if (!name.empty() && (node.name == name || node.label() == name))
            return Message::tr("That is the name of a node, whose output is “%1”.").arg(node.mainOutput());
        std::ranges::transform(node.outputs, std::back_inserter(known), toQString);
    }
    bool isNested = false;
    forEachNode(model.graph,
                [&](const Node& node, const Graph&) { isNested |= std::ranges::count(node.outputs, name) > 0; });
    if (isNested && !name.empty())
        return Message::tr("It lies in a branch or a loop, and only the main graph's tensors can be read.");
    std::ranges::transform(model.graph.inputs, std::back_inserter(known), toQString);
    known.removeAll(QString());
    // Without a close one it lists them all, which would fill the screen.
    constexpr qsizetype longestRemedy = 400;
    const Message suggestion = suggestWord(toQString(name), known);
    return suggestion.english().size() <= longestRemedy
             ? suggestion
             : Message::tr("In the window, click an edge of the graph to see its tensor's name.");
}

} // namespace

void requireTensors(const Model& model, const std::vector<std::string>& names)
{
    const GraphIndex index(model.graph);
    for (const std::string& name : names) {
        if (name.empty()
            || !(index.producer(name) || index.constant(name) || std::ranges::count(model.graph.inputs, name) > 0)) {
            throw Error(ErrorKind::Usage, model.path, Message::tr("The model has no tensor “%1”.").arg(name),
                        remedyForUnknownTensor(model, name));
        }
    }
}

NamedTensors computeTensors(const Model& model, const TriedSample& tried, const std::vector<std::string>& names,
                            const RuntimeOptions& runtime)
{
    const Feed& feed = tried.feed;
    const GraphIndex index(model.graph);
    ValueLookup values(feed.inputs.begin(), feed.inputs.end());
    std::vector<std::string> probes;
    for (const std::string& name : names) {
        if (const Tensor* stored = index.constant(name))
            values.emplace(name, *stored);
        else if (!values.contains(name))
            probes.push_back(name);
    }
    if (!probes.empty()) {
        const Session session(model, runtime, {.probes = probes, .useArena = false});
        for (size_t at = 0; Tensor & value : session.run(feed.inputs, probes))
            values[probes[at++]] = std::move(value);
    }

    const std::shared_ptr<const MarkedValues> marks =
        feed.batchSize > 1 ? AxisFollower(model).marksIn(feed) : std::make_shared<MarkedValues>();
    NamedTensors tensors;
    for (const std::string& name : names) {
        if (values[name].isNull()) {
            throw Error(ErrorKind::Unsupported, model.path,
                        Message::tr("“%1” is a sequence, a map or an optional value, and not a tensor.").arg(name),
                        Message::tr("Name a tensor that it is made from, or one that is taken out of it."));
        }
        tensors.emplace_back(name, tried.ownRowsOf(values[name], valueIn(*marks, name)));
    }
    return tensors;
}

} // namespace ql
