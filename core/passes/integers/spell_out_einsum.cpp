// Before: an Einsum of two operands, in which every label is on two or three of the terms.
// After:  a MatMul of [batch, rows, summed] by [batch, summed, columns], between Transposes and Reshapes.

#include "core/passes/integers/graph_rewriter.h"

namespace ql {
namespace {

/// The two operands and then the result, with a label for each axis. Empty for another form of equation.
QStringList termsOfEinsum(const Node& node, const std::vector<Shape>& shapes)
{
    QString equation = toQString(node.string("equation")).remove(u' ');
    QStringList terms = equation.contains(u"->") ? equation.replace(u"->"_s, u","_s).split(u',') : QStringList();
    if (terms.size() != std::ssize(shapes))
        return {};
    for (qsizetype at = 0; at < terms.size(); ++at) {
        const qsizetype named = QString(terms[at]).remove(u'.').size();
        terms[at].replace(u"..."_s, u"9876543210"_s.right(std::ssize(shapes[at]) - named));
        if (terms[at].size() != std::ssize(shapes[at]))
            return {};
    }
    return terms;
}

/// Absent where a label repeats within a term, is on one term only, or is broadcast.
std::optional<std::map<QChar, std::int64_t>> sizesOfLabels(const QStringList& terms, const std::vector<Shape>& shapes)
{
    std::map<QChar, std::int64_t> sizes;
    const QString all = terms.join(QString());
    for (qsizetype at = 0; at < terms.size(); ++at) {
        for (qsizetype axis = 0; axis < terms[at].size(); ++axis) {
            const QChar label = terms[at][axis];
            if (terms[at].count(label) > 1 || all.count(label) < 2
                || sizes.try_emplace(label, shapes[at][axis]).first->second != shapes[at][axis])
                return std::nullopt;
        }
    }
    return sizes;
}

std::string withLabelsInOrder(const std::string& value, const QString& from, const QString& to, GraphRewriter& graph)
{
    Shape order;
    for (const QChar label : to)
        order.push_back(from.indexOf(label));
    return from == to ? value : graph.add("Transpose", {value}, {{"perm", order}});
}

} // namespace

void spellOutEinsum(const Node& node, GraphRewriter& graph)
{
    if (!node.is("Einsum") || node.inputs.size() != 2 || graph.index().typeOf(node.input(0)).element != DataType::Float)
        return;
    std::vector<Shape> shapes;
    for (const std::string& value : {node.input(0), node.input(1), node.output(0)}) {
        if (const std::optional<Shape> shape = graph.shapeOf(value))
            shapes.push_back(*shape);
    }
    const QStringList terms = termsOfEinsum(node, shapes);
    const auto sizes = sizesOfLabels(terms, shapes);
    if (terms.size() != 3 || !sizes)
        return;

    QString batch;
    QString rows;
    QString columns;
    for (const QChar label : terms[2])
        (!terms[1].contains(label) ? rows : terms[0].contains(label) ? batch : columns).append(label);
    QString summed = terms[0];
    summed.removeIf([&](QChar label) { return terms[2].contains(label); });
    const auto sizesOf = [&](const QString& labels) {
        Shape shape;
        for (const QChar label : labels)
            shape.push_back(sizes->at(label));
        return shape;
    };
    const auto matrices = [&](int operand, const QString& down, const QString& across) {
        Shape shape{elementCount(sizesOf(down)), elementCount(sizesOf(across))};
        if (!batch.isEmpty())
            shape.insert(shape.begin(), elementCount(sizesOf(batch)));
        const std::string value = withLabelsInOrder(node.input(operand), terms[operand], batch + down + across, graph);
        return graph.add("Reshape", {value, graph.integers(shape)});
    };

    graph.replace(node);
    const std::string product = graph.add("MatMul", {matrices(0, rows, summed), matrices(1, summed, columns)});
    const QString made = batch + rows + columns;
    withLabelsInOrder(graph.add("Reshape", {product, graph.integers(sizesOf(made))}), made, terms[2], graph);
}

} // namespace ql
