#pragma once

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/model/scratch_tensors.h"

namespace ql {

/// Null unless the node alone reads it, since an edit would reach every reader.
const Tensor* ownConstant(const GraphIndex& index, const Node& node, int input);
/// Whether the layer adds a value of its own to each output channel, or could be given one.
bool canEditBias(const GraphIndex& index, const Node& layer);

/// x·factor + shift, for each channel.
struct ChannelMap {
    std::vector<float> factors;
    /// Empty where there are none.
    std::vector<float> shifts;
};

/// Puts maps of channels into a model's constants, and into new nodes where no constant can take them.
class ChannelEditor {
public:
    explicit ChannelEditor(Model model);

    /// Multiplies the constant's channels, which lie along `axis` or are a plain list. In a grouped Conv the
    /// factors may be those of all groups' inputs.
    void scale(NodeId node, int input, std::optional<int> axis, std::span<const float> factors);
    /// Makes the layer give the map of what it gave. canEditBias() must hold.
    void mapOutputs(NodeId layer, const ChannelMap& map);
    /// Makes the layer give the same once `shifts` have been added to its input. It must not pad.
    void cancelInputShifts(NodeId layer, std::span<const float> shifts);

    /// Gives the `readers` the map of their first input, and returns that value's name. `axis` is 1 or -1.
    std::string insertBefore(const std::vector<NodeId>& readers, int axis, const ChannelMap& map);
    /// Renames the output of `writer`, and gives the old name to its map. Returns the new name.
    std::string insertAfter(NodeId writer, int axis, const ChannelMap& map);

    const std::vector<NodeId>& addedNodes() const { return m_added; }
    Model finish() &&;

private:
    Node& nodeOf(NodeId id) { return m_model.graph.nodes[m_places.at(id)]; }
    void editBias(Node& layer, const std::function<float(size_t channel, float bias)>& edit);
    void insertMap(std::vector<Node>& into, const std::string& from, const std::string& to, int axis,
                   const ChannelMap& map);

    Model m_model;
    NameMaker m_names;
    /// For the edited weights of a large model, whose user keeps the unedited ones in memory.
    std::optional<ScratchTensors> m_scratch;
    std::unordered_map<NodeId, size_t> m_places;
    /// New nodes, by the place of the one that they go before or after.
    std::map<size_t, std::vector<Node>> m_before;
    std::map<size_t, std::vector<Node>> m_after;
    std::vector<NodeId> m_added;
};

} // namespace ql
