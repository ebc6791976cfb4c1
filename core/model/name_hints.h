#pragma once

#include "core/model/graph_index.h"

#include <QStringList>

namespace ql {

/// What a file tells about the layer that a node belongs to.
struct NameHint {
    enum class Leaf : std::uint8_t {
        /// It tells more than the operator.
        Meaningful,
        /// The module's name can do without it.
        Operator,
        /// A converter added the node, so it does not stand for the module.
        Glue,
        /// Nothing but the operator is known.
        Unnumbered,
    };

    /// From the outside in: "layer1", "0", "conv1".
    QStringList module;
    /// What tells it from the module's other nodes: "Add_1".
    QString leaf;
    Leaf kind = Leaf::Operator;
};

/// Reads the conventions of PyTorch's two exporters, TensorFlow, TensorFlow Lite, Paddle, Caffe and CNTK.
NameHint nameHintOf(const Node& node, const GraphIndex& index);

/// PyTorch's newer exporter gives flat names, and records each node's modules beside them. Empty for other files.
QString innermostModuleOf(const Node& node);

/// Whether it is a convolution, a matrix product or a recurrent layer with weights, in float or in integers.
bool appliesWeights(const Node& node, const GraphIndex& index);

} // namespace ql
