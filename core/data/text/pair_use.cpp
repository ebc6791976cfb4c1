#include "core/data/text/pair_use.h"

#include "core/data/model_statements.h"

#include <algorithm>

namespace ql {
namespace {

bool declaresOneScore(const Graph& graph)
{
    if (graph.outputs.size() != 1)
        return false;
    const auto axes = graph.typeOf(graph.outputs.front()).dimensions;
    return axes && (axes->size() == 1 || (axes->size() == 2 && axes->back().size == 1));
}

} // namespace

PairUse pairUseOf(const Model& model)
{
    const QJsonValue config = modelConfigOf(model.path).value();
    const QString head = config[u"architectures"][0].toString();
    const QVariantList labels = config[u"id2label"].toObject().toVariantMap().values();
    const bool infers = std::ranges::any_of(
        labels, [](const QVariant& label) { return label.toString().contains(u"entail", Qt::CaseInsensitive); });
    const bool classifies = head.endsWith(u"ForSequenceClassification");
    const bool crossEncodes =
        !config[u"sbert_ce_default_activation_function"].isUndefined() || config[u"sentence_transformers"].isObject();
    if (head.endsWith(u"ForQuestionAnswering") || (classifies && (infers || crossEncodes)))
        return PairUse::Expected;
    if (declaresOneScore(model.graph) || (classifies && labels.size() == 1))
        return config[u"problem_type"] == u"regression"_s ? PairUse::WhereTitled : PairUse::Expected;
    return classifies ? PairUse::WhereTitled : PairUse::OnRequest;
}

} // namespace ql
