#pragma once

#include "core/backend/pattern.h"
#include "core/scheme/timings.h"

#include <QStringList>

namespace ql {

/// How a weight that is stored as integers reaches a float operator.
enum class WeightsOnlyForm : std::uint8_t {
    /// Cast and Mul, which the runtime folds when it loads the model.
    CastMul,
    DequantizeLinear,
};

/// How Precision::Dynamic is written.
enum class DynamicForm : std::uint8_t {
    /// The runtime's kernels that find their input's range, for matrix products and LSTM.
    IntegerOperators,
    /// DynamicQuantizeLinear and DequantizeLinear before the float operator, and DequantizeLinear on its weights.
    DequantizeLinear,
};

/// How weights in blocks are written.
enum class BlockForm : std::uint8_t {
    /// The target has none.
    None,
    /// ONNX Runtime's MatMulNBits and GatherBlockQuantized.
    RuntimeOperators,
    /// DequantizeLinear with a block size, from opset 21.
    DequantizeLinear,
};

/// What the target makes of a layer that is not quantized.
enum class FloatLayers : std::uint8_t {
    Float32,
    /// It obeys the graph's types, so the float layers of a float16 model stay in float16.
    AsInModel,
    /// It computes them in float16, whatever the graph says.
    Float16,
    /// It cannot run one.
    None,
};

/// What a deployment target can run. It is read from a backend file; see docs/backends.md.
struct Backend {
    std::string name;
    QString title;
    QString description;
    /// The runtime that the model is meant for, as people call it: "ONNX Runtime", "TensorRT".
    QString runtime;
    /// The user's files that it was read from, the one named first. Empty for a shipped backend.
    QStringList files;

    /// Its rules were read from the target's sources, and no file was run on it.
    bool untested = false;
    /// Whether ONNX Runtime's CPU kernels, on which parity is measured, are the target's own.
    bool runsOnOnnxRuntimeCpu = false;
    /// The execution provider that is the target, as ONNX Runtime names it. Empty where there is none.
    std::string provider;
    /// The provider's options that tell its emulator which chip to be. Only numbers, since text could name a library.
    std::map<std::string, int> emulatedChip;
    FloatLayers floatLayers = FloatLayers::Float32;
    /// Whether the target may sum neighbouring uint8 × int8 products in 16 bits.
    bool saturates = false;
    /// Whether a Relu or Clip is left out of the file, so that the integer range must enforce its bounds.
    bool dropsActivations = false;
    /// Whether the runtime quantizes a float node that it finds between DequantizeLinear and QuantizeLinear.
    bool quantizesEnclosedNodes = false;
    bool needsStaticShapes = false;
    /// If, Loop and Scan.
    bool runsControlFlow = true;
    /// False where it turns int8 weights back into floats, unless the layer's input is quantized too.
    bool gainsFrom8BitWeights = true;
    /// Whether an integer constant may reach its DequantizeLinear through a Transpose or a Gather.
    bool movesIntegerConstants = true;
    WeightsOnlyForm weightsOnlyForm = WeightsOnlyForm::DequantizeLinear;
    DynamicForm dynamicForm = DynamicForm::IntegerOperators;
    BlockForm blockForm = BlockForm::None;
    /// Also with 8 bits, since a kernel may round its input in the same blocks.
    int blockSize = 32;
    /// Whether it has blocks of 8 bits besides those of 4. Without them, 8 bits have a scale for each channel.
    bool takes8BitBlocks = true;
    /// Whether the block size must divide a channel's length.
    bool needsWholeBlocks = false;
    /// Whether DequantizeLinear takes blocks that a Gather has picked, and not only constant ones.
    bool dequantizesGatheredRows = true;
    /// The target's, where the file gives them.
    std::optional<KernelRates> rates;

    /// Where matches overlap, the one with more nodes wins, and then the earlier pattern.
    std::vector<Pattern> patterns;

    /// Whether any pattern has a format for the mode.
    bool supports(Mode mode) const;
    bool takes16BitActivations() const;
};

} // namespace ql
