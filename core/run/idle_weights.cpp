#include "core/run/idle_weights.h"

#include "core/analysis/model_pair.h"
#include "core/base/memory.h"
#include "core/model/scratch_tensors.h"

namespace ql {
namespace {

void moveToScratch(const std::vector<Tensor*>& tensors, const Progress& progress)
{
    constexpr std::int64_t leastMovedBytes = 256 << 10;
    ScratchTensors scratch;
    for (Tensor* tensor : tensors) {
        progress.throwIfCancelled();
        if (tensor->type() != DataType::String && tensor->byteSize() >= leastMovedBytes)
            *tensor = scratch.keep(*tensor);
    }
    returnFreedMemory();
}

std::vector<Tensor*> initializersOf(Model& model)
{
    std::vector<Tensor*> tensors;
    for (auto& [name, tensor] : model.graph.initializers)
        tensors.push_back(&tensor);
    return tensors;
}

} // namespace

Model withReleasableWeights(Model original, const Progress& progress)
{
    if (original.externalFiles.isEmpty() && isLargeDecoder(original))
        moveToScratch(initializersOf(original), progress);
    return original;
}

void makeWeightsReleasable(Quantized& quantized, const Model& original, const Progress& progress)
{
    if (!isLargeDecoder(original))
        return;
    std::vector<Tensor*> tensors = initializersOf(quantized.model);
    for (auto& [reader, weight] : quantized.parameters.weights)
        tensors.push_back(&weight.values);
    moveToScratch(tensors, progress);
}

} // namespace ql
