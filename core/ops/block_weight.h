#pragma once

#include "core/model/graph_index.h"

namespace ql {

struct QuantizedWeight;

struct BlockFormat {
    /// Of one value. Integers count as signed, since a zero point makes the two alike.
    DataType type = DataType::Int4;
    /// How many values share a scale.
    int size = 32;

    int bits() const { return bitsPerElement(type); }
    /// "4-bit blocks of 32"
    Message title() const;
    bool operator==(const BlockFormat&) const = default;
};

/// A weight that is cut along one axis into blocks with a scale each: real = scale × (integer − zero point).
struct BlockWeight {
    /// One of the stored tensors, and how far its elements lie apart for the axes before the blocks' axis, for that
    /// axis, and for those after it.
    struct Part {
        Tensor numbers;
        std::int64_t outerStep = 0;
        std::int64_t step = 0;
        std::int64_t innerStep = 0;
    };

    /// What the file calls the integers.
    std::string name;
    /// As the float operator would take the weight: K × N for a MatMulNBits.
    Shape shape;
    /// Along which the blocks run.
    int axis = 0;
    BlockFormat format;

    Part integers;
    Part scales;
    /// Where it has no numbers, `commonZeroPoint` holds.
    Part zeroPoints;
    float commonZeroPoint = 0;
    /// The block of each entry along `axis`. Null where they come in order.
    Tensor groups;

    std::int64_t blocksPerChannel() const { return (shape[axis] - 1) / format.size + 1; }
    /// An axis across the blocks. Absent where there is only theirs.
    std::optional<int> channelAxis() const;
    /// Those that it has, the integers first.
    std::vector<Tensor> storedTensors() const;
    /// Whether `tensor` is one of those.
    bool isHeldIn(const Tensor& tensor) const;
    /// Floats in `shape`, which are worked out as they are read. That throws Error where a file is missing, or where
    /// `groups` names a block that there is not.
    Tensor realValues() const;
    /// For a matrix. Nothing is copied.
    BlockWeight transposed() const;
};

// These two read no weights. They give nothing for any other weight, nor where the stored sizes do not fit together.

/// That of a MatMulNBits, a GatherBlockQuantized or a DequantizeLinear with blocks, or of a layer or a Gather that
/// reads what such a DequantizeLinear gives, or of a Gather whose rows go through one.
std::optional<BlockWeight> blockWeightOf(const Node& node, const GraphIndex& index);
/// What a DequantizeLinear with blocks gives, as it is, cast or transposed.
std::optional<BlockWeight> blockWeightBehind(const std::string& value, const GraphIndex& index);

/// One of ours, before it is written. It must have blocks.
BlockWeight blockWeightOf(const QuantizedWeight& weight);

} // namespace ql
