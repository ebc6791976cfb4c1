#include "core/browse/search.h"

#include "core/base/error.h"
#include "core/ops/operator_table.h"

#include <QRegularExpression>

namespace ql {
namespace {

enum class Fit : std::uint8_t { None, Part, Whole };

class NodeQuery {
public:
    NodeQuery(QString text, bool isRegularExpression)
    {
        const bool ops = takePrefix(text, u"op:");
        const bool names = !ops && takePrefix(text, u"name:");
        const bool tensors = !ops && !names && takePrefix(text, u"tensor:");
        m_inOperators = !names && !tensors;
        m_inNames = !ops && !tensors;
        m_inTensors = !ops && !names;
        m_text = text.trimmed();
        if (!isRegularExpression)
            return;
        m_expression.emplace(m_text, QRegularExpression::CaseInsensitiveOption);
        if (!m_expression->isValid()) {
            throw Error(ErrorKind::Usage, {},
                        Message::tr("This is not a regular expression: %1.").arg(m_expression->errorString()));
        }
    }

    bool isEmpty() const { return m_text.isEmpty(); }

    std::pair<Fit, SearchHit> match(const Node& node, const GraphIndex& index) const
    {
        Fit best = m_inNames ? std::max(fit(node.name), fit(node.label())) : Fit::None;
        if (m_inOperators) {
            const Fit op = fit(node.op);
            best = std::max(best, op == Fit::Part && !m_inNames && !m_expression ? Fit::None : op);
        }
        SearchHit hit{node.id};
        const auto consider = [&](const std::string& tensor) {
            if (const Fit found = fit(tensor); found > best) {
                best = found;
                hit.tensor = tensor;
            }
        };
        if (m_inTensors) {
            std::ranges::for_each(node.outputs, consider);
            for (const std::string& input : node.inputs) {
                const std::span<const Node* const> readers = index.readers(input);
                if (index.producer(input) == nullptr && !readers.empty() && readers.front() == &node)
                    consider(input);
            }
        }
        return {best, std::move(hit)};
    }

private:
    static bool takePrefix(QString& text, QStringView prefix)
    {
        const bool found = text.startsWith(prefix, Qt::CaseInsensitive);
        text.remove(0, found ? prefix.size() : 0);
        return found;
    }

    Fit fit(const std::string& name) const
    {
        const QString text = toQString(name);
        if (m_expression)
            return !name.empty() && m_expression->match(text).hasMatch() ? Fit::Part : Fit::None;
        if (!text.contains(m_text, Qt::CaseInsensitive))
            return Fit::None;
        return text.size() == m_text.size() ? Fit::Whole : Fit::Part;
    }

    QString m_text;
    std::optional<QRegularExpression> m_expression;
    bool m_inOperators;
    bool m_inNames;
    bool m_inTensors;
};

} // namespace

std::vector<SearchHit> searchNodes(const ModelStructure& structure, const QString& query, bool isRegularExpression,
                                   const Progress& progress)
{
    const NodeQuery parsed(query.trimmed(), isRegularExpression);
    if (parsed.isEmpty())
        return {};
    std::vector<SearchHit> whole;
    std::vector<SearchHit> part;
    for (const Body& body : structure.bodies()) {
        for (const Node& node : body.graph->nodes) {
            progress.throwIfCancelled();
            auto [fit, hit] = parsed.match(node, *body.index);
            // A Constant is drawn inside its reader, so it is listed only when it is asked for exactly.
            if (fit == Fit::Whole || (fit == Fit::Part && !hasTrait(node, op::HoldsConstant)))
                (fit == Fit::Whole ? whole : part).push_back(std::move(hit));
        }
    }
    whole.insert(whole.end(), std::make_move_iterator(part.begin()), std::make_move_iterator(part.end()));
    return whole;
}

} // namespace ql
