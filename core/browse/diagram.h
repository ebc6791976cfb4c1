#pragma once

#include "core/browse/model_structure.h"
#include "core/ops/operator_table.h"
#include "core/plan/groups.h"

#include <set>

namespace ql {

inline constexpr int noItem = -1;
inline constexpr int noFrame = -1;
inline constexpr int noGroup = -1;

/// What the user has chosen to see.
struct DiagramOptions {
    int body = mainBody;
    std::set<int> collapsedScopes;
    bool collapseGroups = false;
    /// The roots of the groups that differ from `collapseGroups`.
    std::set<NodeId> toggledGroups;
    /// QuantizeLinear and DequantizeLinear become badges on edges, and quantized weights show inside their reader.
    bool foldQuantizers = false;
    bool frameScopes = true;
    bool showNames = false;

    bool isCollapsed(const PatternGroup& group) const { return collapseGroups != toggledGroups.contains(group.root); }
    bool operator==(const DiagramOptions&) const = default;
};

struct DiagramRow {
    QString label;
    QString value;
    /// The body that it stands for, or -1.
    int body = -1;
};

/// One box.
struct DiagramItem {
    enum class Kind : std::uint8_t {
        Operator,
        Input,
        Output,
        /// A value of an enclosing graph.
        Captured,
        CollapsedScope,
        CollapsedGroup,
    };
    Kind kind = Kind::Operator;
    QString title;
    /// Beside the title.
    QString detail;
    /// Weights, bodies, or what a collapsed scope holds.
    std::vector<DiagramRow> rows;
    /// Beside the edges that leave it.
    QString caption;

    /// Those that it stands for, without the Constant and folded nodes that feed them. Empty for a value.
    std::vector<NodeId> nodes;
    /// The one that does the work; noNode for a value or a scope.
    NodeId root = noNode;
    /// For a value.
    std::string tensor;
    OperatorFamily family = OperatorFamily::Other;
    /// Neither ONNX's own nor one of the model's functions.
    bool isCustom = false;
    Cost cost;

    int frame = noFrame;
    /// The scope that it is, or lies in.
    int scope = noScope;
    /// Into PatternGroups::groups and PatternGroups::nearMisses.
    int group = noGroup;
    std::vector<int> nearMisses;
    std::vector<int> incoming;
    std::vector<int> outgoing;
};

struct DiagramEdge {
    int from = noItem;
    int to = noItem;
    /// Counts the values that leave `from`.
    int port = 0;
    std::string tensor;
    /// The type that folded quantizers pass it through: "u8".
    QString badge;
    /// False for shapes and indices, which are drawn fainter and never make the main path.
    bool carriesData = true;
    /// A body of `to` reads it.
    bool isCaptured = false;
};

/// An open scope or group.
struct DiagramFrame {
    int parent = noFrame;
    int scope = noScope;
    int group = noGroup;
    QString title;
    QString detail;
};

/// What is drawn of one body, before it has any geometry.
struct Diagram {
    std::vector<DiagramItem> items;
    std::vector<DiagramEdge> edges;
    /// Parents come first.
    std::vector<DiagramFrame> frames;
    /// For every node of the body. A Constant or folded node gives the first item that reads it.
    std::unordered_map<NodeId, int> itemOfNode;
};

Diagram makeDiagram(const ModelStructure& structure, const PatternGroups& groups, const DiagramOptions& options,
                    const Progress& progress = {});

/// The scopes to collapse when a model opens: none for a small body, and in a big one as many as bring it down to a
/// size that can be taken in.
std::set<int> initiallyCollapsedScopes(const ModelStructure& structure);

enum class Trace : std::uint8_t { Upstream, Downstream };

/// For each item, whether it is one of `from`, or feeds or follows one.
std::vector<bool> traceItems(const Diagram& diagram, const std::vector<int>& from, Trace direction);

} // namespace ql
