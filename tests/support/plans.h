#pragma once

#include "core/scheme/plan.h"
#include "tests/support/models.h"

namespace ql::test {

/// A model's plan, before and after preparation. Nodes are named by their first output in the original.
struct Planning {
    Model original;
    Model prepared;
    Plan provisional;
    Plan plan;
    std::map<NodeId, NodePlan> decisions;

    const NodePlan& at(std::string_view output) const;
    /// Those of the nodes that write the values in the list, such as "a b c". Each is the precision where the node is
    /// quantized, and else the kind of its reason. Where the provisional plan has another precision, "!" is added.
    QString outcomes(const QString& outputs) const;
    const WeightPlan& weight(std::string_view tensor) const;
    /// The names of the values that get a QuantizeLinear, in alphabetical order.
    QString quantizedValues() const;
};

/// In static mode, unless the settings name another.
Planning planFor(const Model& model, const Settings& settings = {}, const PlanRevisions& revisions = {});

/// Writes a file that lasts as long as the test program, and returns its path.
QString writeBackendFile(const QByteArray& content, const QString& name = {});
/// A backend file that extends ort-cpu with these further keys.
QString extendDefaultBackend(const QByteArray& keys);

} // namespace ql::test
